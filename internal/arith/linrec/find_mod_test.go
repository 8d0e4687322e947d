package linrec

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// compositeModuli have high powers of small primes, many primes, and squares of large ones.
var compositeModuli = []uint64{4, 8, 27, 72, 1000007, 720720, 614889782588491410, 4052555153018976267, 3037000493 * 3037000493}

// fitsAll reports whether the rule gives every term that it applies to. The numbers must be small.
func fitsAll(mod uint64, sequences [][]uint64, rule []uint64) bool {
	for _, terms := range sequences {
		for n := len(rule); n < len(terms); n++ {
			var sum uint64
			for i, c := range rule {
				sum += c * terms[n-1-i]
			}
			if sum%mod != terms[n] {
				return false
			}
		}
	}
	return true
}

// someRuleFits tries every rule of the given length.
func someRuleFits(mod uint64, sequences [][]uint64, start []uint64, length int) bool {
	if len(start) == length {
		return fitsAll(mod, sequences, start)
	}
	for c := range mod {
		if someRuleFits(mod, sequences, append(start, c), length) {
			return true
		}
	}
	return false
}

// divisibleResidues favours multiples of the modulus's primes, which a search cannot divide by.
func divisibleResidues(rng *rand.Rand, mod uint64, n int) []uint64 {
	m, values := modular.New(mod), randomResidues(rng, mod, n)
	for _, q := range modular.Factor(mod) {
		for i, x := range values {
			values[i] = m.Mul(x, m.Pow(m.Reduce(q.Prime), uint64(rng.IntN(2)*rng.IntN(q.Exponent+1))))
		}
	}
	return values
}

func TestShortestRuleMatchesTryingThemAll(t *testing.T) {
	rng := seededRand()
	for _, mod := range []uint64{2, 3, 4, 8, 9, 16} {
		for range 400 {
			sequences, terms := make([][]uint64, 1+rng.IntN(3)), rng.IntN(6+int(8/mod))
			for i := range sequences {
				sequences[i] = divisibleResidues(rng, mod, terms)
			}
			rule, err := shortestRule(t.Context(), modular.Factor(mod)[0], sequences, terms, nil)
			if err != nil || !fitsAll(mod, sequences, rule) || len(rule) > 0 && someRuleFits(mod, sequences, nil, len(rule)-1) {
				t.Fatalf("%v modulo %d: got %v, %v", sequences, mod, rule, err)
			}
		}
	}
}

func TestFindModUnderAnyModulus(t *testing.T) {
	rng := seededRand()
	for _, mod := range slices.Concat(testModuli, compositeModuli) {
		for range 25 {
			d, transient := rng.IntN(25), rng.IntN(3)
			given := ModRecurrence{mod, divisibleResidues(rng, mod, d), divisibleResidues(rng, mod, d+transient)}
			terms := unrollMod(given, 80)
			got, err := FindMod(t.Context(), terms[:2*(d+transient)], mod, nil)
			if err != nil || len(got.Initial) > d+transient || !slices.Equal(unrollMod(got, len(terms)), terms) {
				t.Fatalf("%v: got %v, %v", given, got, err)
			}
		}
	}
}

// knightStates returns the counts of a knight's walks from a corner, on the corner's colour, two moves apart.
func knightStates(mod uint64, width, height, n int) [][]uint64 {
	m, states := modular.New(mod), make([][]uint64, n)
	stride := height + 4 // with a margin of zeros
	layer, next := make([]uint64, (width+4)*stride), make([]uint64, (width+4)*stride)
	layer[2*stride+2] = m.Reduce(1)
	for k := range 2 * n {
		for x := range width {
			for y := (x + k) % 2; y < height && k%2 == 0; y += 2 {
				states[k/2] = append(states[k/2], layer[(x+2)*stride+y+2])
			}
			for y := (x + k + 1) % 2; y < height; y += 2 {
				at, sum := (x+2)*stride+y+2, uint64(0)
				for _, move := range [...]int{stride + 2, stride - 2, 2*stride + 1, 2*stride - 1} {
					sum = m.Add(sum, m.Add(layer[at+move], layer[at-move]))
				}
				next[at] = sum
			}
		}
		layer, next = next, layer
	}
	return states
}

func column(states [][]uint64, i int) (terms []uint64) {
	for _, state := range states {
		terms = append(terms, state[i])
	}
	return terms
}

func TestFindCommonHoldsInEveryColumn(t *testing.T) {
	for _, mod := range slices.Concat(testModuli, compositeModuli) {
		for _, size := range [][2]int{{1, 1}, {3, 3}, {4, 5}, {8, 8}} {
			order := (size[0]*size[1] + 1) / 2
			states := knightStates(mod, size[0], size[1], 2*order+10)
			rule, err := FindCommon(t.Context(), states[:2*order], mod, nil)
			if err != nil {
				t.Fatalf("%v modulo %d: %v", size, mod, err)
			}
			var columns [][]uint64
			for i := range states[0] {
				terms := column(states, i)
				if columns = append(columns, terms); !slices.Equal(unrollMod(ModRecurrence{mod, rule, terms[:len(rule)]}, len(terms)), terms) {
					t.Fatalf("%v modulo %d: %v fails in column %d", size, mod, rule, i)
				}
			}
			if powers := modular.Factor(mod); len(powers) == 1 {
				if want, err := shortestRule(t.Context(), powers[0], columns, order, nil); err != nil || len(rule) != len(want) {
					t.Errorf("%v modulo %d: the mixes gave %v, and the columns %v, %v", size, mod, rule, want, err)
				}
			}
		}
	}
}

func calibrateFindMod(b *testing.B) {
	for _, side := range []int{10, 50} {
		for _, mod := range []uint64{1e9 + 7, 2, 720720, 1e9, 1 << 32, 1e18, 614889782588491410, 4052555153018976267, 1 << 63} {
			name, width := fmt.Sprintf("side=%d/mod=%d", side, mod), side*(side+1)/2
			states := knightStates(mod, side, side+1, 2*width)
			terms := column(states, 7)
			reportEstimate(b, name+"/one", FindModCost(len(terms), mod).Seconds, func() error {
				_, err := FindMod(b.Context(), terms, mod, nil)
				return err
			})
			reportEstimate(b, name+"/common", FindCommonCost(len(states), width, mod).Seconds, func() error {
				_, err := FindCommon(b.Context(), states, mod, nil)
				return err
			})
		}
	}
}
