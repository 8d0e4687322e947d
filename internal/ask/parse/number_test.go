package parse

import (
	"math"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/horsewalk/horsewalk"
)

// wantError checks that err is a short, printable message that holds the given text.
func wantError(t *testing.T, input any, err error, text string) {
	t.Helper()
	if err == nil {
		t.Errorf("%.80q was accepted, want an error with %q", input, text)
		return
	}
	if message := Printer(English).Print(err); !strings.Contains(message, text) || len(message) > 1000 || strings.ContainsFunc(message, unicode.IsControl) {
		t.Errorf("%.80q: got the error %.1000q, want a short one with %q", input, message, text)
	}
}

func TestNumberSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"1000000":              {"1000000", "1_000_000", "1e6", "1E+6", "10^6", "1000000.00", "0.1e7", "1.000e6", "１０００_０００", " +1e6 ", "1e7-9e6"},
		"1000000007":           {"1e9+7", "10^9 + 7", "10**9+7", "10 ** 9 + 7", "1,000,000,007", "１，０００，０００，００７", "１ｅ９＋７"},
		"2147483647":           {"2^31-1", "2^31−1"},
		"9":                    {"09", "9.0", "90e-1"},
		"0":                    {"0", "-0", "0.000", "0e999999999999999999999", "0^99999999999"},
		"1":                    {"1^999999999999999999999", "7^0"},
		"-3":                   {"-3", "−3", "－３", "-2^2+1"},
		"9007199254740993":     {"9.007199254740993e15"}, // a float64 would lose the last digit
		"18446744069414584321": {"2^64-2^32+1"},

		strings.Repeat("9", maxDigits): {"1e100000-1", "10^100000-1", strings.Repeat("9", maxDigits)},
	} {
		for _, text := range spellings {
			if n, err := Number(text); err != nil || n.String() != want {
				t.Errorf("Number(%.30q) = %.30s, %v; want %.30s", text, n.String(), err, want)
			}
		}
	}
}

func TestNumberRefusals(t *testing.T) {
	for cause, texts := range map[string][]string{
		"not a number": {"", "seven", "1e", "e5", "2^", "2^-1", "2^3^4", "2*3", "2***3", "0x10", "1 000", "_1", "1_", "1__0", "1.", ".5", "--1", "NaN",
			"10-5", "2024-01-05", "1e9+", "1e1+1+1+1+1", "\xff\x1b[2J"},
		"not a whole number": {"1.5", "1e-1", "1.25e1", "1e-999999999999", "0.001"},
		"thousands":          {"1.000", "12.500", "-1.000", "1.000.000"},
		"a comma may mark":   {"1,000", "10,0", "1,00,000", "1000,000,000", "0,000,001", "1,000,000,", "1,000,000+7"},
		"100,000 digits": {"1e100000", "1e999999999", "2^9999999999", "9^999999999999", "2^332193", "3^400000", "99^99999999999999999999999",
			strings.Repeat("1", MaxLine), strings.Repeat("9", maxDigits) + "^2"},
	} {
		for _, text := range texts {
			_, err := Number(text)
			wantError(t, text, err, cause)
		}
	}
}

func TestRanges(t *testing.T) {
	if k, err := Length("2^63-1"); k != math.MaxInt64 || err != nil {
		t.Errorf("got the length %d, %v", k, err)
	}
	if m, err := Modulus("2^63"); m != 1<<63 || err != nil {
		t.Errorf("got the modulus %d, %v", m, err)
	}
	for _, text := range []string{"-1", "2^63", "2^64+10", "1e999999999"} {
		_, err := Length(text)
		wantError(t, text, err, "from 0 to 2^63-1")
	}
	for _, text := range []string{"9^99999-9^99999+1", "1e1-1e200"} { // the first is in range
		_, err := Length(text)
		wantError(t, text, err, "a term that is too large")
	}
	for _, text := range []string{"0", "-7", "2^63+1", "2^9999999999"} {
		_, err := Modulus(text)
		wantError(t, text, err, "from 1 to 2^63")
	}
}

func TestRoundingNote(t *testing.T) {
	for text, want := range map[string]bool{
		"1.23457E+17": true, "1.23457e17": true, "1.00E+09": true,
		"1E+18": false, "1.5e6": false, "1.23457E+5": false, "10.0": false, "1e9+7": false, "1.5x": false,
	} {
		if got, rounded := RoundingNote(text); rounded != want {
			t.Errorf("RoundingNote(%q) = %q", text, got)
		}
	}
}

func TestSteps(t *testing.T) {
	for text, want := range map[string]horsewalk.Steps{
		"10": horsewalk.Exactly(10), "0..6": horsewalk.Between(0, 6), "1.0 .. 1e9": horsewalk.Between(1, 1e9), "５．．５": horsewalk.Exactly(5),
		"Shortest": horsewalk.Shortest(), "ANY": horsewalk.AnyLength(),
	} {
		if got, err := Steps(text); got != want || err != nil {
			t.Errorf("Steps(%q) = %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"..6": "lacks an end", "1...5": `".5"`, "0-6": "a range such as 0..6", "-1..3": "out of range", "1..2..3": "not a number",
	} {
		_, err := Steps(text)
		wantError(t, text, err, cause)
	}
}

func TestUnits(t *testing.T) {
	for text, want := range map[string]int64{
		"4GiB": 4 << 30, "1.5g": 3 << 29, "500 MB": 500e6, "1024": 1024, "1e9": 1e9, "2^20B": 1 << 20, "64Ki": 64 << 10, "99EiB": math.MaxInt64,
	} {
		if got, err := Size(text); got != want || err != nil {
			t.Errorf("Size(%q) = %d, %v", text, got, err)
		}
	}
	for text, want := range map[string]time.Duration{
		"10m": 10 * time.Minute, "1h30m": 90 * time.Minute, "1.5": 1500 * time.Millisecond, "2 min": 2 * time.Minute, "2d": 48 * time.Hour,
		"1ns": 1, "1e9h": math.MaxInt64,
	} {
		if got, err := Duration(text); got != want || err != nil {
			t.Errorf("Duration(%q) = %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "0", "-1", "-1e30", "lots", "4 parsecs", "1.2.3", "1e999999999", "1.000"} {
		_, err := Size(text)
		wantError(t, text, err, "not a size")
		_, err = Duration(text)
		wantError(t, text, err, "not a time")
	}
}
