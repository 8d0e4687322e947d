package batch

import (
	"encoding/binary"
	"math/bits"
)

// A long batch on a small board asks the same few thousand questions again and again. The memo maps a short line's
// text to its answer's text, so that such a line is neither parsed nor formatted: it costs one look-up and one copy.

const (
	keySize     = 16      // the longest line that is kept, with its LF
	stride      = 16      // an answer is copied this many bytes at a time, and what is too much is overwritten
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
	start, size uint32       // of the answer
	head        [stride]byte // its first bytes, which are most often all
}

// memo is a hash table with linear probing. Its zero value is empty. When it is full, it keeps what it has.
type memo struct {
	slots   *[1 << slotBits]uint16 // indexes of entries; 0 is an empty slot
	entries []entry                // the first is unused
	answers []byte                 // each filled up to whole strides
	offered int
}

// keyOf returns the key of a line of at most keySize bytes.
func keyOf(line []byte) key {
	var padded [keySize]byte
	copy(padded[:], line)
	return key{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:])}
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

// find returns the slot that holds a key, or else the empty one where it belongs.
func (m *memo) find(k key) uint16 {
	slot := k.slot()
	for m.slots[slot] != 0 && m.entries[m.slots[slot]].key != k {
		slot++
	}
	return slot
}

// store keeps the answer to a line, which comes with its end, if both are short and there is room.
func (m *memo) store(line, answer []byte) {
	m.offered = min(m.offered+1, memoWarmsUp)
	if m.offered < memoWarmsUp || len(line) > keySize || line[len(line)-1] != '\n' || len(answer) > maxAnswer || m.full() {
		return
	}
	if m.slots == nil {
		m.slots, m.entries = new([1 << slotBits]uint16), make([]entry, 1, 2048)
	}
	k := keyOf(line)
	if slot := m.find(k); m.slots[slot] == 0 {
		m.slots[slot] = uint16(len(m.entries))
		start := len(m.answers)
		m.answers = append(append(m.answers, answer...), make([]byte, -len(answer)&(stride-1))...)
		m.entries = append(m.entries, entry{k, uint32(start), uint32(len(answer)), [stride]byte(m.answers[start:])})
	}
}

// replay appends the answers to the lines at the front of text, up to the first that it does not know.
// It also stops by the most lines given, when out fills a parcel, and short of the last few bytes.
func (m *memo) replay(out, text []byte, most int64) (_, rest []byte, lines int64) {
	if m.slots == nil {
		return out, text, 0
	}
	if cap(out) < parcelSize+maxAnswer+stride {
		out = append(make([]byte, 0, parcelSize+maxAnswer+stride), out...)
	}
	room := (*[parcelSize + maxAnswer + stride]byte)(out[:cap(out)])
	read, written, count := m.copyAnswers(room, len(out), text[:min(int64(len(text)), min(most, blockSize)+keySize-1)])
	return out[:written], text[read:], int64(count)
}

// copyAnswers is the loop of replay. It reads a line as one word or two.
func (m *memo) copyAnswers(out *[parcelSize + maxAnswer + stride]byte, written int, text []byte) (read, _, lines int) {
	for ; read+keySize <= len(text) && written < parcelSize; lines++ {
		window := (*[keySize]byte)(text[read : read+keySize])
		k, next := key{low: binary.LittleEndian.Uint64(window[:])}, read+1
		if ends := lineEnds(k.low); ends != 0 {
			k.low &= ends ^ (ends - 1)
			next += bits.TrailingZeros64(ends) >> 3
		} else { // without an LF in this word either, the key is one that no line has
			k.high = binary.LittleEndian.Uint64(window[8:])
			ends = lineEnds(k.high)
			k.high &= ends ^ (ends - 1)
			next += 8 + bits.TrailingZeros64(ends)>>3
		}
		e := &m.entries[m.slots[k.slot()]]
		if e.key != k {
			e = &m.entries[m.slots[m.find(k)]]
		}
		if e.size == 0 {
			break
		}
		*(*[stride]byte)(out[written:]) = e.head
		for i := stride; i < int(e.size); i += stride {
			*(*[stride]byte)(out[written+i:]) = *(*[stride]byte)(m.answers[int(e.start)+i:])
		}
		read, written = next, written+int(e.size)
	}
	return read, written, lines
}
