package judge

import (
	"context"
	"fmt"
	"math/big"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// beginner solves the horse's problem by a table with a layer for each move, and makes one slip.
func beginner(slip string) runner {
	return program(3, func(in []int) any {
		k := in[2]
		f := make([][9][10]int64, k+1)
		f[0][0][0] = 1
		fill := func(s, i, j int) {
			for _, move := range horseMoves() {
				a, b := i+move[0], j+move[1]
				if strings.HasSuffix(slip, "negative index") {
					a, b = a+9*btoi(a < 0), b+10*btoi(b < 0)
				}
				switch {
				case a < 0 || b < 0 || a > 8 || b > 9:
				case strings.HasPrefix(slip, "push"):
					f[s][a][b] += f[s-1][i][j]
				default:
					f[s][i][j] += f[s-1][a][b]
				}
			}
		}
		for n := range 90 * k {
			s, point := 1+n/90, n%90
			if strings.HasSuffix(slip, "moves inside") {
				s, point = 1+n%k, n/k
			}
			switch {
			case point == 0 && slip == "two tables" && s > 1:
				f[s] = f[s-2]
			case point == 0 && (slip == "copy" || slip == "one spare table" && s > 1):
				f[s] = f[s-1]
			}
			fill(s, point/10, point%10)
		}
		return f[k][in[0]][in[1]]
	})
}

func btoi(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// marking tries every walk, and marks the points on it.
func marking(marksStart bool) runner {
	return program(3, func(in []int) any {
		var visited [9][10]bool
		var search func(x, y, left int) int
		search = func(x, y, left int) (ways int) {
			if left == 0 {
				return btoi(x == in[0] && y == in[1])
			}
			for _, move := range horseMoves() {
				a, b := x+move[0], y+move[1]
				if a >= 0 && b >= 0 && a < 9 && b < 10 && !visited[a][b] {
					visited[a][b] = true
					ways += search(a, b, left-1)
					visited[a][b] = false
				}
			}
			return ways
		}
		visited[0][0] = marksStart
		return search(0, 0, in[2])
	})
}

func TestBeginnersTables(t *testing.T) {
	for _, c := range []struct {
		name    string
		program runner
		causes  string
	}{
		{"right", beginner(""), "[]"},
		{"moves inside", beginner("moves inside"), "[loop-order wrong-moves]"},
		{"push, moves inside", beginner("push, moves inside"), "[loop-order]"},
		{"negative index", beginner("negative index"), "[negative-index]"},
		{"push, negative index", beginner("push, negative index"), "[negative-index]"},
		{"two tables", beginner("two tables"), "[layer-not-cleared]"},
		{"one spare table", beginner("one spare table"), "[layer-not-cleared]"},
		{"copy", beginner("copy"), "[layer-not-cleared wrong-moves]"},
		{"marks", marking(true), "[no-revisits]"},
		{"marks, but not the start", marking(false), "[no-revisits]"},
	} {
		r := checkOn(t, horse(t, "steps=0..7"), running(c.program, 2))
		explained := r.Verdict == run.Accepted || strings.Contains(text(t, r), "Example: ")
		if fmt.Sprint(r.Causes()) != c.causes || !explained {
			t.Errorf("%s: want %s in:\n%s", c.name, c.causes, text(t, r))
		}
	}
}

func TestEitherOfTwoAlternativesCanBeAllowedOrDropped(t *testing.T) {
	r := checkOn(t, horse(t, "steps=0..7"), running(beginner("moves inside"), 2))
	for _, cause := range []mistake.Cause{mistake.LoopOrder, mistake.WrongMoves, mistake.BoardSize} {
		allowed := *r
		allowed.Allow([]mistake.Cause{cause})
		if (allowed.Verdict == run.Accepted) == (cause == mistake.BoardSize) {
			t.Errorf("allowing %s gives %s", cause, allowed.Verdict)
		}
	}
	r.Drop(mistake.LoopOrder)
	if got := text(t, r); !strings.Contains(got, "Cause: wrong-moves The program lacks") || strings.Contains(got, "loop-order") {
		t.Error(got)
	}
}

func TestOtherFormsOfInput(t *testing.T) {
	expects := func(format string) habit { return func(l *learner) { l.format = format } }
	countFirst := func(l *learner) { l.format = "1\n%d %d %d\n" }
	const flags = "steps=0..14"
	runTrials(t, []trial{
		{"commas", flags, with(expects("%d,%d,%d\n")), "RE k=0 [input-format]", "with commas"},
		{"lines", flags, with(expects("%d\n%d\n%d\n"), prints("x? y? k? %s", nil)), "RE k=0 [input-format extra-output]", "each number on a line"},
		{"k apart", flags, with(expects("%d %d\n%d\n")), "RE k=0 [input-format]", "the last number"},
		{"a count first, int32", flags, with(countFirst, countsIn[int32]), "RE k=0 [int32-overflow input-format]", "number of cases"},
		{"commas, k+1", flags, with(expects("%d,%d,%d\n"), reading(0, 0, 1)), "RE k=0 [steps-off-by-one input-format]", ""},
	})
}

func TestAProgramThatReadsAnyFormIsNotBlamedForOne(t *testing.T) {
	swapped := newLearner(board(10, 9)).run
	lenient := func(ctx context.Context, job process.Job) (process.Result, error) {
		job.Input = strings.ReplaceAll(job.Input, ",", " ")
		return swapped(ctx, job)
	}
	r := checkOn(t, horse(t, "to=6,8;to=8,6;steps=10"), running(lenient, 2))
	if fmt.Sprint(r.Causes()) != "[axes-swapped]" {
		t.Error(text(t, r))
	}
}

func TestAFunctionGetsNoAdviceAboutInput(t *testing.T) {
	for _, ending := range []process.Ending{process.TimedOut, process.Crashed, process.Finished} {
		options := running(func(context.Context, process.Job) (process.Result, error) {
			return process.Result{Ending: ending, Stderr: "EOFError"}, nil
		}, 2)
		options.Whole = false
		r := checkOn(t, horse(t, "steps=0..2"), options)
		remarks := fmt.Sprint(r.Remarks)
		if len(r.Remarks) != 1 || strings.Contains(remarks, "line") || strings.Contains(remarks, "print") {
			t.Errorf("%s: %s", r.Verdict, remarks)
		}
	}
}

// serving makes a Quick of a program, and counts the fresh runs of another.
func serving(shared, fresh runner, freshRuns *atomic.Int32) Options {
	options := running(func(ctx context.Context, job process.Job) (process.Result, error) {
		freshRuns.Add(1)
		return fresh(ctx, job)
	}, 2)
	options.Quick = func(ctx context.Context, job process.Job) (process.Result, bool) {
		result, err := shared(ctx, job)
		return result, err == nil
	}
	return options
}

func TestFailuresInASharedProcess(t *testing.T) {
	right, wrong := newLearner().run, newLearner(atMost).run
	var freshRuns atomic.Int32
	if r := checkOn(t, horse(t, ""), serving(wrong, right, &freshRuns)); r.Verdict != run.Accepted {
		t.Errorf("a right program is blamed for what a shared process did:\n%s", text(t, r))
	}

	freshRuns.Store(0)
	r := checkOn(t, horse(t, ""), serving(wrong, wrong, &freshRuns))
	if failure, _ := r.Failure(); failure.Shared || r.Failed() < 100 || freshRuns.Load() > 20 {
		t.Errorf("%d fresh runs for %d failures; the first is %+v", freshRuns.Load(), r.Failed(), failure)
	}

	// From k=8 on, only the shared process is wrong.
	wrongEarly := newLearner(prints("%s1", func(_ *big.Int, _, _, k int) bool { return k < 8 })).run
	alwaysWrong := newLearner(prints("%s1", nil)).run
	s := run.NewSession(horse(t, ""), serving(alwaysWrong, wrongEarly, &freshRuns).Options)
	err := s.Try(t.Context(), suiteOf(t, s.Problem).Cases)
	if late, found := s.First(func(r run.Run) bool { return r.Failed() && r.Size >= 8 }); err != nil || found {
		t.Errorf("%s is failed, error %v", late.Line(), err)
	}
}
