package api

// Whichever limit a job of the page meets, the page's user is told one thing: a k that works on this board, in both
// views. That k depends on the board and the piece alone, and not on the k that was refused.

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

const (
	// The advised k may take this share of the limits on time and memory. The rest is for the layers that an open
	// call tree reads, and for WebAssembly, which runs several times slower than the estimates assume.
	advisedShare = 0.25

	// A scene holds up to five layers: two for the answer, two for the chosen call and one for the memo.
	// They may take this share of a reply, and the rest is for the rows of the tree.
	layersInScene = 5
	layersShare   = 0.75

	// The growth of the counts is measured over this many moves. Walks that only go one way have ended by then.
	growthSteps = 100
)

var errTooMuchWork = parse.LimitErrorf(
	"this is past the page's limits: try a lower k, a smaller board, or the horsewalk command")

// isTooMuchWork reports whether an error is that of a job which met a limit. An error that is already blamed on a
// parameter has its own advice.
func isTooMuchWork(err error) bool {
	metLimit := errors.As(err, new(*horsewalk.LimitError)) || errors.Is(err, context.DeadlineExceeded)
	return metLimit && !errors.As(err, new(blamed))
}

// adviseOnSteps returns the error to show in place of the given one, which is that of too much work.
func (p *problem) adviseOnSteps(ctx context.Context, refusal error, limits Limits) error {
	wasStopped := errors.Is(refusal, context.DeadlineExceeded)
	if wasStopped {
		// The advice is a small job of its own, so it gets its own time.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), share(limits.Time))
		defer cancel()
	}
	k, err := p.advisedSteps(ctx, limits)
	switch {
	case err != nil:
		return err
	case 0 < k && k < p.steps:
		return parse.LimitErrorf("this is past the page's limits: try k = %d or less, or the horsewalk command", k)
	case wasStopped:
		return refusal
	case p.flags.Has("open") || p.flags.Has("call"):
		return parse.Errorf("open", "the tree cannot show so many calls at this k: close some")
	}
	return errTooMuchWork
}

func share[T ~int64](limit T) T { return T(advisedShare * float64(limit)) }

// advisedSteps returns a round k whose scene is well within every limit, or 0 if it finds none.
func (p *problem) advisedSteps(ctx context.Context, limits Limits) (int64, error) {
	byReply, err := p.stepsWithinReply(ctx, limits.ReplyBytes)
	if err != nil {
		return 0, err
	}
	byEstimate, err := p.stepsWithinEstimate(ctx)
	return min(byReply, byEstimate), err
}

// stepsWithinEstimate asks the library for the last layers that the page allows, and takes the k of its remedy.
func (p *problem) stepsWithinEstimate(ctx context.Context) (int64, error) {
	trial := *p
	trial.Query.MaxTime = share(p.Query.MaxTime)
	trial.Query.MaxMemory = share(p.Query.MaxMemory)
	err := trial.eachLayer(ctx, []horsewalk.Point{p.from}, maxSteps-1, maxSteps, func(*horsewalk.Layer) bool {
		return false
	})
	if limit, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return remedySteps(limit), nil
	}
	return maxSteps, err
}

// remedySteps returns the k that a refusal advises, or 0 if it advises none.
func remedySteps(limit *horsewalk.LimitError) int64 {
	for _, remedy := range limit.Remedies {
		steps, err := parse.Steps(remedy.Value)
		if err == nil && remedy.Field == "Steps" {
			_, k, _ := steps.Range()
			return k
		}
	}
	return 0
}

// stepsWithinReply returns a round k whose layers fit in a reply of the given size.
//
// Let M(m) be the most walks of m moves that end on any one point, from anywhere. Cutting a walk in two shows that
// M(a+b) ≤ M(a)·M(b), so every m moves add at most log M(m) digits to the longest count.
func (p *problem) stepsWithinReply(ctx context.Context, replyBytes int) (int64, error) {
	free := slices.DeleteFunc(p.points(), func(point horsewalk.Point) bool { return !p.Board.IsFree(point) })
	most := big.NewInt(1)
	err := p.eachLayer(ctx, free, growthSteps, growthSteps, func(layer *horsewalk.Layer) bool {
		for _, count := range layer.All() {
			if count.Cmp(most) > 0 {
				most = count
			}
		}
		return true
	})
	if err != nil {
		return 0, err
	}
	digitsPerMove := log10(most) / growthSteps
	digitsPerCount := layersShare * float64(replyBytes) / float64(layersInScene*len(free))
	return firstDigitOnly(int64(math.Min(digitsPerCount/digitsPerMove, maxSteps))), nil
}

// firstDigitOnly rounds a number down to one significant digit.
func firstDigitOnly(n int64) int64 {
	power := int64(1)
	for n/power >= 10 {
		power *= 10
	}
	return n / power * power
}
