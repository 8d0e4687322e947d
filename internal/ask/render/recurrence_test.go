package render

import (
	"math/big"
	"strings"
	"testing"
)

func TestLinearWritesSignsAndUnitsAsPeopleDo(t *testing.T) {
	for want, coefficients := range map[string][]int64{
		"0":                       {0, 0},
		"-1 + x - x^2":            {-1, 1, -1},
		"-x^2 + 11*x^3 - 101*x^5": {0, 0, -1, 11, 0, -101},
	} {
		var numbers []*big.Int
		for _, c := range coefficients {
			numbers = append(numbers, big.NewInt(c))
		}
		if got := strings.Join(linear(numbers, powerOfX), " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
