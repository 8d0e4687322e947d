package batch

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A long batch on a small board asks the same few thousand questions again and again. The memo maps a short line's
// text to its answer's text, so that such a line is neither parsed nor formatted: it costs one look-up and one copy.

const (
	keySize     = 16      // the longest line that is kept, with its LF
	stride      = 32      // an answer is copied this many bytes at a time, and what is too much is overwritten
	maxAnswer   = 1 << 10 // bytes
	maxAnswers  = 4 << 20 // bytes, in all
	slotBits    = 16
	maxEntries  = 1 << (slotBits - 1) // half of the slots stay empty, so that a search soon ends
	memoWarmsUp = 32                  // so many answers are let go first: a short batch needs no memo
)

// key is a line with its LF, filled up with zeros.
type key struct{ low, high uint64 }

type entry struct {
	key
	start, size uint32 // of the answer
}

// memo is a hash table with linear probing. Its zero value is empty. When it is full, it keeps what it has.
type memo struct {
	slots   *[1 << slotBits]uint16 // indexes of entries; 0 is an empty slot
	entries []entry                // the first is unused
	answers []byte                 // with room for a stride after the last
	offered int
}

// lineKey returns the key and the size of the line that starts the window, or a size of 0 if it does not end there.
func lineKey(window *[keySize]byte) (k key, size int) {
	k.low = binary.LittleEndian.Uint64(window[:])
	if ends := lineEnds(k.low); ends != 0 {
		return key{low: k.low & (ends ^ (ends - 1))}, bits.TrailingZeros64(ends)/8 + 1
	}
	k.high = binary.LittleEndian.Uint64(window[8:])
	if ends := lineEnds(k.high); ends != 0 {
		return key{k.low, k.high & (ends ^ (ends - 1))}, bits.TrailingZeros64(ends)/8 + 9
	}
	return key{}, 0
}

// lineEnds sets the top bit of a word's first byte that is LF, and no bit before it.
func lineEnds(word uint64) uint64 {
	const ones = 0x0101010101010101
	word ^= '\n' * ones
	return (word - ones) &^ word & (128 * ones)
}

func (k key) slot() uint16 {
	return uint16((k.low*0x9e3779b97f4a7c15 + k.high*0xc2b2ae3d27d4eb4f) >> (64 - slotBits))
}

func (m *memo) full() bool { return len(m.entries) >= maxEntries || len(m.answers) >= maxAnswers }

// store keeps the answer to a line, which comes with its end, if both are short and there is room.
func (m *memo) store(line, answer []byte) {
	var window [keySize]byte
	copy(window[:], line)
	k, size := lineKey(&window)
	if m.offered = min(m.offered+1, memoWarmsUp); m.offered < memoWarmsUp || size != len(line) || len(answer) > maxAnswer || m.full() {
		return
	}
	if m.slots == nil {
		m.slots, m.entries = new([1 << slotBits]uint16), make([]entry, 1, 2048)
	}
	slot := k.slot()
	for ; m.slots[slot] != 0; slot++ {
		if m.entries[m.slots[slot]].key == k {
			return
		}
	}
	m.slots[slot] = uint16(len(m.entries))
	m.entries = append(m.entries, entry{k, uint32(len(m.answers)), uint32(len(answer))})
	m.answers = slices.Grow(append(m.answers, answer...), stride)
}

// replay appends the answers to the lines at the front of text, up to the first that it does not know.
// It also stops after the most lines given, and when out fills a parcel.
func (m *memo) replay(out, text []byte, most int64) (_, rest []byte, lines int64) {
	if m.slots == nil {
		return out, text, 0
	}
	written := len(out)
	out = slices.Grow(out, max(0, parcelSize+maxAnswer+stride-written))
	out = out[:cap(out)]
	slots, entries, answers := m.slots, m.entries, m.answers[:cap(m.answers)]
	read := 0
	for ; read+keySize <= len(text) && written < parcelSize && lines < most; lines++ {
		k, size := lineKey((*[keySize]byte)(text[read : read+keySize]))
		slot := k.slot()
		for slots[slot] != 0 && entries[slots[slot]].key != k {
			slot++
		}
		if slots[slot] == 0 {
			break
		}
		e := &entries[slots[slot]]
		from, end := int(e.start), written+int(e.size)
		for {
			*(*[stride]byte)(out[written : written+stride]) = *(*[stride]byte)(answers[from : from+stride])
			if written, from = written+stride, from+stride; written >= end {
				break
			}
		}
		read, written = read+size, end
	}
	return out[:written], text[read:], lines
}
