package linrec

import (
	"math/big"
	"testing"
)

func TestFindFibonacci(t *testing.T) {
	terms := []*big.Int{big.NewInt(7), big.NewInt(0), big.NewInt(1)}
	for n := 3; n < 8; n++ {
		terms = append(terms, new(big.Int).Add(terms[n-1], terms[n-2]))
	}
	r, err := Find(t.Context(), terms, nil)
	if err != nil || len(r.Coeffs) != 2 || len(r.Initial) != 3 {
		t.Fatal(r, err)
	}
	if g, err := r.Growth(t.Context(), 8); g != 1.618033988749895 {
		t.Error(g, err)
	}
	if a, err := r.Reduce(1000).Term(t.Context(), 21, nil); a != 765 {
		t.Error(a, err)
	}
}
