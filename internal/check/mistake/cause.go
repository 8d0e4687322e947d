package mistake

import "github.com/horsewalk/horsewalk/internal/message"

// Cause names a kind of mistake. Scripts rely on these names.
type Cause string

// The causes.
const (
	AxesSwapped        Cause = "axes-swapped"
	BoardSize          Cause = "board-size"
	BoardStopsAtTarget Cause = "board-stops-at-target"
	NegativeIndex      Cause = "negative-index"
	OneBased           Cause = "one-based"
	InputOrder         Cause = "input-order"
	InputFormat        Cause = "input-format"
	WrongMoves         Cause = "wrong-moves"
	NoRevisits         Cause = "no-revisits"
	LoopOrder          Cause = "loop-order"
	LayerNotCleared    Cause = "layer-not-cleared"
	StepsOffByOne      Cause = "steps-off-by-one"
	AtMostSteps        Cause = "at-most-steps"
	ZeroMoves          Cause = "zero-moves"
	NegativeForZero    Cause = "negative-for-zero"
	AlwaysZero         Cause = "always-zero"
	Int32Overflow      Cause = "int32-overflow"
	Int64Overflow      Cause = "int64-overflow"
	MissingModulus     Cause = "missing-modulus"
	FloatRounding      Cause = "float-rounding"
	ExponentialTime    Cause = "exponential-time"
	ExtraOutput        Cause = "extra-output"
)

// labels holds every cause, as a message. In English that is its name alone, and a translation adds a name of its own.
var labels = []message.Format{
	"axes-swapped", "board-size", "board-stops-at-target", "negative-index", "one-based", "input-order", "input-format",
	"wrong-moves", "no-revisits", "loop-order", "layer-not-cleared", "steps-off-by-one", "at-most-steps", "zero-moves",
	"negative-for-zero", "always-zero", "int32-overflow", "int64-overflow", "missing-modulus", "float-rounding",
	"exponential-time", "extra-output",
}

// Causes lists them all.
func Causes() []Cause {
	causes := make([]Cause, len(labels))
	for i, label := range labels {
		causes[i] = Cause(label)
	}
	return causes
}

// Label returns the cause as a person reads it: its name, and beside that its name in the reader's language.
func (c Cause) Label() message.Text {
	for _, label := range labels {
		if Cause(label) == c {
			return message.New(label)
		}
	}
	return message.Verbatim(string(c))
}
