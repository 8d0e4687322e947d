package linrec

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
)

// FindMod returns the shortest recurrence of a sequence of residues, under any modulus from 1 to 2^63.
//
// The caller guarantees that the whole sequence has linear complexity at most len(terms)/2. The result is then proved,
// under any modulus: if two sequences obey the monic f and g, their difference obeys f·g, and so it is zero for ever
// once it starts with as many zeros as the sum of their degrees.
func FindMod(ctx context.Context, terms []uint64, mod uint64, progress cost.Progress) (ModRecurrence, error) {
	coeffs, err := byPrimePowers(mod, progress, func(q modular.PrimePower, progress cost.Progress) ([]uint64, error) {
		return shortestRule(ctx, q, [][]uint64{terms}, len(terms)/2, progress)
	})
	if err != nil {
		return ModRecurrence{}, err
	}
	initial := slices.Clone(terms[:len(coeffs)])
	for len(coeffs) > 0 && coeffs[len(coeffs)-1] == 0 {
		coeffs = coeffs[:len(coeffs)-1]
	}
	return ModRecurrence{Mod: mod, Coeffs: coeffs, Initial: initial}, nil
}

// byPrimePowers finds a rule under each prime power of the modulus, and joins them by the Chinese remainder theorem.
// A rule still holds with zeros after it, so the shorter ones are padded to the length of the longest.
func byPrimePowers(mod uint64, progress cost.Progress, find func(modular.PrimePower, cost.Progress) ([]uint64, error)) ([]uint64, error) {
	powers := modular.Factor(mod)
	var residues [][]uint64 // by coefficient, and then by prime power
	for i, q := range powers {
		rule, err := find(q, progress.Part(float64(i)/float64(len(powers)), float64(i+1)/float64(len(powers))))
		if err != nil {
			return nil, err
		}
		for k, c := range rule {
			if k == len(residues) {
				residues = append(residues, make([]uint64, len(powers)))
			}
			residues[k][i] = c
		}
	}
	joiner, coeffs := modular.NewJoiner(powers), make([]uint64, len(residues))
	for k := range coeffs {
		coeffs[k] = joiner.Join(residues[k])
	}
	return coeffs, nil
}

// FindCommon returns the shortest c such that states[n] = c[0]·states[n-1] + c[1]·states[n-2] + ... in every
// column, for all n from len(c) on, under any modulus from 1 to 2^63. A transient shows as trailing zeros.
//
// The states are rows of residues, of one width. The caller guarantees that each is the same linear map A of the one
// before, and that some such c is no longer than len(states)/2. A rule f that gives one whole state then gives
// all later ones, since if f(A)·u is zero, so is A·f(A)·u. That check is the proof.
//
// The search does not read every column. It reads a few random mixes of them, and takes twice as many if their rule
// fails the check. Under a large prime one mix is nearly always enough. Under a small one a mix may happen to lose a root.
// Under p^e no single mix may do, however lucky: it can take up to e of them.
func FindCommon(ctx context.Context, states [][]uint64, mod uint64, progress cost.Progress) ([]uint64, error) {
	if len(states) == 0 || len(states[0]) == 0 {
		return nil, nil
	}
	m, width, maxLength := modular.New(mod), len(states[0]), len(states)/2
	random := rand.New(rand.NewPCG(1, 2))
	return byPrimePowers(mod, progress, func(q modular.PrimePower, progress cost.Progress) ([]uint64, error) {
		for count := firstMixes(q); ; count *= 2 {
			// Together the mixes need about as many terms beyond the rule's length as one alone would.
			read := states[:min(len(states), maxLength+maxLength/count+spareTerms)]
			rule, err := shortestRule(ctx, q, mixes(ctx, m, read, count, random), maxLength, progress)
			if err != nil || givesState(m, q.Value, states, rule) {
				return rule, err
			}
			if count >= width {
				return nil, errTooFewTerms
			}
			progress = nil // it has been to the end, and must not go back
		}
	})
}

// spareTerms are read beyond the least that could fix a rule, so that a wrong one is unlikely to fit them by chance.
const spareTerms = 16

// firstMixes is the number of mixes that is tried first. Each loses a given root once in p times.
func firstMixes(q modular.PrimePower) int { return 1 + 6/bits.Len64(q.Prime) }

// mixes returns so many sequences, each a random weighted sum of the columns; or the columns, if there are no more.
// If the context ends it stops early.
func mixes(ctx context.Context, m modular.Modulus, states [][]uint64, count int, random *rand.Rand) [][]uint64 {
	weights := make([]uint64, len(states[0]))
	sequences := make([][]uint64, min(count, len(weights)))
	for i := range sequences {
		for column := range weights {
			weights[column] = random.Uint64N(m.Value())
		}
		sequences[i] = make([]uint64, len(states))
		for n := 0; n < len(states) && ctx.Err() == nil; n++ {
			if sequences[i][n] = states[n][i]; count < len(weights) {
				sequences[i][n] = m.Dot(weights, states[n])
			}
		}
	}
	return sequences
}

// givesState reports whether a rule gives the first state to which it applies, modulo a divisor of m.
func givesState(m modular.Modulus, divisor uint64, states [][]uint64, rule []uint64) bool {
	rest := slices.Clone(states[len(rule)])
	for i, c := range rule {
		m.AddMul(rest, states[len(rule)-1-i], m.Neg(c))
	}
	return !slices.ContainsFunc(rest, func(x uint64) bool { return x%divisor != 0 })
}
