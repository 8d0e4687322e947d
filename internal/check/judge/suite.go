package judge

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

const (
	maxDefaultSteps = 100
	// A range of up to denseLevels lengths is tried at every k. Past that many moves, counts are also costly to look through.
	denseLevels = 128
)

// Case is an input with its right answer.
type Case struct {
	horsewalk.Goal
	Want *big.Int
}

// Input returns the line that the program reads, without its end.
func (c Case) Input() string { return fmt.Sprintf("%d %d %d", c.To.X, c.To.Y, c.Steps) }

// Expected returns the answer in decimal.
func (c Case) Expected() string { return string(horsewalk.AppendDecimal(nil, c.Want)) }

// Suite holds the cases for a problem. They are the same every time.
type Suite struct {
	Cases []Case // in order of k

	problem *parse.Problem
	counter *horsewalk.Counter
	points  []horsewalk.Point // the targets that a case may have
	levels  []int64           // the values of k, rising
}

// NewSuite chooses the cases. The problem's targets and steps, if it has any, narrow the choice.
// Progress, which may be nil, is told how far the right answers have been worked out.
func NewSuite(ctx context.Context, p *parse.Problem, progress func(done float64)) (*Suite, error) {
	if p.ToAnywhere {
		return nil, parse.Errorf("to", "any adds up the walks to every point, which a case x y k cannot ask: "+
			"leave it out to have each target tried, or compare your program's total with that of horsewalk count")
	}
	counter, err := p.Board.Counter(p.Query)
	if err != nil {
		return nil, err
	}
	s := &Suite{problem: p, counter: counter, points: targets(p)}
	first, last, err := s.stepRange(ctx)
	if err != nil {
		return nil, err
	}
	s.levels = levels(first, last)
	if err := s.admit(ctx, usualCases); err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	defer progress(1)
	c := chooser{Suite: s, coverageGoals: s.coverageGoals(ctx), uses: map[use]int{}, progress: progress}
	for i := range s.levels {
		if err := c.chooseLevel(ctx, i); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Suite) newCase(ctx context.Context, to horsewalk.Point, k int64) (Case, error) {
	want, err := s.counter.Count(ctx, to, k)
	return Case{horsewalk.Goal{To: to, Steps: k}, want}, err
}

// stepRange returns the problem's steps, or else those for which every answer fits a signed 64-bit integer.
func (s *Suite) stepRange(ctx context.Context) (first, last int64, err error) {
	if first, last, ok := s.problem.Query.Steps.Range(); ok {
		return first, last, nil
	}
	if s.problem.HasSteps() {
		return 0, 0, parse.Errorf("steps", "each case of check has a number of moves, so shortest and any do not apply: give K or a range such as 0..12")
	}
	q := s.problem.Query
	q.Method = horsewalk.MethodAuto // a slow method is refused once the range is known
	counter, err := s.problem.Board.Counter(q)
	if err != nil {
		return 0, 0, err
	}
	for k := int64(1); k <= maxDefaultSteps && q.Mod == 0; k++ {
		for _, to := range s.points {
			if n, err := counter.Count(ctx, to, k); err != nil || !n.IsInt64() {
				return 0, k - 1, err
			}
		}
	}
	return 0, maxDefaultSteps, nil
}

// levels returns every k of a short range. Of a long one it returns the start, and then neighbouring pairs,
// for the two parities, at distances that grow geometrically up to its end.
func levels(first, last int64) []int64 {
	const head, pairs = 32, 20
	span := last - first
	var ks []int64
	for d := int64(0); d <= span && (span < denseLevels || d < head); d++ {
		ks = append(ks, first+d)
	}
	if span < denseLevels {
		return ks
	}
	halvings := max(1, big.NewInt(span/head).BitLen()/pairs)
	for d := span; d > head; d >>= halvings {
		ks = append(ks, first+d-1, first+d)
	}
	slices.Sort(ks)
	return ks
}
