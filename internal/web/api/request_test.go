package api

import (
	"context"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

func answer[T any](t *testing.T, path, query string) (got T) {
	t.Helper()
	reply, err := NewRequest(path, query, UsualLimits()).Answer(t.Context())
	if err != nil || json.Unmarshal(reply, &got) != nil || strings.Contains(string(reply), "null") {
		t.Fatalf("%s?%s: got %.300s, %v", path, query, reply, err)
	}
	return got
}

func refusal(t *testing.T, r *Request) (got Refusal) {
	t.Helper()
	reply, err := r.Answer(t.Context())
	if err == nil || json.Unmarshal(r.Refuse(err), &got) != nil {
		t.Fatalf("%v: got %.300s, %v; want a refusal", r.flags, reply, err)
	}
	return got
}

func TestJobThatOutrunsItsEstimateIsStopped(t *testing.T) {
	l := UsualLimits()
	l.Deadline = 2 * time.Millisecond
	r := NewRequest("", "", l)
	r.route = func(ctx context.Context, _ parse.Flags, _ io.Writer) error {
		<-ctx.Done()
		return ctx.Err()
	}
	if got := refusal(t, r); !strings.Contains(got.Error, "stopped at the limit of 2ms") {
		t.Errorf("got %v", got)
	}
}
