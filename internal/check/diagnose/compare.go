package diagnose

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// comparedSide is the most values of a parameter that are compared. Of more, it is those round the failure.
const comparedSide = 11

// Comparison holds a program's answers for a grid of inputs, which differ only in one or two parameters.
// Where no known mistake fits, the pattern of the wrong answers is the best clue.
type Comparison struct {
	Input problem.Input // gives the other parameters
	// Axes are the parameter along the board's first axis, and then, unless the board is a line, that along the second.
	Axes  []Axis
	Cells map[problem.Input]Cell // an input that breaks the limits has none
}

// Axis is a parameter, and the values that it takes in a comparison.
type Axis struct {
	Param       int
	First, Last int64
}

// Cell is what a program did on one input of a comparison.
type Cell struct {
	Want    string
	Got     string      // the answer in its output, or empty if there is none
	Right   bool        // that answer has the right value
	Verdict run.Verdict // empty if the input was not run
}

// compareAnswers runs the program on the neighbours of the first failure that nothing explains.
// It returns nil if that would show nothing, or take long.
func (e *examiner) compareAnswers(ctx context.Context) (*Comparison, error) {
	reader := newReader(e.Problem, e.Runs)
	failure, found := e.First(func(r run.Run) bool {
		isKnown := r.NoMove && e.zeroMoves
		return r.Size >= e.partialStop && !isKnown && !reader.isRight(r)
	})
	takesLong := failure.WasStopped() || e.suite.IsCostly(failure.Size) || e.isNearLimit(failure.Size)
	if !e.unexplained || !found || takesLong {
		return nil, nil
	}
	answersVary := slices.ContainsFunc(e.Runs, func(r run.Run) bool {
		return reader.answer(r) != nil && r.Stdout != failure.Stdout
	})
	c := &Comparison{Input: failure.Input, Axes: e.axes(failure.Input), Cells: map[problem.Input]Cell{}}
	if !answersVary || len(c.Axes) == 0 {
		return nil, nil
	}
	cases, err := e.suite.CasesFor(ctx, c.inputs(e.Problem))
	if err != nil || len(cases) < 2 {
		return nil, err
	}
	if err := e.Try(ctx, cases); err != nil {
		return nil, err
	}

	reader = newReader(e.Problem, e.Runs)
	for _, one := range cases {
		cell := Cell{Want: one.Expected()}
		if r, ok := e.First(func(r run.Run) bool { return r.Input == one.Input }); ok {
			cell.Right, cell.Verdict = reader.isRight(r), r.Verdict
			if got := reader.answer(r); got != nil {
				cell.Got = e.Problem.Format(got.Value)
			}
		}
		c.Cells[one.Input] = cell
	}
	return c, nil
}

// axes chooses the parameters to vary, so that the grid is the table that a program fills. That is the target's
// coordinates, or else the start's. If all walks go from corner to corner, it is the sides of the board.
func (e *examiner) axes(in problem.Input) []Axis {
	p := e.Problem
	roles := []problem.Role{problem.X, problem.Y}
	switch {
	case p.Fixed != nil && p.Fixed.Query.To.List() != nil:
		return nil // the user asked about certain targets only
	case p.Has(problem.TargetX):
		roles = []problem.Role{problem.TargetX, problem.TargetY}
	case !p.Has(problem.Steps):
		roles = []problem.Role{problem.Width, problem.Height}
	}
	var axes []Axis
	for _, role := range roles {
		if p.Has(role) {
			axes = append(axes, axisRound(p, in, p.Index(role)))
		}
	}
	return axes
}

// axisRound widens a parameter's value into a range, on both sides as far as the limits let it.
// A side of the board is only made smaller, since the failure is the smallest.
func axisRound(p *problem.Problem, in problem.Input, param int) Axis {
	isSide := p.Params[param].Role == problem.Width || p.Params[param].Role == problem.Height
	allows := func(value int64) bool {
		other := in
		other[param] = value
		return value >= p.Params[param].Min && (isSide || p.Allows(other))
	}
	a := Axis{Param: param, First: in[param], Last: in[param]}
	for range comparedSide {
		if a.Last-a.First+1 < comparedSide && allows(a.First-1) {
			a.First--
		}
		if a.Last-a.First+1 < comparedSide && !isSide && allows(a.Last+1) {
			a.Last++
		}
	}
	return a
}

// inputs lists the grid's inputs that keep to the limits.
func (c *Comparison) inputs(p *problem.Problem) []problem.Input {
	inputs := []problem.Input{c.Input}
	for _, axis := range c.Axes {
		var widened []problem.Input
		for _, in := range inputs {
			for in[axis.Param] = axis.First; in[axis.Param] <= axis.Last; in[axis.Param]++ {
				widened = append(widened, in)
			}
		}
		inputs = widened
	}
	return slices.DeleteFunc(inputs, func(in problem.Input) bool { return !p.Allows(in) })
}
