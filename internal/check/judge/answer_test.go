package judge

import (
	"errors"
	"fmt"
	"strconv"
	"testing"

	"github.com/horsewalk/horsewalk"
)

func TestPastedAnswers(t *testing.T) {
	// These numbers come from the tests' own table, except 495278 and 405766, the counts on 9x10 and 10x9 in docs/check.md.
	ways := func(x, y, k int, habits ...habit) string {
		l := newLearner(habits...)
		return l.print(l.ways(pair{x, y}, k), x, y, k)
	}
	for _, test := range []struct{ flags, answer, want string }{
		{"to=6,8;steps=10", "495278", "AC []"},
		{"to=6,8;steps=10", "495278.0", "AC []"},
		{"to=6,8;steps=10", "405766", "WA [axes-swapped]"},
		{"to=6,8;steps=10", "49527", "WA []"},
		{"to=6,8;steps=10", "0", "WA [always-zero]"},
		{"to=6,8;steps=10", ways(6, 8, 10, board(10, 10)), "WA [board-size]"},
		{"to=6,8;steps=10", ways(6, 8, 10, moving(horseMoves()[1:]...)), "WA [wrong-moves]"},
		{"to=6,8;steps=10", ways(6, 8, 10, atMost), "WA [at-most-steps]"},
		{"to=6,8;steps=10", ways(5, 7, 10), "WA [one-based]"},
		{"to=6,8;steps=9", "495278", "WA [steps-off-by-one]"},
		{"to=6,8;steps=9", "-1", "WA [negative-for-zero]"},
		{"to=6,8;steps=20", ways(6, 8, 20, countsIn[int32]), "WA [int32-overflow]"},
		{"to=6,8;steps=20", ways(6, 8, 20, countsIn[int32], board(10, 9)), "WA [axes-swapped int32-overflow]"},
		{"to=6,8;steps=30", ways(6, 8, 30, countsIn[int64]), "WA [int64-overflow]"},
		{"to=6,8;steps=30", ways(6, 8, 30, countsInFloat[float64]("%g")), "WA [float-rounding]"},
		{"to=0,9;steps=5", "0", "WA [axes-swapped]"},
		{"to=0,9;steps=5", "32767", "WA []"}, // off its board a program may print anything, but that proves nothing
		{"to=0,0;steps=0", "0", "WA [zero-moves]"},
	} {
		report, err := CheckAnswer(t.Context(), problem(t, test.flags), test.answer, nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(report.Verdict, " ", report.Causes()); got != test.want {
			t.Errorf("%s, answer %s: got %s, want %s", test.flags, test.answer, got, test.want)
		}
	}
}

// Thousands of models give small numbers, so some would fit any small answer.
func TestSmallAnswersAreNotExplainedByChance(t *testing.T) {
	p, explained := problem(t, "to=4,4;steps=6"), 0
	for answer := 500; answer < 1500; answer += 50 {
		report, err := CheckAnswer(t.Context(), p, strconv.Itoa(answer), nil)
		if err != nil {
			t.Fatal(err)
		}
		explained += len(report.Mistakes)
	}
	if explained > 1 {
		t.Errorf("%d causes were found for arbitrary numbers", explained)
	}
}

func TestBadPastedAnswers(t *testing.T) {
	for flags, answer := range map[string]string{"": "1", "to=1,2": "1", "to=any;steps=1": "1", "to=1,2;steps=0..3": "1", "to=1,2;steps=1": "1.5"} {
		_, err := CheckAnswer(t.Context(), problem(t, flags), answer, nil)
		if input, ok := errors.AsType[*horsewalk.InputError](err); !ok || input.Field != "answer" {
			t.Errorf("%s, answer %s: error %v", flags, answer, err)
		}
	}
}
