package ask

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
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

func (j *job) readListing() (l listing, err error) {
	l.sampled = j.flags.Has("sample")
	size := "limit"
	switch {
	case l.sampled && j.flags.Has("limit"):
		return l, parse.Errorf("sample", "it cannot be used with %v, since each says how many walks: drop one",
			flagNamed("limit"))
	case l.sampled && j.flags.Has("skip"):
		return l, parse.Errorf("sample", "it cannot be used with %v, since a sample has no order: drop one",
			flagNamed("skip"))
	case !l.sampled && j.flags.Has("seed"):
		return l, parse.Errorf("seed", "it repeats a random sample: add %v, or drop it", flagWith("sample", "N"))
	case l.sampled:
		size = "sample"
	}
	var limitErr, skipErr, seedErr, namesErr error
	l.limit, limitErr = j.readSize(size)
	l.skip, skipErr = j.nonNegative("skip")
	l.seed, seedErr = j.readSeed()
	l.name, namesErr = j.readNames()
	return l, cmp.Or(limitErr, skipErr, seedErr, namesErr)
}

// nonNegative reads a number of 0 or more, of any size, and returns nil if the flag was not given.
func (j *job) nonNegative(flag string) (*big.Int, error) {
	n, err := j.flags.Number(flag)
	if n != nil && n.Sign() < 0 {
		return nil, parse.Errorf(flag, "%s is negative: give 0 or more", parse.Quote(j.flags[flag][0]))
	}
	return n, err
}

func (j *job) readSize(flag string) (int64, error) {
	n, err := j.nonNegative(flag)
	switch {
	case n == nil:
		return noLimit, err
	case n.IsInt64():
		return n.Int64(), nil
	default:
		return math.MaxInt64, nil // nobody can wait for so many walks
	}
}

func (j *job) readSeed() (uint64, error) {
	n, err := j.nonNegative("seed")
	switch {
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
		return nil, parse.Errorf("names",
			"it needs the 9x10 or the 8x8 board, and the points of the %v board have no names: drop it", j.Shape)
	}
	width := j.Shape.Width
	names := make([]string, width*j.Shape.Height) // made once, for millions of walks
	for i := range names {
		names[i] = j.Shape.Name(horsewalk.Point{X: i % width, Y: i / width})
	}
	return func(p horsewalk.Point) string { return names[p.Y*width+p.X] }, nil
}
