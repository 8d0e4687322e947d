package batch

import (
	"context"
	"errors"
	"io"
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/queryfile"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/ask/verbose"
	"github.com/horsewalk/horsewalk/internal/message"
)

// The library decides how each goal is counted. Here it is only decided which queries are handed to it together.
const (
	// A query is answered at once, and its line is cached, if it is one of so few that it is likely to come again:
	// it has at most repeatingSteps moves, and there are at most repeatingQueries with no more moves than it has.
	repeatingSteps   = 128
	repeatingQueries = 1 << 14
	// Residues for more moves than this come from a recurrence, which every core can read, and not from one sweep.
	longestSweep = 1 << 24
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
	a.counter, err = problem.Board.Counter(a.query)
	if err != nil {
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
	mayRepeat := a.isLikelyToRepeat(q.Steps)
	if c := a.pipeline.open; a.canWait(mayRepeat) {
		if len(c.goals) == 0 {
			c.span, a.firstGoalAt = a.line, time.Now()
			// Exact counts are worked on one chunk at a time in any case, so that their memory does not add up.
			c.forSweep = q.Steps <= longestSweep || a.query.Mod == 0
		}
		c.add(q)
		return nil
	}
	if !mayRepeat { // it may be slow, and the earlier answers are not to wait for it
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
func (a *answerer) canWait(mayRepeat bool) bool {
	if a.Verbose || a.Probability || a.plain {
		return false
	}
	return len(a.pipeline.open.goals) > 0 || !mayRepeat || a.cache.full()
}

// isLikelyToRepeat reports whether queries of so many moves are few enough for the line cache.
// Recursion is left out, since it can be slow even for those.
func (a *answerer) isLikelyToRepeat(steps int64) bool {
	if steps > repeatingSteps || a.query.Method == horsewalk.MethodRecursion {
		return false
	}
	lengths := float64(steps) + 1
	width, height := float64(a.problem.Shape.Width), float64(a.problem.Shape.Height)
	if a.problem.Shape.Unbounded() {
		width, height = 4*lengths, 4*lengths // about the square that a horse can reach
	}
	return lengths*width*height <= repeatingQueries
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

// atLine adds a line's number to the error of its query. A remedy that lowers the steps names k, since no flag sets
// them.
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
