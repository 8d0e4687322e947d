package mistake

import (
	"math/big"

	"github.com/horsewalk/horsewalk/internal/message"
)

// word is a machine integer. Sums wrap round in it to the same value, in whatever order they are added.
type word struct {
	bits   uint
	signed bool
}

func words() []word { return []word{{32, true}, {32, false}, {64, true}, {64, false}} }

// wrap returns n as the word holds it. It does not change n.
func (w word) wrap(n *big.Int) *big.Int {
	if n.Sign() >= 0 && n.BitLen() < int(w.bits) {
		return n
	}
	size := new(big.Int).Lsh(big.NewInt(1), w.bits)
	wrapped := new(big.Int).Mod(n, size)
	if w.signed && wrapped.BitLen() == int(w.bits) {
		wrapped.Sub(wrapped, size)
	}
	return wrapped
}

func (w word) text() message.Text {
	if w.signed {
		return message.New("%d-bit integers, which wrap round past 2^%d-1", w.bits, w.bits-1)
	}
	return message.New("unsigned %d-bit integers, which wrap round past 2^%d-1", w.bits, w.bits)
}

// overflow returns a mistake that comes of the word's size.
func (w word) overflow(rarity float64, does, fix message.Text, apply func(*program)) *Mistake {
	m := &Mistake{Cause: Int32Overflow, Does: does, Fix: fix, rarity: rarity, apply: apply}
	if w.bits == 64 {
		m.Cause, m.rarity = Int64Overflow, 1.25*rarity
	}
	if !w.signed {
		m.rarity *= 2
	}
	return m
}

func (w word) widerType() message.Text {
	if w.bits == 32 {
		return message.New("Use 64 bits for the table, the sums and the result: long long in C++ (printed with %%lld), long in Java, int64 in Go or NumPy.")
	}
	return message.New("No machine integer holds these counts. Use BigInteger in Java, math/big in Go, plain int in Python, or a big-number class in C++.")
}

// printing is how a program turns its count into output.
type printing struct {
	word      word                            // the zero word holds any number
	float     float                           // the zero float stands for whole numbers
	negative  func(k int64, noWalk bool) bool // whether it prints -1
	sometimes bool                            // or, at times, the 0
}

// printed returns the number that the program prints for a count. For a float it is one of several that it may print.
func (p printing) printed(count *big.Int, k int64) *big.Int {
	switch {
	case p.negative != nil && p.negative(k, count.Sign() == 0):
		return big.NewInt(-1)
	case p.word.bits != 0:
		return p.word.wrap(count)
	case p.float != 0:
		return p.float.nearest(count)
	}
	return count
}

// matches reports whether the program may print got for a count.
func (p printing) matches(count *big.Int, k int64, got *Number) bool {
	switch {
	case got == nil:
		return false
	case p.float != 0 && count.Sign() != 0 && (p.negative == nil || !p.negative(k, false)):
		return p.float.mayGive(got, count)
	case got.Float && p.float == 0:
		return false
	}
	return got.Value.Cmp(p.printed(count, k)) == 0 || p.sometimes && count.Sign() == 0 && got.Value.Sign() == 0
}

// numberMistakes are the types too small for an exact count. With a modulus, see [sumMistakes].
func numberMistakes(mod uint64, fits64 bool) exclusiveGroup {
	fix := message.New("Count in whole numbers: long long in C++, long in Java, int64 in Go, " +
		"int in Python (start from 0 and 1, not 0.0 and 1.0), BigInt in JavaScript.")
	if !fits64 {
		fix = word{bits: 64}.widerType()
	}
	rounding := func(f float, rarity float64, does message.Format) *Mistake {
		return &Mistake{Cause: FloatRounding, Does: message.New(does), Fix: fix, rarity: rarity, apply: func(p *program) { p.float = f }}
	}
	mistakes := exclusiveGroup{
		rounding(double, 2, "counts in floating point, which keeps only about 16 digits and may be printed as 1.0 or 1e+16"),
		rounding(longDouble, 8, "counts in long double, a floating-point type, which keeps about 19 digits and may be printed as 1.0 or 1e+16"),
		rounding(single, 16, "counts in float, which keeps only about 7 digits"),
	}
	if mod != 0 {
		return mistakes
	}
	for _, w := range words() {
		mistakes = append(mistakes, w.overflow(1.1, message.New("counts in %v", w.text()), w.widerType(), func(p *program) { p.word = w }))
	}
	return mistakes
}

func zeroMistakes() exclusiveGroup {
	fix := message.New("When there is no walk, the number of walks is 0: print 0.")
	variant := func(rarity float64, does message.Format, negative func(k int64, noWalk bool) bool) *Mistake {
		return &Mistake{Cause: NegativeForZero, Does: message.New(does), Fix: fix, rarity: rarity, apply: func(p *program) { p.negative = negative }}
	}
	always := func(_ int64, noWalk bool) bool { return noWalk }
	return exclusiveGroup{
		variant(2, "prints -1 when there is no walk", always),
		variant(3, "prints -1 when k is 0 and there is no walk", func(k int64, noWalk bool) bool { return noWalk && k == 0 }),
		variant(6, "prints -1 when k is above 0 and there is no walk", func(k int64, noWalk bool) bool { return noWalk && k > 0 }),
		{
			Cause: NegativeForZero, rarity: 7, Fix: zeroMovesFix(), Does: message.New("prints -1 whenever k is 0"),
			apply: func(p *program) { p.negative = func(k int64, _ bool) bool { return k == 0 } },
		}, {
			Cause: NegativeForZero, rarity: 7.5, Fix: Sentences(fix, zeroMovesFix()), Does: message.New("prints -1 when there is no walk, and whenever k is 0"),
			apply: func(p *program) { p.negative = func(k int64, noWalk bool) bool { return noWalk || k == 0 } },
		}, {
			Cause: NegativeForZero, rarity: 8, Fix: fix, Does: message.New("prints -1 for some of the targets that no walk reaches"),
			apply: func(p *program) { p.negative, p.sometimes = always, true },
		},
	}
}

// sumMistakes are the overflows that feed back into the table, so that the answer is not just the count wrapped round.
// What they print depends on the end from which the table is filled.
func sumMistakes(mod uint64) exclusiveGroup {
	var mistakes exclusiveGroup
	for _, w := range words() {
		if mod != 0 {
			mistakes = append(mistakes, w.modularMistakes(new(big.Int).SetUint64(mod))...)
		} else if w.signed {
			mistakes = append(mistakes, bothWays(w.overflow(12, message.New("counts in %v", w.text()), w.widerType(),
				func(p *program) { p.afterLayer, p.skipNegative = w.wrap, true }))...)
		}
	}
	if mod != 0 {
		mistakes = append(mistakes, &Mistake{
			rarity: 3, Does: message.New("does not reduce its count by the modulus"), Fix: message.New("Take each sum modulo %d.", mod),
			apply: func(p *program) { p.mod = 0 },
		})
	}
	return mistakes
}

func (w word) modularMistakes(mod *big.Int) exclusiveGroup {
	fix := message.New("Take the remainder after every single addition, and add in a type that holds twice the modulus.")
	if w.bits == 32 {
		fix = Sentences(fix, w.widerType())
	}
	remainders := []func(z, x, y *big.Int) *big.Int{(*big.Int).Rem} // with the sign of x, as in C++, Java and Go
	if w.signed {
		remainders = append(remainders, (*big.Int).Mod) // never negative, as in NumPy
	}
	var mistakes exclusiveGroup
	for i, remainder := range remainders {
		rarity := float64(4 * (1 + 2*i))
		reduce := func(n *big.Int) *big.Int { return remainder(new(big.Int), w.wrap(n), mod) }
		eachLayer := w.overflow(rarity, message.New("adds up all the moves before it takes the remainder, in %v", w.text()), fix,
			func(p *program) { p.afterLayer, p.finish = reduce, reduce })
		atTheEnd := w.overflow(rarity, message.New("takes the remainder only at the end, and counts in %v", w.text()), fix,
			func(p *program) { p.afterLayer, p.finish = w.wrap, reduce })
		mistakes = append(append(mistakes, atTheEnd), bothWays(eachLayer)...)
	}
	return mistakes
}

// bothWays returns a mistake, and its twin in a table that is filled from the target.
func bothWays(forward *Mistake) exclusiveGroup {
	backward := *forward
	backward.rarity *= 1.5
	backward.apply = func(p *program) {
		forward.apply(p)
		p.backward = true
	}
	return exclusiveGroup{forward, &backward}
}
