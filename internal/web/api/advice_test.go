package api

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
)

// smallLimits make the advised jobs quick. No test depends on the clock, since the deadline is far off.
func smallLimits() Limits {
	l := UsualLimits()
	l.Time, l.ReplyBytes, l.Deadline = 200*time.Millisecond, 1<<20, time.Hour
	return l
}

func advisedK(t *testing.T, r *Request) string {
	t.Helper()
	got := refusal(t, r)
	k := regexp.MustCompile(`try k = (\d+) or less`).FindStringSubmatch(got.Error)
	if k == nil || got.Parameter != "steps" {
		t.Fatalf("%v: got %v, want advice on k", r.flags, got)
	}
	return k[1]
}

func TestOneKIsAdvisedAndWorksInEveryView(t *testing.T) {
	views := []string{"view=table", "view=calls", "view=calls&remember=1&call=0.1.0&open=1&open=2"}
	for _, board := range []string{
		"", "piece=king", "board=5x5", "board=19x19", "board=40x40&piece=king", "board=1x40&moves=0,1+0,-1+0,0",
	} {
		k := advisedK(t, NewRequest("/page/scene", board+"&steps=1e6", smallLimits()))
		for _, other := range []string{"steps=1e30", "steps=999999&view=calls"} {
			if got := advisedK(t, NewRequest("/page/scene", board+"&"+other, smallLimits())); got != k {
				t.Errorf("%s: %s is told k = %s, but steps=1e6 is told %s", board, other, got, k)
			}
		}
		for _, view := range views {
			query := board + "&steps=" + k + "&" + view
			if _, err := NewRequest("/page/scene", query, smallLimits()).Answer(t.Context()); err != nil {
				t.Errorf("%s: %v", query, err)
			}
		}
		if _, err := NewRequest("/page/cost", board+"&steps="+k, UsualLimits()).Answer(t.Context()); err != nil {
			t.Errorf("%s: the cost at k = %s: %v", board, k, err)
		}
	}
}

func TestEveryLimitGivesTheSameAdvice(t *testing.T) {
	limits := smallLimits()
	limits.Time, limits.ReplyBytes = time.Minute, 100<<10
	want := advisedK(t, NewRequest("/page/scene", "steps=1e7&max-time=1s", limits))

	// The estimate admits this job, and then its reply is too long.
	if got := advisedK(t, NewRequest("/page/scene", "steps=3000&max-time=1s", limits)); got != want {
		t.Errorf("a long reply is told k = %s, want %s", got, want)
	}

	stopped := NewRequest("/page/scene", "steps=3000&max-time=1s", limits)
	outOfTime := func(context.Context, *problem) (any, error) { return nil, context.DeadlineExceeded }
	stopped.route = jsonRoute(outOfTime, limits)
	if got := advisedK(t, stopped); got != want {
		t.Errorf("a stopped job is told k = %s, want %s", got, want)
	}
}

func TestTooManyLongRowsAreBlamedOnTheTree(t *testing.T) {
	k := advisedK(t, NewRequest("/page/scene", "steps=1e6", smallLimits()))
	thereAndBack := "1.6" + strings.Repeat(".1.6", 150)
	query := fmt.Sprintf("steps=%s&view=calls&open=%s", k, thereAndBack)
	if got := refusal(t, NewRequest("/page/scene", query, smallLimits())); got.Parameter != "open" {
		t.Errorf("got %v", got)
	}
}

func TestAdviceForAWalkWorks(t *testing.T) {
	const query = "walk=random&max-memory=4MiB&steps="
	got := refusal(t, NewRequest("/page/scene", query+"10000", UsualLimits()))
	k := regexp.MustCompile(`so long a walk: try k = (\d+)`).FindStringSubmatch(got.Error)
	if k == nil || got.Parameter != "walk" {
		t.Fatalf("got %v", got)
	}
	if walk := sceneOf(t, query+k[1]).Walk; fmt.Sprint(len(walk)-1) != k[1] {
		t.Errorf("the walk has %d points at k = %s", len(walk), k[1])
	}
}
