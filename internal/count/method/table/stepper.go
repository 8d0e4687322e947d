package table

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/stencil"
)

// stepper holds one layer of the table at a time, in numbers of its own kind.
type stepper interface {
	Advance()
	Skip(ctx context.Context, steps int64) error
	at(point int) method.Number
	total() method.Number // over the targets
	snapshot() Snapshot
}

// Snapshot is a copy of one layer of a sweep. It returns the count at the index of a free point.
type Snapshot func(point int) method.Number

// wordModulus returns the modulus of a table in machine words, if one can serve: exact counts must stay below it.
func wordModulus(q method.Question, p graph.Problem) (mod uint64, fits bool) {
	if q.Mod != 0 {
		return q.Mod, true
	}
	return 1 << 63, method.ExactBits(p, p.Max) <= 63
}

// inWords is a stepper under a modulus.
type inWords struct{ *stencil.Sweep }

func (t inWords) at(point int) method.Number { return method.Word(t.At(point)) }
func (t inWords) total() method.Number       { return method.Word(t.Total()) }

func (t inWords) snapshot() Snapshot {
	layer := t.Snapshot()
	return func(point int) method.Number { return method.Word(layer.At(point)) }
}

// inLimbs is a stepper for exact counts. Its own numbers change when it moves, so it hands out copies.
type inLimbs struct{ *stencil.ExactSweep }

func (t inLimbs) at(point int) method.Number {
	return method.Limbs(stencil.Decimal(nil).Plus(t.At(point)))
}
func (t inLimbs) total() method.Number { return method.Limbs(stencil.Decimal(nil).Plus(t.Total())) }

func (t inLimbs) snapshot() Snapshot {
	layer := t.Snapshot()
	return func(point int) method.Number { return method.Limbs(layer.At(point)) }
}
