package main

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestQuotedArgumentsStayWhole(t *testing.T) {
	got := (&bench{binary: "h"}).horsewalk(` --moves "1,2 2,1" -k 3`)
	if want := []string{"h", "--moves", "1,2 2,1", "-k", "3"}; !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestARatioComparesRunsOfTheSameTurn(t *testing.T) {
	slow, fast := measurement{times: []float64{2, 30, 8, 100}}, measurement{times: []float64{1, 10, 2, 1}}
	if got := slow.over(fast); got != 3.5 {
		t.Errorf("got %v; want 3.5", got)
	}
}

func TestOutputsMustBeEqual(t *testing.T) {
	b := &bench{scratch: t.TempDir()}
	printing := func(label, output string) process {
		p, err := b.prepare(label, nil, nil)
		if err != nil || os.WriteFile(p.output, []byte(output), 0o600) != nil {
			t.Fatal("cannot write to", b.scratch)
		}
		return p
	}
	if err := checkSameOutput(printing("a", "1\n23\n"), printing("b", "1\n23\n")); err != nil {
		t.Error(err)
	}
	for _, output := range []string{"1\n24\n", "1\n"} {
		if err := checkSameOutput(printing("a", "1\n23\n"), printing("b", output)); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: the error is %v", output, err)
		}
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	t.Setenv("CXX", "no-such-compiler")
	for want, c := range map[string]struct {
		bench
		args []string
	}{
		"questions/range, questions/blocked": {bench{binary: "horsewalk"}, []string{"jobs", "nothing"}},
		"install g++":                        {bench{binary: "horsewalk"}, []string{"compare", "batch"}},
		"holds no FLINT":                     {bench: bench{binary: "horsewalk", flint: t.TempDir()}},
	} {
		c.out = new(strings.Builder)
		if err := c.run(t.Context(), c.args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: the error is %v; want one that says %q", c.args, err, want)
		}
	}
}

func TestJobsArePickedByFamilyOrByGroup(t *testing.T) {
	picked, err := pickJobs(families(), []string{"check", "scaling/grid"})
	if err != nil || len(picked) != 2 || len(picked[0].groups) != 1 || len(picked[1].groups) != len(checks()) {
		t.Errorf("got %+v, %v", picked, err)
	}
}

// TestMain lets this program stand in for bench as the launcher, and for horsewalk as one that refuses under 2 s.
func TestMain(m *testing.M) {
	switch args := os.Args[1:]; {
	case len(args) > 1 && args[0] == launchArgument:
		os.Exit(launch(args[1:]))
	case len(args) == 2 && args[0] == "refuse":
		advice, refuses := map[string]string{"--max-time=5ms": "300ms", "--max-time=300ms": "2s"}[args[1]]
		if refuses {
			fmt.Fprintln(os.Stderr, "try --mod 7, or --max-time", advice)
			os.Exit(3)
		}
	default:
		m.Run()
	}
}

func TestAnEstimateIsTheLimitThatAdmitsEveryStage(t *testing.T) {
	p, err := (&bench{scratch: t.TempDir()}).prepare("job", []string{os.Args[0], "refuse"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := estimateOf(t.Context(), p); err != nil || got != 2 {
		t.Errorf("got %v, %v; want 2", got, err)
	}
}

func TestDrawsAreNumbersRangesOrKinds(t *testing.T) {
	if got, err := pickDraws([]string{"7", "2-4"}); err != nil || !slices.Equal(got, []int{7, 2, 3, 4}) {
		t.Errorf("got %v, %v", got, err)
	}
	draws, err := pickDraws([]string{"shortest"})
	if err != nil || len(draws) != drawsPerKind || drawProblem(1, draws[3]).kind != "shortest" {
		t.Errorf("the draws of a kind are %v, %v", draws, err)
	}
	for _, name := range []string{"4-2", "1-", "batches", "-1"} {
		if _, err := pickDraws([]string{name}); err == nil {
			t.Errorf("%q was taken", name)
		}
	}
}

func TestAShapeDependsOnItsSeedAndNumberAlone(t *testing.T) {
	first := drawProblem(1, 2)
	if again := drawProblem(1, 2); !reflect.DeepEqual(first, again) {
		t.Errorf("%v, and then %v", first, again)
	}
	for _, other := range []problem{drawProblem(2, 2), drawProblem(1, 3)} {
		if first.String() == other.String() {
			t.Errorf("two draws are both %v", first)
		}
	}
}

func TestOnlyAShapeThatIsBehindOrMisjudgedIsAMiss(t *testing.T) {
	for _, c := range []struct {
		ours, overEstimate float64
		missed             bool
	}{{0.001, 0, false}, {0.129, 3.9, false}, {0.131, 0, true}, {0.01, 4.1, true}, {0.01, 0.24, true}} {
		out := new(strings.Builder)
		b := &bench{out: out}
		others := slices.Repeat([]timedShape{{1, "a slow start", 0.001, 0.004, 0}}, 20)
		b.reportWorst(append(others, timedShape{2, "a cliff", 0.1, c.ours, c.overEstimate}))
		if missed := len(b.misses) > 0; missed != c.missed || missed && !strings.Contains(out.String(), "a cliff") {
			t.Errorf("%+v: the misses are %v, and the report is\n%s", c, b.misses, out)
		}
	}
}
