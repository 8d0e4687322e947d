package judge

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/suite"
	"github.com/horsewalk/horsewalk/internal/message"
)

type pair = [2]int

func horseMoves() []pair {
	return []pair{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
}

// learner is a program as a learner writes it, with room for mistakes. It shares no code with the models.
type learner struct {
	width, height int
	start         pair
	moves         []pair
	blocks        []pair
	hobbled       bool
	fromTarget    bool // it fills the table from the target, by the moves as they are listed
	stopAtGoal    bool
	landsLast     bool // it looks for a block only on the point that it leaves

	format string // of its input
	read   func(x, y, k int) (int, int, int)
	add    func(sum, term *big.Int)
	settle func(entry *big.Int)
	atMost bool
	print  func(n *big.Int, x, y, k int) string

	offBoard process.Result               // what it does for a target that is not in its table
	crashes  func(x, y, k int) bool       // if set
	duration func(k int) time.Duration    // as its runs are reported; they take no real time
	mu       sync.Mutex                   // guards tables
	tables   map[pair][]map[pair]*big.Int // by the point where the table begins
}

// A habit changes a learner.
type habit func(*learner)

func newLearner(habits ...habit) *learner {
	l := &learner{
		width: 9, height: 10, moves: horseMoves(), format: "%d %d %d\n",
		read:     func(x, y, k int) (int, int, int) { return x, y, k },
		add:      func(sum, term *big.Int) { sum.Add(sum, term) },
		settle:   func(*big.Int) {},
		print:    func(n *big.Int, _, _, _ int) string { return n.String() },
		offBoard: process.Result{Ending: process.Crashed, Status: message.Verbatim("exit status 1"), Stderr: "index out of range\n"},
		duration: func(int) time.Duration { return time.Millisecond },
		tables:   map[pair][]map[pair]*big.Int{},
	}
	for _, h := range habits {
		h(l)
	}
	return l
}

func (l *learner) inTable(p pair) bool {
	return 0 <= p[0] && p[0] < l.width && 0 <= p[1] && p[1] < l.height
}

func (l *learner) entry(seed, goal pair, k int) *big.Int {
	key := seed
	if l.stopAtGoal && !l.fromTarget {
		key = goal
	}
	if l.tables[key] == nil {
		l.tables[key] = []map[pair]*big.Int{{seed: big.NewInt(1)}}
	}
	for len(l.tables[key]) <= k {
		l.tables[key] = append(l.tables[key], l.next(l.tables[key][len(l.tables[key])-1], goal))
	}
	return new(big.Int).Set(cmp.Or(l.tables[key][k][goal], new(big.Int)))
}

func (l *learner) next(last map[pair]*big.Int, goal pair) map[pair]*big.Int {
	next := map[pair]*big.Int{}
	for p, n := range last {
		for _, m := range l.moves {
			q, leg := pair{p[0] + m[0], p[1] + m[1]}, pair{p[0] + m[0]/2, p[1] + m[1]/2}
			if !l.inTable(q) || slices.Contains(l.blocks, p) || l.hobbled && slices.Contains(l.blocks, leg) || l.stopAtGoal && p == goal {
				continue
			}
			next[q] = cmp.Or(next[q], new(big.Int))
			l.add(next[q], n)
		}
	}
	for _, n := range next {
		l.settle(n)
	}
	return next
}

func (l *learner) run(_ context.Context, job process.Job) (process.Result, error) {
	var x, y, k int
	if _, err := fmt.Sscanf(job.Input, l.format, &x, &y, &k); err != nil {
		return process.Result{Ending: process.Crashed, Status: message.Verbatim("exit status 1"), Stderr: "ValueError"}, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	took := l.duration(k)
	if took > job.Timeout {
		return process.Result{Ending: process.TimedOut, Wall: job.Timeout, CPU: job.Timeout}, nil
	}
	if l.crashes != nil && l.crashes(x, y, k) {
		return process.Result{Ending: process.Crashed, Status: message.Verbatim("exit status 1")}, nil
	}
	a, b, steps := l.read(x, y, k)
	if !l.inTable(pair{a, b}) || steps < 0 {
		result := l.offBoard
		result.Wall, result.CPU = took, took
		return result, nil
	}
	return process.Result{Stdout: l.print(l.ways(pair{a, b}, steps), x, y, k) + "\n", Wall: took, CPU: took}, nil
}

func (l *learner) ways(target pair, k int) *big.Int {
	if slices.Contains(l.blocks, target) && !l.landsLast {
		return new(big.Int)
	}
	seed, goal := l.start, target
	if l.fromTarget {
		seed, goal = goal, seed
	}
	n := l.entry(seed, goal, k)
	for j := 0; l.atMost && j < k; j++ {
		l.add(n, l.entry(seed, goal, j))
	}
	return n
}

func board(width, height int) habit { return func(l *learner) { l.width, l.height = width, height } }
func moving(moves ...pair) habit    { return func(l *learner) { l.moves = moves } }
func backward(l *learner)           { l.fromTarget = true }
func atMost(l *learner)             { l.atMost = true }
func stopsAtGoal(l *learner)        { l.atMost, l.stopAtGoal = true, true }

func offBoardPrints(text string) habit {
	return func(l *learner) { l.offBoard = process.Result{Stdout: text} }
}

func reading(dx, dy, dk int) habit {
	return func(l *learner) {
		read := l.read
		l.read = func(x, y, k int) (int, int, int) { return read(x+dx, y+dy, k+dk) }
	}
}

func readsYFirst(l *learner) { l.read = func(x, y, k int) (int, int, int) { return y, x, k } }

func countsIn[T int32 | uint32 | int64 | uint64](l *learner) {
	l.add = func(sum, term *big.Int) {
		if total := T(sum.Int64()) + T(term.Int64()); total < 0 {
			sum.SetInt64(int64(total))
		} else {
			sum.SetUint64(uint64(total))
		}
	}
}

func countsInFloat[T float32 | float64](format string) habit {
	toFloat := func(n *big.Int) T { f, _ := n.Float64(); return T(f) }
	return func(l *learner) {
		l.add = func(sum, term *big.Int) { big.NewFloat(float64(toFloat(sum) + toFloat(term))).Int(sum) }
		l.print = func(n *big.Int, _, _, _ int) string { return fmt.Sprintf(format, toFloat(n)) }
	}
}

func countsInLongDouble(l *learner) {
	l.add = func(sum, term *big.Int) { new(big.Float).SetPrec(64).SetInt(sum.Add(sum, term)).Int(sum) }
}

func reduces(mod int64) habit {
	return func(l *learner) { l.settle = func(n *big.Int) { n.Rem(n, big.NewInt(mod)) } }
}

// prints puts a text in place of the answer where a condition holds. A %s in it stands for the answer.
func prints(text string, when func(n *big.Int, x, y, k int) bool) habit {
	return func(l *learner) {
		before := l.print
		l.print = func(n *big.Int, x, y, k int) string {
			if when == nil || when(n, x, y, k) {
				return strings.ReplaceAll(text, "%s", before(n, x, y, k))
			}
			return before(n, x, y, k)
		}
	}
}

func takes(duration func(k float64) float64) habit {
	return func(l *learner) {
		l.duration = func(k int) time.Duration { return time.Duration(min(duration(float64(k)), 1e6) * float64(time.Second)) }
	}
}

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

func suiteOf(t *testing.T, p *problem.Problem) *suite.Suite {
	t.Helper()
	s, err := suite.New(t.Context(), p, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

type runner = func(context.Context, process.Job) (process.Result, error)

func running(program runner, workers int) Options {
	return Options{Options: run.Options{Run: program, Whole: true, Timeout: 2 * time.Second, Workers: workers}}
}

func checkOn(t *testing.T, p *problem.Problem, options Options) *report.Report {
	t.Helper()
	r, err := Check(t.Context(), suiteOf(t, p), options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func check(t *testing.T, flags string, habits ...habit) *report.Report {
	t.Helper()
	return checkOn(t, horse(t, flags), running(newLearner(habits...).run, 2))
}

// text returns a report with single spaces between its words.
func text(t *testing.T, r *report.Report) string {
	t.Helper()
	var out strings.Builder
	if err := r.WriteText(&out, report.Style{}); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(out.String()), " ")
}
