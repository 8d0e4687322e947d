package ask

import (
	"cmp"
	"context"
	"iter"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (j *job) walks(ctx context.Context) error {
	l, err := j.readListing()
	if err := cmp.Or(err, j.needTarget(), j.needSteps("6", "shortest")); err != nil {
		return err
	}
	if l.sampled && j.verbose {
		j.note("seed: %d", l.seed)
	}
	if j.format == formatSVG {
		return j.walksSVG(ctx, l)
	}
	return j.listWalks(ctx, l)
}

// selectedWalks returns the walks of a listing up to its limit. With a limit of 0 it yields only the error of a
// refusal.
func (j *job) selectedWalks(ctx context.Context, l listing) iter.Seq2[[]horsewalk.Point, error] {
	return func(yield func([]horsewalk.Point, error) bool) {
		walks := j.Board.Walks(ctx, j.Query, l.skip)
		if l.sampled {
			walks = j.Board.Sample(ctx, j.Query, l.seed)
		}
		var n int64
		for walk, err := range walks {
			if err == nil && l.limit == 0 {
				return
			}
			n++
			if !yield(walk, err) || n == l.limit {
				return
			}
		}
	}
}

func (j *job) listWalks(ctx context.Context, l listing) error {
	appendWalk := render.AppendWalk
	if j.format == formatJSON {
		appendWalk = render.AppendWalkJSON
	}
	screen := j.env.Terminal
	paged := screen.Width > 0 && l.limit == noLimit
	rowsLeft := screen.Height - 4 // leave the command, the note and the next prompt in view

	var line []byte
	var shown int64
	for walk, err := range j.selectedWalks(ctx, l) {
		if err != nil {
			return err
		}
		line = appendWalk(line[:0], walk, l.name)
		if paged {
			rowsLeft -= (len(line)-2)/screen.Width + 1
			if rowsLeft < 0 && shown > 0 {
				return j.noteMoreWalks(ctx, shown, "for more, use --limit N or a pipe")
			}
		}
		if err := j.write(line); err != nil {
			return err
		}
		shown++
	}
	if shown == 0 && l.limit != 0 && (screen.Width > 0 || j.verbose) {
		return j.noteNoWalk(ctx, l)
	}
	return nil
}

// noteMoreWalks says that only some of the walks were shown, and how many there are.
func (j *job) noteMoreWalks(ctx context.Context, shown int64, advice message.Format) error {
	total, err := j.countWalks(ctx)
	if err == nil {
		j.note("showing %d of %v; %v", shown, total, advice)
	}
	return err
}

// noteNoWalk says why nothing was listed.
func (j *job) noteNoWalk(ctx context.Context, l listing) error {
	if l.skip == nil || l.skip.Sign() == 0 {
		j.zeroNote = "no walk: %s"
		return nil
	}
	total, err := j.countWalks(ctx)
	if err == nil {
		j.note("%v goes past the end of the list, which has %v", flagNamed("skip"), total)
	}
	return err
}

// countWalks returns the size of the whole list, as "12 walks".
func (j *job) countWalks(ctx context.Context) (message.Text, error) {
	const room, longestWait = 40, 5 * time.Second
	q := j.unreportedQuery()
	q.MaxTime = min(cmp.Or(q.MaxTime, longestWait), longestWait)
	n, err := j.Board.Count(ctx, q)
	switch {
	case isLimit(err):
		return message.New("more walks than can be counted quickly"), nil
	case err != nil:
		return message.Text{}, err
	case n.IsInt64():
		return message.Plural(n.Int64(), "%d walk", "%d walks"), nil
	}
	return message.New("%v walks", render.Approximate(n, room)), nil
}
