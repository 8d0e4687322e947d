package engine

// The jump method for every target at once: one recurrence for each part, which the counts at all points obey.
//
// A random mix of the points' counts almost always needs the whole of that recurrence, so it is found from one.
// It is then checked at every point of one layer. That proves it, since if f(A)·u is zero, so is A·f(A)·u.

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/horsewalk/horsewalk/internal/cost"
	"github.com/horsewalk/horsewalk/internal/graph"
	"github.com/horsewalk/horsewalk/internal/linrec"
	"github.com/horsewalk/horsewalk/internal/modular"
)

type family struct {
	split
	*graph.Graph
	head   []Layer      // the first layers, which need not obey; a whole number of strides
	coeffs [][]*big.Int // by part

	// A sequence is the counts at one point, for one k modulo the stride, from the end of the head on.
	sequenceAt []int32        // by point·stride + k%stride; -1 if it is all zero
	initial    [][][]*big.Int // by part and sequence
	batch      *linrec.Batch  // under a modulus
}

const (
	// Below this prime, a random mix misses a root too often, and the recurrence is found over the integers.
	leastMixingPrime = 1 << 20
	mixesTried       = 64
)

func (r Request) planFamily(p graph.Problem) plan[*family] {
	s, field := r.familySplitOf(p), r.field()
	if field.Mod < leastMixingPrime {
		field.Mod = 0
	}
	counts, bits := float64(s.layersNeeded())*float64(p.Size()), field.countBits(p, s.layersNeeded())
	c := field.findCost(p, s, len(s.mirrors)).Then(cost.Cost{
		Seconds: counts * float64(len(s.mirrors)) * 8 * addSeconds(bits),
		Bytes:   withGarbage(counts * (1 + float64(len(s.mirrors))/2) * intBytes(bits)),
	})
	if r.Mod != 0 {
		setup, _ := linrec.BatchCost(s.orders(), p.Size()*int(s.stride), r.Mod)
		c = c.Then(setup)
	}
	return then(field.planLayers(s.firstLayers(p), counts), c, func(ctx context.Context, c *cursor) (*family, error) {
		layers, err := c.snapshots(ctx, p.Graph)
		if err != nil {
			return nil, err
		}
		f := &family{split: s, Graph: p.Graph}
		if err := f.derive(ctx, field.quiet(), layers); err != nil {
			return nil, err
		}
		if r.Mod != 0 {
			f.batch = linrec.NewBatch(r.Mod, f.reduced(r), r.Limit.Bytes/2)
		}
		return f, nil
	})
}

// part returns one part of a layer's count at a point.
func (f *family) part(l Layer, part, point int) *big.Int {
	return f.combine(part, func(mirror int) *big.Int { return l.at(f.Image(f.mirrors[mirror], point)) })
}

func (f *family) derive(ctx context.Context, field Request, layers []Layer) error {
	skipped := 0
	for part := range f.mirrors {
		found, err := f.findShared(ctx, field, layers, part)
		if err != nil {
			return err
		}
		f.coeffs = append(f.coeffs, found.Coeffs)
		skipped = max(skipped, len(found.Initial)-len(found.Coeffs))
	}
	stride := int(f.stride)
	f.head, layers = slices.Clone(layers[:skipped*stride]), layers[skipped*stride:]
	f.sequenceAt, f.initial = make([]int32, f.Size()*stride), make([][][]*big.Int, len(f.mirrors))
	for i := range f.sequenceAt {
		if err := ctx.Err(); err != nil {
			return err
		}
		f.sequenceAt[i] = f.addSequence(layers[i%stride:], i/stride)
	}
	return nil
}

// addSequence stores the first terms at a point, and returns their number, or -1 if they are all zero.
func (f *family) addSequence(layers []Layer, point int) int32 {
	order, stride := 0, int(f.stride)
	for _, coeffs := range f.coeffs {
		order = max(order, len(coeffs))
	}
	zeros := 0
	for zeros < order && f.allImagesZero(layers[zeros*stride], point) {
		zeros++
	}
	if zeros == order {
		return -1
	}
	for part, coeffs := range f.coeffs {
		terms := make([]*big.Int, len(coeffs))
		for n := range terms {
			terms[n] = f.part(layers[n*stride], part, point)
		}
		f.initial[part] = append(f.initial[part], terms)
	}
	return int32(len(f.initial[0]) - 1)
}

func (f *family) allImagesZero(l Layer, point int) bool {
	return !slices.ContainsFunc(f.mirrors, func(m graph.Symmetry) bool { return l.at(f.Image(m, point)).Sign() != 0 })
}

// findShared returns a recurrence that one part obeys at every point, from as many terms on as it has initial ones.
func (f *family) findShared(ctx context.Context, field Request, layers []Layer, part int) (linrec.Recurrence, error) {
	random := rand.New(rand.NewPCG(1, uint64(part)))
	for range mixesTried {
		mix, err := f.mix(ctx, layers, part, random)
		if err != nil {
			return linrec.Recurrence{}, err
		}
		found, err := field.find(ctx, mix)
		if err != nil || f.holdsEverywhere(ctx, field, layers, part, found) {
			return found, err
		}
	}
	return linrec.Recurrence{}, errors.New("no recurrence was found that holds at every point")
}

// mix returns one part of a random weighted sum of the counts, for every stride'th layer.
func (f *family) mix(ctx context.Context, layers []Layer, part int, random *rand.Rand) ([]*big.Int, error) {
	// The weighted sum of a part is the sum with that part of the weights.
	weights := Layer{f.Graph, make([]*big.Int, f.Size())}
	for point := range weights.counts {
		weights.counts[point] = big.NewInt(random.Int64N(leastMixingPrime))
	}
	partWeights := make([]*big.Int, f.Size())
	for point := range partWeights {
		partWeights[point] = f.part(weights, part, point)
	}
	terms := make([]*big.Int, 2*f.order)
	var product big.Int
	for n := range terms {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		terms[n] = new(big.Int)
		for point, count := range layers[n*int(f.stride)].counts {
			if count != nil {
				terms[n].Add(terms[n], product.Mul(count, partWeights[point]))
			}
		}
	}
	return terms, nil
}

func (f *family) holdsEverywhere(ctx context.Context, field Request, layers []Layer, part int, found linrec.Recurrence) bool {
	n, stride := len(found.Initial), int(f.stride)
	errorAt := Layer{f.Graph, make([]*big.Int, f.Size())} // f(A)·u, whose part must vanish
	var product big.Int
	for point := range errorAt.counts {
		if ctx.Err() != nil {
			return false
		}
		rest := new(big.Int).Set(layers[n*stride].at(point))
		for i, c := range found.Coeffs {
			rest.Sub(rest, product.Mul(c, layers[(n-1-i)*stride].at(point)))
		}
		errorAt.counts[point] = rest
	}
	for point := range f.Size() {
		if field.reduce(f.part(errorAt, part, point)).Sign() != 0 {
			return false
		}
	}
	return true
}

// reduced returns the recurrences under the modulus, with the division by the number of mirrors already done.
func (f *family) reduced(r Request) []linrec.Family {
	m := modular.New(r.Mod)
	share := r.divide(big.NewInt(1), int64(len(f.mirrors))).Uint64()
	families := make([]linrec.Family, len(f.coeffs))
	for part, coeffs := range f.coeffs {
		families[part].Coeffs = linrec.Residues(coeffs, r.Mod)
		for _, terms := range f.initial[part] {
			residues := linrec.Residues(terms, r.Mod)
			for i, residue := range residues {
				residues[i] = m.Mul(residue, share)
			}
			families[part].Initial = append(families[part].Initial, residues)
		}
	}
	return families
}

// index says where the count at a point after k moves is: it is known, or else it is a term of a sequence.
func (f *family) index(point int, k int64) (known *big.Int, far linrec.Index) {
	if k < int64(len(f.head)) {
		return f.head[k].at(point), far
	}
	k -= int64(len(f.head))
	shift := f.stride - 1 // the stride is 1 or 2
	sequence := f.sequenceAt[int64(point)<<shift+k&shift]
	if sequence < 0 {
		return zero, far
	}
	return nil, linrec.Index{Sequence: int(sequence), N: uint64(k >> shift)}
}

// count returns the count at a point after k moves.
func (f *family) count(ctx context.Context, r Request, point int, k int64) (Number, error) {
	known, far := f.index(point, k)
	if known != nil {
		r.reportJump(f.split, linrec.Sum{})
		return r.number(r.reduce(new(big.Int).Set(known))), nil
	}
	sum := linrec.Sum{Divisor: int64(len(f.mirrors))}
	for part, coeffs := range f.coeffs {
		sum.Terms = append(sum.Terms, linrec.Term{Recurrence: linrec.Recurrence{Coeffs: coeffs, Initial: f.initial[part][far.Sequence]}, N: far.N})
	}
	r.reportJump(f.split, sum)
	if r.Mod == 0 {
		return r.leap(ctx, sum)
	}
	var residue [1]uint64
	err := f.batch.Terms(ctx, residue[:], []linrec.Index{far})
	return r.number(new(big.Int).SetUint64(residue[0])), err
}
