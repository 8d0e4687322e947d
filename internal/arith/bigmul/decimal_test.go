package bigmul

import (
	"fmt"
	"math"
	"math/big"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk/internal/arith/cost/costtest"
)

func TestAppendDecimalMatchesMathBig(t *testing.T) {
	rng, one := seededRand(), big.NewInt(1)
	numbers := []*big.Int{new(big.Int), big.NewInt(math.MaxInt64), big.NewInt(math.MinInt64)}
	threshold := int(convertBits())
	for _, bits := range []int{64, threshold - 64, threshold + 64, 128 * pieceBits, 128*pieceBits + 1} {
		twos, tens := new(big.Int).Lsh(one, uint(bits)), repeated(Radixes(true)[0], 99999, bits/16)
		numbers = append(numbers, twos, tens, new(big.Int).Sub(twos, one), new(big.Int).Add(tens, one), randomInt(rng, bits/8))
	}
	for i, n := range numbers {
		if i%2 == 1 {
			n.Neg(n)
		}
		if got := AppendDecimal([]byte("n="), n); string(got) != "n="+n.String() {
			t.Errorf("wrong for a number of %d bits", n.BitLen())
		}
	}
}

// AppendDecimal would hide a fault here, by falling back on math/big.
func TestConvertIsRightAtEachSizeOfSlot(t *testing.T) {
	rng := seededRand()
	for bytes := 8; bytes < 20_000; bytes += 1 + bytes/9 {
		ones := new(big.Int).Lsh(big.NewInt(1), uint(8*bytes))
		for _, n := range []*big.Int{randomInt(rng, bytes), ones.Sub(ones, big.NewInt(1))} {
			for _, k := range allKernels() {
				if digits, ok := convert(n.Bits(), k); !ok || digits.String() != n.String() {
					t.Errorf("wrong for a number of %d bytes", bytes)
				}
			}
		}
	}
}

func TestAFaultyConversionIsNotPrinted(t *testing.T) {
	faulty := plainKernels()
	faulty.carry = func(dst, src []float64, base, reciprocal float64) {
		src[3]++
		carry(dst, src, base, reciprocal)
	}
	n := randomInt(seededRand(), 2000)
	if digits, ok := convert(n.Bits(), faulty); !ok || digits.String() == n.String() {
		t.Fatal("the fault should give a wrong number")
	}
	if string(appendChecked(nil, n, faulty)) != n.String() {
		t.Error("the wrong number was printed")
	}
}

func TestTheEstimateOfAConversionIsCloseAboveItsMemory(t *testing.T) {
	const bits = 2_000_000
	n := randomInt(seededRand(), bits/8)
	used := costtest.AllocatedBytes(func() { AppendDecimal(nil, n) })
	if bound := DecimalCost(bits).Bytes; used > bound || used < bound/4 {
		t.Errorf("took %.0f bytes, against an estimate of %.0f", used, bound)
	}
}

// BenchmarkCalibrate reports the times of Mul and AppendDecimal as ratios to their estimates, and to math/big's.
// It asserts nothing. The one in package linrec covers Poly.
func BenchmarkCalibrate(b *testing.B) {
	b.Run("Mul", calibrateMul)
	threshold := int(convertBits())
	for _, bits := range []int{200, 2000, threshold * 9 / 10, threshold * 11 / 10, 1e5, 1e6, 1e7} {
		b.Run(fmt.Sprint("AppendDecimal/bits=", bits), func(b *testing.B) {
			n := randomInt(seededRand(), bits/8)
			var text []byte
			for b.Loop() {
				text = AppendDecimal(text[:0], n)
			}
			each, runs, start := b.Elapsed().Seconds()/float64(b.N), 1+b.N/8, time.Now()
			for range runs {
				text = n.Append(text[:0], 10)
			}
			b.ReportMetric(time.Since(start).Seconds()/float64(runs)/each, "times-math/big")
			b.ReportMetric(each/DecimalCost(float64(bits)).Seconds, "measured/estimated")
		})
	}
}
