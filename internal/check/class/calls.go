package class

// How to call a function. A file does not say. The parameters may come in another order, such as (k, x, y). The
// function may rely on main to fill its memo with -1. In Python or JavaScript it may return no number at all. A probe,
// which runs a few small cases, tells.

import (
	"context"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// call is one way of calling a function, or of running a whole program.
type call struct {
	program  *source.Program
	function *source.Function
	order    []int // one of the problem's Orders, or nil for that of its input
	probe    judge.ProbeResult
}

func (c call) isMostlyRight() bool { return c.probe.Right > 0 && 2*c.probe.Right >= c.probe.Of }

// functions returns the functions that are worth judging, each with the way to call it. When one proves to be no
// solution, those that it calls are tried in their turn.
func (s *submission) functions(ctx context.Context, w source.Wanted) ([]call, error) {
	program, err := s.build(ctx, w)
	if err != nil {
		return nil, err
	}
	accepted := map[*source.Function]call{}
	var rejected []*source.Function
	for {
		solutions := program.Solutions(rejected)
		next := slices.IndexFunc(solutions, func(f *source.Function) bool { return accepted[f].function == nil })
		if next < 0 {
			var calls []call
			for _, f := range solutions {
				calls = append(calls, accepted[f])
			}
			return calls, nil
		}
		f := solutions[next]
		best, err := s.bestCall(ctx, program, f)
		switch {
		case isObstacle(err):
			s.obstacles = append(s.obstacles, err)
			rejected = append(rejected, f)
		case err != nil:
			return nil, err
		case s.isWorthJudging(best):
			accepted[f] = best
		default:
			s.passOver(best)
			rejected = append(rejected, f)
		}
	}
}

// bestCall lets main prepare for a function only if the function then does better, since main may take long.
// A function that answers true or false is a test of bounds, and cannot do better.
func (s *submission) bestCall(ctx context.Context, program *source.Program, f *source.Function) (call, error) {
	best, err := s.bestOrder(ctx, program, f)
	if err != nil || best.probe.Right == best.probe.Of || best.probe.Booleans > 0 || !program.CanPrepare() {
		return best, err
	}
	best, err = s.orPrepared(ctx, best, program, source.UpToCall)
	if err != nil || best.probe.Positive > 0 || f.Recurses() {
		return best, err
	}
	return s.orPrepared(ctx, best, program, source.ToEnd)
}

// orPrepared returns the better of a call, and the same call once main has prepared for it.
func (s *submission) orPrepared(
	ctx context.Context, best call, program *source.Program, how source.Preparation,
) (call, error) {
	var prepared call
	other, err := s.open(func() (*source.Program, error) { return program.Prepared(ctx, best.function, how) })
	if err == nil {
		prepared, err = s.bestOrder(ctx, other, best.function)
	}
	if isObstacle(err) {
		return best, nil
	}
	if prepared.probe.Right > best.probe.Right || best.probe.Positive == 0 && prepared.probe.Positive > 0 {
		return prepared, err
	}
	return best, err
}

// bestOrder takes the order that the parameters' names suggest, unless another gets clearly more answers right.
func (s *submission) bestOrder(ctx context.Context, program *source.Program, f *source.Function) (call, error) {
	var best call
	for i, order := range orders(s.suite.Problem, f) {
		tried := call{program: program, function: f, order: order}
		options, release := s.options(tried)
		var err error
		tried.probe, err = judge.Probe(ctx, s.suite, options)
		release()
		if err != nil || i == 0 && tried.isMostlyRight() {
			return tried, err
		}
		if i == 0 || tried.probe.Right >= best.probe.Right+2 {
			best = tried
		}
	}
	return best, nil
}

// orders lists the orders in which a function may take a problem's integers, the likeliest first. That is the order of
// the input, unless the parameters have the problem's names in another, or only another gives the number of moves to a
// parameter that is named as one.
func orders(p *problem.Problem, f *source.Function) [][]int {
	const stepsName = `(?i)^(k|n|t|s|cnt|num|count|times?|步.*|剩.*` +
		`|.*(step|move|rest|remain|left|jump|level|depth|bushu).*)$`
	isSteps := func(parameter int) bool {
		return parameter >= 0 && token.Regexp(stepsName).MatchString(f.Parameters[parameter])
	}
	all := append([][]int{nil}, p.Orders...)
	if named := orderOfNames(p, f); named != nil {
		others := slices.DeleteFunc(all, func(order []int) bool { return slices.Equal(order, named) })
		return append([][]int{named}, others...)
	}
	steps := p.Index(problem.Steps)
	if isSteps(steps) {
		return all
	}
	for i, order := range all {
		if isSteps(slices.Index(order, steps)) {
			all[0], all[i] = all[i], all[0]
			break
		}
	}
	return all
}

// orderOfNames returns the order that a function's parameters show by having just the problem's names, or nil if that
// is the input's order or they have others. It is nil too where the order is prescribed: by LeetCode, and for the
// horse, where to exchange x and y is the very mistake that is looked for.
func orderOfNames(p *problem.Problem, f *source.Function) (order []int) {
	if p.Function != "" || p.Fixed != nil || len(f.Parameters) < len(p.Params) {
		return nil
	}
	for _, parameter := range f.Parameters[:len(p.Params)] {
		place := slices.IndexFunc(p.Names(), func(name string) bool { return strings.EqualFold(name, parameter) })
		if place < 0 || slices.Contains(order, place) {
			return nil
		}
		order = append(order, place)
	}
	if slices.IsSorted(order) {
		return nil
	}
	return order
}
