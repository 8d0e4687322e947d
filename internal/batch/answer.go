package batch

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask"
	"github.com/horsewalk/horsewalk/internal/parse"
	"github.com/horsewalk/horsewalk/internal/render"
)

const (
	// An occupied target gets a note the first time that it is asked for, up to this many targets.
	maxTargetNotes = 1000
	// Under a modulus, queries of up to this many moves are few enough to be likely to repeat.
	likelyToRepeat = 128
	// So many queries come before any is gathered with others: in a short batch each has its own progress and output.
	answeredSingly = 8
)

// answerer puts the answers to queries into parcels.
type answerer struct {
	Options
	problem *parse.Problem
	query   horsewalk.Query
	counter *horsewalk.Counter
	post    *post
	memo    memo
	meter   *meter

	reusable []byte // the last answer, if it is all that its query gave; else nil
	asked    int64
	noted    map[horsewalk.Point]bool
	work     []horsewalk.Work
}

func newAnswerer(problem *parse.Problem, options Options) (a *answerer, err error) {
	a = &answerer{Options: options, problem: problem, query: problem.Query, noted: map[horsewalk.Point]bool{}}
	if options.Progress != nil {
		a.meter = &meter{report: options.Progress, size: options.Size}
		a.query.Progress = a.meter.within
	}
	if options.Verbose {
		a.query.Report = func(w horsewalk.Work) { a.work = append(a.work, w) }
	}
	if a.counter, err = problem.Board.Counter(a.query); err != nil {
		return nil, err
	}
	a.post = newPost(a.counter, options.JSON)
	return a, nil
}

// answer adds one query to the open parcel.
func (a *answerer) answer(ctx context.Context, q query) error {
	a.reusable, a.asked = nil, a.asked+1
	if err := a.problem.CheckPoint("target", q.To); err != nil {
		return badLine(q.line, "%v", err)
	}
	if a.post.full() {
		if err := a.post.send(ctx); err != nil {
			return err
		}
	}
	if !a.isOrdinary(q.To) {
		a.noted[q.To] = true
		a.note(q.line, a.problem.TargetNote(q.To))
	}
	a.note(q.line, q.note)

	if a.canWait(q) {
		a.post.open.add(q.Goal, q.line)
		return nil
	}
	if a.mayTakeLong(q.Steps) {
		if err := a.post.send(ctx); err != nil {
			return err
		}
		defer a.meter.startQuery()()
	}
	if err := a.answerNow(ctx, q); err != nil {
		return atLine(q.line, err)
	}
	return nil
}

// canWait reports whether a query is better answered with others. Once one waits, all after it in its parcel must.
func (a *answerer) canWait(q query) bool {
	if a.query.Mod == 0 || a.Verbose || a.plain {
		return false
	}
	return len(a.post.open.goals) > 0 || a.asked > answeredSingly && (q.Steps > likelyToRepeat || a.memo.full())
}

// mayTakeLong tells, very roughly, whether earlier answers should be sent off before this one is worked out.
func (a *answerer) mayTakeLong(steps int64) bool {
	k := float64(steps)
	points := 16 * k * k // that a horse can reach
	if shape := a.problem.Shape; !shape.Unbounded() {
		points = float64(shape.Width * shape.Height)
	}
	return k*points > 1e5 || a.query.Method == horsewalk.MethodRecursion && steps > 5
}

func (a *answerer) answerNow(ctx context.Context, q query) error {
	var began time.Time
	if a.Verbose {
		began, a.work = time.Now(), nil
	}
	count, err := a.count(ctx, q.Goal)
	if err != nil {
		return err
	}
	p := a.post.open
	start := len(p.text)
	if p.text = appendAnswer(p.text, q.Goal, count, a.JSON); q.note == "" {
		a.reusable = p.text[start:]
	}
	if a.Verbose {
		return a.explain(ctx, q, count, time.Since(began))
	}
	return nil
}

func (a *answerer) count(ctx context.Context, goal horsewalk.Goal) (render.Count, error) {
	if !a.Probability {
		digits, err := a.counter.CountDecimal(ctx, goal.To, goal.Steps)
		return render.Count{Digits: digits}, err
	}
	chance, count, err := a.problem.Board.Probability(ctx, aimed(a.query, goal))
	if err != nil {
		return render.Count{}, err
	}
	return render.Count{Digits: string(horsewalk.AppendDecimal(nil, count)), Chance: chance}, nil
}

func aimed(q horsewalk.Query, goal horsewalk.Goal) horsewalk.Query {
	q.To, q.Steps = horsewalk.At(goal.To), horsewalk.Exactly(goal.Steps)
	return q
}

// appendAnswer writes an answer as a single query's is written, but for the target in JSON.
func appendAnswer(dst []byte, goal horsewalk.Goal, count render.Count, json bool) []byte {
	if !json {
		return count.AppendText(dst)
	}
	count.Steps = strconv.FormatInt(goal.Steps, 10)
	dst = strconv.AppendInt(append(dst, `{"to":[`...), int64(goal.To.X), 10)
	dst = append(strconv.AppendInt(append(dst, ','), int64(goal.To.Y), 10), ']')
	brace := len(dst)
	dst = count.AppendJSON(dst)
	dst[brace] = ','
	return dst
}

// explain adds the lines of --verbose, and sends them off with their answer.
func (a *answerer) explain(ctx context.Context, q query, count render.Count, elapsed time.Duration) error {
	a.note(q.line, strings.Join(ask.DescribeWork(a.work, elapsed), "; "))
	if count.Chance != nil {
		a.note(q.line, "probability: "+render.Decimal(count.Chance))
	}
	if count.Digits == "0" {
		reason, err := ask.WhyZero(ctx, a.problem.Board, aimed(a.problem.Query, q.Goal))
		if err != nil {
			return err
		}
		a.note(q.line, "why 0: "+reason)
	}
	return a.post.send(ctx)
}

func (a *answerer) note(line int64, text string) {
	if text != "" {
		a.post.open.notes = append(a.post.open.notes, fmt.Sprintf("line %d: %s", line, text))
	}
}
