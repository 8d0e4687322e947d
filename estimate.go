package horsewalk

import (
	"context"
	"math"
	"time"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
)

// Estimate is what a job would take. A figure that its type cannot hold is the greatest that it can.
type Estimate struct {
	Time   time.Duration // to within a small factor, on a usual machine
	Memory int64         // in bytes, at most
}

// Estimate returns what [Board.Count] would take, or the error with which it would refuse, without counting.
// For [Shortest] and [AnyLength] it first searches for the lengths.
func (b *Board) Estimate(ctx context.Context, q Query) (Estimate, error) {
	counting := b.counting(false)
	p, err := counting.planFor(ctx, q)
	if err != nil {
		return Estimate{}, counting.publicError(ctx, q, err)
	}
	return publicEstimate(p.Cost), nil
}

func publicEstimate(c cost.Cost) Estimate {
	capped := func(n float64) int64 {
		if n >= math.MaxInt64 {
			return math.MaxInt64
		}
		return int64(math.Ceil(n))
	}
	return Estimate{Time: time.Duration(capped(c.Seconds * 1e9)), Memory: capped(c.Bytes)}
}
