package search

import (
	"math/bits"
	"slices"
)

// slotTable finds a point's slot in the next level. It is a hash table with linear probing.
//
// An entry is a slot plus the base, and the base rises from level to level. So an entry of an earlier level is below
// the base, and counts as empty, and the table need not be cleared between levels.
type slotTable struct {
	entries []uint32 // as many as a power of two
	base    uint32
	shift   uint // takes a hash of 64 bits to an index of entries
}

// forget empties the table of a level that has so many slots.
func (t *slotTable) forget(slots int) {
	t.base += uint32(slots)
	if t.base > 1<<31 {
		clear(t.entries)
		t.base = 1
	}
}

// hash returns where the probes for a point begin. It is Knuth's multiplicative hash.
func hash(index int, shift uint) int {
	const goldenRatio = 0x9e3779b97f4a7c15
	return int(uint64(index) * goldenRatio >> (shift % 64))
}

// With so few entries in use, a point's first probe nearly always settles it.
const entriesPerSlot = 8

// assign ends each link at the slot of its landing, and returns the level with the new points added.
func (t *slotTable) assign(level, landings []int, links []link) []int {
	most := len(level) + len(landings)
	if entriesPerSlot*most > len(t.entries) {
		t.rebuild(level, bits.Len(uint(entriesPerSlot*most-1)))
	}
	level = slices.Grow(level, len(landings))
	return level[:t.insert(level[:most], uint32(len(level)), landings, links)]
}

// insert is assign for a level that has so many points, and room for the new ones. It returns how many it has then.
// It calls no function, so that its variables can stay in registers.
func (t *slotTable) insert(level []int, points uint32, landings []int, links []link) uint32 {
	entries := t.entries
	links = links[:len(landings)]
	for i, index := range landings {
		probe := hash(index, t.shift)
		slot := entries[probe] - t.base
		for slot < points && level[slot] != index {
			probe = (probe + 1) & (len(entries) - 1)
			slot = entries[probe] - t.base
		}
		if slot >= points {
			slot = points
			entries[probe], level[slot] = t.base+slot, index
			points++
		}
		links[i].to = int32(slot)
	}
	return points
}

func (t *slotTable) rebuild(level []int, sizeBits int) {
	t.entries, t.base, t.shift = make([]uint32, 1<<sizeBits), 1, uint(64-sizeBits)
	for slot, index := range level {
		probe := hash(index, t.shift)
		for t.entries[probe] != 0 {
			probe = (probe + 1) & (len(t.entries) - 1)
		}
		t.entries[probe] = t.base + uint32(slot)
	}
}
