package plan

import (
	"context"
	"errors"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

func priced(name string, seconds, bytes float64) Plan[string] {
	p := Done(name)
	p.Cost = cost.Cost{Seconds: seconds, Bytes: bytes}
	return p
}

// refinable returns a plan that is far too slow, and that turns out to be quick after so many seconds of work.
func refinable(seconds float64) Plan[string] {
	p := priced("unrefined", 1e6, 1)
	p.RefineCost = cost.Cost{Seconds: seconds, Bytes: 1}
	p.Refine = func(context.Context) (Plan[string], error) { return priced("refined", 1, 1), nil }
	return p
}

func TestTheCheapestPlanIsAdmitted(t *testing.T) {
	limit := Limit{Seconds: 10, Bytes: 100}
	for _, c := range []struct {
		plans []Plan[string]
		want  string
		fits  bool
	}{
		{[]Plan[string]{priced("slow", 9, 1), priced("fast", 2, 99)}, "fast", true},
		{[]Plan[string]{priced("large", 1, 101), priced("slow", 9, 1), refinable(0.1)}, "slow", true},
		{[]Plan[string]{priced("far", 1, 900), priced("near", 20, 1)}, "near", false},
		{[]Plan[string]{priced("near", 20, 1), refinable(0.1)}, "refined", true},
		{[]Plan[string]{priced("near", 20, 1), refinable(5)}, "near", false},
	} {
		p, err := Admit(t.Context(), limit, Cheapest(limit, c.plans...), nil)
		if got, _ := p.Run(t.Context()); got != c.want || (err == nil) != c.fits {
			t.Errorf("got %s and the error %v, want %s", got, err, c.want)
		}
	}
}

func TestATrialRunsOnlyWhatIsQuickAndWithinTheUsersMemory(t *testing.T) {
	trial := Limit{Seconds: 10, Bytes: 1000, Trial: true, TrialBytes: 100}
	for _, c := range []struct {
		stage Plan[string]
		want  error
	}{{priced("small", 0.01, 100), nil}, {priced("slow", 1, 100), ErrNotTried}, {priced("large", 0.01, 101), ErrNotTried}} {
		if _, err := RunStage(t.Context(), trial, c.stage, nil); !errors.Is(err, c.want) {
			t.Errorf("%+v: error %v, want %v", c.stage.Cost, err, c.want)
		}
	}
	if trial.ForSearch().Fits(cost.Cost{Bytes: 101}) {
		t.Error("a trial may search in more memory than the user allows")
	}
}
