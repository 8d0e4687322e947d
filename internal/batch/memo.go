package batch

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
)

// A long batch on a small board asks the same few thousand questions again and again. The memo maps a short line's
// text to its answer's text, so that such a line is neither parsed nor formatted: it costs one look-up and one copy.

const (
	keySize     = 16      // the longest line that is kept, with its LF
	windowSize  = 64      // bytes searched for line ends at once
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
	start, size uint32 // of the answer
}

// memo is a hash table with linear probing. Its zero value is empty. When it is full, it keeps what it has.
type memo struct {
	slots   *[1 << slotBits]uint16 // indexes of entries; 0 is an empty slot
	entries []entry                // the first is unused
	answers []byte                 // with room for a stride after the last
	longest int                    // of the answers
	offered int
	masks   [2 * windowSize]key // by a line's size, the bits of its key; none if it is too long, and no line has that key
	found   [256]uint16         // scratch
}

// keyOf returns the key of a line of at most keySize bytes.
func keyOf(line []byte) key {
	var padded [keySize]byte
	copy(padded[:], line)
	return key{binary.LittleEndian.Uint64(padded[:]), binary.LittleEndian.Uint64(padded[8:])}
}

// lineEnds returns a bit for each byte of the window, set if it is LF.
func lineEnds(window *[windowSize]byte) (ends uint64) {
	const ones = 0x0101010101010101
	for i := 0; i < windowSize; i += 8 {
		// LF becomes 0, the only byte whose top bit stays clear below. The product lines the eight top bits up.
		word := binary.LittleEndian.Uint64(window[i:]) ^ '\n'*ones
		tops := ^(word&(127*ones) + 127*ones | word) & (128 * ones)
		ends = ends>>8 | tops*0x0002040810204081&(0xff<<56)
	}
	return ends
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
		for size := range keySize + 1 {
			m.masks[size] = keyOf(bytes.Repeat([]byte{0xff}, size))
		}
	}
	k := keyOf(line)
	if slot := m.find(k); m.slots[slot] == 0 {
		m.slots[slot] = uint16(len(m.entries))
		m.entries = append(m.entries, entry{k, uint32(len(m.answers)), uint32(len(answer))})
		m.answers = slices.Grow(append(m.answers, answer...), stride)
		m.longest = max(m.longest, len(answer))
	}
}

// replay appends the answers to the lines at the front of text, up to the first that it does not know.
// It stops short of the last few bytes, and of the most lines given, and when out fills a parcel.
func (m *memo) replay(out, text []byte, most int64) (_, rest []byte, lines int64) {
	if m.slots == nil {
		return out, text, 0
	}
	out = slices.Grow(out, max(0, parcelSize-len(out)))
	for len(out) < parcelSize && lines+int64(len(m.found)) <= most {
		count, size := m.lookUp(text)
		out = slices.Grow(out, count*m.longest+stride)
		out, text, lines = m.copyAnswers(out, m.found[:count]), text[size:], lines+int64(count)
		if count+windowSize <= len(m.found) {
			break
		}
	}
	return out, text, lines
}

// lookUp puts the entries of the lines at the front of text into m.found, and returns how many it knew, and their size.
// It finds the ends of a window's lines at once, so that no line has to wait for the one before it.
func (m *memo) lookUp(text []byte) (count, size int) {
	slots, entries := m.slots, m.entries
	for count+windowSize <= len(m.found) && size+windowSize+keySize <= len(text) {
		window := (*[windowSize + keySize]byte)(text[size:])
		start := 0
		for ends := lineEnds((*[windowSize]byte)(window[:])); ends != 0; ends &= ends - 1 {
			end := bits.TrailingZeros64(ends) + 1
			line, mask := window[start&(windowSize-1):], &m.masks[uint(end-start)%uint(len(m.masks))]
			k := key{binary.LittleEndian.Uint64(line) & mask.low, binary.LittleEndian.Uint64(line[8:]) & mask.high}
			index := slots[k.slot()]
			if entries[index].key != k {
				index = slots[m.find(k)]
			}
			if index == 0 {
				return count, size + start
			}
			m.found[uint8(count)], count, start = index, count+1, end
		}
		if size += start; start == 0 {
			break
		}
	}
	return count, size
}

// copyAnswers appends the entries' answers to out, which has room for them and a stride more.
func (m *memo) copyAnswers(out []byte, found []uint16) []byte {
	written := len(out)
	out = out[:cap(out)]
	entries, answers := m.entries, m.answers[:cap(m.answers)]
	for _, index := range found {
		from, end := int(entries[index].start), written+int(entries[index].size)
		for ; written < end; written, from = written+stride, from+stride {
			*(*[stride]byte)(out[written : written+stride]) = *(*[stride]byte)(answers[from : from+stride])
		}
		written = end
	}
	return out[:written]
}
