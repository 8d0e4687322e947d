package ascii

import (
	"encoding/binary"
	"fmt"
	"testing"
)

// Each half of the eight digits is split by itself, so this tries every case.
func TestEveryFourDigitsPrint(t *testing.T) {
	for half := range uint64(1e4) {
		n := half*1e4 + 9999 - half
		if got := binary.LittleEndian.AppendUint64(nil, EightDigits(n)); string(got) != fmt.Sprintf("%08d", n) {
			t.Fatalf("%d prints as %s", n, got)
		}
	}
}
