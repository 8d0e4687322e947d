package batch

import (
	"context"
	"errors"
	"io"
	"math"
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/queryfile"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/ask/verbose"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	likelyToRepeat = 128     // queries of up to this many moves are few enough to be likely to repeat,
	repeatingCells = 1 << 14 // if their table has no more cells than this
	quickCells     = 1e5     // a table of this many cells takes no time that anyone would notice
	hopelessCells  = 1e11    // and for one of more, a sweep is unlikely to be the way
)

// answerer puts the answers to queries into chunks.
type answerer struct {
	Options
	problem  *parse.Problem
	query    horsewalk.Query
	counter  *horsewalk.Counter
	pipeline *pipeline
	cache    lineCache
	progress *inputProgress

	plainQuery  [1]queryfile.Query // scratch
	lastAnswer  []byte             // nil if the last query waits to be answered with others
	line        span               // of the input, the one being answered
	firstGoalAt time.Time          // of the open chunk
	work        []horsewalk.Work
}

func newAnswerer(problem *parse.Problem, in io.Reader, options Options) (a *answerer, err error) {
	a = &answerer{Options: options, problem: problem, query: problem.Query, progress: newInputProgress(in, options)}
	if options.Progress != nil {
		a.query.Progress = a.progress.within
	}
	if options.Verbose {
		a.query.Report = func(w horsewalk.Work) { a.work = append(a.work, w) }
	}
	if a.counter, err = problem.Board.Counter(a.query); err != nil {
		return nil, err
	}
	a.pipeline = newPipeline(a.answerGoals)
	return a, nil
}

// answer adds one query to the open chunk.
func (a *answerer) answer(ctx context.Context, q queryfile.Query) error {
	a.lastAnswer = nil
	if err := a.pipeline.sendIfFull(ctx); err != nil {
		return err
	}
	cells := a.cells(q.Steps)
	if c := a.pipeline.open; a.canWait(q, cells) {
		if len(c.goals) == 0 {
			c.span, a.firstGoalAt = a.line, time.Now()
			c.forSweep = cells < hopelessCells || a.query.Mod == 0 // long exact counts must not share the memory
		}
		c.add(q)
		return nil
	}
	if cells > quickCells { // earlier answers are not to wait for this one
		if err := a.pipeline.send(ctx); err != nil {
			return err
		}
		defer a.progress.startWork(a.line)()
	}
	if err := a.answerNow(ctx, q); err != nil {
		return atLine(q.Line, err)
	}
	return nil
}

// canWait reports whether a query is better answered with others. Once one waits, all after it in its chunk must.
func (a *answerer) canWait(q queryfile.Query, cells float64) bool {
	if a.Verbose || a.Probability || a.plain {
		return false
	}
	return len(a.pipeline.open.goals) > 0 || cells > repeatingCells || q.Steps > likelyToRepeat || a.cache.full()
}

// cells tells, very roughly, how much work a query is by itself.
func (a *answerer) cells(steps int64) float64 {
	k := float64(steps) + 1 // the layers
	if a.query.Method == horsewalk.MethodRecursion {
		return math.Pow(8, k-1)
	}
	if shape := a.problem.Shape; !shape.Unbounded() {
		return k * float64(shape.Width) * float64(shape.Height)
	}
	return k * 16 * k * k // the points that a horse can reach
}

// answerGoals answers the goals of a chunk.
func (a *answerer) answerGoals(ctx context.Context, c *chunk) error {
	if c.forSweep || len(c.goals) == 1 {
		defer a.progress.startWork(c.span)()
	}
	answered := 0
	for digits, err := range a.counter.Decimals(ctx, c.goals) {
		if err != nil {
			return atLine(c.lines[min(answered, len(c.lines)-1)], err)
		}
		c.put(ctx, func(text []byte) []byte {
			if a.JSON {
				return appendAnswer(text, c.goals[answered], render.Count{Digits: string(digits)}, true)
			}
			return append(append(text, digits...), '\n')
		})
		answered++
	}
	return nil
}

func (a *answerer) answerNow(ctx context.Context, q queryfile.Query) error {
	var began time.Time
	if a.Verbose {
		began, a.work = time.Now(), nil
	}
	count, err := a.count(ctx, q.Goal)
	if err != nil {
		return err
	}
	c := a.pipeline.open
	start := len(c.text)
	c.text = appendAnswer(c.text, q.Goal, count, a.JSON)
	a.lastAnswer = c.text[start:]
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
	count.Steps, count.To = strconv.FormatInt(goal.Steps, 10), &goal.To
	return count.AppendJSON(dst)
}

// explain adds the lines of --verbose, and sends them off with their answer.
func (a *answerer) explain(ctx context.Context, q queryfile.Query, count render.Count, elapsed time.Duration) error {
	a.pipeline.open.note(q.Line, message.Join("%v; %v", verbose.WorkLines(a.work, elapsed)...))
	if count.Chance != nil {
		a.pipeline.open.note(q.Line, message.New("probability: %s", render.Decimal(count.Chance)))
	}
	if count.Digits == "0" {
		reason, err := verbose.WhyZero(message.WithPrinter(ctx, a.Printer), a.problem.Board, aimed(a.problem.Query, q.Goal))
		if err != nil {
			return err
		}
		a.pipeline.open.note(q.Line, message.New("why 0: %v", reason))
	}
	return a.pipeline.send(ctx)
}

// atLine adds a line's number to the error of its query. A remedy that lowers the steps names k, since no flag sets them.
func atLine(line int64, err error) error {
	if limit, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		err = parse.LimitErrorf("%v", parse.WordLimit(limit, func(r horsewalk.Remedy) message.Text {
			if r.Field == "Steps" {
				return message.Verbatim("k = " + r.Value)
			}
			return parse.RemedyFlag(r)
		}))
	}
	return queryfile.AtLine(line, err)
}
