package horsewalk_test

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk"
)

func wantInputError(t *testing.T, err error, field, words string) {
	t.Helper()
	if bad, ok := errors.AsType[*horsewalk.InputError](err); !ok || bad.Field != field || !strings.Contains(bad.Reason, words) {
		t.Errorf("error %#v, want an InputError on %s with %q in it", err, field, words)
	}
}

func TestBadLayouts(t *testing.T) {
	for _, c := range []struct {
		layout       horsewalk.Layout
		field, words string
	}{
		{horsewalk.Layout{Width: 5}, "Height", "5x0"},
		{horsewalk.Layout{Width: -1, Height: -1}, "Width", "-1x-1"},
		{horsewalk.Layout{Width: 3, Height: 3, Unbounded: true}, "Unbounded", "3x3"},
		{horsewalk.Layout{Piece: horsewalk.Custom()}, "Piece", "no move"},
		{horsewalk.Layout{Piece: horsewalk.Custom(pt(1, 2), pt(0, 1), pt(1, 2))}, "Piece", "1,2 is given twice"},
		{horsewalk.Layout{Piece: horsewalk.Leaper(math.MinInt, 1)}, "Piece", "too long"},
		{horsewalk.Layout{Blocks: []point{{9, 0}}}, "Blocks", "10x9"},
		{horsewalk.Layout{Unbounded: true, Holes: []point{{math.MaxInt, 0}}}, "Holes", "too far out"},
	} {
		_, err := horsewalk.NewBoard(c.layout)
		wantInputError(t, err, c.field, c.words)
	}
	for _, l := range []horsewalk.Layout{{Width: 9, Height: 1e9 + 1}, {Width: math.MaxInt, Height: math.MaxInt}, {Piece: horsewalk.Custom(wall(0, 128)...)}} {
		if _, err := horsewalk.NewBoard(l); !isLimit(err) {
			t.Errorf("a %dx%d board: error %v, want a LimitError", l.Width, l.Height, err)
		}
	}
}

func isLimit(err error) bool { return errors.As(err, new(*horsewalk.LimitError)) }

func TestBadQueries(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{Holes: []point{{5, 5}}})
	for _, c := range []struct {
		change       func(*horsewalk.Query)
		field, words string
	}{
		{func(q *horsewalk.Query) { q.To = horsewalk.Points{} }, "To", "no target"},
		{func(q *horsewalk.Query) { q.To = horsewalk.At(pt(9, 8)) }, "To", "10x9"},
		{func(q *horsewalk.Query) { q.From = horsewalk.At(pt(5, 5)) }, "From", "5,5 is on a hole"},
		{func(q *horsewalk.Query) { q.From = horsewalk.At(pt(-1, 0)) }, "From", "-1,0"},
		{func(q *horsewalk.Query) { q.Steps = horsewalk.Steps{} }, "Steps", "not given"},
		{func(q *horsewalk.Query) { q.Steps = horsewalk.Exactly(-1) }, "Steps", "-1"},
		{func(q *horsewalk.Query) { q.Steps = horsewalk.Between(5, 3) }, "Steps", "5..3"},
		{func(q *horsewalk.Query) { q.Mod = 1<<63 + 1 }, "Mod", "2^63"},
		{func(q *horsewalk.Query) { q.Method = "guess" }, "Method", "guess"},
		{func(q *horsewalk.Query) { q.MaxMemory = -1 }, "MaxMemory", "-1"},
		{func(q *horsewalk.Query) { q.MaxTime = -time.Second }, "MaxTime", "-1s"},
	} {
		q := horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: horsewalk.Exactly(10)}
		c.change(&q)
		_, err := b.Count(t.Context(), q)
		wantInputError(t, err, c.field, c.words)
	}
	_, err := new(horsewalk.Board).Count(t.Context(), horsewalk.Query{})
	wantInputError(t, err, "Board", "NewBoard")
}

// question puts a query to a board, and returns the error that comes before any answer.
type question func(context.Context, *horsewalk.Board, horsewalk.Query) error

func errorOf[T any](_ T, err error) error { return err }

func firstError[T any](stream iter.Seq2[T, error]) error {
	for _, err := range stream {
		return err
	}
	return nil
}

var questions = map[string]question{
	"Count": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		return errorOf(b.Count(ctx, q))
	},
	"Probability": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		_, _, err := b.Probability(ctx, q)
		return err
	},
	"Counter": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		c, err := b.Counter(q)
		if err != nil {
			return err
		}
		k, _, _ := q.Steps.Range()
		return errorOf(c.Count(ctx, q.To.List()[0], k))
	},
	"Table": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		return firstError(b.Table(ctx, q))
	},
	"Sequence": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		return firstError(b.Sequence(ctx, q, 1))
	},
	"Walks": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		return firstError(b.Walks(ctx, q, big.NewInt(1)))
	},
	"Sample": func(ctx context.Context, b *horsewalk.Board, q horsewalk.Query) error {
		return firstError(b.Sample(ctx, q, 1))
	},
}

func TestOversizedWorkIsRefused(t *testing.T) {
	for name, ask := range questions {
		for _, l := range []horsewalk.Layout{{}, {Unbounded: true}, {Width: 4096, Height: 4096}, {Width: 1 << 22, Height: 4}} {
			for _, k := range []int64{1e12, math.MaxInt64 - 1} {
				for _, method := range []horsewalk.Method{horsewalk.MethodAuto, horsewalk.MethodTable, horsewalk.MethodRecursion} {
					q := horsewalk.Query{To: horsewalk.At(pt(2, 2)), Steps: horsewalk.Exactly(k), Method: method}
					if err := ask(t.Context(), newBoard(t, l), q); !isLimit(err) || strings.Contains(err.Error(), "NaN") || strings.Contains(err.Error(), "Inf") {
						t.Errorf("%s, %d moves by %s on %+v: error %v", name, k, method, l, err)
					}
				}
			}
		}
	}
	if _, err := newBoard(t, horsewalk.Layout{Width: 2000, Height: 2000}).Recurrence(t.Context(), horsewalk.Query{To: horsewalk.Anywhere()}); !isLimit(err) {
		t.Errorf("Recurrence: error %v", err)
	}
	pass := newBoard(t, horsewalk.Layout{Piece: horsewalk.Custom(pt(0, 0))})
	if _, err := pass.Count(t.Context(), horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.Exactly(2e7), Method: horsewalk.MethodRecursion, MaxMemory: 1 << 40}); !isLimit(err) {
		t.Errorf("a recursion deeper than the stack: error %v", err)
	}
}

func TestEachRemedyWorks(t *testing.T) {
	b := newBoard(t, horsewalk.Layout{})
	for want, q := range map[string]horsewalk.Query{
		"Mod Steps":            {Steps: horsewalk.Exactly(1e18), MaxMemory: 1 << 24, MaxTime: 50 * time.Millisecond},
		"Method Steps":         {Steps: horsewalk.Exactly(40), Method: horsewalk.MethodRecursion, MaxTime: 10 * time.Millisecond},
		"Method Steps MaxTime": {Steps: horsewalk.Exactly(8), Method: horsewalk.MethodRecursion, MaxTime: time.Millisecond},
		"Mod Steps MaxMemory":  {Steps: horsewalk.Exactly(3000), Method: horsewalk.MethodTable, MaxMemory: 1 << 18},
	} {
		q.To = horsewalk.At(pt(7, 7))
		limit, ok := errors.AsType[*horsewalk.LimitError](errorOf(b.Count(t.Context(), q)))
		if !ok {
			t.Fatalf("%+v was not refused", q)
		}
		var fields []string
		for _, remedy := range limit.Remedies {
			fields = append(fields, remedy.Field)
			if _, err := b.Count(t.Context(), apply(t, q, remedy)); err != nil {
				t.Errorf("with %v: %v", remedy, err)
			}
		}
		if !slices.Equal(fields, strings.Fields(want)) {
			t.Errorf("%v: want the remedies %s", limit, want)
		}
	}
}

func TestRemediesKeepToTheQuestion(t *testing.T) {
	refusal := func(err error) string {
		if !isLimit(err) {
			t.Fatalf("error %v", err)
		}
		return err.Error()
	}
	large, corner := newBoard(t, horsewalk.Layout{Width: 200, Height: 200}), horsewalk.At(pt(199, 199))
	if got := refusal(errorOf(large.Distances(t.Context(), horsewalk.Query{Steps: horsewalk.Exactly(99), Method: horsewalk.MethodJump, MaxMemory: 1 << 10}))); !strings.HasSuffix(got, "try MaxMemory 243KiB") {
		t.Errorf("fields that play no part: %s", got)
	}
	if got := refusal(firstError(large.Sample(t.Context(), horsewalk.Query{To: corner, Steps: horsewalk.Shortest(), MaxMemory: 2 << 20}, 1))); strings.Contains(got, "Steps") {
		t.Errorf("the shortest walks: %s", got)
	}
	holed := newBoard(t, horsewalk.Layout{Width: 200, Height: 200, Holes: []point{{1, 2}}}) // so that it takes a search
	if got := refusal(errorOf(holed.Distance(t.Context(), horsewalk.Query{To: corner, MaxMemory: 1 << 10, MaxTime: time.Microsecond}))); !strings.Contains(got, "raising both") {
		t.Errorf("both limits: %s", got)
	}
	if got := refusal(firstError(newBoard(t, horsewalk.Layout{}).Table(t.Context(), horsewalk.Query{Steps: horsewalk.Between(1e12-1, 1e12)}))); !strings.Contains(got, "999..") {
		t.Errorf("two layers: %s", got)
	}
	strip := newBoard(t, horsewalk.Layout{Width: 1e9, Height: 8, Piece: horsewalk.Leaper(4, 5)})
	if got := refusal(errorOf(strip.Distance(t.Context(), horsewalk.Query{To: horsewalk.At(pt(9e8, 3)), MaxTime: 50 * time.Millisecond}))); strings.Contains(got, "Mod") {
		t.Errorf("a distance has no modulus: %s", got)
	}
	wide := newBoard(t, horsewalk.Layout{Width: 5e6, Height: 5e6, Piece: horsewalk.Leaper(1, 3)})
	if got := refusal(errorOf(wide.Distance(t.Context(), horsewalk.Query{To: horsewalk.At(pt(4999999, 4999999)), MaxMemory: 3 << 20}))); !strings.Contains(got, "try MaxMemory") {
		t.Errorf("room to search around the ends: %s", got)
	}
}

func TestASuggestedTimeIsEnough(t *testing.T) {
	for side := 1000; side <= 2000; side += 500 { // their estimates are whole milliseconds
		b, q := newBoard(t, horsewalk.Layout{Width: side, Height: side}), horsewalk.Query{MaxTime: time.Millisecond}
		limit, ok := errors.AsType[*horsewalk.LimitError](errorOf(b.Distances(t.Context(), q)))
		if !ok || !strings.Contains(limit.Reason, "the limit is 1 ms") {
			t.Fatalf("error %v", limit)
		}
		if _, err := b.Distances(t.Context(), apply(t, q, limit.Remedies[0])); err != nil {
			t.Error(err)
		}
	}
}

func apply(t *testing.T, q horsewalk.Query, r horsewalk.Remedy) horsewalk.Query {
	var err error
	var n int64
	switch r.Field {
	case "Mod":
		q.Mod, err = strconv.ParseUint(r.Value, 10, 64)
	case "Method":
		q.Method = horsewalk.Method(r.Value)
	case "Steps":
		first, last, _ := strings.Cut(r.Value, "..")
		from, fromErr := strconv.ParseInt(first, 10, 64)
		n, err = strconv.ParseInt(cmp.Or(last, first), 10, 64)
		q.Steps, err = horsewalk.Between(from, n), errors.Join(fromErr, err)
	case "MaxTime":
		q.MaxTime, err = time.ParseDuration(r.Value)
	case "MaxMemory":
		n, err = strconv.ParseInt(strings.TrimRight(r.Value, "KMiB"), 10, 64)
		if q.MaxMemory = n << 10; strings.HasSuffix(r.Value, "MiB") {
			q.MaxMemory = n << 20
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// Each job is cancelled when it first reports progress.
func TestLongJobsObeyTheirContext(t *testing.T) {
	for name, c := range map[string]struct {
		question string
		query    horsewalk.Query
	}{
		"recursion":  {"Count", horsewalk.Query{Steps: horsewalk.Exactly(16), Method: horsewalk.MethodRecursion}},
		"table":      {"Count", horsewalk.Query{Steps: horsewalk.Exactly(4e5), Method: horsewalk.MethodTable}},
		"word table": {"Count", horsewalk.Query{Steps: horsewalk.Exactly(1e11), Method: horsewalk.MethodTable, Mod: 97}},
		"layers":     {"Table", horsewalk.Query{Steps: horsewalk.Exactly(4e5), Method: horsewalk.MethodTable}},
		"sequence":   {"Sequence", horsewalk.Query{Steps: horsewalk.Exactly(4e5), Method: horsewalk.MethodTable}},
		"sample":     {"Sample", horsewalk.Query{Steps: horsewalk.Exactly(4000)}},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		q := c.query
		q.To, q.MaxTime, q.MaxMemory, q.Progress = horsewalk.At(pt(7, 7)), math.MaxInt64, math.MaxInt64, func(float64) { cancel() }
		if err := questions[c.question](ctx, newBoard(t, horsewalk.Layout{}), q); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: error %v", name, err)
		}
		cancel()
	}
}

func TestAutoPicksTheMethodThatWins(t *testing.T) {
	for _, c := range []struct {
		side int
		k    int64
		mod  uint64
		want horsewalk.Method
	}{
		{9, 10, 0, horsewalk.MethodTable},
		{9, 20000, 0, horsewalk.MethodJump},
		{9, 1e9, 97, horsewalk.MethodJump},
		{100, 100, 97, horsewalk.MethodTable},
	} {
		var got horsewalk.Work
		q := horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: horsewalk.Exactly(c.k), Mod: c.mod, Report: func(w horsewalk.Work) { got = w }}
		if _, err := newBoard(t, horsewalk.Layout{Width: c.side, Height: c.side}).Count(t.Context(), q); err != nil || got.Method != c.want || got.Amount <= 0 {
			t.Errorf("%+v: %+v, %v", c, got, err)
		}
	}
}

func TestZeroValuesDoNotPanic(t *testing.T) {
	var c horsewalk.Counter
	wantInputError(t, errorOf(c.Count(t.Context(), pt(7, 7), 10)), "Counter", "Board.Counter")
	wantInputError(t, errorOf(c.Residues(t.Context(), nil, nil)), "Counter", "Board.Counter")
	wantInputError(t, firstError(c.Decimals(t.Context(), nil)), "Counter", "Board.Counter")
	var l horsewalk.Layer
	var d horsewalk.Distances
	if l.At(pt(0, 0)).Sign() != 0 || d.At(pt(0, 0)) != -1 || len(maps.Collect(l.All()))+len(maps.Collect(d.All())) != 0 {
		t.Error("a zero Layer or Distances is not empty")
	}
}

func TestErrorsMadeAlikeAreEqual(t *testing.T) {
	made := func() horsewalk.InputError {
		bad, _ := errors.AsType[*horsewalk.InputError](errorOf(horsewalk.Ways(9, 0, 1)))
		return *bad
	}
	if a, b := made(), made(); a != b {
		t.Errorf("%#v differs from %#v", a, b)
	}
}

func TestEstimateAgreesWithTheLimits(t *testing.T) {
	b, q := newBoard(t, horsewalk.Layout{}), horsewalk.Query{To: horsewalk.At(pt(7, 7)), Steps: horsewalk.Exactly(500), Method: horsewalk.MethodJump}
	estimate, err := b.Estimate(t.Context(), q)
	if q.MaxTime, q.MaxMemory = estimate.Time, estimate.Memory; err != nil || errorOf(b.Count(t.Context(), q)) != nil {
		t.Fatalf("%+v, %v: the count does not fit its estimate", estimate, err)
	}
	q.MaxTime /= 100
	if limit, ok := errors.AsType[*horsewalk.LimitError](errorOf(b.Estimate(t.Context(), q))); !ok || limit.Estimate.Time <= q.MaxTime {
		t.Errorf("with too little time: %+v", limit)
	}
}
