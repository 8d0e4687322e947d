// Package problem describes the exercises that check can mark. Each takes a few integers and gives one number, and is
// a question about walks on a board. The rest of check learns all that it knows of a problem from a [Problem].
package problem

import (
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// MaxParams is the most integers that a problem takes.
const MaxParams = 5

// Input holds a value for each parameter of a problem, in their order. The places after the last parameter hold 0.
type Input [MaxParams]int64

// Problem is one exercise. It never changes, and is safe for concurrent use.
type Problem struct {
	Name     string         // as --problem takes it
	Title    message.Format // a few words that remind a reader of it
	Function string         // the name that its judge gives to the solution, or empty if it gives none

	Params []Param
	// Orders are the other orders in which a function may take the parameters. Each lists indexes into Params.
	Orders [][]int
	// Valid holds the published limits that tie the parameters together, and Rule puts them in words.
	// Both are left out if there are none.
	Valid   func(Input) bool
	Rule    message.Format
	Samples []Sample // the first is the usual one, and is small

	// Bind returns the walks that an input asks about.
	Bind   func(Input) Walks
	Answer Kind
	Mod    uint64 // if not 0, the answer is taken modulo this

	// ByRows is set if the first coordinate is a row, and rows are drawn from the top down. Otherwise x goes across and
	// y goes up.
	ByRows bool
	// Fixed is set if the user's flags give the board, so that an input is only a target and a number of moves.
	Fixed *Fixed
}

// Param is one integer of the input.
type Param struct {
	Name     string
	Min, Max int64
	Role     Role
	Size     bool // it measures the length of the walks
}

// Role is what a parameter means for the walks.
type Role uint8

// The roles. Width and X lie along the first axis, and Height and Y along the second.
const (
	Width   Role = iota // gives the extent of the board; with no Height, of both its sides or of its only one
	Height              // gives the extent of the board
	X                   // places the start or a standing piece
	Y                   // places the start or a standing piece
	TargetX             // places the target, and changes nothing else
	TargetY             // places the target, and changes nothing else
	Steps               // gives the number of moves, and changes nothing else
)

// Sample is an input with the answer that the problem's statement gives.
type Sample struct {
	Input  Input
	Answer string
}

// Index returns the place of the first parameter with a role, or -1 if there is none.
func (p *Problem) Index(role Role) int {
	return slices.IndexFunc(p.Params, func(param Param) bool { return param.Role == role })
}

// Has reports whether some parameter has a role.
func (p *Problem) Has(role Role) bool { return p.Index(role) >= 0 }

// NameOf returns the name of the first parameter with a role, or "" if there is none.
func (p *Problem) NameOf(role Role) string {
	if !p.Has(role) {
		return ""
	}
	return p.Params[p.Index(role)].Name
}

// Names returns the names of the parameters, such as x, y and k.
func (p *Problem) Names() []string {
	names := make([]string, len(p.Params))
	for i, param := range p.Params {
		names[i] = param.Name
	}
	return names
}

// Fields returns an input's values in decimal.
func (p *Problem) Fields(in Input) []string {
	fields := make([]string, len(p.Params))
	for i := range fields {
		fields[i] = strconv.FormatInt(in[i], 10)
	}
	return fields
}

// Line returns an input as a program reads it, without the end of the line.
func (p *Problem) Line(in Input) string { return strings.Join(p.Fields(in), " ") }

// Allows reports whether an input keeps to the published limits.
func (p *Problem) Allows(in Input) bool {
	for i, param := range p.Params {
		if in[i] < param.Min || in[i] > param.Max {
			return false
		}
	}
	return p.Valid == nil || p.Valid(in)
}

// Size returns the sum of the parameters that measure the length of the walks. Cases are tried in order of size.
func (p *Problem) Size(in Input) int64 {
	var size int64
	for i, param := range p.Params {
		if param.Size {
			size += in[i]
		}
	}
	return size
}

// TableEntries returns how many entries a plain table for an input has: one for each point, at each length.
func (p *Problem) TableEntries(in Input) int64 {
	walks := p.Bind(in)
	return int64(walks.Layout.Width) * int64(walks.Layout.Height) * max(1, walks.Steps)
}

// SizeName returns what [Problem.Size] adds up, such as "k" or "m+n".
func (p *Problem) SizeName() string {
	var names []string
	for _, param := range p.Params {
		if param.Size {
			names = append(names, param.Name)
		}
	}
	return strings.Join(names, "+")
}

// WithSize returns the input of a given size that is most like another. If two parameters make up the size, they keep
// their proportion. The result may break the limits.
func (p *Problem) WithSize(in Input, size int64) Input {
	oldLeft, newLeft := p.Size(in), size
	for i, param := range p.Params {
		if !param.Size {
			continue
		}
		share := newLeft
		if in[i] < oldLeft {
			share = (in[i]*newLeft + oldLeft/2) / oldLeft
		}
		oldLeft -= in[i]
		newLeft -= share
		in[i] = share
	}
	return in
}

// AnyLength is the value of Walks.Steps for a problem that counts walks of every length.
const AnyLength = -1

// Walks is a set of walks on a board.
type Walks struct {
	Layout   horsewalk.Layout
	From, To []horsewalk.Point // nil stands for every free point
	Steps    int64             // the number of moves, or AnyLength
	// Enemies are horses that stand still. No walk lands on one, or on a point that one attacks. They may stand off the
	// board.
	Enemies []horsewalk.Point
}
