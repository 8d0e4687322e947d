package search

// The search itself, level by level.

import (
	"context"
	"errors"
	"math"
	"math/big"
)

const (
	// A level is spread in parts of this many points, so that a word has a bit for each.
	pointsPerPart = 64
	// The context and the memory in use are looked at after about this many moves.
	movesPerPoll = 1 << 16
	// A slot, and a distance in a Table, must fit an int32. A search that would pass these is refused for its memory.
	mostSlots      = 1 << 26
	mostTableMoves = math.MaxInt32 - 1
)

// A run that stops for lack of time can go on later. One that stops for lack of memory cannot.
var (
	errOutOfTime   = errors.New("the search needs more time")
	errOutOfMemory = errors.New("the search needs more memory")
)

// run is a search in progress, on one frontier.
type run struct {
	frontier
	counter counter // nil unless the search counts
	want    Want

	moves  int64 // the distance of the current level from the starts
	points int64 // in all the levels so far
	found  []int // the slots of the current level that are targets

	// What a search from the other end has found, if there was one (meet.go).
	back        *run // nil once the two have met; its moves are then added to those above
	backPoints  int64
	isCutOff    bool               // there is no walk
	onward      map[point]*big.Int // the walks from each of this run's targets to the question's
	onwardBytes float64
}

// newRun returns a search whose current level is the starts.
func newRun(q Question, l layout) *run {
	r := &run{want: q.Want}
	if l.dense {
		r.frontier = newDense(q, l.window)
	} else {
		r.frontier = newSparse(q)
	}
	goals := make([]point, len(q.To))
	for i, p := range q.To {
		goals[i] = pointOf(p)
	}
	r.aim(goals)
	if q.Want == WantCount {
		r.counter = newCounter(q.Mod, r.width())
	}
	r.points, r.found = int64(r.width()), r.targets()
	return r
}

// isOver reports whether the run has found a target, or has nowhere left to go.
func (r *run) isOver() bool { return len(r.found) > 0 || r.isCutOff || r.width() == 0 }

// advance searches until the run is over, or has come to the level of so many moves. It stops sooner, with an error,
// if it has visited more points than it may. That is its only clock, so no outcome depends on the machine's load.
func (r *run) advance(ctx context.Context, q Question, lastLevel int64, mostPoints float64, progress func()) error {
	untilPoll := 0
	for !r.isOver() && r.moves < lastLevel {
		if float64(r.points) > mostPoints {
			return errOutOfTime
		}
		width := r.width()
		for first := 0; first < width; first += pointsPerPart {
			end := min(first+pointsPerPart, width)
			untilPoll -= (end - first) * len(q.Board.Moves)
			if untilPoll < 0 {
				untilPoll = movesPerPoll
				progress()
				if err := r.poll(ctx, q.Limit.Bytes); err != nil {
					return err
				}
			}
			links, slots := r.spread(first, end)
			if slots > mostSlots {
				return errOutOfMemory
			}
			if r.counter != nil {
				r.counter.add(links, slots)
			}
		}
		r.moves++
		if r.want == WantTable && r.moves > mostTableMoves {
			return errOutOfMemory
		}
		r.turn(r.moves)
		if r.counter != nil {
			r.counter.turn()
		}
		r.points += int64(r.width())
		r.found = r.targets()
	}
	return nil
}

func (r *run) poll(ctx context.Context, mostBytes float64) error {
	bytes := r.bytes()
	if r.counter != nil {
		bytes += r.counter.bytes() + r.onwardBytes
	}
	if bytes > mostBytes {
		return errOutOfMemory
	}
	return ctx.Err()
}

func (r *run) result(ctx context.Context, mod uint64) (result Result, err error) {
	result = Result{Moves: -1, Points: r.points + r.backPoints}
	if len(r.found) > 0 {
		result.Moves = r.moves
	}
	switch r.want {
	case WantTable:
		result.Table = r.table()
	case WantCount:
		result.Count, err = r.count(ctx, mod)
	}
	return result, err
}
