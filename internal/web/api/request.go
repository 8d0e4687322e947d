// Package api answers the requests of the web page and of other clients, given as a path and a query string.
//
// It knows nothing of HTTP, so that it can run in two places: behind horsewalk serve, and as WebAssembly inside the
// page that is one file. A [Request] is answered under [Limits], and whole or not at all.
package api

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/url"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// Request is a path and its parameters.
type Request struct {
	// Err says why the parameters cannot be read. Such a request can only be refused.
	Err error
	// ForPage marks a route that is private to the page, and may change with it.
	ForPage bool

	route    route
	flags    parse.Flags
	language string
	limits   Limits
}

// route writes the answer to some parameters.
type route func(ctx context.Context, flags parse.Flags, out io.Writer) error

// NewRequest reads a request. The query is as it stands in a URL, without the question mark.
func NewRequest(path, query string, limits Limits) *Request {
	r := &Request{limits: limits}
	if name, isAPI := strings.CutPrefix(path, "/api/"); isAPI {
		r.route = commandRoute(name)
	} else {
		r.route = pageRoute(path, limits)
		r.ForPage = r.route != nil
	}
	var languageErr error
	r.language, languageErr = readLanguage(query)
	r.flags, r.Err = limits.readQuery(query)
	r.Err = cmp.Or(r.Err, languageErr)
	delete(r.flags, "lang")
	return r
}

// readLanguage looks at the parameter lang alone, so that even an unreadable query is refused in its language.
func readLanguage(query string) (string, error) {
	flags := parse.Flags{}
	for parameter := range strings.SplitSeq(query, "&") {
		if value, found := strings.CutPrefix(parameter, "lang="); found {
			flags["lang"] = append(flags["lang"], value)
		}
	}
	return flags.Choice("lang", parse.English, parse.Chinese)
}

func (l Limits) readQuery(query string) (parse.Flags, error) {
	if len(query) > l.QueryBytes {
		return nil, l.TooLong()
	}
	if strings.Count(query, "&") >= maxParameters {
		return nil, parse.LimitErrorf("the request is past the limit of %d parameters: run the horsewalk command", maxParameters)
	}
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, parse.Errorf("", "the parameters cannot be read (%v): join them with &, and write %% as %%25 and ; as %%3B", err)
	}
	return parse.Flags(values), nil
}

// HasRoute reports whether the path is one that [Request.Answer] serves.
func (r *Request) HasRoute() bool { return r.route != nil }

// Answer does the work of a request that has a route, and returns the whole reply: JSON, with one object a line.
func (r *Request) Answer(ctx context.Context) ([]byte, error) {
	if r.Err != nil {
		return nil, r.Err
	}
	if err := r.limits.clamp(r.flags); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, r.limits.Deadline)
	defer cancel()
	reply := replyBuffer{limit: r.limits.ReplyBytes}
	err := r.route(ctx, r.flags, &reply)
	if errors.Is(err, context.DeadlineExceeded) {
		err = r.limits.Stopped()
	}
	if err != nil {
		return nil, err
	}
	return reply.bytes, nil
}

// replyBuffer holds a reply until it is complete. Its refusal to pass the limit stops the job that writes to it.
type replyBuffer struct {
	bytes []byte
	limit int
}

func (b *replyBuffer) Write(p []byte) (int, error) {
	size := len(b.bytes) + len(p)
	if size > b.limit {
		return 0, parse.LimitErrorf("the reply is past the limit of %d MiB: ask for less, or run the horsewalk command", b.limit>>20)
	}
	if size > cap(b.bytes) {
		b.bytes = append(make([]byte, 0, min(max(size, 2*cap(b.bytes)), b.limit)), b.bytes...)
	}
	b.bytes = append(b.bytes, p...)
	return len(p), nil
}
