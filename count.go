package horsewalk

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/bigmul"
	"github.com/horsewalk/horsewalk/internal/count/engine"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
)

// Ways answers the classic problem: the number of ways in which the horse can go from (0,0) to (x,y) in exactly
// k moves on the Xiangqi board, where x runs from 0 to 8 and y from 0 to 9.
func Ways(x, y, k int) (*big.Int, error) {
	b, err := NewBoard(Layout{})
	if err != nil {
		return nil, err
	}
	return b.Count(context.Background(), Query{To: At(Point{x, y}), Steps: Exactly(int64(k))})
}

// Count returns the number of walks, summed over the starts, the targets and the lengths. It needs To and Steps.
// A target on a block or a hole counts 0.
//
// On n points, k moves take O(n·k) additions, or O(n²) and then O(log k) products of polynomials, whichever is less.
func (b *Board) Count(ctx context.Context, q Query) (*big.Int, error) {
	return asInt(b.counting(false).run(ctx, q))
}

// CountDecimal is [Board.Count] written in decimal. A huge count is worked out in decimal from the start,
// which is quicker than converting it.
func (b *Board) CountDecimal(ctx context.Context, q Query) (string, error) {
	return asDecimal(b.counting(true).run(ctx, q))
}

func (b *Board) counting(decimal bool) planner[method.Number] {
	makePlan := func(ctx context.Context, r method.Question) (plan.Plan[method.Number], error) {
		r.Decimal = decimal
		return engine.Count(ctx, r)
	}
	return newPlanner(b, needsTo|needsSteps, makePlan)
}

func asInt(n method.Number, err error) (*big.Int, error) {
	if err != nil {
		return nil, err
	}
	return n.Int(), nil
}

func asDecimal(n method.Number, err error) (string, error) {
	if err != nil {
		return "", err
	}
	return n.String(), nil
}

// AppendDecimal appends n in decimal, as n.Append(dst, 10) does, but far faster once n has many thousands of digits.
func AppendDecimal(dst []byte, n *big.Int) []byte {
	if n == nil {
		return n.Append(dst, 10)
	}
	return bigmul.AppendDecimal(dst, n)
}
