package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	defaultMaxTime = 10 * time.Minute // the library's
	// The first probedTargets targets are the corners and two other points.
	probedTargets = 6
)

// admit refuses a suite on a fixed board if its right answers would pass a limit, before any is worked out.
//
// Nearly all the time goes into the cases in the upper half of the range, so each of those may take an even share of
// the time allowed. A count may be quick for one parity of k and slow for the other, so the last two are estimated.
func (s *Suite) admit(ctx context.Context, cases int) error {
	last := s.Sizes[len(s.Sizes)-1]
	perLevel := min(len(s.targets), max(1, cases/len(s.Sizes)))
	upperHalf, _ := slices.BinarySearch(s.Sizes, last/2)
	costly := perLevel * (len(s.Sizes) - upperHalf)

	q := s.Problem.Fixed.Query
	q.MaxTime = max(1, cmp.Or(q.MaxTime, defaultMaxTime)/time.Duration(costly))
	for _, k := range s.Sizes[max(0, len(s.Sizes)-2):] {
		for _, to := range s.targets[:min(len(s.targets), probedTargets)] {
			q.To, q.Steps = horsewalk.At(to), horsewalk.Exactly(k)
			_, err := s.Problem.Fixed.Board.Estimate(ctx, q)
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
		reason = message.New("the cases need some %d long counts, which share the time allowed; "+
			"for one of them, %v", alike, reason)
	}
	all := message.Attach(&horsewalk.LimitError{Reason: reason.String()}, reason)
	for _, remedy := range one.Remedies {
		switch remedy.Field {
		case "MaxTime":
			remedy.Value = fmt.Sprintf("%.0fs", one.Estimate.Time.Seconds()*float64(alike)+1)
		case "Steps":
			k, _ := strconv.ParseInt(remedy.Value, 10, 64)
			if k > s.Sizes[0] {
				remedy.Value = fmt.Sprintf("%d..%d", s.Sizes[0], k)
			}
		}
		all.Remedies = append(all.Remedies, remedy)
	}
	return all
}
