package distance

// A search for one distance stops at its target and is thrown away. A search of the whole board answers every question
// with the same starts, or, if it runs backwards, with the same targets. Whether any will come is not known, which is
// the ski-rental problem: a whole search is made and kept once as much has been spent on those ends as it costs.

import (
	"context"
	"encoding/binary"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
)

const (
	searchCacheBytes = 4 * graph.MaxPoints // for the levels; they fit for one search of the largest board
	mostCachedEnds   = 1 << 16
	// A search clears its memory for the whole board first, at this many points in the time that it takes to visit one.
	clearedPerVisit = 32
)

// cache keeps whole searches of one bounded board. The zero value is empty, and safe for concurrent use.
type cache struct {
	mutex  sync.RWMutex
	board  *graph.Graph
	levels [2]map[endsKey][]int32     // from some starts, and to some targets
	spent  [2]map[endsKey]cost.Rental // in points visited
}

// endsKey is a set of points, in a form that a map can hold. One point needs no allocation.
type endsKey struct {
	first graph.Point
	rest  string
}

func keyOf(points []graph.Point) endsKey {
	var rest []byte
	for _, p := range points[1:] {
		rest = binary.AppendVarint(binary.AppendVarint(rest, int64(p.X)), int64(p.Y))
	}
	return endsKey{points[0], string(rest)}
}

// endsOf returns the starts and the targets, if both are listed.
func endsOf(from, to graph.Ends) (ends [2][]graph.Point, listed bool) {
	return [2][]graph.Point{from.Points, to.Points}, len(from.Points) > 0 && len(to.Points) > 0
}

// Recall returns the fewest moves, or -1 if there is no walk, if a search that was kept tells.
func (f *Finder) Recall(from, to graph.Ends) (moves int64, found bool) {
	c := &f.cache
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	ends, listed := endsOf(from, to)
	if !listed || c.board == nil {
		return 0, false
	}
	for side, kept := range c.levels {
		if levels, found := kept[keyOf(ends[side])]; found {
			var least int32
			for _, p := range ends[1-side] {
				if index, _ := c.board.Locate(p); levels[index] > 0 && (least == 0 || levels[index] < least) {
					least = levels[index]
				}
			}
			return int64(least) - 1, true
		}
	}
	return 0, false
}

// Record charges a search that visited so many points to its starts and to its targets. If a whole search for either
// is now due, it makes and keeps one, in a part of the given memory.
func (f *Finder) Record(ctx context.Context, from, to graph.Ends, done graph.Problem, visited int, bytes float64) error {
	c := &f.cache
	ends, listed := endsOf(from, to)
	width, height := f.board.Bounds.Size()
	room := int(min(searchCacheBytes, bytes/8)) / (4 * done.Size())
	if !listed || int64(done.Width) != width || int64(done.Height) != height || room == 0 {
		return nil
	}
	side, due := c.charge(ends, visited+done.Size()/clearedPerVisit+1, done.Size())
	if !due {
		return nil
	}
	g, sources := done.Graph, done.From
	if side == 1 {
		g, sources = g.Reversed(), done.To
	}
	whole, _, err := g.Search(ctx, sources, graph.Set{})
	if err == nil {
		c.keep(side, keyOf(ends[side]), done.Graph, whole.Level, min(room, mostCachedEnds))
	}
	return err
}

// charge returns the side whose spending has passed the price. One search alone never does, since it may be the only one.
func (c *cache) charge(ends [2][]graph.Point, visits, price int) (side int, due bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for side := range ends {
		if c.spent[side] == nil || len(c.spent[side]) >= mostCachedEnds {
			c.spent[side] = map[endsKey]cost.Rental{}
		}
		key := keyOf(ends[side])
		rental := c.spent[side][key]
		rental.Pay(float64(min(visits, price)))
		c.spent[side][key] = rental
		if rental.IsDue(float64(price + 1)) {
			delete(c.spent[side], key)
			return side, true
		}
	}
	return 0, false
}

// keep stores a search. If there is no room, it drops others in the random order of a map.
func (c *cache) keep(side int, key endsKey, board *graph.Graph, levels []int32, room int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.board == nil {
		c.board, c.levels = board, [2]map[endsKey][]int32{{}, {}}
	}
	for _, kept := range c.levels {
		for old := range kept {
			if len(c.levels[0])+len(c.levels[1]) < room {
				break
			}
			delete(kept, old)
		}
	}
	c.levels[side][key] = levels
}
