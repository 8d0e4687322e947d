package formula

// The walks that may end anywhere. If no walk can meet an edge or an obstacle, each of M moves is always open, and a
// start has M^k walks of k moves. Those of a to b moves are (M^(b+1) - M^a)/(M-1). Under a modulus m the division is
// done on a remainder modulo m·(M-1), and so needs no inverse: for the knight's 1 + 8 + 64 modulo 7, take 512 - 1
// modulo 49, which is 21, and divide by 7.
//
// A walk of k moves stays in the rectangle around its start and the ends of its straight walks, which repeat one move
// k times. A leg lies within the rectangle that its move spans, so it stays there too.

import (
	"context"
	"math/big"
	"math/bits"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Beyond so many pairs of a start and an obstacle, even to price the work is slow.
const maxChecks = 1 << 26

type anywhere struct {
	board  *graph.Board
	starts []graph.Point // those that are free
}

func newAnywhere(b *graph.Board, from, to graph.Ends) (walks, bool) {
	if from.All || !to.All || int64(len(from.Points))*int64(len(b.Blocks)+len(b.Holes)) > maxChecks {
		return nil, false
	}
	return anywhere{b, b.OnlyFree(from.Points)}, true
}

func (a anywhere) Shortest(context.Context) (int64, error) {
	return int64(min(1, len(a.starts)) - 1), nil
}

func (a anywhere) StayOnBoard(_, maxSteps int64) bool {
	b, k := a.board, min(maxSteps, 1<<31) // that many moves pass every point that can be named
	span := graph.Span(b.Moves)
	for _, p := range a.starts {
		x, y := int64(p.X), int64(p.Y)
		reach := graph.Rect{X0: x + k*span.X0, Y0: y + k*span.Y0, X1: x + k*span.X1, Y1: y + k*span.Y1}
		if b.Bounds != graph.Plane() && !b.Bounds.Contains(reach) {
			return false
		}
		for range b.ObstaclesIn(reach) {
			return false
		}
	}
	return true
}

func (a anywhere) Plan(q method.Question) method.TotalsPlan {
	moves := int64(len(a.board.Moves))
	c, size := cost.Cost{Seconds: 400 * cost.TermSeconds, Bytes: 1 << 14}, 64.0
	if q.Mod == 0 {
		size = float64(q.Max)*method.BitsPerMove(a.board.Moves) + 128
		c = c.Then(bigmul.MulCost(size).Times(4)).Then(cost.Cost{Bytes: cost.WithGarbage(6 * cost.IntBytes(size))})
	}
	c = c.Times(q.Reads).Then(q.HoldingCost(size)).Then(q.DecimalCost(size))
	counts := plan.New(c, func(context.Context) (method.Totals, error) {
		detail := message.New("powers of the number of moves, since each is always open")
		q.Report(method.Work{Method: "formula", Amount: q.Reads, Unit: "terms", Detail: detail})
		return method.Totals(func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
			mod := new(big.Int).SetUint64(q.Mod)
			total, err := sumOfPowers(ctx, moves, minSteps, maxSteps, mod)
			if err != nil {
				return method.Number{}, err
			}
			if total.Mul(total, big.NewInt(int64(len(a.starts)))); q.Mod != 0 {
				total.Mod(total, mod)
			}
			return method.Big(total), nil
		}), nil
	})
	counts.Why = method.DigitsUpTo(size)
	return counts
}

// sumOfPowers returns base^first + ... + base^last. Unless mod is 0, it is right only modulo that.
func sumOfPowers(ctx context.Context, base, first, last int64, mod *big.Int) (*big.Int, error) {
	if base == 1 {
		return new(big.Int).SetUint64(uint64(last-first) + 1), ctx.Err()
	}
	divisor := big.NewInt(base - 1)
	wider := new(big.Int).Mul(mod, divisor)
	high, err := power(ctx, base, uint64(last)+1, wider)
	if err != nil {
		return nil, err
	}
	low, err := power(ctx, base, uint64(first), wider)
	if err != nil {
		return nil, err
	}
	return high.Quo(high.Sub(high, low), divisor), nil
}

// power is big.Int's Exp, but obeys a context.
func power(ctx context.Context, base int64, exponent uint64, mod *big.Int) (result *big.Int, err error) {
	result = big.NewInt(1)
	for bit := bits.Len64(exponent) - 1; bit >= 0; bit-- {
		if result, err = bigmul.Mul(ctx, result, result); err != nil {
			return nil, err
		}
		if exponent>>bit&1 == 1 {
			result.Mul(result, big.NewInt(base))
		}
		if mod.Sign() != 0 {
			result.Mod(result, mod)
		}
	}
	return result, ctx.Err()
}
