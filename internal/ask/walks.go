package ask

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/parse"
	"github.com/horsewalk/horsewalk/internal/render"
)

// listing says which walks to show, and how.
type listing struct {
	limit   int64 // noLimit for all of them
	skip    *big.Int
	sampled bool
	seed    uint64
	name    render.Namer // nil for x,y
}

const noLimit = -1

func (j *job) walks(ctx context.Context) error {
	l, err := j.readListing()
	if err := cmp.Or(err, j.needTarget(), j.needSteps("6, or --steps shortest")); err != nil {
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

func (j *job) readListing() (l listing, err error) {
	l.sampled = j.flags.Has("sample")
	size := "limit"
	switch {
	case l.sampled && j.flags.Has("limit"):
		return l, parse.Errorf("sample", "--sample and --limit cannot be used together, since each says how many walks: drop one")
	case l.sampled && j.flags.Has("skip"):
		return l, parse.Errorf("sample", "--sample and --skip cannot be used together, since a sample has no order: drop one")
	case !l.sampled && j.flags.Has("seed"):
		return l, parse.Errorf("seed", "--seed repeats a random sample: add --sample N, or drop it")
	case l.sampled:
		size = "sample"
	}
	if l.limit, err = j.readSize(size); err != nil {
		return l, err
	}
	if l.skip, err = j.natural("skip"); err != nil {
		return l, err
	}
	if l.seed, err = j.readSeed(); err != nil {
		return l, err
	}
	l.name, err = j.readNames()
	return l, err
}

// natural reads a number of 0 or more, of any size, and returns nil if the flag was not given.
func (j *job) natural(flag string) (*big.Int, error) {
	n, err := j.flags.Number(flag)
	if n != nil && n.Sign() < 0 {
		return nil, parse.Errorf(flag, "%s is negative: give 0 or more", parse.Quote(j.flags[flag][0]))
	}
	return n, err
}

func (j *job) readSize(flag string) (int64, error) {
	switch n, err := j.natural(flag); {
	case n == nil:
		return noLimit, err
	case n.IsInt64():
		return n.Int64(), nil
	default:
		return math.MaxInt64, nil // no listing lasts long enough to tell the difference
	}
}

func (j *job) readSeed() (uint64, error) {
	switch n, err := j.natural("seed"); {
	case n == nil:
		return rand.Uint64(), err
	case n.IsUint64():
		return n.Uint64(), nil
	default:
		return 0, parse.Errorf("seed", "%s is too large: seeds run from 0 to 2^64-1", parse.Quote(j.flags["seed"][0]))
	}
}

func (j *job) readNames() (render.Namer, error) {
	if on, err := j.flags.Bool("names"); !on {
		return nil, err
	}
	if !j.Shape.HasNames() {
		return nil, parse.Errorf("names", "--names needs the 9x10 or the 8x8 board, and the points of the %v board have no names: drop it", j.Shape)
	}
	width := j.Shape.Width
	names := make([]string, width*j.Shape.Height) // made once, for millions of walks
	for i := range names {
		names[i] = j.Shape.Name(horsewalk.Point{X: i % width, Y: i / width})
	}
	return func(p horsewalk.Point) string { return names[p.Y*width+p.X] }, nil
}

// source returns the walks of a listing up to its limit. With a limit of 0 it yields only the error of a refusal.
func (j *job) source(ctx context.Context, l listing) iter.Seq2[[]horsewalk.Point, error] {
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
			if n++; !yield(walk, err) || n == l.limit {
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
	for walk, err := range j.source(ctx, l) {
		if err != nil {
			return err
		}
		line = appendWalk(line[:0], walk, l.name)
		if paged {
			if rowsLeft -= (len(line)-2)/screen.Width + 1; rowsLeft < 0 && shown > 0 {
				return j.noteRest(ctx, shown, "for more, use --limit N or a pipe")
			}
		}
		if err := j.write(line); err != nil {
			return err
		}
		shown++
	}
	if shown == 0 && l.limit != 0 && (screen.Width > 0 || j.verbose) {
		return j.noteNone(ctx, l)
	}
	return nil
}

// noteRest says that only some of the walks were shown, and how many there are.
func (j *job) noteRest(ctx context.Context, shown int64, advice string) error {
	total, err := j.countWalks(ctx)
	if err == nil {
		j.note("showing %d of %s; %s", shown, total, advice)
	}
	return err
}

// noteNone says why nothing was listed.
func (j *job) noteNone(ctx context.Context, l listing) error {
	if l.skip == nil || l.skip.Sign() == 0 {
		j.zeroLabel = "no walk"
		return nil
	}
	total, err := j.countWalks(ctx)
	if err == nil {
		j.note("--skip goes past the end of the list, which has %s", total)
	}
	return err
}

// countWalks returns the size of the whole list, as "12 walks".
func (j *job) countWalks(ctx context.Context) (string, error) {
	const room, patience = 40, 5 * time.Second
	q := j.aside()
	q.MaxTime = min(cmp.Or(q.MaxTime, patience), patience) // a remark is worth no long wait
	n, err := j.Board.Count(ctx, q)
	switch {
	case isLimit(err):
		return "more walks than can be counted quickly", nil
	case err != nil:
		return "", err
	case n.IsInt64():
		return render.Plural(n.Int64(), "walk"), nil
	}
	digits, exact := render.Shorten(n, room)
	if !exact {
		digits = "about " + digits
	}
	return digits + " walks", nil
}
