package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/horsewalk/horsewalk/internal/parse"
)

func TestRequestsCannotRaiseLimits(t *testing.T) {
	s := startServer(t, usualLimits())
	const raised = "&max-time=1000h&max-memory=1000GiB"
	for _, path := range []string{
		"/api/count?to=7,7&steps=1e9",
		"/api/count?to=7,7&steps=16&method=recursion",
		"/api/table?board=4096x4096&from=any&steps=2&mod=1000000007",
	} {
		got := s.get(t, path+raised)
		got.mustRefuse(t, http.StatusUnprocessableEntity, "")
		if strings.Contains(got.body, "with --max-") || strings.Contains(got.body, "or --max-") {
			t.Errorf("%s: the remedy would not work here: %s", path, got.body)
		}
	}
	if got := s.get(t, "/api/count?to=7,7&steps=10"+raised); got.status != http.StatusOK {
		t.Errorf("a small job with high limits: got %d %s", got.status, got.body)
	}
}

func TestRequestsCanLowerLimits(t *testing.T) {
	s := startServer(t, usualLimits())
	s.get(t, "/api/count?to=7,7&steps=10&method=recursion&max-time=1us").mustRefuse(t, http.StatusUnprocessableEntity, "--max-time")
}

func TestOversizedRepliesAreRefusedWhole(t *testing.T) {
	l := usualLimits()
	l.replyBytes = mebibyte
	s := startServer(t, l)
	for _, path := range []string{"/api/walks?to=7,7&steps=30", "/api/sequence?to=7,7&steps=0..1e18&mod=7", "/api/table?steps=0..2000&mod=7"} {
		s.get(t, path).mustRefuse(t, http.StatusUnprocessableEntity, "limit of 1 MiB")
	}
}

func TestOversizedRequestIsRefused(t *testing.T) {
	path := "/api/count?to=7,7&steps=10" + strings.Repeat("&block=1,1", 15_000)
	startServer(t, usualLimits()).get(t, path).mustRefuse(t, http.StatusUnprocessableEntity, "128 KiB")
}

func TestJobThatOutrunsItsEstimateIsStopped(t *testing.T) {
	l := usualLimits()
	l.time = time.Millisecond
	h := newHandler(l, hosts{})
	_, err := h.run(httptest.NewRequest(http.MethodGet, "/", nil), func(ctx context.Context, _ parse.Flags, _ io.Writer) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if status, body := h.explain(err); status != http.StatusUnprocessableEntity || !strings.Contains(body.Error, "stopped") {
		t.Errorf("got %d %v", status, body)
	}
}

func TestBusyServerSaysSo(t *testing.T) {
	l := usualLimits()
	l.jobs, l.wait = 1, time.Millisecond
	s := startServer(t, l)
	s.jobs <- struct{}{}
	got := s.get(t, "/api/distance?to=7,7")
	got.mustRefuse(t, http.StatusUnprocessableEntity, "busy")
	if got.header.Get("Retry-After") == "" {
		t.Error("no Retry-After header")
	}
}

// patientLimits let one job run for hours, so a test hangs unless something else stops it.
func patientLimits() limits {
	l := usualLimits()
	l.jobs, l.time, l.transfer = 1, 100*time.Hour, 100*time.Hour
	return l
}

const endlessJob = "/api/count?to=7,7&steps=16&method=recursion"

func TestWorkStopsWhenItsClientGoes(t *testing.T) {
	s := startServer(t, patientLimits())
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	go func() {
		for len(s.jobs) == 0 && ctx.Err() == nil {
			runtime.Gosched()
		}
		leave()
	}()
	if got, err := fetch(ctx, http.DefaultClient, s.url+endlessJob); !errors.Is(err, context.Canceled) {
		t.Fatalf("the job ended by itself: %v, %v", got, err)
	}
	if got := s.get(t, "/api/distance?to=7,7"); got.status != http.StatusOK {
		t.Errorf("the only turn was not given back: %s", got.body)
	}
}

// stalledClient takes no reply until it is told to.
type stalledClient struct {
	http.ResponseWriter
	waiting, resume chan struct{}
}

func (c stalledClient) Write(p []byte) (int, error) {
	close(c.waiting)
	<-c.resume
	return len(p), nil
}

func TestSlowReaderHoldsUpNobody(t *testing.T) {
	l := patientLimits()
	l.replyBytes, l.unsentBytes = mebibyte, mebibyte
	s := startServer(t, l)
	const large = "/api/walks?to=7,7&steps=10&limit=11000" // between a half and one MiB

	slow := stalledClient{httptest.NewRecorder(), make(chan struct{}), make(chan struct{})}
	done := make(chan struct{})
	go func() {
		s.ServeHTTP(slow, httptest.NewRequest(http.MethodGet, s.url+large, nil))
		close(done)
	}()
	<-slow.waiting
	if got := s.get(t, "/api/table?steps=10"); got.status != http.StatusOK {
		t.Errorf("a small request waits on a slow reader: %s", got.body)
	}
	s.get(t, large).mustRefuse(t, http.StatusUnprocessableEntity, "busy")

	close(slow.resume)
	<-done
	if got := s.get(t, large); got.status != http.StatusOK {
		t.Errorf("the slow reader's memory was not given back: %s", got.body)
	}
}
