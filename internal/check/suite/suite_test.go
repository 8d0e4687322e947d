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

func TestTheFamilysCasesKeepToTheLimitsAndHoldTheEdges(t *testing.T) {
	type in = problem.Input
	type edges = map[string]func(in in, answer int64) bool
	is := func(want in) func(in, int64) bool { return func(got in, _ int64) bool { return got == want } }
	noWalk := func(_ in, answer int64) bool { return answer == 0 }
	wanted := map[string]edges{
		"robot": {
			"the largest":  func(in in, answer int64) bool { return in[0] == 5000 && in[2] == 5000 && answer > 0 },
			"a start at N": func(in in, answer int64) bool { return in[0] > 3 && in[1] == in[0] && answer > 0 },
			"no walk":      noWalk,
		},
		"leetcode-62": {
			"one cell": is(in{1, 1}), "the largest m": is(in{100, 7}), "the largest n": func(in in, _ int64) bool { return in[1] == 100 },
			"an answer near the limit": func(_ in, answer int64) bool { return answer > 1e9 },
		},
		"leetcode-576": {
			"no moves":    func(in in, _ int64) bool { return in[2] == 0 },
			"a side of 1": func(in in, _ int64) bool { return in[0] == 1 && in[2] > 2 },
			"the largest": func(in in, _ int64) bool { return in[0]+in[1]+in[2] == 150 },
		},
		"leetcode-688": {
			"a far corner": func(in in, answer int64) bool { return in[2] == in[0]-1 && in[3] == in[2] && in[1] > 2 && answer > 0 },
			"the largest":  func(in in, _ int64) bool { return in[0] == 25 && in[1] == 100 },
			"no walk":      noWalk,
		},
		"leetcode-935": {"no moves": is(in{1}), "the largest": is(in{5000})},
		"luogu-p1002": {
			"the horse on an edge": func(in in, answer int64) bool { return in[2] == 0 && in[3] < in[1] && answer > 0 },
			"the horse outside":    func(in in, answer int64) bool { return in[2] == in[0]+1 && answer > 0 },
			"just past 2^31":       func(_ in, answer int64) bool { return answer>>31 == 1 },
			"the largest":          func(in in, answer int64) bool { return in[0]+in[1] == 40 && answer > 1e11 },
			"no walk":              noWalk,
		},
		"luogu-p1644": {"the largest": is(in{18, 18}), "no walk": noWalk},
		"abc145-d": {
			"the largest": is(in{1e6, 1e6}),
			"too steep":   func(in in, _ int64) bool { return (in[0]+in[1])%3 == 0 && in[1] > 2*in[0] },
			"too flat":    func(in in, _ int64) bool { return (in[0]+in[1])%3 == 0 && in[0] > 2*in[1] },
		},
	}
	for _, p := range problem.Family() {
		cases := suiteOf(t, p).Cases
		rises := slices.IsSortedFunc(cases, func(a, b problem.Case) int { return int(a.Size - b.Size) })
		breaksLimits := slices.ContainsFunc(cases, func(c problem.Case) bool { return !p.Allows(c.Input) })
		if len(cases) > 100 || !rises || breaksLimits || !areDistinct(cases) || len(wanted[p.Name]) == 0 {
			t.Errorf("%s has the cases %v", p.Name, cases)
		}
		for _, sample := range p.Samples {
			wanted[p.Name][p.Line(sample.Input)] = is(sample.Input)
		}
		for name, edge := range wanted[p.Name] {
			if !slices.ContainsFunc(cases, func(c problem.Case) bool { return edge(c.Input, c.Want.Int64()) }) {
				t.Errorf("%s lacks %s", p.Name, name)
			}
		}
	}
}

func TestResize(t *testing.T) {
	for _, p := range []*problem.Problem{horse(t, "steps=0..14"), problem.Named("leetcode-935"), problem.Named("luogu-p1644")} {
		for _, n := range []int{10, 200} {
			s := suiteOf(t, p)
			err := s.Resize(t.Context(), n)
			if err != nil || len(s.Cases) != n || !areDistinct(s.Cases) || !slices.ContainsFunc(s.Cases, s.isSample) {
				t.Errorf("%s has %d cases, want %d; error %v", p.Name, len(s.Cases), n, err)
			}
		}
	}
}
