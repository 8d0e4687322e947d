package judge

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

func TestPastedAnswers(t *testing.T) {
	// These numbers come from the tests' own table, except 495278 and 405766, the counts on 9x10 and 10x9 in docs/check.md.
	ways := func(x, y, k int, habits ...habit) string {
		l := newLearner(habits...)
		return l.print(l.ways(pair{x, y}, k), x, y, k)
	}
	for _, test := range []struct {
		in           problem.Input
		answer, want string
	}{
		{problem.Input{6, 8, 10}, "495278", "AC []"},
		{problem.Input{6, 8, 10}, "495278.0", "AC []"},
		{problem.Input{6, 8, 10}, "405766", "WA [axes-swapped]"},
		{problem.Input{6, 8, 10}, "49527", "WA []"},
		{problem.Input{6, 8, 10}, "0", "WA [always-zero]"},
		{problem.Input{6, 8, 10}, ways(6, 8, 10, board(10, 10)), "WA [board-size]"},
		{problem.Input{6, 8, 10}, ways(6, 8, 10, moving(horseMoves()[1:]...)), "WA [wrong-moves]"},
		{problem.Input{6, 8, 10}, ways(6, 8, 10, atMost), "WA [at-most-steps]"},
		{problem.Input{6, 8, 10}, ways(5, 7, 10), "WA [one-based]"},
		{problem.Input{6, 8, 9}, "495278", "WA [steps-off-by-one]"},
		{problem.Input{6, 8, 9}, "-1", "WA [negative-for-zero]"},
		{problem.Input{6, 8, 20}, ways(6, 8, 20, countsIn[int32]), "WA [int32-overflow]"},
		{problem.Input{6, 8, 20}, ways(6, 8, 20, countsIn[int32], board(10, 9)), "WA [axes-swapped int32-overflow]"},
		{problem.Input{6, 8, 30}, ways(6, 8, 30, countsIn[int64]), "WA [int64-overflow]"},
		{problem.Input{6, 8, 30}, ways(6, 8, 30, countsInFloat[float64]("%g")), "WA [float-rounding]"},
		{problem.Input{0, 9, 5}, "0", "WA [axes-swapped]"},
		{problem.Input{0, 9, 5}, "32767", "WA []"}, // off its board a program may print anything, but that proves nothing
		{problem.Input{0, 0, 0}, "0", "WA [zero-moves]"},
	} {
		report, err := CheckAnswer(t.Context(), horse(t, ""), test.in, test.answer, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(report.Verdict, " ", report.Causes()); got != test.want {
			t.Errorf("%v, answer %s: got %s, want %s", test.in, test.answer, got, test.want)
		}
	}
}

// Thousands of models give small numbers, so some would fit any small answer.
func TestSmallAnswersAreNotExplainedByChance(t *testing.T) {
	p, explained := horse(t, ""), 0
	for answer := 500; answer < 1500; answer += 50 {
		report, err := CheckAnswer(t.Context(), p, problem.Input{4, 4, 6}, strconv.Itoa(answer), nil)
		if err != nil {
			t.Fatal(err)
		}
		explained += len(report.Findings)
	}
	if explained > 1 {
		t.Errorf("%d causes were found for arbitrary numbers", explained)
	}
}

func TestBadPastedAnswers(t *testing.T) {
	for p, answer := range map[*problem.Problem]string{horse(t, ""): "1.5", problem.Named("leetcode-688"): "half"} {
		_, err := CheckAnswer(t.Context(), p, p.Samples[0].Input, answer, nil)
		if input, ok := errors.AsType[*horsewalk.InputError](err); !ok || input.Field != "answer" {
			t.Errorf("%s, answer %s: error %v", p.Name, answer, err)
		}
	}
}
