package judge

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// trial is a program and what its report must hold.
type trial struct {
	name, flags string
	habits      []habit
	want        string // the verdict, the k of the failing input, and the causes
	says        string
}

func with(habits ...habit) []habit { return habits }

// skipIfSlow skips the trials that take seconds, since no model fits or the tables are large, unless they are asked for.
func skipIfSlow(t *testing.T, name string) {
	t.Helper()
	slow := []string{"a crash in one corner", "a short table", "a written-in input", "P before K", "from 0", "a position 0"}
	if slices.Contains(slow, name) && os.Getenv("HORSEWALK_LONG_TESTS") == "" {
		t.Skip("set HORSEWALK_LONG_TESTS=1")
	}
}

func runTrials(t *testing.T, trials []trial) {
	for _, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			skipIfSlow(t, trial.name)
			report := check(t, trial.flags, trial.habits...)
			got := string(report.Verdict)
			if failure, ok := report.Failure(); ok {
				got += fmt.Sprintf(" k=%d %v", failure.Size, report.Causes())
			}
			if got != trial.want || !strings.Contains(text(t, report), trial.says) {
				t.Errorf("got %s, want %s and %q in:\n%s", got, trial.want, trial.says, text(t, report))
			}
		})
	}
}

func noWalk(n *big.Int, _, _, _ int) bool       { return n.Sign() == 0 }
func noWalkAtZero(n *big.Int, _, _, k int) bool { return n.Sign() == 0 && k == 0 }
func pastZero(_ *big.Int, _, _, k int) bool     { return k > 0 }
func recursion(k float64) float64               { return 0.1 + 1e-8*math.Pow(6.5, k) }

func blocked(hobbled bool) habit {
	return func(l *learner) { l.blocks, l.hobbled = []pair{{2, 2}, {4, 5}}, hobbled }
}

func oneWay() habit { return moving(pair{1, 2}, pair{2, -1}, pair{-1, 0}, pair{0, -1}) }

const (
	blocks      = "block=2,2;block=4,5"
	oneWayMoves = "moves=1,2 2,-1 -1,0 0,-1;steps=0..16"
	prime       = 1_000_000_007
)

func TestRightPrograms(t *testing.T) {
	runTrials(t, []trial{
		{"64 bits", "", with(countsIn[int64]), "AC", "all 156 cases tried, with k from 0 to 25"},
		{"from the target", "steps=0..8", with(backward), "AC", ""},
		{"spaces and CRLF", "", with(prints("\ufeff  %s \r\n\r", nil)), "AC", ""},
		{"the other convention", "board=10x9", with(board(10, 9)), "AC", ""},
		{"modulus", "mod=1e9+7", with(reduces(prime)), "AC", "from 0 to 100"},
		{"blocks", blocks, with(blocked(true)), "AC", ""},
		{"one-way moves", oneWayMoves, with(oneWay()), "AC", ""},
		{"32 bits in a short range", "steps=0..13", with(countsIn[int32]), "AC", ""},
		{"slow to start", "", with(takes(func(float64) float64 { return 1.9 })), "AC", ""},
	})
}

func TestSingleMistakes(t *testing.T) {
	moves := horseMoves()
	runTrials(t, []trial{
		{"swapped, crash", "", with(board(10, 9)), "RE k=0 [axes-swapped]", "--board 10x9"},
		{"swapped, 0", "", with(board(10, 9), offBoardPrints("0")), "WA k=5 [axes-swapped]", ""},
		{"swapped, garbage", "", with(board(10, 9), offBoardPrints("32767")), "WA k=0 [axes-swapped]", ""},
		{"swapped input", "board=8x8;from=1,0", with(board(8, 8), readsYFirst, func(l *learner) { l.start = pair{1, 0} }), "WA k=0 [axes-swapped]", "y,x"},
		{"8x8", "", with(board(8, 8), offBoardPrints("0")), "WA k=4 [board-size]", "8x8"},
		{"9x9", "", with(board(9, 9)), "RE k=0 [board-size]", "9x9"},
		{"10x10", "", with(board(10, 10)), "WA k=6 [board-size]", "10x10"},
		{"9x11", "", with(board(9, 11)), "WA k=6 [board-size]", "9x11"},
		{"no far edges", "steps=0..14", with(board(100, 100)), "WA k=6 [board-size]", "much larger"},
		{"one-based", "", with(reading(-1, -1, 0)), "RE k=0 [one-based]", ""},
		{"starts at 1,1", "", with(func(l *learner) { l.start = pair{1, 1} }), "WA k=0 [one-based]", ""},
		{"tests x > 0", "", with(reading(-1, -1, 0), board(8, 9), offBoardPrints("0"), func(l *learner) { l.start = pair{-1, -1} }), "WA k=0 [one-based]", ">= 0"},
		{"missing move", "", with(moving(moves[:7]...)), "WA k=2 [wrong-moves]", "lacks the move (-1,2)."},
		{"missing move, backward", "steps=0..12", with(moving(moves[:7]...), backward), "WA k=2 [wrong-moves]", "(1,-2) is written (-1,2)"},
		{"repeated move", "", with(moving(append(moves[:7:7], pair{1, 2})...)), "WA k=1 [wrong-moves]", "lacks the move (-1,2), and repeats the move (1,2)."},
		{"two wrong signs", "steps=0..9", with(moving(append(moves[:6:6], pair{2, 1}, pair{1, -2})...)), "WA k=1 [wrong-moves]", "repeats the moves (1,-2) (2,1)"},
		{"another piece", "piece=camel;steps=0..9", nil, "WA k=1 [wrong-moves]", "makes the moves (-2,-1) (-2,1)"},
		{"mistyped move", "", with(moving(append(moves[:7:7], pair{-1, 1})...)), "WA k=2 [wrong-moves]", "makes the move (-1,1), which"},
		{"forward moves only", "", with(moving(moves[:4]...)), "WA k=2 [loop-order wrong-moves]", "lacks the moves (-2,-1) (-2,1) (-1,-2) (-1,2)"},
		{"one-way moves, backward", oneWayMoves, with(oneWay(), backward), "WA k=1 [wrong-moves]", "opposite direction"},
		{"k+1", "", with(reading(0, 0, 1)), "WA k=0 [steps-off-by-one]", "k+1"},
		{"k-1", "", with(reading(0, 0, -1)), "RE k=0 [steps-off-by-one]", "k-1"},
		{"at most k", "", with(atMost), "WA k=1 [at-most-steps]", ""},
		{"stops at the target", "steps=0..10", with(stopsAtGoal), "WA k=1 [at-most-steps]", "reaches the target"},
		{"stops at the start", "steps=0..10", with(stopsAtGoal, backward), "WA k=1 [at-most-steps]", "reaches the start"},
		{"-1", "", with(prints("-1", noWalk)), "WA k=0 [negative-for-zero]", ""},
		{"-1 at k=0", "", with(prints("-1", noWalkAtZero)), "WA k=0 [negative-for-zero]", "when there is no move to make"},
		{"-1 for the wrong parity", "", with(prints("-1", func(_ *big.Int, x, y, k int) bool { return (x+y+k)%2 == 1 })), "WA k=0 [negative-for-zero]", "some of the targets"},
		{"0 above k=0", "", with(prints("0", pastZero)), "WA k=1 [always-zero]", ""},
		{"0 always", "", with(prints("0", nil)), "WA k=0 [always-zero]", "the same for every input"},
		{"int32", "", with(countsIn[int32]), "WA k=14 [int32-overflow]", "right on all 84 cases tried up to k=13"},
		{"uint32", "", with(countsIn[uint32]), "WA k=15 [int32-overflow]", "unsigned"},
		{"int64", "steps=0..30", with(countsIn[int64]), "WA k=26 [int64-overflow]", ""},
		{"uint64", "steps=0..30", with(countsIn[uint64]), "WA k=27 [int64-overflow]", "unsigned"},
		{"int32 sum under a modulus", "mod=1e9+7", with(countsIn[int32], reduces(prime)), "WA k=14 [int32-overflow]", "remainder"},
		{"the same, backward", "mod=1e9+7;steps=12..18", with(countsIn[int32], reduces(prime), backward), "WA k=15 [int32-overflow]", ""},
		{"double in full", "", with(countsInFloat[float64]("%.0f")), "WA k=23 [float-rounding]", ""},
		{"double as 1.0", "", with(countsInFloat[float64]("%.1f")), "WA k=0 [float-rounding]", ""},
		{"double in six digits", "", with(countsInFloat[float64]("%.6g")), "WA k=10 [float-rounding]", ""},
		{"long double", "steps=0..40", with(countsInLongDouble), "WA k=27 [float-rounding]", "long double"},
		{"recursion", "", with(takes(recursion)), "TLE k=11 [exponential-time]", ""},
		{"recursion, far past its reach", "steps=20..25", with(takes(recursion)), "TLE k=20 [exponential-time]", ""},
	})
}

func TestCombinedMistakes(t *testing.T) {
	swapped, seven := board(10, 9), moving(horseMoves()[1:]...)
	runTrials(t, []trial{
		{"swapped, int32", "", with(swapped, countsIn[int32]), "RE k=0 [axes-swapped int32-overflow]", ""},
		{"swapped, recursion", "", with(swapped, offBoardPrints("0"), takes(recursion)), "WA k=5 [axes-swapped exponential-time]", ""},
		{"swapped, always 0", "", with(swapped, prints("0", pastZero)), "RE k=0 [axes-swapped always-zero]", ""},
		{"swapped, missing move", "", with(swapped, seven), "RE k=0 [axes-swapped wrong-moves]", ""},
		{"10x10, k+1", "", with(board(10, 10), reading(0, 0, 1)), "WA k=0 [board-size steps-off-by-one]", ""},
		{"one-based, double", "", with(reading(-1, -1, 0), countsInFloat[float64]("%g")), "RE k=0 [one-based float-rounding]", ""},
		{"at most, int64", "steps=0..30", with(atMost, countsIn[int64]), "WA k=1 [at-most-steps int64-overflow]", ""},
		{"k+1, past 64 bits only by that", "board=5x9", with(board(5, 9), reading(0, 0, 1), countsIn[int64]),
			"WA k=0 [steps-off-by-one]", "needs no change"},
		{"swapped, -1, int32", "", with(swapped, countsIn[int32], prints("-1", noWalkAtZero)),
			"RE k=0 [axes-swapped negative-for-zero int32-overflow]", ""},
		{"prompt, int32", "", with(countsIn[int32], prints("x (0-8), y, k? %s ways", nil)), "WA k=0 [int32-overflow extra-output]", "more than the number"},
	})
}

func TestFaultsWithNoCause(t *testing.T) {
	at := func(x, y, from int) func(*big.Int, int, int, int) bool {
		return func(n *big.Int, a, b, k int) bool { return a == x && b == y && k >= from && n.Sign() > 0 }
	}
	crash := func(when func(x, y, k int) bool) habit { return func(l *learner) { l.crashes = when } }
	hang := func(from float64) habit { return takes(func(k float64) float64 { return 0.1 + 9*max(0, k-from+1) }) }
	runTrials(t, []trial{
		{"one point", "", with(prints("%s1", at(4, 5, 7))), "WA k=7 []", "No known mistake"},
		{"a crash in one corner", "steps=0..3", with(crash(func(x, y, _ int) bool { return x == 8 && y == 9 })), "RE k=0 []", ""},
		{"a crash everywhere", "", with(crash(func(_, _, _ int) bool { return true })), "RE k=0 []", "every input"},
		{"a short table", "mod=7;steps=0..1000", with(reduces(7), crash(func(_, _, k int) bool { return k > 300 })), "RE k=301 []", "size of its table"},
		{"swapped, and a short table", "", with(board(10, 9), crash(func(_, _, k int) bool { return k > 20 })), "RE k=0 []", "Below k=21"},
		{"a written-in input", "steps=0..8", with(prints("515813", nil)), "WA k=0 []", "--answer"},
		{"legs ignored", blocks, with(blocked(false)), "WA k=2 []", "jump past a block"},
		{"blocks ignored", blocks, nil, "WA k=2 []", "no block or hole"},
		{"a leg at the start ignored", "block=1,0", nil, "WA k=1 []", ""},
		{"a hole ignored", "hole=1,2", nil, "WA k=1 []", "no block or hole"},
		{"holes that hobble", "hole=2,2;hole=4,5", with(blocked(true)), "WA k=2 []", "lets a hole hobble"},
		{"legs from the wrong end", blocks + ";steps=0..9", with(blocked(true), backward), "WA k=2 []", "where the horse lands"},
		{"no modulus", "mod=1000;steps=0..20", nil, "WA k=7 [missing-modulus]", "does not reduce"},
		{"a hang", "", with(hang(0)), "TLE k=0 []", "never finished"},
		{"a hang from k=12", "", with(hang(12)), "TLE k=12 []", "never ends"},
		{"cubic time", "", with(takes(func(k float64) float64 { return k * k * k / 1000 })), "TLE k=13 []", ""},
	})
}

func TestLandingOnAnObstacleIsCaughtWhereverItStands(t *testing.T) {
	for _, at := range []pair{{1, 2}, {8, 0}, {7, 7}} {
		for _, kind := range []string{"block", "hole"} {
			report := check(t, fmt.Sprintf("%s=%d,%d;steps=0..8", kind, at[0], at[1]), func(l *learner) {
				l.blocks, l.hobbled, l.landsLast = []pair{at}, kind == "block", true
			})
			if report.Verdict != run.WrongAnswer || !strings.Contains(text(t, report), "The target is a block or a hole") {
				t.Errorf("%s at %v:\n%s", kind, at, text(t, report))
			}
		}
	}
}

func TestANoteDoesNotBlame64BitsThatHoldEveryRightAnswer(t *testing.T) {
	if report := text(t, check(t, blocks, blocked(false), countsIn[int64])); !strings.Contains(report, "jump past") || strings.Contains(report, "BigInteger") {
		t.Error(report)
	}
}

func TestTheSameCausesAreNoAlternative(t *testing.T) {
	if report := text(t, check(t, "board=5x9", board(5, 9), reading(0, 0, 1), countsIn[int64])); strings.Contains(report, "Less likely") {
		t.Error(report)
	}
}

func TestRecursionIsSeenOnABusyMachine(t *testing.T) {
	const load = 7
	program := newLearner(takes(func(k float64) float64 { return load * (0.2 + 1e-9*math.Pow(6.5, k)) }))
	starved := func(ctx context.Context, job process.Job) (process.Result, error) {
		result, err := program.run(ctx, job)
		result.CPU /= load
		return result, err
	}
	if r := checkOn(t, horse(t, ""), running(starved, 2)); fmt.Sprint(r.Causes()) != "[exponential-time]" {
		t.Error(text(t, r))
	}
}

func TestFewTimeoutsAreWaitedFor(t *testing.T) {
	program, timeouts := newLearner(takes(recursion)), 0
	counting := func(ctx context.Context, job process.Job) (process.Result, error) {
		result, err := program.run(ctx, job)
		if result.Ending == process.TimedOut {
			timeouts++
		}
		return result, err
	}
	if _, err := Check(t.Context(), suiteOf(t, horse(t, "")), running(counting, 1)); err != nil || timeouts > 3 {
		t.Errorf("%d timeouts, error %v", timeouts, err)
	}
}

func TestRightAnswersWithABadEnding(t *testing.T) {
	for _, c := range []struct {
		flags   string
		ending  process.Ending
		verdict run.Verdict
		says    string
	}{
		{"steps=0..4", process.Crashed, run.RuntimeError, "The answer was right"},
		{"", process.TimedOut, run.TimeLimit, "did not end"},
	} {
		program := newLearner()
		endsBadly := func(ctx context.Context, job process.Job) (process.Result, error) {
			result, err := program.run(ctx, job)
			result.Ending = c.ending
			return result, err
		}
		report, err := Check(t.Context(), suiteOf(t, horse(t, c.flags)), running(endsBadly, 2))
		if err != nil || report.Verdict != c.verdict || len(report.Remarks) != 1 || !strings.Contains(report.Remarks[0].String(), c.says) {
			t.Errorf("report %+v, error %v", report, err)
		}
	}
}

func TestTimeoutThatDoesNotHappenAgain(t *testing.T) {
	program, calls := newLearner(), new(atomic.Int32)
	stalling := func(ctx context.Context, job process.Job) (process.Result, error) {
		if slices.Contains([]int32{1, 40, 90}, calls.Add(1)) {
			return process.Result{Ending: process.TimedOut}, nil
		}
		return program.run(ctx, job)
	}
	s := suiteOf(t, horse(t, ""))
	report, err := Check(t.Context(), s, running(stalling, 4))
	if err != nil || report.Verdict != run.Accepted || len(report.Runs) != len(s.Cases) {
		t.Errorf("report %+v, error %v", report, err)
	}
}

func TestRunnersErrorEndsTheCheck(t *testing.T) {
	broken := errors.New("no pipe")
	fail := func(context.Context, process.Job) (process.Result, error) { return process.Result{}, broken }
	if _, err := Check(t.Context(), suiteOf(t, horse(t, "")), running(fail, 2)); !errors.Is(err, broken) {
		t.Errorf("error %v", err)
	}
}
