package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	defaultMaxTime = 10 * time.Minute // the library's
	// probedTargets takes in the corners and a few points near a start.
	probedTargets = 6
)

// admit refuses a suite whose right answers would pass a limit, before any is worked out. Nearly all the time goes into
// the upper half of the range, so each case there gets an even share. The last two lengths stand for the two parities.
func (s *Suite) admit(ctx context.Context, cases int) error {
	last := s.levels[len(s.levels)-1]
	perLevel := min(len(s.points), max(1, cases/len(s.levels)))
	costly := perLevel * count(s.levels, func(k int64) bool { return k >= last/2 })

	q := s.problem.Query
	q.MaxTime = max(1, cmp.Or(q.MaxTime, defaultMaxTime)/time.Duration(costly))
	for _, k := range s.levels[max(0, len(s.levels)-2):] {
		for _, to := range s.points[:min(len(s.points), probedTargets)] {
			q.To, q.Steps = horsewalk.At(to), horsewalk.Exactly(k)
			_, err := s.problem.Board.Estimate(ctx, q)
			if limit, ok := errors.AsType[*horsewalk.LimitError](err); ok {
				return s.refusal(limit, costly)
			}
		}
	}
	return ctx.Err()
}

// refusal rewords the refusal of one count as that of a suite with so many like it.
func (s *Suite) refusal(one *horsewalk.LimitError, alike int) error {
	reason := cmp.Or(message.SourceOf(one), message.Verbatim(one.Reason))
	if alike > 1 {
		reason = message.New("the cases need some %d long counts, which share the time allowed; for one of them, %v", alike, reason)
	}
	all := message.Attach(&horsewalk.LimitError{Reason: reason.String()}, reason)
	for _, remedy := range one.Remedies {
		switch remedy.Field {
		case "MaxTime":
			remedy.Value = fmt.Sprintf("%.0fs", one.Estimate.Time.Seconds()*float64(alike)+1)
		case "Steps":
			if k, _ := strconv.ParseInt(remedy.Value, 10, 64); k > s.levels[0] {
				remedy.Value = fmt.Sprintf("%d..%d", s.levels[0], k)
			}
		}
		all.Remedies = append(all.Remedies, remedy)
	}
	return all
}
