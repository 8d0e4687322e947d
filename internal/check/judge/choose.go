package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/horsewalk/horsewalk"
)

// The first earlyLevels lengths, where most mistakes show, get earlyCases each. Later ones share out what is left of
// usualCases, which is enough to visit every point of a small board, and few enough for a runtime that starts slowly.
const earlyLevels, earlyCases, usualCases = 16, 6, 156

// use is a target, in a case with a walk or in one without.
type use struct {
	to      horsewalk.Point
	reached bool
}

func (c Case) use() use { return use{c.To, c.Want.Sign() != 0} }

// chooser spreads the cases over the targets, by taking those that it has used least.
type chooser struct {
	*Suite
	coverageGoals []coverageGoal
	uses          map[use]int
	progress      func(done float64)
}

func (c *chooser) chooseLevel(ctx context.Context, index int) error {
	quota := c.quota(index)
	left, err := c.candidates(ctx, index, quota)
	if err != nil {
		return err
	}
	before := len(c.Cases)
	take := func(wanted coverageGoal) bool {
		i := slices.IndexFunc(left, wanted)
		if i >= 0 {
			c.uses[left[i].use()]++
			c.Cases, left = append(c.Cases, left[i]), slices.Delete(left, i, i+1)
		}
		return i >= 0
	}
	hasWalk, anything := func(c Case) bool { return c.Want.Sign() != 0 }, func(Case) bool { return true }

	if !take(func(c Case) bool { return c.Goal == sample() }) || !hasWalk(c.Cases[before]) {
		take(hasWalk)
	}
	c.coverageGoals = slices.DeleteFunc(c.coverageGoals, func(w coverageGoal) bool { return slices.ContainsFunc(c.Cases[before:], w) || take(w) })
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
func (s *Suite) isCostly(k int64) bool {
	return k > denseLevels || k > earlyLevels && s.problem.Query.Mod != 0 && !isSmall(s.problem.Shape)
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
