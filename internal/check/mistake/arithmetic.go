package mistake

// The mistakes of keeping a count in a type that is too small, and those about the modulus.

import (
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/message"
)

// word is a machine integer. Sums wrap round in it to the same value, in whatever order they are added.
type word struct {
	bits   uint
	signed bool
}

func words() []word { return []word{{32, true}, {32, false}, {64, true}, {64, false}} }

// wrap sets n to the number that the word holds for it.
func (w word) wrap(n *big.Int) {
	if n.BitLen() < int(w.bits) && (w.signed || n.Sign() >= 0) {
		return
	}
	var low uint64 // the last 64 bits of n, in two's complement
	for i, limb := range n.Bits() {
		low |= uint64(limb) << (i * bits.UintSize)
	}
	if n.Sign() < 0 {
		low = -low
	}
	unused := 64 - w.bits
	if w.signed {
		n.SetInt64(int64(low<<unused) >> unused)
	} else {
		n.SetUint64(low << unused >> unused)
	}
}

// remainder sets n to its remainder by a modulus. As in C++, Java and Go, that has the sign of n.
func remainder(n *big.Int, mod uint64) {
	if n.IsUint64() {
		n.SetUint64(n.Uint64() % mod)
		return
	}
	n.Rem(n, new(big.Int).SetUint64(mod))
}

// residue sets n to its remainder by a modulus. As in Python and NumPy, that is never negative.
func residue(n *big.Int, mod uint64) {
	remainder(n, mod)
	if n.Sign() < 0 {
		n.Add(n, new(big.Int).SetUint64(mod))
	}
}

func (w word) text() message.Text {
	if w.signed {
		return message.New("%d-bit integers, which wrap round past 2^%d-1", w.bits, w.bits-1)
	}
	return message.New("unsigned %d-bit integers, which wrap round past 2^%d-1", w.bits, w.bits)
}

// overflow returns a mistake that comes of the word's size. The rarity is that for a signed word of 32 bits.
func (w word) overflow(rarity float64, does, fix message.Text, apply func(*program)) *Mistake {
	m := &Mistake{Cause: Int32Overflow, Does: does, Fix: fix, rarity: rarity, apply: apply}
	if w.bits == 64 {
		m.Cause = Int64Overflow
		m.rarity *= 1.25
	}
	if !w.signed {
		m.rarity *= 2
	}
	return m
}

func (w word) widerType() message.Text {
	if w.bits == 32 {
		return message.New("Use 64 bits for the table, the sums and the result: " +
			"long long in C++ (printed with %%lld), " +
			"long in Java, int64 in Go or NumPy.")
	}
	return message.New("No machine integer holds these counts. Use BigInteger in Java, math/big in Go, " +
		"plain int in Python, or a big-number class in C++.")
}

// sumMistakes are the overflows that feed back into the table, so that the answer is not just the count wrapped round.
// What they print depends on the end from which the table is filled.
func (c *catalogue) sumMistakes() exclusiveGroup {
	var group exclusiveGroup
	for _, w := range words() {
		switch {
		case c.IsReal():
			group = append(group, w.countsBeforeDividing()...)
		case c.Mod != 0:
			group = append(group, c.lateRemainders(w)...)
			group = append(group, c.missingRemainders(w)...)
		case w.signed:
			skipsNegative := func(p *program) { p.afterLayer, p.skipNegative = w.wrap, true }
			does := message.New("counts in %v", w.text())
			group = append(group, bothWays(w.overflow(12, does, w.widerType(), skipsNegative))...)
		}
	}
	return append(group, c.otherModuli()...)
}

// countsBeforeDividing finds a chance by counting the walks first. Their sum may be in the same word or a wider type.
func (w word) countsBeforeDividing() exclusiveGroup {
	does := message.New("counts the walks before it divides, in %v", w.text())
	fix := message.New("No machine integer holds these counts. Keep chances in the table, as doubles, " +
		"and divide at each move.")
	return exclusiveGroup{
		w.overflow(2, does, fix, func(p *program) { p.afterLayer, p.finish = w.wrap, w.wrap }),
		w.overflow(4, does, fix, func(p *program) { p.afterLayer = w.wrap }),
	}
}

// lateRemainders take the remainder, but only after a sum has overflowed.
func (c *catalogue) lateRemainders(w word) exclusiveGroup {
	fix := message.New("Take the remainder after every single addition, " +
		"and add in a type that holds twice the modulus.")
	if w.bits == 32 {
		fix = Sentences(fix, w.widerType())
	}
	eachLayer := message.New("adds up all the moves before it takes the remainder, in %v", w.text())
	atTheEnd := message.New("takes the remainder only at the end, and counts in %v", w.text())
	lastSum := message.New("adds up the whole last layer before it takes the remainder, in %v", w.text())

	var group exclusiveGroup
	add := func(rarity float64, divide func(n *big.Int, mod uint64)) {
		reduce := func(n *big.Int) {
			w.wrap(n)
			divide(n, c.Mod)
		}
		onlyAnswer := func(p *program) { p.afterLayer, p.finish = w.wrap, reduce }
		group = append(group, w.overflow(rarity, atTheEnd, fix, onlyAnswer))
		everyLayer := w.overflow(rarity, eachLayer, fix, func(p *program) { p.afterLayer, p.finish = reduce, reduce })
		group = append(group, bothWays(everyLayer)...)
		if c.sample.To != nil {
			return
		}
		// The answer is a sum over the last layer, which a program may add up with more care than the table, or less.
		group = append(group, w.overflow(rarity, lastSum, fix, func(p *program) { p.finish = reduce }))
		onlyLayers := func(p *program) {
			p.afterLayer = reduce
			p.finish = func(n *big.Int) { divide(n, c.Mod) }
		}
		group = append(group, w.overflow(1.5*rarity, eachLayer, fix, onlyLayers))
	}
	add(4, remainder)
	if w.signed {
		add(12, residue)
	}
	return group
}

func (c *catalogue) modulusFix() message.Text { return message.New("Take each sum modulo %d.", c.Mod) }

// missingRemainders leave out the remainder, so that a word overflows.
func (c *catalogue) missingRemainders(w word) exclusiveGroup {
	never := message.New("never takes the remainder, and counts in %v", w.text())
	group := exclusiveGroup{
		w.overflow(3, never, c.modulusFix(), func(p *program) { p.afterLayer, p.finish = w.wrap, w.wrap }),
	}
	if c.sample.To == nil && w.bits == 32 {
		lastSum := message.New("does not take the remainder of its last sum, which it keeps in %v", w.text())
		group = append(group, w.overflow(4, lastSum, c.modulusFix(), func(p *program) { p.finish = w.wrap }))
	}
	for _, m := range group {
		m.Cause = MissingModulus
	}
	return group
}

// otherModuli count with no modulus, or with a mistyped one.
func (c *catalogue) otherModuli() exclusiveGroup {
	if c.Mod == 0 {
		return nil
	}
	var group exclusiveGroup
	if c.Fixed != nil {
		// The other problems have counts too long to work out in full. See printing.unreduced.
		group = append(group, c.notReduced(2, func(p *program) { p.mod = 0 }))
	}
	if c.Mod != 1e9+7 {
		return group
	}
	// The last is what 10^9+7 means in C++, Java and Python, where ^ is the exclusive or and comes after +.
	for _, typed := range []uint64{1e8 + 7, 1e9, 1e9 + 9, 1e10 + 7, 26} {
		group = append(group, &Mistake{
			rarity: 30,
			Does:   message.New("takes the remainder by %d", typed),
			Fix:    c.modulusFix(),
			apply:  func(p *program) { p.mod = typed },
		})
	}
	return group
}

func (c *catalogue) notReduced(rarity float64, apply func(*program)) *Mistake {
	does := message.New("does not reduce its answer by the modulus")
	return &Mistake{Cause: MissingModulus, rarity: rarity, Does: does, Fix: c.modulusFix(), apply: apply}
}
