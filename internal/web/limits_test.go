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
	l.ReplyBytes = mebibyte
	s := startServer(t, l)
	for _, path := range []string{"/api/walks?to=7,7&steps=30", "/api/sequence?to=7,7&steps=0..1e18&mod=7", "/api/table?steps=0..2000&mod=7"} {
		s.get(t, path).mustRefuse(t, http.StatusUnprocessableEntity, "limit of 1 MiB")
	}
}

func TestOversizedRequestIsRefusedInJSON(t *testing.T) {
	s, shutDown := serve(t, usualLimits())
	defer shutDown()
	const question = "api/count?to=7,7&steps=10"
	for _, c := range []struct{ more, words string }{
		{strings.Repeat("&verbose", 9_999), "10000 parameters"},
		{strings.Repeat("&verbose", 9_999) + "&lang=zh", "10000 个"},
		{strings.Repeat("&block=1,1", 15_000), "128 KiB"},
		{strings.Repeat("&block=1,1", 30_000), "128 KiB"}, // package http gives up here
		{"&fen=" + strings.Repeat("9", 8*mebibyte), "128 KiB"},
	} {
		got, err := fetch(t.Context(), http.DefaultClient, s.URL()+question+c.more)
		if got.mustRefuse(t, http.StatusUnprocessableEntity, c.words); err != nil || got.header.Get("Content-Type") != jsonType {
			t.Errorf("%d bytes: got %v, %v", len(c.more), got.header, err)
		}
	}
	if got, err := fetch(t.Context(), http.DefaultClient, s.URL()+question+strings.Repeat("&verbose", 9_998)); !strings.Contains(got.body, "515813") {
		t.Errorf("10,000 parameters: got %s, %v", got.body, err)
	}

	// This client reads nothing until it has sent everything.
	conn := dial(t, s, "GET /"+question+strings.Repeat("&hole=1,1", mebibyte)+" HTTP/1.1\r\nHost: localhost\r\n\r\n")
	if reply, err := io.ReadAll(conn); !strings.HasPrefix(string(reply), "HTTP/1.1 422 ") || !strings.HasSuffix(string(reply), "}\n") {
		t.Errorf("got %s, %v", reply, err)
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
	l.jobs, l.Time, l.Deadline, l.transfer = 1, 100*time.Hour, 100*time.Hour, 100*time.Hour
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
	l.ReplyBytes, l.unsentBytes = mebibyte, mebibyte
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
