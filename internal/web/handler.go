package web

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
	"github.com/horsewalk/horsewalk/internal/web/api"
)

// handler routes requests.
type handler struct {
	limits limits
	hosts  hosts
	jobs   chan struct{}       // holds a token for each job that is running
	unsent *semaphore.Weighted // the bytes in replies that wait for their clients
}

func newHandler(l limits, h hosts) *handler {
	return &handler{limits: l, hosts: h, jobs: make(chan struct{}, l.jobs), unsent: semaphore.NewWeighted(l.unsentBytes)}
}

const (
	jsonType      = "application/json"
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-cache")

	request := api.NewRequest(r.URL.Path, r.URL.RawQuery, h.limits.Limits)
	refuse := func(status int, format message.Format, args ...any) {
		h.send(w, status, jsonType, request.Refuse(message.Errorf(format, args...)))
	}
	switch command, isAPI := strings.CutPrefix(r.URL.Path, "/api/"); {
	case !h.hosts.allow(r.Host):
		refuse(http.StatusForbidden, "the host %s is not this server: open the address that horsewalk serve printed", parse.Quote(r.Host))
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		header.Set("Allow", "GET, HEAD")
		refuse(http.StatusMethodNotAllowed, "the method %s is not served: use GET, with the flags as parameters", parse.Quote(r.Method))
	case request.HasRoute():
		h.serveJob(r.Context(), w, request)
	case isAPI:
		refuse(http.StatusNotFound, "the API has no command %s: use %v", parse.Quote(command), message.Or(api.CommandNames()...))
	default:
		if content, contentType, found := pageFile(r.URL.Path); found {
			h.send(w, http.StatusOK, contentType, content)
		} else {
			refuse(http.StatusNotFound, "there is nothing at %s: the page is at /, and the API at /api/COMMAND", parse.Quote(r.URL.Path))
		}
	}
}

// send writes a whole reply. Its length is declared, so a client that is cut off for slowness can tell.
func (h *handler) send(w http.ResponseWriter, status int, contentType string, body []byte) {
	// Either call fails only if the client has gone, and then there is nobody to tell.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(h.limits.transfer))
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body)
}
