package bigmul

import "math"

func nearest(x float64) float64 { return math.RoundToEven(x) }

// carry rounds the limbs of src to integers, adds them to dst, and carries three times over, which divides
// a limb's excess over base/2 by base³. What is carried out of the top is lost.
func carry(dst, src []float64, base, reciprocal float64) {
	var carry1, carry2, carry3 float64
	for j, limb := range src[:len(dst)] {
		limb = nearest(limb) + dst[j]
		q := nearest(limb * reciprocal)
		limb, carry1 = limb-q*base+carry1, q
		q = nearest(limb * reciprocal)
		limb, carry2 = limb-q*base+carry2, q
		q = nearest(limb * reciprocal)
		dst[j], carry3 = limb-q*base+carry3, q
	}
}

// stretches is some rows of limbs, stride apart. Each is cut into four stretches of the given length, one for each lane.
type stretches = struct {
	limbs                []float64
	rows, stride, length int
}

// toLanes rounds the first limbs of the stretches to integers, and lays them side by side in rows of x, stride apart.
func toLanes(x [][4]float64, stride, width int, numbers stretches) {
	for i := range numbers.rows {
		row := x[i*stride:][:width]
		for lane := range 4 {
			for j, limb := range numbers.limbs[i*numbers.stride+lane*numbers.length:][:len(row)] {
				row[j][lane] = nearest(limb)
			}
		}
	}
}

// fromLanes undoes toLanes.
func fromLanes(x [][4]float64, stride, width int, numbers stretches) {
	for i := range numbers.rows {
		row := x[i*stride:][:width]
		for lane := range 4 {
			limbs := numbers.limbs[i*numbers.stride+lane*numbers.length:][:len(row)]
			for j := range limbs {
				limbs[j] = row[j][lane]
			}
		}
	}
}

// tap stands for (low + high·base²) times the number at some offset, which counts doubles: four to a limb.
type tap = struct {
	offset    int
	low, high float64
}

// step adds taps, whose offsets count from src, to the limbs from dst on, and carries along each lane.
// Meanwhile a vector kernel has the processor fetch the second block of one row. If the rows are many, that is their
// next window. If they are few, the processor keeps track of them by itself.
type step = struct {
	dst, src, fetch int
	taps            []tap
}

// accumulate runs the steps on so many limbs. Each step's carries into the first limbs are given, and are replaced by
// those out of the last. A twin may carry a limb that is within a few units of base/2 the other way, which leaves the same number.
func accumulate(x [][4]float64, width int, steps []step, carries [][4]float64, base, reciprocal float64, _ stretches) {
	for i, s := range steps {
		addTaps(x, s.dst, s.src, width, s.taps)
		for j := range width {
			limbs, carried := &x[s.dst+j], &carries[i]
			for lane := range limbs {
				limb := limbs[lane] + carried[lane]
				carried[lane] = nearest(limb * reciprocal)
				limbs[lane] = limb - carried[lane]*base
			}
		}
	}
}

func addTaps(x [][4]float64, dst, src, width int, taps []tap) {
	for j := 0; j < width; j += 2 {
		sums := (*[2][4]float64)(x[dst+j:])
		s0, s1, s2, s3 := sums[0][0], sums[0][1], sums[0][2], sums[0][3]
		s4, s5, s6, s7 := sums[1][0], sums[1][1], sums[1][2], sums[1][3]
		for i := range taps {
			at := src + j + taps[i].offset/4
			a, f := (*[4][4]float64)(x[at-2:at+2]), taps[i].low
			s0, s1, s2, s3 = s0+f*a[2][0], s1+f*a[2][1], s2+f*a[2][2], s3+f*a[2][3]
			s4, s5, s6, s7 = s4+f*a[3][0], s5+f*a[3][1], s6+f*a[3][2], s7+f*a[3][3]
			if f = taps[i].high; f != 0 {
				s0, s1, s2, s3 = s0+f*a[0][0], s1+f*a[0][1], s2+f*a[0][2], s3+f*a[0][3]
				s4, s5, s6, s7 = s4+f*a[1][0], s5+f*a[1][1], s6+f*a[1][2], s7+f*a[1][3]
			}
		}
		sums[0][0], sums[0][1], sums[0][2], sums[0][3] = s0, s1, s2, s3
		sums[1][0], sums[1][1], sums[1][2], sums[1][3] = s4, s5, s6, s7
	}
}
