package jump

// Shared recurrences under a modulus, whose far terms package linrec finds many at a time.

import (
	"context"
	"math/bits"
	"slices"
	"sync"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/linrec"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// sharedResidues answers goals by a linrec.Batch. It is safe for concurrent use.
type sharedResidues struct {
	split
	*graph.Graph
	sequenceAt []int32 // by point·stride + k%stride: its sequence in the batch, or -1 if that is all zero
	batch      *linrec.Batch
	spare      sync.Pool // of *batchCall
}

// mostBatchBytes bounds the tables of powers, which grow with the demand.
const mostBatchBytes = 512 << 20

// planResidues plans the shared recurrences under a modulus, given the plan for the layers that they are derived from.
func planResidues(q method.Question, p graph.Problem, s split, first plan.Plan[firstLayers]) method.PointsPlan {
	parts, width := float64(len(s.mirrors)), s.order*int(s.stride)
	batchBytes := min(q.Limit.Bytes/2, mostBatchBytes)
	indexBits := bits.Len64(uint64(p.Max / s.stride))
	leaps := linrec.BatchCost(s.orders(), p.Size()*int(s.stride), q.Mod, q.Reads, indexBits, batchBytes)
	// Beside the search for the recurrences and the leaps, the terms are copied out of the layers, in derive.
	c := linrec.FindCommonCost(2*s.order, width, q.Mod).Times(parts).Then(leaps).Then(cost.Cost{
		Seconds: parts * float64(s.order) * float64(2*s.order+p.Size()) * cost.StencilLookup,
		Bytes:   parts*2*float64(s.order)*(8*float64(width)+24) + cost.WithGarbage(64*float64(p.Size())),
	})
	return plan.Then(first, c, func(ctx context.Context, f firstLayers) (method.PointCounts, error) {
		r := &sharedResidues{split: s, Graph: p.Graph}
		sets, err := r.derive(ctx, f, modular.New(q.Mod))
		if err != nil {
			return nil, err
		}
		// If more goals come than were priced, the tables may grow into the memory that the limit leaves over.
		leftOver := max(0, q.Limit.Bytes-first.Bytes-c.Bytes)
		r.batch = linrec.NewBatch(q.Mod, sets, min(batchBytes, leaps.Bytes+leftOver))
		detail := message.New("from shared tables of powers")
		return func(ctx context.Context, goals []method.Goal, counts []method.Number) error {
			q.Report(method.Work{Method: "jump", Amount: float64(len(goals)), Unit: "leaps", Detail: detail})
			return r.at(ctx, goals, counts)
		}, nil
	})
}

// derive returns each part's recurrence with its first terms at every point, already divided by the number of parts.
func (r *sharedResidues) derive(
	ctx context.Context, f firstLayers, m modular.Modulus,
) (sets []linrec.SequenceSet, err error) {
	sets = make([]linrec.SequenceSet, len(f.mirrors))
	representatives, states := f.representatives(), make([][][]uint64, len(sets))
	for part := range states {
		states[part] = matrix(2*f.order, len(representatives))
	}
	f.eachResidue(ctx, m, representatives, 0, 2*f.order, func(part, n, i int, residue uint64) {
		states[part][n][i] = residue
	})
	longest := 0
	for part := range sets {
		if sets[part].Coeffs, err = linrec.FindCommon(ctx, states[part], m.Value(), nil); err != nil {
			return nil, err
		}
		longest = max(longest, len(sets[part].Coeffs))
	}

	// Each point has a sequence for each remainder of k by the stride, unless no walk of those lengths reaches it.
	r.sequenceAt = slices.Repeat([]int32{-1}, f.Size()*int(f.stride))
	for remainder := range f.stride {
		var points []int
		first := len(sets[0].Initial)
		for point := 0; point < f.Size() && ctx.Err() == nil; point++ {
			if f.isReached(point, remainder) {
				r.sequenceAt[int64(point)*f.stride+remainder] = int32(first + len(points))
				points = append(points, point)
			}
		}
		for part, set := range sets {
			sets[part].Initial = append(sets[part].Initial, matrix(len(points), len(set.Coeffs))...)
		}
		f.eachResidue(ctx, m, points, remainder, longest, func(part, n, i int, residue uint64) {
			terms := sets[part].Initial[first+i]
			if n < len(terms) {
				terms[n] = residue
			}
		})
	}
	return sets, ctx.Err()
}

// eachResidue visits each part of the count at points[i] in layer n·stride + remainder, for so many n from 0 on.
// It goes layer by layer, since one fits the cache, and stops early if the context ends.
func (f firstLayers) eachResidue(
	ctx context.Context, m modular.Modulus, points []int, remainder int64, terms int,
	visit func(part, n, i int, residue uint64),
) {
	images := make([][mostMirrors]int, len(points))
	for i, point := range points {
		for j, mirror := range f.mirrors {
			images[i][j] = f.Image(mirror, point)
		}
	}
	for n := 0; n < terms && ctx.Err() == nil; n++ {
		layer := f.layers[int64(n)*f.stride+remainder]
		for i := range images {
			var counts [mostMirrors]uint64
			for j := range f.mirrors {
				counts[j] = layer(images[i][j]).Residue()
			}
			for part := range f.mirrors {
				sum := counts[0]
				for j := 1; j < len(f.mirrors); j++ {
					if isAdded(part, j) {
						sum = m.Add(sum, counts[j])
					} else {
						sum = m.Sub(sum, counts[j])
					}
				}
				visit(part, n, i, f.divide(sum, m.Value()))
			}
		}
	}
}

// matrix returns rows of zeros, which share one allocation.
func matrix(rows, columns int) [][]uint64 {
	cells, all := make([]uint64, rows*columns), make([][]uint64, rows)
	for i := range all {
		all[i] = cells[i*columns:][:columns:columns]
	}
	return all
}

// batchCall is room for the goals that go to the vector kernels. It is reused, since fresh memory is slow to touch.
type batchCall struct {
	indexes []linrec.Index
	places  []int // of their answers
	terms   []uint64
}

func (r *sharedResidues) at(ctx context.Context, goals []method.Goal, counts []method.Number) error {
	room, ok := r.spare.Get().(*batchCall)
	if !ok || len(room.terms) < len(goals) {
		size := len(goals) + len(goals)/4
		room = &batchCall{make([]linrec.Index, 0, size), make([]int, 0, size), make([]uint64, size)}
	}
	defer r.spare.Put(room)
	indexes, places, shift := room.indexes, room.places, r.stride-1 // the stride is 1 or 2
	for i, g := range goals {
		counts[i] = method.Number{}
		point, inFrame := r.Locate(g.To)
		if !inFrame {
			continue
		}
		sequence := r.sequenceAt[int64(point)<<shift+g.Steps&shift]
		if sequence >= 0 {
			indexes = append(indexes, linrec.Index{Sequence: int(sequence), N: uint64(g.Steps >> shift)})
			places = append(places, i)
		}
	}
	err := r.batch.Terms(ctx, room.terms[:len(indexes)], indexes)
	for i, place := range places {
		counts[place] = method.Word(room.terms[i])
	}
	return err
}
