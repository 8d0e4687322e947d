package render

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

func power(base, exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
}

func TestShorten(t *testing.T) {
	for _, c := range []struct {
		kind Kind
		n    *big.Int
		room int
		want string
	}{
		{Counts, big.NewInt(0), 1, "0"},
		{Counts, big.NewInt(9999999), 7, "9999999"},
		{Counts, big.NewInt(12345678), 7, "1.2e7"},
		{Counts, big.NewInt(12345678999), 8, "1.23e10"},
		{Counts, big.NewInt(9_999_999_999), 6, "1.0e10"},
		{Counts, power(2, 100), 5, "1e30"},
		{Counts, power(10, 1000), 3, "1e1000"},
		{Counts, power(2, 1_000_000), 14, "9.90066e301029"},
		{Residues, big.NewInt(1000000006), 10, "1000000006"},
		{Residues, big.NewInt(1000000006), 7, "10000.."},
	} {
		got, exact := c.kind.shorten(c.n, c.room)
		if got != c.want || exact == strings.ContainsAny(got, "e.") {
			t.Errorf("got %s (exact: %v), want %s", got, exact, c.want)
		}
	}
}

func TestScientificAgreesWithFloatText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		x := new(big.Float).SetMantExp(big.NewFloat(1+random.Float64()), random.IntN(6000)-3000)
		mantissa, exponent, _ := strings.Cut(x.Text('e', 5), "e")
		e, _ := strconv.Atoi(exponent)
		if got, want := scientific(x, 6), mantissa+"e"+strconv.Itoa(e); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestDecimal(t *testing.T) {
	for want, r := range map[string]*big.Rat{
		"0":                     big.NewRat(0, 1),
		"1":                     big.NewRat(1, 1),
		"0.0625":                big.NewRat(1, 16),
		"0.3333333333333333":    big.NewRat(1, 3),
		"1e-300":                new(big.Rat).SetFrac(big.NewInt(1), power(10, 300)),
		"3.33333333333333e-321": new(big.Rat).SetFrac(power(3, 5), new(big.Int).Mul(power(3, 6), power(10, 320))),
		"2.50000000000000e-400": new(big.Rat).SetFrac(big.NewInt(25), power(10, 401)),
	} {
		if got := Decimal(r); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAppendIntAgreesWithStrconv(t *testing.T) {
	numbers := []int{math.MinInt, math.MaxInt}
	for n := -20; n <= 10020; n++ {
		numbers = append(numbers, n)
	}
	for _, n := range numbers {
		if got := string(appendInt(nil, n)); got != strconv.Itoa(n) {
			t.Fatalf("got %s, want %d", got, n)
		}
	}
}
