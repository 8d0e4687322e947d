package table

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Sweep is the table's counts, to be read in order of length.
type Sweep struct {
	stepper
	problem  graph.Problem
	step     int64
	progress cost.Progress
	detail   message.Text
}

// PlanSweep plans the layers up to p.Max, of which so many counts will be read.
func PlanSweep(q method.Question, p graph.Problem, reads float64) plan.Plan[*Sweep] {
	start := func(s stepper, detail message.Text) *Sweep {
		return &Sweep{stepper: s, problem: p, progress: q.Progress, detail: detail}
	}
	if mod, ok := wordModulus(q, p); ok {
		return plan.New(stencil.SweepCost(p, mod), func(context.Context) (*Sweep, error) {
			detail := message.New("in machine words, passing over cells that cannot matter")
			return start(inWords{stencil.NewSweep(p, mod)}, detail), nil
		})
	}
	bits := method.ExactBits(p, p.Max)
	c := stencil.ExactSweepCost(p, bits).Then(readingCost(q, p, reads))
	return plan.New(c, func(context.Context) (*Sweep, error) {
		return start(inLimbs{stencil.NewExactSweep(p, bits)}, message.New("in long decimal numbers")), nil
	})
}

// readingCost is the cost of turning so many exact counts into what the reader wants.
func readingCost(q method.Question, p graph.Problem, reads float64) cost.Cost {
	bits := q.Bits(p, p.Min/2+p.Max/2)
	switch {
	case bits <= 64:
		return cost.Cost{}
	case q.Decimal:
		return cost.Cost{Seconds: reads * stencil.AppendSeconds(bits)}
	}
	return cost.Cost{Seconds: reads * stencil.IntSeconds(bits)}
}

// seek advances to a layer, and reports progress at each hundredth of the way.
func (s *Sweep) seek(ctx context.Context, step int64) error {
	for s.step < step {
		steps := min(step-s.step, s.problem.Max/100+1, 1<<16)
		if steps == 1 {
			s.Advance()
		} else if err := s.Skip(ctx, steps); err != nil {
			return err
		}
		s.step += steps
		s.progress.Report(float64(s.step) / float64(s.problem.Max))
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Total adds up the targets' counts in some layers. Only a sweep in limbs may be asked for more than one.
func (s *Sweep) Total(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
	if err := s.seek(ctx, minSteps); err != nil || minSteps == maxSteps {
		return s.total(), err
	}
	var sum stencil.Decimal
	for step := minSteps; step <= min(maxSteps, s.problem.Max); step++ {
		if err := s.seek(ctx, step); err != nil {
			return method.Number{}, err
		}
		sum = sum.Plus(s.stepper.(inLimbs).Total())
	}
	return method.Limbs(sum), nil
}

// At reads each goal as the sweep passes its layer.
func (s *Sweep) At(ctx context.Context, goals []method.Goal, counts []method.Number) error {
	for i, g := range goals {
		if err := s.seek(ctx, g.Steps); err != nil {
			return err
		}
		counts[i] = method.Number{}
		if point, ok := s.problem.Locate(g.To); ok && s.problem.IsFree(point) {
			counts[i] = s.at(point)
		}
	}
	return ctx.Err()
}

// PlanSnapshots plans a copy of each layer from p.Min to p.Max.
func PlanSnapshots(q method.Question, p graph.Problem) plan.Plan[[]Snapshot] {
	const closureBytes = 64
	one := snapshotCost(q, p, p.Min/2+p.Max/2+1) // the middle layer has the mean size
	layers := float64(p.Max-p.Min) + 1
	all := cost.Cost{Seconds: layers * one.Seconds, Bytes: layers * (one.Bytes + closureBytes)}
	return plan.Then(PlanSweep(q, p, 0), all, func(ctx context.Context, s *Sweep) ([]Snapshot, error) {
		layers := make([]Snapshot, p.Max-p.Min+1)
		for i := range layers {
			if err := s.seek(ctx, p.Min+int64(i)); err != nil {
				return nil, err
			}
			layers[i] = s.snapshot()
		}
		return layers, nil
	})
}

// snapshotCost is the cost of one copy of the layer for so many moves.
func snapshotCost(q method.Question, p graph.Problem, steps int64) cost.Cost {
	if mod, ok := wordModulus(q, p); ok {
		return stencil.SnapshotCost(p, mod)
	}
	return stencil.ExactSnapshotCost(p, method.ExactBits(p, steps))
}
