package judge

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/process"
)

// Probe is how a program did on a few short walks. It tells which of several ways to call a function is the one meant.
type Probe struct {
	Right, Of      int // the cases with a walk
	Numbers, Words int // the answers that were numbers, and those that were something else
	Positive       int // the numbers above 0
	Booleans       int // the words that were true or false
}

// Probe runs a program on short walks whose counts are too large to be hit by chance, and then, unless all were right,
// on some with one move more. Their answer is mostly 0, so a program that is one move off prints something there.
func (s *Suite) Probe(ctx context.Context, options Options) (p Probe, err error) {
	session := s.newSession(options)
	cases, err := s.probeCases(ctx)
	if err != nil {
		return p, err
	}
	p.Of = len(cases)
	for i := 0; i < len(cases); i++ {
		r, err := session.runCase(ctx, cases[i])
		if err != nil || r.timedOut() {
			return p, err
		}
		p.add(r, i < p.Of)
		if i == p.Of-1 && p.Right == 0 {
			longer, err := s.newCase(ctx, r.To, r.Steps+1)
			if err != nil {
				return p, err
			}
			cases = append(cases, longer)
		}
	}
	return p, nil
}

func (p *Probe) add(r run, counts bool) {
	if counts && !r.failed() {
		p.Right++
	}
	switch n := mistake.ReadNumber(r.Stdout); {
	case r.Ending != process.Finished:
	case n == nil:
		p.Words++
		if strings.EqualFold(r.Stdout, "true") || strings.EqualFold(r.Stdout, "false") {
			p.Booleans++
		}
	case n.Value.Sign() > 0:
		p.Positive++
		fallthrough
	default:
		p.Numbers++
	}
}

// probeCases returns the two largest counts at each of two lengths, where x, y and k all differ.
func (s *Suite) probeCases(ctx context.Context) (cases []Case, err error) {
	points := boardTargets(s.problem)
	differs := func(c Case) int {
		if x, y := int64(c.To.X), int64(c.To.Y); x == y || x == c.Steps || y == c.Steps || min(x, y) < 0 {
			return 0
		}
		return c.Want.Sign()
	}
	for _, k := range []int64{4, 5} {
		level := make([]Case, len(points))
		for i, to := range points {
			if level[i], err = s.newCase(ctx, to, k); err != nil {
				return nil, err
			}
		}
		slices.SortStableFunc(level, func(a, b Case) int { return cmp.Or(differs(b)-differs(a), b.Want.Cmp(a.Want)) })
		cases = append(cases, level[:min(2, len(level))]...)
	}
	return cases, nil
}

// sample is the input that the problem's statement gives, and that every learner tries first.
func sample() horsewalk.Goal { return horsewalk.Goal{To: horsewalk.Pt(7, 7), Steps: 10} }
