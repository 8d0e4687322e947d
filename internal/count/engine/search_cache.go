package engine

// A search for one distance stops at its target and is thrown away. A search of the whole board answers every question
// with the same starts, or, if it runs backwards, with the same targets. Whether any will come is not known, which is
// the ski-rental problem: a whole search is made and kept once as much has been spent on those ends as it costs.

import (
	"context"
	"encoding/binary"
	"sync"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

const (
	searchCacheBytes = 4 * graph.MaxPoints // for the levels; they fit for one search of the largest board
	mostCachedEnds   = 1 << 16
	// A search clears its memory for the whole board first, at this many points in the time that it takes to visit one.
	clearedPerVisit = 32
)

// SearchCache keeps whole searches of one bounded board. The zero value is empty, and safe for concurrent use.
type SearchCache struct {
	mutex  sync.RWMutex
	board  *graph.Graph
	levels [2]map[endsKey][]int32 // from some starts, and to some targets
	spent  [2]map[endsKey]int     // in points visited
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
func endsOf(q method.Question) (ends [2][]graph.Point, listed bool) {
	return [2][]graph.Point{q.From.Points, q.To.Points}, len(q.From.Points) > 0 && len(q.To.Points) > 0
}

// lookUp returns the fewest moves, or -1 if there is no walk.
func (c *SearchCache) lookUp(q method.Question) (moves int64, found bool) {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	ends, listed := endsOf(q)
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

// recordSearch charges a search to its starts and to its targets, and keeps a whole search for either if that is now due.
func (c *SearchCache) recordSearch(ctx context.Context, q method.Question, done *method.SearchResult) error {
	ends, listed := endsOf(q)
	width, height := q.Board.Bounds.Size()
	room := int(min(searchCacheBytes, q.Limit.Bytes/8)) / (4 * done.Size())
	if !listed || q.Trial || int64(done.Width) != width || int64(done.Height) != height || room == 0 {
		return nil
	}
	side, due := c.charge(ends, len(done.Order)+done.Size()/clearedPerVisit+1, done.Size())
	if !due {
		return nil
	}
	g, from := done.Graph, done.From
	if side == 1 {
		g, from = g.Reversed(), done.To
	}
	whole, _, err := g.Search(ctx, from, graph.Set{})
	if err == nil {
		c.keep(side, keyOf(ends[side]), done.Graph, whole.Level, min(room, mostCachedEnds))
	}
	return err
}

// charge returns the side whose spending has passed the price. One search alone never does, since it may be the only one.
func (c *SearchCache) charge(ends [2][]graph.Point, visits, price int) (side int, due bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for side := range ends {
		if c.spent[side] == nil || len(c.spent[side]) >= mostCachedEnds {
			c.spent[side] = map[endsKey]int{}
		}
		key := keyOf(ends[side])
		if c.spent[side][key] += min(visits, price); c.spent[side][key] > price {
			delete(c.spent[side], key)
			return side, true
		}
	}
	return 0, false
}

// keep stores a search. If there is no room, it drops others in the random order of a map.
func (c *SearchCache) keep(side int, key endsKey, board *graph.Graph, levels []int32, room int) {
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
