package judge

import (
	"context"
	"slices"
)

// sweepCases bounds the hunt for a lower k when no model tells where to look.
const sweepCases = 300

// bisect closes the gap that a long range leaves below the lowest failure. It keeps to that failure's point and parity,
// and adds the lengths that it reaches to the levels.
func (s *session) bisect(ctx context.Context) error {
	for {
		failure, _ := s.first(run.failed)
		i := slices.Index(s.levels, failure.Steps)
		if i == 0 || failure.timedOut() || failure.Steps-s.levels[i-1] <= 2 {
			return nil
		}
		k := failure.Steps - max(2, ((failure.Steps-s.levels[i-1])/2)&^1)
		s.levels = slices.Insert(slices.Clone(s.levels), i, k)
		c, err := s.newCase(ctx, failure.To, k)
		if err != nil {
			return err
		}
		if err := s.try(ctx, []Case{c}); err != nil {
			return err
		}
	}
}

// sweep looks for a lower k with no model to guide it: first at the point that failed, then at the others,
// downwards, until two lengths in a row, one of each parity, show no fault. It may pass over the failures at k=0.
func (s *session) sweep(ctx context.Context, pastZero bool) error {
	failed := func(r run) bool { return r.failed() && (r.Steps > 0 || !pastZero) }
	failure, found := s.first(failed)
	if !found || failure.timedOut() {
		return nil
	}
	limit := len(s.runs) + sweepCases
	var cases []Case
	for _, k := range s.levels[:slices.Index(s.levels, failure.Steps)] {
		if c, err := s.newCase(ctx, failure.To, k); err == nil {
			cases = append(cases, c)
		}
	}
	if err := s.try(ctx, cases); err != nil {
		return err
	}
	for len(s.runs) < limit && !s.nearTimeout(failure.Steps-1) {
		failure, _ = s.first(failed)
		before := len(s.runs)
		if err := s.try(ctx, s.justBelow(ctx, failure)); err != nil || len(s.runs) == before {
			return err
		}
	}
	return nil
}

// justBelow returns a few new cases at the two lengths below a failure.
// Those that like it have a walk, or have none, come first.
func (s *session) justBelow(ctx context.Context, failure run) []Case {
	const batch = 8
	below := slices.Index(s.levels, failure.Steps)
	var cases []Case
	for _, sign := range []int{failure.Want.Sign(), 1 - failure.Want.Sign()} {
		for _, k := range s.levels[max(0, below-2):below] {
			cases = append(cases, s.untried(ctx, k, batch, func(c Case) bool { return c.Want.Sign() == sign })...)
		}
		if len(cases) > 0 {
			break
		}
	}
	return cases
}
