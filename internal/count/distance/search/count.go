package search

// The numbers of the shortest walks to the points of two levels, under a modulus or exactly.

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// counter holds a count for each slot of the current level and of the next.
type counter interface {
	// add gives the next level so many slots, and passes the counts along some links.
	add(links []link, slots int)
	// turn makes the next level the current one.
	turn()
	// at returns the count of a slot of the current level. It must not be changed, and holds good until the next turn.
	at(slot int) *big.Int
	// bytes bounds the memory taken so far.
	bytes() float64
}

// newCounter returns one whose current level is so many starts. Each has one walk, of no moves.
func newCounter(mod uint64, starts int) counter {
	if mod == 0 {
		c := &integers{level: make([]big.Int, starts)}
		for i := range c.level {
			c.level[i].SetUint64(1)
		}
		return c
	}
	return &residues{mod: mod, level: slices.Repeat([]uint64{1 % mod}, starts)}
}

type residues struct {
	mod         uint64
	level, next []uint64
}

func (c *residues) add(links []link, slots int) {
	c.next = append(c.next, make([]uint64, slots-len(c.next))...)
	// This is Modulus.Add, written out because the compiler would copy the whole Modulus for each call.
	mod, level, next := c.mod, c.level, c.next
	for _, l := range links {
		sum := next[l.to] + level[l.from] - mod
		next[l.to] = sum + mod&uint64(int64(sum)>>63)
	}
}

func (c *residues) turn() { c.level, c.next = c.next, c.level[:0] }

func (c *residues) at(slot int) *big.Int { return new(big.Int).SetUint64(c.level[slot]) }

func (c *residues) bytes() float64 { return cost.WithGarbage(8 * float64(cap(c.level)+cap(c.next))) }

// integers leaves its numbers beyond the end of each list, so that later levels can reuse their memory.
type integers struct {
	level, next []big.Int
	mostBits    int // of any count before the next level
}

func (c *integers) add(links []link, slots int) {
	// Slots are given out in the order of the links, so the link to the first slot that is not yet in use is its first.
	inUse := len(c.next)
	c.next = slices.Grow(c.next[:cap(c.next)], max(0, slots-cap(c.next)))[:slots]
	for _, l := range links {
		sum := &c.next[l.to]
		if int(l.to) == inUse {
			sum.Set(&c.level[l.from])
			inUse++
		} else {
			sum.Add(sum, &c.level[l.from])
		}
	}
}

func (c *integers) turn() {
	c.level, c.next = c.next, c.level[:0]
	for i := range c.level {
		c.mostBits = max(c.mostBits, bits.UintSize*len(c.level[i].Bits()))
	}
}

func (c *integers) at(slot int) *big.Int { return &c.level[slot] }

func (c *integers) bytes() float64 {
	return cost.WithGarbage(float64(cap(c.level)+cap(c.next)) * cost.IntBytes(float64(c.mostBits+64)))
}
