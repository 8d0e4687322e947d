package mistake

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
)

// maxLayers bounds the walks of a model that has to go through every length.
const maxLayers = 2000

var errNoModel = errors.New("the model cannot be worked out") // never shown: the model is passed over

// rules say which walks a program counts.
type rules struct {
	layout       horsewalk.Layout
	starts       []horsewalk.Point
	fromAnywhere bool
	mod          uint64
	transposed   bool // it reads y, then x
	stepsFirst   bool // it reads k, then the point
	targetShift  int  // it adds this to x and y

	// The library counts no walks like these, so they need a plain table.
	moves         []horsewalk.Point // if not nil, in place of the piece's; one may come twice
	legAtLanding  bool
	startOffBoard bool                                 // a start may lie off the board
	backward      bool                                 // the table is filled from the target
	stopEarly     bool                                 // no walk goes on from its goal
	leaves        func(p, target horsewalk.Point) bool // if set, the points from which a move may be made
	skipNegative  bool                                 // only the entries above 0 are passed on
	afterLayer    func(*big.Int) *big.Int              // if set, applied to each entry in place of the modulus
	finish        func(*big.Int) *big.Int              // if set, applied to the answer
}

func (r *rules) needsPlainTable() bool {
	return r.moves != nil || r.legAtLanding || r.startOffBoard || r.stopEarly || r.leaves != nil || r.afterLayer != nil
}

func (r *rules) holds(p horsewalk.Point) bool {
	return r.layout.Unbounded || 0 <= p.X && p.X < r.layout.Width && 0 <= p.Y && p.Y < r.layout.Height
}

// meant returns the question that the program takes the input to mean.
func (r *rules) meant(g horsewalk.Goal) (_ horsewalk.Goal, onBoard bool) {
	if r.stepsFirst {
		g = horsewalk.Goal{To: horsewalk.Pt(g.To.Y, int(min(g.Steps, math.MaxInt32))), Steps: int64(g.To.X)}
	}
	if r.transposed {
		g.To = horsewalk.Pt(g.To.Y, g.To.X)
	}
	g.To = sum(g.To, horsewalk.Pt(r.targetShift, r.targetShift))
	return g, r.holds(g.To)
}

// reduce takes a count modulo the modulus, if there is one. It may change n.
func (r *rules) reduce(n *big.Int) *big.Int {
	if r.mod == 0 || n.IsUint64() && n.Uint64() < r.mod {
		return n
	}
	return n.Mod(n, new(big.Int).SetUint64(r.mod))
}

// counter counts by some rules. The numbers that it returns must not be changed.
type counter struct {
	rules *rules
	count countFunc
}

type countFunc func(ctx context.Context, to horsewalk.Point, steps int64) (*big.Int, error)

// newCounter fails if the rules make no sense, as when the board is too small for the start.
func newCounter(r *rules, limits horsewalk.Query, work *budget) (*counter, error) {
	if !work.spend(counterWork + pointWork*float64(len(r.layout.Blocks)+len(r.layout.Holes))) {
		return nil, errNoModel
	}
	offBoard := func(p horsewalk.Point) bool { return !r.holds(p) }
	if !r.startOffBoard && slices.ContainsFunc(r.starts, offBoard) {
		return nil, errNoModel
	}
	if r.needsPlainTable() {
		tables, err := newPlainTables(r, work)
		return &counter{r, tables.count}, err
	}
	layout := r.layout
	layout.Blocks = slices.DeleteFunc(slices.Clone(layout.Blocks), offBoard)
	layout.Holes = slices.DeleteFunc(slices.Clone(layout.Holes), offBoard)
	board, err := horsewalk.NewBoard(layout)
	if err != nil {
		return nil, err
	}
	q := horsewalk.Query{From: horsewalk.At(r.starts...), Mod: r.mod, MaxMemory: limits.MaxMemory, MaxTime: limits.MaxTime}
	if r.fromAnywhere {
		q.From = horsewalk.Anywhere()
	}
	count, err := work.libraryCounter(board, q)
	return &counter{r, count}, err
}

// total adds up the counts for a range of lengths.
func (c *counter) total(ctx context.Context, to horsewalk.Point, first, last int64) (*big.Int, error) {
	if last > maxLayers {
		return nil, errNoModel
	}
	total := new(big.Int)
	for k := first; k <= last; k++ {
		n, err := c.count(ctx, to, k)
		if err != nil {
			return nil, err
		}
		total.Add(total, n)
	}
	return c.rules.reduce(total), nil
}
