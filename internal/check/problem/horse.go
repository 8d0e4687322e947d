package problem

import (
	"math"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// HorseName is the name of the problem that check takes unless it has a reason to take another.
const HorseName = "horse"

// Fixed is the board of a problem whose inputs all share one.
type Fixed struct {
	Board *horsewalk.Board
	// Query holds the starts, the modulus and the limits on counting. Its To and Steps, if given, narrow the cases.
	Query horsewalk.Query
}

// Horse returns the problem "x y k" on the board that the problem flags describe.
func Horse(flags *parse.Problem) (*Problem, error) {
	if flags.ToAnywhere {
		return nil, parse.Errorf("to", "any adds up the walks to every point, which a case x y k cannot ask: "+
			"leave it out to have each target tried, or compare your program's total with that of horsewalk count")
	}
	layout, starts := flags.Board.Layout(), flags.Query.From.List()
	x, y := Param{Name: "x", Role: TargetX}, Param{Name: "y", Role: TargetY}
	x.Max, y.Max = int64(layout.Width-1), int64(layout.Height-1)
	if layout.Unbounded {
		const farthest = 1e9
		x.Min, x.Max, y.Min, y.Max = -farthest, farthest, -farthest, farthest
	}
	return &Problem{
		Name:   HorseName,
		Title:  "the horse's walks to x,y in k moves",
		Params: []Param{x, y, {Name: "k", Max: math.MaxInt64, Role: Steps, Size: true}},
		Orders: [][]int{{2, 0, 1}},
		// The sample's answer holds only for the usual board, so the suite works it out like any other.
		Samples: []Sample{{Input: Input{7, 7, 10}}},
		Bind: func(in Input) Walks {
			return Walks{Layout: layout, From: starts, To: at(in[0], in[1]), Steps: in[2]}
		},
		Mod:   flags.Query.Mod,
		Fixed: &Fixed{Board: flags.Board, Query: flags.Query},
	}, nil
}

// InputFor returns the input that asks about a target and a number of moves, for a problem with a fixed board.
func (p *Problem) InputFor(to horsewalk.Point, steps int64) Input {
	var in Input
	in[p.Index(TargetX)] = int64(to.X)
	in[p.Index(TargetY)] = int64(to.Y)
	in[p.Index(Steps)] = steps
	return in
}

// Target returns the target of an input, for a problem with a fixed board.
func (p *Problem) Target(in Input) horsewalk.Point {
	return horsewalk.Pt(int(in[p.Index(TargetX)]), int(in[p.Index(TargetY)]))
}
