package run

import (
	"context"
	"slices"
	"sync"
)

// trust decides when a failure in a shared process need not be repeated in a fresh one.
//
// A program may fail in a shared process only because an earlier case left something behind. But a wrong program fails
// most cases, and a fresh Java process takes a tenth of a second for each. So failures are believed once several in a
// row have come out the same both ways. Some are still compared after that, and one difference ends the trust for good.
// A right program never earns it, since its fresh runs pass.
type trust struct {
	mu       sync.Mutex
	agreed   int
	believed int
	broken   bool
}

const (
	agreementsNeeded = 4
	comparedOneIn    = 32
)

// believes reports whether a shared run's failure may stand.
func (t *trust) believes(shared Run) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.broken || t.agreed < agreementsNeeded || shared.WasStopped() {
		return false
	}
	t.believed++
	return t.believed%comparedOneIn != 0
}

func (t *trust) compare(shared, fresh Run) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if shared.Verdict == fresh.Verdict && (fresh.Crashed() || shared.Stdout == fresh.Stdout) {
		t.agreed++
	} else {
		t.broken = true
	}
}

// confirmFirstFailure makes sure that the failure which a report shows has happened in a fresh process.
// If the trust has been broken, it does the same for every failure.
func (s *Session) confirmFirstFailure(ctx context.Context) error {
	isUnconfirmed := func(r Run) bool { return r.Shared && r.Failed() }
	for {
		i := slices.IndexFunc(s.Runs, isUnconfirmed)
		if i < 0 || !s.trust.broken && slices.ContainsFunc(s.Runs[:i], Run.Failed) {
			return nil
		}
		fresh, err := s.RunFresh(ctx, s.Runs[i].Case)
		if err == nil && s.isDoubtfulTimeout(fresh) {
			fresh, err = s.runAlone(ctx, fresh.Case)
		}
		if err != nil {
			return err
		}
		s.trust.compare(s.Runs[i], fresh)
		s.Runs[i] = fresh
	}
}
