// Package recursion counts by trying every move. For M moves it takes about M^k calls, and memory only for its stack.
// It is never the fastest, so it runs only when it is asked for by name.
package recursion

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Method is the method "recursion".
type Method struct{}

// Name returns "recursion".
func (Method) Name() string { return "recursion" }

// PlanTotals prices one recursion for each total that will be read.
func (m Method) PlanTotals(_ context.Context, q method.Question) (method.TotalsPlan, error) {
	p, err := m.plan(q)
	return plan.Map(p, func(c counter) method.Totals { return c.total }), err
}

// PlanPoints prices one recursion for each goal.
func (m Method) PlanPoints(_ context.Context, q method.Question) (method.PointsPlan, error) {
	p, err := m.plan(q)
	return plan.Map(p, func(c counter) method.PointCounts { return c.at }), err
}

// PlanLayers prices one recursion for each point of each layer.
func (m Method) PlanLayers(ctx context.Context, q method.Question) (method.LayersPlan, error) {
	return method.PlanLayersByPoints(ctx, m, q)
}

func (m Method) plan(q method.Question) (none plan.Plan[counter], _ error) {
	// Lookups are for caches, and recursion has nothing to keep.
	if q.Method != m.Name() || q.Reading == method.Lookups {
		return none, method.ErrUnsupported
	}
	targets := q.To
	q.To = graph.Ends{All: true} // the frame ignores the targets, since recursion wanders everywhere
	p, err := q.Frame()
	if err != nil {
		return none, err
	}
	p.To = p.SetOf(targets)
	model := newCallModel(p)
	planned := plan.Done(counter{q, p, model})
	planned.Cost = model.cost(p.Max).Times(q.Reads).Then(q.HoldingCost(64))
	planned.Why = model.why(p.Max)
	return planned, nil
}

// counter starts a new recursion for each count.
type counter struct {
	q     method.Question
	p     graph.Problem
	model callModel
}

func (c counter) total(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
	c.p.Min, c.p.Max = minSteps, maxSteps
	run := &recursion{Problem: c.p, err: ctx.Err()}
	expectedCalls := c.model.calls(maxSteps)
	run.poll = func() {
		c.q.Progress.Report(min(1, float64(run.calls)/expectedCalls))
		run.err = ctx.Err()
	}
	var total uint64
	for start := range c.p.Each(c.p.From) {
		x, y := c.p.XY(start)
		total += run.ways(x, y, 0)
	}
	if run.err != nil {
		return method.Number{}, run.err
	}
	c.q.Report(method.Work{Method: "recursion", Amount: float64(run.calls), Unit: "calls"})
	if c.q.Mod != 0 {
		total %= c.q.Mod
	}
	return method.Word(total), nil
}

func (c counter) at(ctx context.Context, goals []method.Goal, counts []method.Number) (err error) {
	c.q.Report(method.Work{Method: "recursion", Amount: float64(len(goals)), Unit: "recursions"})
	c.q = c.q.Quiet()
	for i := 0; i < len(goals) && err == nil; i++ {
		c.p.To = c.p.SetOf(graph.Ends{Points: []graph.Point{goals[i].To}})
		counts[i], err = c.total(ctx, goals[i].Steps, goals[i].Steps)
	}
	return err
}

// ways is the tutorials' brute force: the number of ways to finish a walk that is at (x,y) after some moves.
// It remembers nothing, so it meets the same (x, y, made) again and again.
func (r *recursion) ways(x, y int, made int64) (ways uint64) {
	if r.interrupted() || !r.IsOpen(x, y) {
		return 0
	}
	if made >= r.Min && r.To.Has(r.Index(x, y)) {
		ways++
	}
	if made == r.Max {
		return ways
	}
	for i := range r.Moves {
		m := &r.Moves[i]
		if !r.Hobbles(x, y, m) {
			ways += r.ways(x+m.DX, y+m.DY, made+1)
		}
	}
	return ways
}

// recursion is the state of one run. Each walk takes a call of its own, so no count can reach 2^64 in a lifetime.
type recursion struct {
	graph.Problem
	calls uint64
	poll  func() // sets err
	err   error
}

// interrupted counts a call, and now and then asks whether to stop.
func (r *recursion) interrupted() bool {
	r.calls++
	if r.calls%(1<<20) == 0 {
		r.poll()
	}
	return r.err != nil
}
