package modular

import (
	"math"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

// Wraps reports whether m is a power of two from 2^31 on, and this processor runs the vector kernels for those.
func Wraps(m uint64) bool { return m >= 1<<31 && m&(m-1) == 0 && simd.Widest() >= simd.AVX2 }

// Vectorised reports whether m is below 2^31, and this processor runs the vector kernels for such moduli.
func Vectorised(m uint64) bool { return m < 1<<31 && simd.Widest() >= simd.AVX2 }

// lanes holds the constants of combineAVX2.
type lanes struct {
	wrap    uint64  // 2^32 mod m
	run     int     // so many products can be added to a folded sum; at least 4
	inverse float64 // 1/m
}

func newLanes(m uint64) *lanes {
	if !Vectorised(m) {
		return nil
	}
	wrap := 1 << 32 % m
	room := math.MaxUint64 - math.MaxUint32*(wrap+1)
	// The cap keeps the quotient small: it is at most 2^32 + min(2^16·m, 2^64/m).
	run := min(room/max(1, (m-1)*(m-1)), 1<<16)
	return &lanes{wrap: wrap, run: int(run), inverse: 1 / float64(m)}
}
