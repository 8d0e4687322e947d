package judge

import (
	"context"
	"slices"
	"time"
)

// sweepTime and sweepCases bound the hunt for a lower k when no model tells where to look.
const sweepTime, sweepCases = 10 * time.Second, 300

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
// downwards, until two lengths in a row, one of each parity, show no fault.
func (s *session) sweep(ctx context.Context) error {
	failure, _ := s.first(run.failed)
	if failure.timedOut() {
		return nil
	}
	deadline, limit := time.Now().Add(sweepTime), len(s.runs)+sweepCases
	var cases []Case
	for _, k := range s.levels[:slices.Index(s.levels, failure.Steps)] {
		if c, err := s.newCase(ctx, failure.To, k); err == nil {
			cases = append(cases, c)
		}
	}
	if err := s.try(ctx, cases); err != nil {
		return err
	}
	for time.Now().Before(deadline) && len(s.runs) < limit {
		before := len(s.runs)
		if err := s.try(ctx, s.justBelowFailure(ctx)); err != nil || len(s.runs) == before {
			return err
		}
	}
	return nil
}

// justBelowFailure returns a few new cases at the two lengths below the lowest failure.
// Those that like it have a walk, or have none, come first.
func (s *session) justBelowFailure(ctx context.Context) []Case {
	failure, _ := s.first(run.failed)
	below := slices.Index(s.levels, failure.Steps)
	var cases []Case
	for _, sign := range []int{failure.Want.Sign(), 1 - failure.Want.Sign()} {
		for _, k := range s.levels[max(0, below-2):below] {
			cases = append(cases, s.untried(ctx, k, max(4, s.Workers), func(c Case) bool { return c.Want.Sign() == sign })...)
		}
		if len(cases) > 0 {
			break
		}
	}
	return cases
}
