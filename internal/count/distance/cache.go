package distance

// A search for one distance stops at its target and is thrown away. A search of the whole board answers every question
// with the same starts, or, if it runs backwards, with the same targets. Whether any will come is not known, which is
// the ski-rental problem: a whole search is made and kept once as much has been spent on those ends as it costs.

import (
	"context"
	"encoding/binary"
	"errors"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/distance/search"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

const (
	cacheBytes     = 68 << 20 // enough for one search of 4096x4096, with its margins
	mostCachedEnds = 1 << 16
	// To set a search up takes about as long as to visit this many points.
	setUpPoints = 64
)

// side is one of the two ends of a walk.
type side int

const (
	starts side = iota
	targets
)

// cache keeps whole searches of one bounded board. The zero value is empty, and safe for concurrent use.
type cache struct {
	mutex  sync.RWMutex
	tables [2]map[endsKey]search.Table // by side: the distances from some starts, and to some targets
	spent  [2]map[endsKey]cost.Rental  // by side, in points visited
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

// recall returns the fewest moves, or -1 if there is no walk, if a search that was kept tells.
func (c *cache) recall(from, to []graph.Point) (moves int64, ok bool) {
	if len(from) == 0 || len(to) == 0 {
		return 0, false
	}
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	if table := c.tables[starts][keyOf(from)]; table != nil {
		return nearest(table, to), true
	}
	if table := c.tables[targets][keyOf(to)]; table != nil {
		return nearest(table, from), true
	}
	return 0, false
}

// nearest returns the least distance that a table gives any of some points, or -1 if it gives none.
func nearest(table search.Table, points []graph.Point) int64 {
	least := -1
	for _, p := range points {
		moves := table.At(p)
		if moves >= 0 && (least < 0 || moves < least) {
			least = moves
		}
	}
	return int64(least)
}

// record charges a search that visited so many points to its starts and to its targets.
// If a whole search for either is now due, it makes and keeps one.
func (f *Finder) record(ctx context.Context, q Question, visited int64) error {
	ends := [2][]graph.Point{starts: q.From.Points, targets: q.To.Points}
	width, height := f.board.Bounds.Size()
	room := int(min(cacheBytes, q.Limit.Bytes/8) / search.TableBytes(f.board))
	if len(ends[starts]) == 0 || len(ends[targets]) == 0 || room == 0 {
		return nil
	}
	due, ok := f.cache.charge(ends, visited+setUpPoints, width*height)
	if !ok {
		return nil
	}
	board := f.board
	if due == targets {
		board = board.Reversed()
	}
	table, _, err := tableOn(ctx, board, ends[due], Question{Limit: q.Limit})
	if _, refused := errors.AsType[*plan.TooBig](err); refused {
		return nil // the question itself has been answered
	}
	if err == nil {
		f.cache.keep(due, keyOf(ends[due]), table, min(room, mostCachedEnds))
	}
	return err
}

// charge returns the side whose spending has passed the price, if one has.
// One search alone never passes it, since that search may be the only one.
func (c *cache) charge(ends [2][]graph.Point, visited, price int64) (due side, ok bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, s := range [...]side{starts, targets} {
		if c.spent[s] == nil || len(c.spent[s]) >= mostCachedEnds {
			c.spent[s] = map[endsKey]cost.Rental{}
		}
		key := keyOf(ends[s])
		rental := c.spent[s][key]
		rental.Pay(float64(min(visited, price)))
		c.spent[s][key] = rental
		if rental.IsDue(float64(price + 1)) {
			delete(c.spent[s], key)
			return s, true
		}
	}
	return 0, false
}

// keep stores a search. If there is room for no more, it drops others in the random order of a map.
func (c *cache) keep(s side, key endsKey, table search.Table, room int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, kept := range c.tables {
		for old := range kept {
			if len(c.tables[starts])+len(c.tables[targets]) < room {
				break
			}
			delete(kept, old)
		}
	}
	if c.tables[s] == nil {
		c.tables[s] = map[endsKey]search.Table{}
	}
	c.tables[s][key] = table
}
