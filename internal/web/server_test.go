package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"
)

// serve runs a real server, and returns it with a function that shuts it down.
func serve(t *testing.T, l limits) (*Server, func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	s, err := Listen(ctx, "")
	if err != nil {
		t.Fatal(err)
	}
	s.limits = l
	result := make(chan error, 1)
	go func() { result <- s.Serve(ctx, func(line string) { t.Error(line) }) }()
	return s, func() {
		cancel()
		if err := <-result; err != nil {
			t.Error(err)
		}
	}
}

func dial(t *testing.T, s *Server, request string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", s.listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	if _, err := io.WriteString(conn, request); err != nil {
		t.Fatal(err)
	}
	return conn
}

func TestShutdownEndsJobsAndConnections(t *testing.T) {
	l := patientLimits()
	l.wait = time.Millisecond
	s, shutDown := serve(t, l)
	silent := dial(t, s, "")
	root := strings.TrimSuffix(s.URL(), "/")

	// Of two endless jobs, one is refused as soon as the other has the only turn.
	replies := make(chan response, 2)
	for range 2 {
		go func() {
			got, _ := fetch(t.Context(), http.DefaultClient, root+endlessJob)
			replies <- got
		}()
	}
	(<-replies).mustRefuse(t, http.StatusUnprocessableEntity, "busy")
	shutDown()
	if got := <-replies; got.status != 0 { // on a crowded machine, the connection may close first
		got.mustRefuse(t, http.StatusServiceUnavailable, "shutting down")
	}
	if _, err := silent.Read(make([]byte, 1)); err == nil {
		t.Error("a silent client was not cut off")
	}
}

func TestSlowSenderIsCutOff(t *testing.T) {
	l := usualLimits()
	l.transfer = 10 * time.Millisecond
	s, shutDown := serve(t, l)
	defer shutDown()
	if reply, _ := io.ReadAll(dial(t, s, "GET / HTTP/1.1\r\nHost: local")); strings.Contains(string(reply), "200 OK") {
		t.Errorf("half a request was answered: %.100s", reply)
	}
}

func TestJobMayOutlastTheTimeToSendItsRequest(t *testing.T) {
	l := patientLimits()
	l.transfer = 200 * time.Millisecond
	s, shutDown := serve(t, l)
	defer shutDown()
	ctx, cancel := context.WithTimeout(t.Context(), 2*l.transfer)
	defer cancel()
	if got, err := fetch(ctx, http.DefaultClient, strings.TrimSuffix(s.URL(), "/")+endlessJob); err == nil {
		t.Errorf("the job was ended: %d %s", got.status, got.body)
	}
}

func TestPortInUse(t *testing.T) {
	s, shutDown := serve(t, usualLimits())
	defer shutDown()
	address := s.listener.Addr().String()
	if _, err := Listen(t.Context(), address); err == nil || !strings.Contains(err.Error(), address) || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("got %v, want the address and a way out", err)
	}
}
