package suite

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// horse reads flags written as "name=value;name=value".
func horse(t *testing.T, text string) *problem.Problem {
	t.Helper()
	flags := parse.Flags{}
	for setting := range strings.SplitSeq(text, ";") {
		if name, value, ok := strings.Cut(setting, "="); ok {
			flags[name] = append(flags[name], value)
		}
	}
	described, err := parse.ReadProblem(flags, nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := problem.Horse(described)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func suiteOf(t *testing.T, p *problem.Problem) *Suite {
	t.Helper()
	s, err := New(t.Context(), p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func suite(t *testing.T, flags string) *Suite {
	t.Helper()
	return suiteOf(t, horse(t, flags))
}

func areDistinct(cases []problem.Case) bool {
	seen := map[problem.Input]bool{}
	for _, c := range cases {
		seen[c.Input] = true
	}
	return len(seen) == len(cases)
}

func TestDefaultSuiteReachesEveryPointAndLength(t *testing.T) {
	reached, lengths := map[horsewalk.Point]bool{}, map[int64]bool{}
	for _, c := range suite(t, "").Cases {
		if c.Want.Sign() > 0 {
			reached[horsewalk.Pt(int(c.Input[0]), int(c.Input[1]))], lengths[c.Size] = true, true
		}
	}
	if len(reached) != 90 || len(lengths) != 26 {
		t.Errorf("walks reach %d points, at %d lengths", len(reached), len(lengths))
	}
}

func TestSuitesOnOtherBoards(t *testing.T) {
	for flags, last := range map[string]int64{
		"board=999x999;from=500,500;mod=7": 100,
		"board=1x1":                        100,
		"board=3x3":                        64,
		"mod=7":                            100,
		"to=7,7;steps=10":                  10,
		"board=unbounded;steps=0..6":       6,
		"board=1000x1000;steps=0..6":       6,
		"board=4x4;mod=7;steps=0..1e18":    1e18,
	} {
		cases := suite(t, flags).Cases
		if len(cases) > 250 || cases[len(cases)-1].Size != last || !areDistinct(cases) {
			t.Errorf("%s: %d cases, up to k=%d", flags, len(cases), cases[len(cases)-1].Size)
		}
	}
}

func TestSuitesThatAreRefused(t *testing.T) {
	for flags, says := range map[string]string{
		"steps=shortest":                "give K or a range",
		"steps=0..1e18":                 "Steps 0..",
		"method=recursion":              "Method auto",
		"board=4096x4096;steps=0..5000": "share the time",      // its corners are quick, and its other targets are not
		"steps=1e7;max-time=5s":         "some 90 long counts", // their sum is what passes the limit
	} {
		if _, err := New(t.Context(), horse(t, flags), nil); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: error %v", flags, err)
		}
	}
}

func TestSizesRiseThroughTheRange(t *testing.T) {
	for _, r := range [][2]int64{{0, 0}, {0, 127}, {0, 128}, {5, 1000}, {0, math.MaxInt64}, {math.MaxInt64 - 1, math.MaxInt64}} {
		ks := sizesBetween(r[0], r[1])
		if ks[0] != r[0] || ks[len(ks)-1] != r[1] || len(ks) > denseSizes || !slices.IsSorted(ks) || len(slices.Compact(slices.Clone(ks))) != len(ks) {
			t.Errorf("%v: %v", r, ks)
		}
	}
}

func TestWriteTestsOverwritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "test")
	if err := suite(t, "to=7,7;steps=10").WriteTests(dir); err != nil {
		t.Fatal(err)
	}
	err := suite(t, "").WriteTests(dir)
	if _, ok := errors.AsType[*horsewalk.InputError](err); !ok {
		t.Errorf("error %v", err)
	}
	files, _ := os.ReadDir(dir)
	in, _ := os.ReadFile(filepath.Join(dir, "case-001.in"))
	out, _ := os.ReadFile(filepath.Join(dir, "case-001.out"))
	if len(files) != 2 || string(in) != "7 7 10\n" || string(out) != "515813\n" {
		t.Errorf("%d files, input %q, output %q", len(files), in, out)
	}
}
