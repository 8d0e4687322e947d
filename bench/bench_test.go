package main

import (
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
	if got := medianRatio([]float64{2, 30, 8, 100}, []float64{1, 10, 2, 1}); got != 3.5 {
		t.Errorf("got %v; want 3.5", got)
	}
}

func TestOutputsMustBeEqual(t *testing.T) {
	b := &bench{scratch: t.TempDir()}
	printing := func(label, output string) process {
		p := b.prepare(label, nil, nil)
		if os.WriteFile(p.output, []byte(output), 0o600) != nil {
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
		"it has range, blocked": {bench{binary: "horsewalk"}, []string{"budgets", "nothing"}},
		"install g++":           {bench{binary: "horsewalk"}, []string{"batch"}},
		"holds no FLINT":        {bench: bench{binary: "horsewalk", flint: t.TempDir()}},
	} {
		c.out = new(strings.Builder)
		if err := c.run(t.Context(), c.args); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: the error is %v; want one that says %q", c.args, err, want)
		}
	}
}

func TestEveryNeighbourhoodHasItsWorkload(t *testing.T) {
	for _, hood := range neighbourhoods() {
		if _, err := pick(workloads(), []string{hood.workload}); err != nil {
			t.Error(err)
		}
	}
}

func TestDrawsAreNumbersOrRanges(t *testing.T) {
	if got, err := pickDraws([]string{"7", "2-4"}); err != nil || !slices.Equal(got, []int{7, 2, 3, 4}) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, name := range []string{"4-2", "1-", "batch", "-1"} {
		if _, err := pickDraws([]string{name}); err == nil {
			t.Errorf("%q was taken", name)
		}
	}
}

func TestAShapeDependsOnItsSeedAndNumberAlone(t *testing.T) {
	first := drawShape(1, 2)
	if again := drawShape(1, 2); !reflect.DeepEqual(first, again) {
		t.Errorf("%v, and then %v", first, again)
	}
	for _, other := range []shape{drawShape(2, 2), drawShape(1, 3)} {
		if first.String() == other.String() {
			t.Errorf("two draws are both %v", first)
		}
	}
}

func TestOnlyAShapeBeyondTheAllowanceIsAMiss(t *testing.T) {
	for ours, missed := range map[float64]bool{0.001: false, 0.129: false, 0.131: true} {
		out := new(strings.Builder)
		b := &bench{out: out}
		b.reportShapes(append(slices.Repeat([]timedShape{{1, "a slow start", 0.001, 0.004}}, 20), timedShape{2, "a cliff", 0.1, ours}))
		if b.missed != missed || missed && !strings.Contains(out.String(), "a cliff") {
			t.Errorf("%v s against 0.1 s: missed is %v, and the report is\n%s", ours, b.missed, out)
		}
	}
}
