package mistake

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// These errors are never shown.
var (
	// errNoModel makes the search pass over a model.
	errNoModel = errors.New("the model cannot be worked out")
	// errTooManyWalks comes from a model that has to try every walk, for an input that has too many.
	errTooManyWalks = errors.New("the model cannot try so many walks")
)

const (
	// maxLayers bounds the walks on a fixed board for which a model goes through every length.
	maxLayers = 2000
	// maxCells bounds the points times the moves of a table that serves only one input.
	maxCells = 5e7
)

// counter counts as a program with some mistakes does. The numbers that it returns must not be changed.
type counter struct {
	*catalogue
	mistakes mistakeSet
	work     *budget
	// boards has an entry for each input that has been seen, under that input with its target and its number of moves
	// set to 0. The entry is nil if the program's board makes no sense.
	boards map[problem.Input]*board
}

// board is a program's board for some inputs, with the means to count on it.
type board struct {
	rules
	plain   *plainTables
	library *libraryCounter   // nil unless the board is fixed, and the library can count by these rules
	known   map[span]*big.Int // the answers so far; nil on a fixed board, whose tables are kept
}

// span selects the walks to a target that have from first to last moves.
type span struct {
	to          horsewalk.Point
	first, last int64
}

// question is what a program takes an input to ask.
type question struct {
	board     *board
	to        []horsewalk.Point
	steps     int64
	anyLength bool // the walks may have any number of moves, and none has more than steps
	cells     float64
}

// newCounter fails if the mistakes make no sense on the problem's fixed board, as when they leave no room for the
// start.
func newCounter(c *catalogue, mistakes mistakeSet, work *budget) (*counter, error) {
	counter := &counter{catalogue: c, mistakes: mistakes, work: work, boards: map[problem.Input]*board{}}
	if c.Fixed == nil {
		return counter, nil
	}
	b := counter.newBoard(c.sample)
	if b == nil {
		return nil, errNoModel
	}
	counter.boards[problem.Input{}] = b
	return counter, nil
}

// question returns false if the start or the target is off the program's board, or the number of moves is below 0.
func (c *counter) question(in problem.Input) (q question, defined bool) {
	in = c.mistakes.misread(in)
	walks := c.Bind(in)
	for i, param := range c.Params {
		if param.Role == problem.TargetX || param.Role == problem.TargetY || param.Role == problem.Steps {
			in[i] = 0
		}
	}
	b, ok := c.boards[in]
	if !ok {
		b = c.newBoard(walks)
		c.boards[in] = b
	}
	if b == nil || walks.To != nil && !b.holds(walks.To[0]) {
		return q, false
	}

	width, height := walks.Layout.Width, walks.Layout.Height
	q = question{board: b, to: walks.To, steps: walks.Steps, anyLength: c.steps == ""}
	if q.anyLength {
		q.steps = int64(width + height)
	}
	q.cells = float64(width) * float64(height) * float64(q.steps)
	return q, q.steps >= 0
}

// newBoard applies the mistakes to the right walks. It returns nil if the result makes no sense.
func (c *counter) newBoard(right problem.Walks) *board {
	r := rules{Walks: right, exits: c.Answer == problem.Exits, mod: c.Mod}
	if len(right.Enemies) > 0 {
		r.enemyReach = problem.EnemyReach()
	}
	b := &board{rules: c.mistakes.applyTo(program{rules: r}).rules}
	c.work.spend(boardWork + obstacleWork*float64(len(b.Layout.Blocks)+len(b.Layout.Holes)))
	if !b.makesSense() {
		return nil
	}
	if len(b.Enemies) > 0 {
		b.Layout.Holes = horsewalk.At(slices.Concat(b.Layout.Holes, b.Barred(b.enemyReach))...).List()
	}

	b.plain = newPlainTables(newGraph(&b.rules, c.moves, c.work), c.Fixed != nil)
	if c.Fixed == nil {
		b.known = map[span]*big.Int{}
	} else if !b.needsPlainTable() {
		b.library = &libraryCounter{rules: &b.rules, limits: c.Fixed.Query, work: c.work}
	}
	return b
}

// count counts the walks of so many moves. The targets are one point, or nil for every point.
// Most models fail on short walks, which a plain table has counted before the library could be set up.
func (b *board) count(ctx context.Context, to []horsewalk.Point, steps int64) (*big.Int, error) {
	const shortWalk = 5
	if b.library == nil || steps <= shortWalk && len(b.From) == 1 {
		return b.plain.count(ctx, to, steps)
	}
	return b.library.count(ctx, to, steps)
}

// answer returns the program's answer, if it counts the walks that have from first to last moves.
func (c *counter) answer(ctx context.Context, q question, first, last int64) (*big.Int, error) {
	key := span{first: first, last: last}
	if q.to != nil {
		key.to = q.to[0]
	}
	if known, ok := q.board.known[key]; ok {
		return known, nil
	}
	count, err := c.total(ctx, q, first, last)
	if err != nil {
		return nil, err
	}
	if c.IsReal() {
		count = problem.ChanceOf(count, len(c.moves), last)
	}
	if q.board.known != nil {
		q.board.known[key] = count
	}
	return count, nil
}

func (c *counter) total(ctx context.Context, q question, first, last int64) (*big.Int, error) {
	b := q.board
	switch {
	case c.Fixed == nil && q.cells > maxCells:
		return b.countOnHugeBoard(ctx, q, c.work)
	case first == last:
		return b.count(ctx, q.to, last)
	case c.Fixed != nil && last > maxLayers:
		return nil, errNoModel
	}
	total := new(big.Int)
	for k := first; k <= last; k++ {
		n, err := b.count(ctx, q.to, k)
		if err != nil {
			return nil, err
		}
		total.Add(total, n)
	}
	b.settle(total)
	return total, nil
}

// settle turns a sum of entries into the program's answer.
func (r *rules) settle(n *big.Int) {
	if r.finish != nil {
		r.finish(n)
	} else {
		r.reduce(n)
	}
}
