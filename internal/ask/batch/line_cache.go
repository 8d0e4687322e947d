package batch

import (
	"encoding/binary"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// A long batch on a small board asks the same few thousand questions again and again. The line cache maps a short
// line's text to its answer's text, so that such a line is neither parsed nor formatted: it costs one look-up and one
// copy.

const (
	keySize              = 16      // the longest line that is kept, with its LF
	copyBytes            = 16      // an answer is copied this many bytes at a time, and what is too much is overwritten
	maxAnswer            = 1 << 10 // bytes
	maxAnswers           = 4 << 20 // bytes, in all
	slotBits             = 16
	maxEntries           = 1 << (slotBits - 1) // half of the slots stay empty, so that a search soon ends
	answersBeforeCaching = 32                  // so that a short batch never allocates the table

	// An answer may start at the last byte of a chunk, and its last copy may write past its end.
	replayRoom = chunkSize + maxAnswer + copyBytes
)

// key is a line with its LF, filled up with zeros.
type key struct{ low, high uint64 }

type entry struct {
	key
	start, size uint32          // of the answer
	head        [copyBytes]byte // its first bytes, which are most often all
}

// lineCache is a hash table with linear probing. Its zero value is empty. When it is full, it keeps what it has.
type lineCache struct {
	slots   *[1 << slotBits]uint16 // indexes of entries; 0 is an empty slot
	entries []entry                // the first is unused
	answers []byte                 // each padded to a multiple of copyBytes
	offered int                    // answers given to store, counted up to answersBeforeCaching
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

func (c *lineCache) full() bool { return len(c.entries) >= maxEntries || len(c.answers) >= maxAnswers }

// find returns the slot that holds a key, or else the empty one where it belongs.
func (c *lineCache) find(k key) uint16 {
	slot := k.slot()
	for c.slots[slot] != 0 && c.entries[c.slots[slot]].key != k {
		slot++
	}
	return slot
}

// store keeps the answer to a line, which comes with its end, if both are short and there is room.
func (c *lineCache) store(line, answer []byte) {
	c.offered = min(c.offered+1, answersBeforeCaching)
	fits := len(line) <= keySize && line[len(line)-1] == '\n' && len(answer) <= maxAnswer
	if c.offered < answersBeforeCaching || !fits || c.full() {
		return
	}
	if c.slots == nil {
		c.slots, c.entries = new([1 << slotBits]uint16), make([]entry, 1, 2048)
	}
	k := keyOf(line)
	slot := c.find(k)
	if c.slots[slot] != 0 {
		return
	}
	start := len(c.answers)
	padding := -len(answer) & (copyBytes - 1) // up to a multiple of copyBytes
	c.answers = append(c.answers, answer...)
	c.answers = append(c.answers, make([]byte, padding)...)
	c.slots[slot] = uint16(len(c.entries))
	c.entries = append(c.entries, entry{k, uint32(start), uint32(len(answer)), [copyBytes]byte(c.answers[start:])})
}

// replay appends the answers to the lines at the front of text, up to the first that it does not know.
// It also stops after most lines, when out fills a chunk, and short of the last few bytes. It returns how far it got.
func (c *lineCache) replay(out, text []byte, most int64) (_ []byte, size int, lines int64) {
	if c.slots == nil {
		return out, 0, 0
	}
	if cap(out) < replayRoom {
		out = append(make([]byte, 0, replayRoom), out...)
	}
	room := (*[replayRoom]byte)(out[:cap(out)])
	// A line has at least one byte, so at most n lines start within the first n bytes. The loop needs no other count.
	starts := int(min(most, parse.BlockSize))
	text = text[:min(len(text), starts+keySize-1)]
	read, written, count := c.copyAnswers(room, len(out), text)
	return out[:written], read, int64(count)
}

// copyAnswers is the loop of replay. It reads a line as one word or two.
func (c *lineCache) copyAnswers(out *[replayRoom]byte, written int, text []byte) (read, _, lines int) {
	for ; read+keySize <= len(text) && written < chunkSize; lines++ {
		window := (*[keySize]byte)(text[read : read+keySize])
		k, next := key{low: binary.LittleEndian.Uint64(window[:])}, read+1
		ends := lineEnds(k.low)
		if ends != 0 {
			k.low &= ends ^ (ends - 1)
			next += bits.TrailingZeros64(ends) >> 3
		} else { // if this word has no LF either, the key matches no stored line, since each of those has one
			k.high = binary.LittleEndian.Uint64(window[8:])
			ends = lineEnds(k.high)
			k.high &= ends ^ (ends - 1)
			next += 8 + bits.TrailingZeros64(ends)>>3
		}
		e := &c.entries[c.slots[k.slot()]]
		if e.key != k {
			e = &c.entries[c.slots[c.find(k)]]
		}
		if e.size == 0 {
			break
		}
		*(*[copyBytes]byte)(out[written:]) = e.head
		for i := copyBytes; i < int(e.size); i += copyBytes {
			*(*[copyBytes]byte)(out[written+i:]) = *(*[copyBytes]byte)(c.answers[int(e.start)+i:])
		}
		read, written = next, written+int(e.size)
	}
	return read, written, lines
}
