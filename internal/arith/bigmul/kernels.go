package bigmul

import "github.com/horsewalk/horsewalk/internal/arith/simd"

// kernels are the inner loops. The plain ones define what their vector twins compute.
// The vector ones do not check bounds, and need lengths that are multiples of 32 (of 16, for lanes).
type kernels struct {
	forwardTop               func(x, src []float64, quarter, width int, roots []float64)
	inverseTop               func(x []float64, quarter, width int, roots []float64, scale *float64)
	forward, inverse         byRadix
	forwardLast, inverseLast func(x []float64, im int, upper, lower []float64)
	multiply                 func(dst, a, b []float64, im, width int, keep float64)
	squareTerm               func(dst, x []float64, im, stride, last, width int)
	carry                    func(dst, src []float64, base, reciprocal float64)
	toLanes, fromLanes       func(x [][4]float64, stride, width int, numbers stretches)
	accumulate               func(x [][4]float64, width int, steps []step, carries [][4]float64, base, reciprocal float64, next stretches)
}

// byRadix holds one level of the transform, for each radix.
type byRadix [maxRadix + 1]func(x []float64, im, part, width int, roots []float64)

func vectorised() bool { return simd.Widest() != simd.Plain }

func bestKernels() *kernels { return kernelsOf(simd.Widest()) }

func plainKernels() *kernels {
	return &kernels{
		forwardTop, inverseTop,
		byRadix{2: forward2, forward3, forward4, forward5}, byRadix{2: inverse2, inverse3, inverse4, inverse5},
		forwardLast, inverseLast, multiply, squareTerm, carry, toLanes, fromLanes, accumulate,
	}
}
