package judge

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
)

const maxRounds = 5

// diagnosis is what accounts for a program's failures.
type diagnosis struct {
	exponential bool             // its timeouts come of exponential growth
	models      []*mistake.Model // each explains all its other failures; the likeliest first
	unexplained bool             // there are other failures, and no model for them
	fits64      bool             // every right count fits 64 bits, so only a wrong one can overflow them
	outOfWork   bool             // not every model could be tried
	zeroMoves   bool             // though no model fits, it fails at k=0 and not at k=1
	labelled    *run             // if not nil, the first with text beside its answer

	partial     *mistake.Model // if not nil, it explains the failures with k below partialStop
	partialStop int64
}

func (s *session) diagnose(ctx context.Context) (d diagnosis, err error) {
	if err := s.bisect(ctx); err != nil {
		return d, err
	}
	d.fits64 = s.problem.Query.Mod == 0 && !slices.ContainsFunc(s.Cases, func(c Case) bool { return !c.Want.IsInt64() })
	if d.exponential, err = s.growsExponentially(ctx); err != nil {
		return d, err
	}
	if err := s.confirmModels(ctx, &d); err != nil {
		return d, err
	}
	isWrong := func(o mistake.Observation) bool { return !o.IsRight() }
	if d.unexplained = len(d.models) == 0 && slices.ContainsFunc(s.observations(d.exponential), isWrong); d.unexplained {
		err = s.diagnoseInPart(ctx, &d)
	}
	if r, ok := s.firstLabelled(func(c Case) bool { return len(d.models) == 0 || predict(ctx, d.models[0], c) != nil }); ok {
		d.labelled = &r
	}
	return d, err
}

// confirmModels finds the models that fit, and puts them to the test until they have no untried prediction left.
func (s *session) confirmModels(ctx context.Context, d *diagnosis) error {
	search := func() {
		models, complete := mistake.Search(ctx, s.problem, s.observations(d.exponential), mistake.Thorough)
		d.models, d.outOfWork = models, !complete
	}
	search()
	for round := 0; round < maxRounds && len(d.models) > 0; round++ {
		before := len(s.runs)
		if err := s.try(ctx, s.experiments(ctx, d.models)); err != nil || len(s.runs) == before {
			return err
		}
		observations, best := s.observations(d.exponential), d.models[0]
		d.models = slices.DeleteFunc(d.models, func(m *mistake.Model) bool { return !m.Explains(ctx, observations) })
		if !slices.Contains(d.models, best) {
			search()
		}
	}
	return nil
}

// diagnoseInPart finds what can still be said when no model explains everything.
func (s *session) diagnoseInPart(ctx context.Context, d *diagnosis) error {
	wrongAt := func(k int64) bool {
		return slices.ContainsFunc(s.observations(d.exponential), func(o mistake.Observation) bool { return o.Steps == k && !o.IsRight() })
	}
	d.zeroMoves = wrongAt(0) && slices.Contains(s.levels, 1) && !wrongAt(1)
	if err := s.sweep(ctx, d.zeroMoves); err != nil {
		return err
	}
	if d.partial, d.partialStop = s.partialModel(ctx, s.observations(d.exponential)); d.partial != nil {
		d.zeroMoves = false // the model says what happens at k=0
	}
	return nil
}

// partialModel looks for a usual mistake that explains the first failures, though something else goes wrong later on.
func (s *session) partialModel(ctx context.Context, observations []mistake.Observation) (m *mistake.Model, stop int64) {
	const fewestFailures = 3
	isWrong := func(o mistake.Observation) bool { return !o.IsRight() }
	first := observations[slices.IndexFunc(observations, isWrong)].Steps
	for _, span := range []int64{8, 2} {
		end := slices.IndexFunc(observations, func(o mistake.Observation) bool { return o.Steps-first > span })
		if end < 0 || count(observations[:end], isWrong) < fewestFailures {
			continue
		}
		models, _ := mistake.Search(ctx, s.problem, observations[:end], mistake.Usual)
		if len(models) == 0 || mistake.Undecided(models) {
			continue
		}
		if i := slices.IndexFunc(observations, func(o mistake.Observation) bool { return !models[0].Allows(ctx, o) }); i >= 0 {
			return models[0], observations[i].Steps
		}
	}
	return nil, 0
}

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
