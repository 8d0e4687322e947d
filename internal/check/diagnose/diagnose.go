// Package diagnose finds out why a program fails.
//
// It looks for the models of package mistake that reproduce all the program's output. It then runs the further cases
// that tell those models apart, or on which they should fail sooner.
//
// The search and the further runs are bounded by work, so a busy machine finds the same models. Only the cause
// exponential-time, and the advice on a timeout, are drawn from the times of the runs.
package diagnose

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Diagnosis is what can be said of a program's failures.
type Diagnosis struct {
	// Findings are the mistakes that together explain every failure. If some failure is not explained, there are none.
	Findings []Finding
	// Unexplained is set if no model fits, not even in part.
	Unexplained bool
	// Remarks tell what was plain to see in the runs. Guesses tell what the models suggest, and cannot prove.
	Remarks, Guesses []message.Text
	// Answers, if not nil, sets some of the program's answers beside the right ones.
	Answers *Comparison
}

// Finding is a mistake that has a cause.
type Finding struct {
	*mistake.Mistake
	Example *run.Run // a failure that shows it; nil for a pasted answer
	// Alternative is set if this mistake gives the same output as the finding before it, so that the program makes one
	// of the two, and only its source can tell which.
	Alternative bool
}

// examiner is the state of one diagnosis.
type examiner struct {
	*run.Session
	suite        *suite.Suite
	sizes        []int64 // the suite's, and those that bisect adds
	costlyCounts int     // how many right answers it has asked for that were costly
	evidence
}

// evidence is what has been learnt about a program.
type evidence struct {
	exponential bool             // its runs were stopped because they grow exponentially
	models      []*mistake.Model // each explains all its other failures; the likeliest first
	unexplained bool             // there are other failures, and no model for them
	outOfWork   bool             // not every model could be tried
	fits64      bool             // every right count fits 64 bits, so only a wrong one can overflow them

	partial     *mistake.Model // if not nil, it explains the failures of a size below partialStop
	partialStop int64
	sizeName    string // what the problem calls the size of a case
	zeroMoves   bool   // though no model fits, it fails with no move to make, and not with one

	evident []Finding // the mistakes that can be seen without a model of the answers
}

// Diagnose explains the failures in a session that has run a suite's cases. It adds runs to the session.
func Diagnose(ctx context.Context, s *suite.Suite, session *run.Session) (*Diagnosis, error) {
	e := &examiner{Session: session, suite: s, sizes: slices.Clone(s.Sizes)}
	e.sizeName = s.Problem.SizeName()
	if err := e.adoptForm(ctx); err != nil {
		return nil, err
	}
	if err := e.examine(ctx); err != nil {
		return nil, err
	}
	d := e.explain(func(one *mistake.Mistake) []Finding { return e.findings(ctx, one) })
	d.Remarks = append(e.remarks(d), d.Remarks...)
	answers, err := e.compareAnswers(ctx)
	if err != nil {
		return nil, err
	}
	d.Answers = answers
	return d, ctx.Err()
}

// Answer explains one wrong answer.
func Answer(ctx context.Context, p *problem.Problem, o mistake.Observation) *Diagnosis {
	observations := []mistake.Observation{o}
	models, complete := mistake.Search(ctx, p, observations, mistake.Unusual)
	e := evidence{models: models, unexplained: len(models) == 0, outOfWork: !complete}
	return e.explain(func(one *mistake.Mistake) []Finding {
		return withLookalike(Finding{Mistake: one}, models[0].Lookalike(ctx, one, observations))
	})
}

func (e *examiner) examine(ctx context.Context) (err error) {
	if !slices.ContainsFunc(e.Runs, run.Run.Failed) {
		return nil // its only fault was the form of its input
	}
	if err := e.bisect(ctx); err != nil {
		return err
	}
	passes64 := func(c problem.Case) bool { return !c.Want.IsInt64() }
	e.fits64 = e.Problem.Mod == 0 && !e.Problem.IsReal() && !slices.ContainsFunc(e.suite.Cases, passes64)
	e.exponential, err = e.growsExponentially(ctx)
	if err != nil {
		return err
	}
	if err := e.confirmModels(ctx); err != nil {
		return err
	}
	e.unexplained = len(e.models) == 0 && slices.ContainsFunc(e.observations(), mistake.Observation.IsWrong)
	if e.unexplained {
		if err := e.explainInPart(ctx); err != nil {
			return err
		}
	}
	e.noteEvident()
	return nil
}

// observations returns the runs as the models see them. Those that exponential growth accounts for are left out.
func (e *examiner) observations() []mistake.Observation {
	reader := newReader(e.Problem, e.Runs)
	var observations []mistake.Observation
	for _, r := range e.Runs {
		if !e.exponential || !r.WasTooLarge() {
			observations = append(observations, mistake.Observation{Case: r.Case, Got: reader.answer(r)})
		}
	}
	return observations
}

// confirmModels finds the models that fit, and puts them to the test until they have no untried prediction left.
func (e *examiner) confirmModels(ctx context.Context) error {
	const maxRounds = 5
	search := func() {
		models, complete := mistake.Search(ctx, e.Problem, e.observations(), mistake.Thorough)
		e.models, e.outOfWork = models, !complete
	}
	search()
	for round := 0; round < maxRounds && len(e.models) > 0; round++ {
		before := len(e.Runs)
		if err := e.Try(ctx, e.experiments(ctx)); err != nil {
			return err
		}
		if len(e.Runs) == before {
			break
		}
		observations, best := e.observations(), e.models[0]
		e.models = slices.DeleteFunc(e.models, func(m *mistake.Model) bool { return !m.Explains(ctx, observations) })
		if !slices.Contains(e.models, best) {
			search()
		}
	}
	return nil
}

// explainInPart finds what can still be said when no model explains everything.
func (e *examiner) explainInPart(ctx context.Context) error {
	observations := e.observations()
	noMove := slices.IndexFunc(observations, func(o mistake.Observation) bool { return o.NoMove && o.IsWrong() })
	if noMove >= 0 {
		oneMove := observations[noMove].Size + 1
		wrongAtOne := func(o mistake.Observation) bool { return o.Size == oneMove && o.IsWrong() }
		e.zeroMoves = slices.Contains(e.sizes, oneMove) && !slices.ContainsFunc(observations, wrongAtOne)
	}
	if err := e.sweep(ctx); err != nil {
		return err
	}
	e.findPartialModel(ctx)
	if e.partial != nil {
		e.zeroMoves = false // the model says what happens with no move
	}
	return nil
}

// findPartialModel looks for a usual mistake that explains the first failures, though something else goes wrong later.
func (e *examiner) findPartialModel(ctx context.Context) {
	const fewestFailures = 3
	observations := e.observations()
	first := slices.IndexFunc(observations, mistake.Observation.IsWrong)
	if first < 0 {
		return
	}
	for _, span := range []int64{8, 2} {
		isPastSpan := func(o mistake.Observation) bool { return o.Size-observations[first].Size > span }
		end := slices.IndexFunc(observations, isPastSpan)
		if end < 0 || run.Count(observations[:end], mistake.Observation.IsWrong) < fewestFailures {
			continue
		}
		// A few ones among zeros fit some model or other by chance.
		isAboveOne := func(o mistake.Observation) bool { return o.Got != nil && o.Got.Value.BitLen() > 1 }
		if !slices.ContainsFunc(observations[:end], isAboveOne) {
			continue
		}
		models, _ := mistake.Search(ctx, e.Problem, observations[:end], mistake.Usual)
		if len(models) == 0 || mistake.Undecided(models) {
			continue
		}
		stop := slices.IndexFunc(observations, func(o mistake.Observation) bool { return !models[0].Allows(ctx, o) })
		if stop >= 0 {
			e.partial, e.partialStop = models[0], observations[stop].Size
			return
		}
	}
}

// noteEvident lists the mistakes that need no model.
func (e *examiner) noteEvident() {
	note := func(m *mistake.Mistake, shows func(run.Run) bool) {
		if example, ok := e.First(shows); ok {
			e.evident = append(e.evident, Finding{Mistake: m, Example: &example})
		}
	}
	if e.zeroMoves {
		note(mistake.WrongAtZero(e.Problem), run.Run.Failed)
	}
	if e.exponential {
		note(mistake.Exponential(), run.Run.WasTooLarge)
	}
	// Where the model has no answer, as for a point off its board, text with a number in it is a complaint about the
	// input, and not a label.
	reader := newReader(e.Problem, e.Runs)
	note(mistake.Labels(), func(r run.Run) bool {
		return reader.hasText(r) && reader.answer(r) != nil && (len(e.models) == 0 || !e.models[0].IsUndefined(r.Case))
	})
}

// findings returns one of the best model's mistakes with an example, and its lookalike if it has one.
func (e *examiner) findings(ctx context.Context, one *mistake.Mistake) []Finding {
	best, observations := e.models[0], e.observations()
	example, _ := e.First(run.Run.Failed)
	if shown, ok := best.Example(ctx, one, observations); ok {
		example, _ = e.First(func(r run.Run) bool { return r.Input == shown.Input })
	}
	return withLookalike(Finding{Mistake: one, Example: &example}, best.Lookalike(ctx, one, observations))
}

func withLookalike(f Finding, lookalike *mistake.Mistake) []Finding {
	if lookalike == nil {
		return []Finding{f}
	}
	return []Finding{f, {Mistake: lookalike, Example: f.Example, Alternative: true}}
}
