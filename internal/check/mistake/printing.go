package mistake

// The mistakes that change only how a right count is printed.

import (
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

// A modulus is large from 2^largeModulusBits on. Under a smaller one, many a wrong number has the right residue by
// chance.
const largeModulusBits = 20

// printing is how a program turns its count into output.
type printing struct {
	word      word                           // the zero word holds any number
	float     float                          // the zero float stands for whole numbers
	negative  func(noMove, noWalk bool) bool // if set, it tells when the program prints -1
	sometimes bool                           // where it would print -1 for no walk, it may print 0 as well
	truncates bool                           // it prints a chance below 1 as 0
	// unreduced, if not 0, is a modulus that the program leaves out, in all its sums or only in the last.
	// It then prints the right residue plus some multiple of the modulus.
	unreduced uint64
}

// printed returns the number that the program prints for a count, or one of several that it may print.
func (p printing) printed(count *big.Int, noMove bool) *big.Int {
	switch {
	case p.negative != nil && p.negative(noMove, count.Sign() == 0):
		return big.NewInt(-1)
	case p.truncates && count.Cmp(big.NewInt(problem.Certain)) < 0:
		return new(big.Int)
	case p.word.bits != 0:
		wrapped := new(big.Int).Set(count)
		p.word.wrap(wrapped)
		return wrapped
	case p.float != 0:
		return p.float.nearest(count)
	}
	return count
}

// matches reports whether the program may print what was observed, if its count is the given one.
func (p printing) matches(count *big.Int, o Observation) bool {
	got := o.Got
	switch {
	case got == nil:
		return false
	case p.float != 0 && count.Sign() != 0 && (p.negative == nil || !p.negative(o.NoMove, false)):
		return p.float.mayGive(got, count)
	case got.Float && p.float == 0:
		return false
	case p.sometimes && count.Sign() == 0 && got.Value.Sign() == 0:
		return true
	case p.unreduced != 0 && got.Value.Cmp(count) > 0:
		excess := new(big.Int).Sub(got.Value, count)
		remainder(excess, p.unreduced)
		return excess.Sign() == 0
	}
	return got.Equals(p.printed(count, o.NoMove))
}

// mayShowIn reports whether each mistake of the printing could have made a difference to some output, whatever the
// counts were. If one could not, the printing without it explains just as much.
func (p printing) mayShowIn(observations []Observation) bool {
	printed := func(test func(*Number) bool) bool {
		return slices.ContainsFunc(observations, func(o Observation) bool { return o.Got != nil && test(o.Got) })
	}
	isRounded := func(n *Number) bool { return n.Float || n.slack != nil || n.Value.BitLen() > int(p.float) }
	isUnreduced := func(n *Number) bool { return n.Value.Cmp(new(big.Int).SetUint64(p.unreduced)) >= 0 }
	return (p.negative == nil || printed((*Number).isMinusOne)) &&
		(p.float == 0 || printed(isRounded)) &&
		(p.unreduced == 0 || printed(isUnreduced))
}

// numberMistakes are the types that are too small for an exact count. The overflows that come with a modulus or a
// chance change the table too, and are among the sumMistakes. If fits64 is set, every right answer fits 64 bits.
func (c *catalogue) numberMistakes(fits64 bool) exclusiveGroup {
	if c.IsReal() {
		return exclusiveGroup{{
			rarity: 4,
			Does:   message.New("rounds its answer down to 0 or 1"),
			Fix:    realDivision(),
			apply:  func(p *program) { p.truncates = true },
		}}
	}
	fix := message.New("Count in whole numbers: long long in C++, long in Java, int64 in Go, " +
		"int in Python (start from 0 and 1, not 0.0 and 1.0), BigInt in JavaScript.")
	if !fits64 {
		fix = word{bits: 64}.widerType()
	}
	rounding := func(f float, rarity float64, does message.Format) *Mistake {
		apply := func(p *program) { p.float = f }
		return &Mistake{Cause: FloatRounding, Does: message.New(does), Fix: fix, rarity: rarity, apply: apply}
	}
	group := exclusiveGroup{
		rounding(double, 2, "counts in floating point, "+
			"which keeps only about 16 digits and may be printed as 1.0 or 1e+16"),
		rounding(longDouble, 8, "counts in long double, a floating-point type, which keeps about 19 digits "+
			"and may be printed as 1.0 or 1e+16"),
		rounding(single, 16, "counts in float, which keeps only about 7 digits"),
	}
	switch {
	case c.Mod>>largeModulusBits != 0:
		group = append(group, c.notReduced(2.5, func(p *program) { p.unreduced = c.Mod }))
	case c.Mod == 0:
		for _, w := range words() {
			does := message.New("counts in %v", w.text())
			group = append(group, w.overflow(1.1, does, w.widerType(), func(p *program) { p.word = w }))
		}
	}
	return group
}

func realDivision() message.Text {
	return message.New("Divide by 8.0, not by 8: a quotient of two integers is rounded down.")
}

// zeroMistakes print -1 for a count of 0.
func (c *catalogue) zeroMistakes() exclusiveGroup {
	if c.IsReal() {
		return nil
	}
	printZero, baseCase := message.New("When there is no walk, the number of walks is 0: print 0."), c.zeroMovesFix()
	type condition = func(noMove, noWalk bool) bool
	negative := func(rarity float64, does message.Format, fix message.Text, when condition) *Mistake {
		apply := func(p *program) { p.negative = when }
		return &Mistake{Cause: NegativeForZero, Does: message.New(does), Fix: fix, rarity: rarity, apply: apply}
	}
	withNoWalk := func(_, noWalk bool) bool { return noWalk }
	return exclusiveGroup{
		negative(2, "prints -1 when there is no walk", printZero, withNoWalk),
		negative(3, "prints -1 when there is no move to make and no walk", printZero,
			func(noMove, noWalk bool) bool { return noMove && noWalk }),
		negative(6, "prints -1 when there are moves to make but no walk", printZero,
			func(noMove, noWalk bool) bool { return !noMove && noWalk }),
		negative(7, "prints -1 whenever there is no move to make", baseCase,
			func(noMove, _ bool) bool { return noMove }),
		negative(7.5, "prints -1 when there is no walk, and whenever there is no move to make",
			Sentences(printZero, baseCase),
			func(noMove, noWalk bool) bool { return noMove || noWalk }),
		{
			Cause: NegativeForZero, rarity: 8, Fix: printZero,
			Does:  message.New("prints -1 for some of the targets that no walk reaches"),
			apply: func(p *program) { p.negative, p.sometimes = withNoWalk, true },
		},
	}
}
