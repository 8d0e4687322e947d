package horsewalk

// The engine says only that a job is too big. Here that is put into words, and remedies are found by trial:
// the query is changed in one field and planned again, through the same checks as any other.

import (
	"errors"
	"math"
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// A limit above these is not worth suggesting.
	plausibleSeconds = 30 * 24 * 3600
	plausibleBytes   = 1 << 40
	// With more starts and targets than this, the trials would hold up the refusal.
	mostEndsTried = 1 << 16

	usualPrime = 1_000_000_007
)

// trial plans a query, and returns the error that it would meet. For a stream, that includes its later items.
type trial func(Query) error

func hasTooManyEndsToTry(q Query) bool { return len(q.From.list)+len(q.To.list) > mostEndsTried }

func (try trial) fits(q Query) bool {
	if hasTooManyEndsToTry(q) {
		return false
	}
	err := try(q)
	return err == nil || errors.Is(err, plan.ErrNotTried)
}

// refusal returns the LimitError for a job that is too big.
func refusal(err error, q Query, try trial) *LimitError {
	var remedies []Remedy
	if cut, ok := errors.AsType[*engine.CutShort](err); ok {
		remedies = append(otherWays(q, try), Remedy{"Steps", Between(q.Steps.min, cut.Last).String()})
	} else {
		remedies = append(otherWays(q, try), shorterWalks(q, try)...)
	}

	reason, advice := message.New("%v", err), message.New("a smaller board or shorter walks")
	if !q.Steps.isRange() {
		advice = message.New("a smaller board")
	}
	var needed cost.Cost
	if wide, ok := errors.AsType[*graph.SizeError](err); ok {
		reason, advice = tooWide(wide), message.New("closer points, shorter moves or a smaller board")
	} else if tooBig, ok := errors.AsType[*plan.TooBig](err); ok {
		reason, needed = tooCostly(tooBig, q.limit()), tooBig.Cost
		raised := higherLimits(q, needed, try)
		switch len(raised) {
		case 1:
			remedies = append(remedies, raised...)
		case 2: // a remedy changes one field, so two limits can only be advised in words
			advice = message.New("raising both limits, or %v", advice)
		}
	}
	if len(remedies) == 0 {
		reason = message.New("%v; try %v", reason, advice)
	}
	e := limitError(reason)
	e.Remedies, e.Estimate = remedies, publicEstimate(needed)
	return e
}

func isTooBig(err error) bool { return engine.IsRefusal(err) || errors.Is(err, linrec.ErrNoMemory) }

func tooWide(e *graph.SizeError) message.Text {
	if e.IsEndless() {
		return message.New(
			"the walks spread over more than 10^17 points of the board, and the limit is 2^24 (4096x4096)")
	}
	return message.New("the walks spread over %dx%d points of the board, and the limit is 2^24 (4096x4096)",
		e.Width, e.Height)
}

func tooCostly(e *plan.TooBig, limit plan.Limit) message.Text {
	var needs []message.Text
	if e.Seconds > limit.Seconds {
		needed, allowed := about(e.Seconds, timeUnits), inUnits(limit.Seconds, timeUnits)
		needs = append(needs, message.New("%v (the limit is %v)", needed, allowed))
	}
	if math.IsInf(e.Bytes, 1) {
		needs = append(needs, message.New("more memory than a program can have"))
	} else if e.Bytes > limit.Bytes {
		needed, allowed := about(e.Bytes, byteUnits), inUnits(limit.Bytes, byteUnits)
		needs = append(needs, message.New("%v of memory (the limit is %v)", needed, allowed))
	}
	if e.Why.IsEmpty() {
		return message.New("this would take %v", message.And(needs...))
	}
	return message.New("%v, so this would take %v", e.Why, message.And(needs...))
}

// otherWays returns the remedies that keep the walks.
func otherWays(q Query, try trial) []Remedy {
	if try.fits(q) {
		return nil // the refusal came at a stage that is too slow for a trial, so trials cannot tell what would help
	}
	var remedies []Remedy
	auto := q
	auto.Method = MethodAuto
	if q.Method != "" && q.Method != MethodAuto && try.fits(auto) {
		remedies = append(remedies, Remedy{"Method", string(MethodAuto)})
	}
	underPrime := q
	underPrime.Mod = usualPrime
	if q.Mod != usualPrime && try.fits(underPrime) {
		remedies = append(remedies, Remedy{"Mod", strconv.Itoa(usualPrime)})
	}
	return remedies
}

// shorterWalks returns the remedy with the greatest round number of moves that fits, if there is one.
func shorterWalks(q Query, try trial) []Remedy {
	if !q.Steps.isRange() || hasTooManyEndsToTry(q) {
		return nil
	}
	// A trial that was not run to its end counts as a failure here,
	// since some shorter length can always be tried in full.
	accepts := func(steps Steps) bool {
		changed := q
		changed.Steps = steps
		return try(changed) == nil
	}
	round := roundNumbersBelow(q.Steps.max)
	fits := func(i int64) bool {
		steps := q.Steps.endingAt(round[i])
		// One of two lengths may fit only by having the wrong parity, so the one below is tried too.
		oneFewer := q.Steps.endingAt(round[i] - 1)
		// To show how a table's counts add up, the command also asks for the layer before the first.
		withLayerBefore := Between(max(0, steps.min-1), steps.max)
		return accepts(steps) && accepts(oneFewer) && accepts(withLayerBefore)
	}
	best := plan.LastTrue(-1, int64(len(round)-1), fits)
	if best < 0 {
		return nil
	}
	return []Remedy{{"Steps", q.Steps.endingAt(round[best]).String()}}
}

// endingAt returns a range that is like s, but ends with a lower length. If s starts below that, it is cut short.
// If not, it is moved down, or if there is no room for that, it shrinks to the one length.
func (s Steps) endingAt(last int64) Steps {
	width := s.max - s.min
	switch {
	case s.min < last:
		return Between(s.min, last)
	case width < last:
		return Between(last-width, last)
	}
	return Exactly(last)
}

// roundNumbersBelow lists 1 to 20, and then 50, 100, 200, 500 and so on.
func roundNumbersBelow(limit int64) []int64 {
	var round []int64
	for n := int64(1); n < min(limit, 20); n++ {
		round = append(round, n)
	}
	for power := int64(10); power < 1e18; power *= 10 {
		for _, n := range [...]int64{2 * power, 5 * power, 10 * power} {
			if n < limit {
				round = append(round, n)
			}
		}
	}
	return round
}

// higherLimits returns the limits that would have to be raised. A job that gets past the refused stage may be refused
// at a later one, so it raises them again for as long as the trial is refused.
func higherLimits(q Query, needed cost.Cost, try trial) []Remedy {
	var higherTime, higherMemory []Remedy
	for {
		if needed.Seconds > plausibleSeconds || needed.Bytes > min(plausibleBytes, addressable) {
			return nil
		}
		if needed.Seconds > q.limit().Seconds {
			seconds, value := roundedUp(needed.Seconds, timeUnits)
			q.MaxTime, higherTime = time.Duration(math.Round(seconds*1e9)), []Remedy{{"MaxTime", value}}
		}
		if needed.Bytes > q.limit().Bytes {
			bytes, value := roundedUp(needed.Bytes, byteUnits)
			q.MaxMemory, higherMemory = int64(bytes), []Remedy{{"MaxMemory", value}}
		}
		err := try(q)
		next, tooBig := errors.AsType[*plan.TooBig](err)
		if !tooBig && isTooBig(err) {
			return nil
		}
		if !tooBig {
			return append(higherTime, higherMemory...)
		}
		needed = next.Cost
	}
}
