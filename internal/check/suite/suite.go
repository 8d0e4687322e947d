// Package suite chooses the cases on which programs are tried, and writes them out as test data.
//
// There are two ways to choose. On a fixed board, the cases spread over the targets at each number of moves
// (targets.go). Where the board is in the input, they are drawn from within the published limits (limits.go).
// Either way they are the same every time, and rise in size.
package suite

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"sync"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// Up to denseSizes, the right answers are cheap enough to work out for every input that a size offers.
const denseSizes = 128

// Suite holds the cases for a problem. It is safe for concurrent use, but for Resize.
type Suite struct {
	Problem *problem.Problem
	Cases   []problem.Case // in order of size
	Sizes   []int64        // the sizes that the cases have, rising

	// These serve a fixed board.
	counter *horsewalk.Counter
	targets []horsewalk.Point

	answers sync.Map // from a problem.Input to its *big.Int, where each input has a board of its own
}

// New chooses the cases. Progress, which may be nil, is told how far the right answers have been worked out.
func New(ctx context.Context, p *problem.Problem, progress func(done float64)) (*Suite, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	s := &Suite{Problem: p}
	choose := s.chooseWithinLimits
	if p.Fixed != nil {
		choose = s.chooseTargets
	}
	if err := choose(ctx, progress); err != nil {
		return nil, err
	}
	return s, nil
}

// Single returns a suite with one case, for a problem whose board is in the input.
func Single(ctx context.Context, p *problem.Problem, in problem.Input) (*Suite, error) {
	s := &Suite{Problem: p, Sizes: []int64{p.Size(in)}}
	c, err := s.Case(ctx, in)
	s.Cases = []problem.Case{c}
	return s, err
}

// With returns a suite that is sure to hold a case.
func (s *Suite) With(c problem.Case) *Suite {
	if slices.ContainsFunc(s.Cases, func(own problem.Case) bool { return own.Input == c.Input }) {
		return s
	}
	cases := append(slices.Clone(s.Cases), c)
	slices.SortStableFunc(cases, func(a, b problem.Case) int { return cmp.Compare(a.Size, b.Size) })
	return &Suite{Problem: s.Problem, Cases: cases, Sizes: s.Sizes, counter: s.counter, targets: s.targets}
}

// Case works out the right answer to an input.
func (s *Suite) Case(ctx context.Context, in problem.Input) (problem.Case, error) {
	p := s.Problem
	if p.Fixed != nil {
		want, err := s.counter.Count(ctx, p.Target(in), p.Size(in))
		return p.NewCase(in, want), err
	}
	if known, ok := s.answers.Load(in); ok {
		return p.NewCase(in, known.(*big.Int)), nil
	}
	want, err := p.Solve(ctx, in)
	if err == nil {
		s.answers.Store(in, want)
	}
	return p.NewCase(in, want), err
}

// CasesFor works out the right answers to some inputs.
func (s *Suite) CasesFor(ctx context.Context, inputs []problem.Input) ([]problem.Case, error) {
	cases := make([]problem.Case, len(inputs))
	for i, in := range inputs {
		c, err := s.Case(ctx, in)
		if err != nil {
			return nil, err
		}
		cases[i] = c
	}
	return cases, nil
}

// InputsAt returns the inputs of one size from which cases may be chosen. They are the same every time.
func (s *Suite) InputsAt(size int64) []problem.Input {
	if s.Problem.Fixed != nil {
		return s.inputsFor(s.targets, size)
	}
	return drawInputs(s.Problem, size)
}

// IsCostly reports whether each right answer of a size is a job of its own, so that few should be asked for.
// That is so for long walks, and for all but the shortest on a large board under a modulus. Without a modulus the
// answers are searched for the first past 2^31, whatever that costs.
func (s *Suite) IsCostly(size int64) bool {
	if size > denseSizes {
		return true
	}
	fixed := s.Problem.Fixed
	return fixed != nil && size > earlySizes && s.Problem.Mod != 0 && !isSmall(s.layout())
}

func (s *Suite) layout() horsewalk.Layout { return s.Problem.Bind(problem.Input{}).Layout }

// Suites makes the suite of each problem when it is first needed. It is safe for concurrent use.
type Suites struct {
	Default *Suite // that of the problem which a program is taken to solve, unless it shows otherwise
	Chosen  bool   // the user named that problem, or gave flags that only it takes, so no other may be taken

	mu     sync.Mutex
	others map[string]*Suite
}

// For returns the suite of a problem.
func (s *Suites) For(ctx context.Context, p *problem.Problem) (*Suite, error) {
	if p.Name == s.Default.Problem.Name {
		return s.Default, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if made, ok := s.others[p.Name]; ok {
		return made, nil
	}
	made, err := New(ctx, p, nil)
	if err != nil {
		return nil, err
	}
	if s.others == nil {
		s.others = map[string]*Suite{}
	}
	s.others[p.Name] = made
	return made, nil
}
