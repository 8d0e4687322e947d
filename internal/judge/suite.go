package judge

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/judge/mistake"
	"github.com/horsewalk/horsewalk/internal/parse"
)

const (
	maxDefaultSteps = 100
	// A range of up to denseLevels lengths is tried at every k. Past that many moves, counts are also costly to look through.
	denseLevels = 128
	// The first earlyLevels lengths, where most mistakes show, get earlyCases each. Later ones share out what is left of
	// usualCases, which is enough to visit every point of a small board, and few enough for a runtime that starts slowly.
	earlyLevels, earlyCases, usualCases = 16, 6, 156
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
	if err := s.admit(ctx); err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(float64) {}
	}
	defer progress(1)
	c := chooser{Suite: s, wishes: s.wishes(), uses: map[use]int{}, progress: progress}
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
	q.Method = horsewalk.Auto // a slow method is refused once the range is known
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

// wish is a kind of case that exposes a mistake. It is granted at the first k that allows it.
type wish func(Case) bool

func (s *Suite) wishes() []wish {
	layout := s.problem.Board.Layout()
	var wishes []wish
	if !layout.Unbounded {
		wishes = append(wishes,
			func(c Case) bool { return c.Want.Sign() != 0 && c.To.X == layout.Width-1 },
			func(c Case) bool { return c.Want.Sign() != 0 && c.To.Y == layout.Height-1 })
	}
	for _, bits := range []int{31, 32, 63, 64} {
		wishes = append(wishes, func(c Case) bool { return c.Want.BitLen() > bits })
	}
	return append(wishes, func(c Case) bool { return !mistake.FitsDouble(c.Want) })
}

// use is a target, in a case with a walk or in one without.
type use struct {
	to      horsewalk.Point
	reached bool
}

func (c Case) use() use { return use{c.To, c.Want.Sign() != 0} }

// chooser spreads the cases over the targets, by taking those that it has used least.
type chooser struct {
	*Suite
	wishes   []wish
	uses     map[use]int
	progress func(done float64)
}

func (c *chooser) chooseLevel(ctx context.Context, index int) error {
	quota := c.quota(index)
	left, err := c.candidates(ctx, index, quota)
	if err != nil {
		return err
	}
	before := len(c.Cases)
	take := func(wanted wish) bool {
		i := slices.IndexFunc(left, wanted)
		if i >= 0 {
			c.uses[left[i].use()]++
			c.Cases, left = append(c.Cases, left[i]), slices.Delete(left, i, i+1)
		}
		return i >= 0
	}
	hasWalk, anything := func(c Case) bool { return c.Want.Sign() != 0 }, func(Case) bool { return true }

	take(hasWalk)
	c.wishes = slices.DeleteFunc(c.wishes, func(w wish) bool { return slices.ContainsFunc(c.Cases[before:], w) || take(w) })
	if index == 0 {
		for _, corner := range corners(c.problem.Board.Layout()) {
			take(func(c Case) bool { return c.To == corner })
		}
	}
	if quota > 1 || index%5 == 0 {
		take(func(c Case) bool { return !hasWalk(c) })
	}
	for len(c.Cases) < before+quota && len(left) > 0 {
		_ = take(hasWalk) || take(anything)
	}
	return nil
}

func (c *chooser) quota(index int) int {
	even := usualCases / len(c.levels)
	if even >= earlyCases || index < earlyLevels {
		return max(even, earlyCases)
	}
	return max(1, (usualCases-earlyLevels*earlyCases)/(len(c.levels)-earlyLevels))
}

// isCostly reports whether to count at only a few targets. On a large board each is a job of its own,
// and residues hold no first answer past 2^31 to look for.
func (c *chooser) isCostly(k int64) bool {
	return k > denseLevels || k > earlyLevels && c.problem.Query.Mod != 0 && !isSmall(c.problem.Board.Layout())
}

// candidates returns the cases of a level to choose from, the least used first.
func (c *chooser) candidates(ctx context.Context, index, quota int) ([]Case, error) {
	k, points := c.levels[index], c.points
	few := c.isCostly(k)
	if few {
		used := func(p horsewalk.Point) int { return c.uses[use{p, true}] + c.uses[use{p, false}] }
		points = slices.SortedStableFunc(slices.Values(points), func(p, q horsewalk.Point) int { return cmp.Compare(used(p), used(q)) })
	}
	var cases []Case
	reached := 0
	for _, to := range points {
		if few && len(cases) >= quota && (reached > 0 || len(cases) >= denseLevels) {
			break
		}
		c.progress((float64(index) + 0.99*min(1, float64(len(cases))/float64(quota))) / float64(len(c.levels)))
		next, err := c.newCase(ctx, to, k)
		if err != nil {
			return nil, err
		}
		cases, reached = append(cases, next), reached+next.Want.Sign()
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return cmp.Compare(c.uses[a.use()], c.uses[b.use()]) })
	return cases, nil
}
