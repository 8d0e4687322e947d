package mistake

import (
	"math/big"
	"testing"
)

func TestReadNumber(t *testing.T) {
	for text, want := range map[string]string{
		"515813": "515813", "-12": "-12", "515813.0": "515813", "1.02e+16": "10200000000000000", "1.5E7": "15000000",
		"": "", "-": "", "1.5": "", "1e": "", "1e-3": "", "1e999999999": "", ".5": "", "-.0": "", "1.-0": "", "1_000": "", "0x10": "", "1 2": "", "NaN": "",
	} {
		got := ""
		if n := readWhole(text); n != nil {
			got = n.Value.String()
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestWhatDoublesMayPrint(t *testing.T) {
	for _, test := range []struct {
		count   int64
		printed string
		want    bool
	}{
		{515813, "515813.0", true},
		{515813, "515812.0", false},
		{1102475, "1.10248e+06", true},
		{1102475, "1.10249e+06", false},
		{1102475, "1e+06", false},
		{1<<53 - 1, "9007199254740992", false},
		{1<<53 + 1, "9007199254740992", true},
		{1<<53 + 1, "9007199254740993", false}, // right, but no double
		{1<<60 + 3, "1152921504606847000", true},
		{1<<60 + 3, "1.152921504606847e+18", true},
		{1<<60 + 3, "1152921504606846980", true},
		{1<<60 + 3, "1152921504606846981", false},
		{1<<60 + 1<<30, "1152921504606846976", false},
	} {
		if got := double.mayGive(readWhole(test.printed), big.NewInt(test.count)); got != test.want {
			t.Errorf("%s for %d: got %v", test.printed, test.count, got)
		}
	}
}
