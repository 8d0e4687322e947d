package web

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

func TestAPIAnswersAsTheCommandDoes(t *testing.T) {
	s := startServer(t, usualLimits())
	for _, c := range []struct{ name, query, holds string }{
		{"count", "to=7,7&steps=10", `"515813"`},
		{"count", "to=6,8&steps=10&board=10x9&format=json", `"405766"`},
		{"count", "to=1,2&steps=1&probability", `"1/8"`},
		{"count", "to=1,2&to=2,1&steps=1&block=0,1", `"count":"1"`},
		{"table", "steps=9..10", `"515813"`},
		{"sequence", "to=7,7&steps=0..10&stride=2", `"515813"`},
		{"recurrence", "to=0,0&board=3x3", `"denominator"`},
		{"distance", "to=7,7", `"distance":6`},
		{"walks", "to=2,4&steps=2", `[[0,0],[1,2],[2,4]]`},
		{"walks", "to=7,7&steps=10&sample=3&seed=1", `[7,7]]`},
		{"walks", "to=7,7&steps=1", ``},
	} {
		values, _ := url.ParseQuery(c.query)
		values.Set("format", "json")
		command, _ := ask.Lookup(c.name)
		var want strings.Builder
		if err := command.Run(t.Context(), parse.Flags(values), ask.Env{Out: &want}); err != nil {
			t.Fatal(err)
		}
		got := s.get(t, "/api/"+c.name+"?"+c.query)
		if got.status != http.StatusOK || got.body != want.String() || !strings.Contains(strings.ReplaceAll(got.body, " ", ""), c.holds) {
			t.Errorf("%s?%s: got %d %.200s\nwant %.200s, with %s", c.name, c.query, got.status, got.body, &want, c.holds)
		}
	}
}

func TestPlusNeedsNoEscapeInANumber(t *testing.T) {
	s := startServer(t, usualLimits())
	want := s.get(t, "/api/count?to=7,7&steps=0..1000&mod=1000000007")
	for _, query := range []string{"steps=0..1E+3&mod=1e9+7", "steps=0+..+1e3&mod=1e9+%2B+7"} {
		if got := s.get(t, "/api/count?to=7,7&"+query); got.status != http.StatusOK || got.body != want.body {
			t.Errorf("%s: got %s, want %s", query, got.body, want.body)
		}
	}
	s.get(t, "/api/count?to=7,7&steps=1+000").mustRefuse(t, http.StatusBadRequest, "1 000")
}

func TestBadInputNamesItsParameter(t *testing.T) {
	s := startServer(t, usualLimits())
	for _, c := range []struct{ path, parameter, words string }{
		{"count?to=9,8&steps=1", "to", "10x9"},
		{"count?to=7,7&steps=1.5", "steps", "1.5"},
		{"count?to=7,7&steps=1&max-time=soon", "max-time", "soon"},
		{"count?to=7,7&steps=1&max-memory=lots", "max-memory", "lots"},
		{"count?to=7,7&steps=any", "steps", "cycle"},
		{"table?steps=1&format=svg", "format", "json"},
		{"recurrence?to=7,7&mod=7", "mod", "recurrence"},
		{"count?to=7,7", "", "steps"},
		{"count?to=7,7&steps=1&colour=red", "", "colour"},
		{"count?to=7,7&steps=1&block=%zz", "", "cannot be read"},
		{"count?to=7,7&steps=1&block=1,1;hole=2,2", "", "cannot be read"},
	} {
		got := s.get(t, "/api/"+c.path)
		got.mustRefuse(t, http.StatusBadRequest, c.words)
		if got.refusal().Parameter != c.parameter {
			t.Errorf("%s: got %s, want the parameter %q", c.path, got.body, c.parameter)
		}
	}
}

func TestErrorsFollowTheParameterLang(t *testing.T) {
	s := startServer(t, usualLimits())
	chineseBrowser := func(r *http.Request) { r.Header.Set("Accept-Language", "zh-CN") }
	s.get(t, "/api/sum", chineseBrowser).mustRefuse(t, http.StatusNotFound, "no command")
	s.get(t, "/api/sum?lang=zh").mustRefuse(t, http.StatusNotFound, "没有")
	s.get(t, "/api/count?block=%zz&lang=zh").mustRefuse(t, http.StatusBadRequest, "无法读取")
	s.get(t, "/api/count?to=7,7&steps=10&lang=fr").mustRefuse(t, http.StatusBadRequest, "en or zh")
	if en, zh := s.get(t, "/api/count?to=7,7&steps=10"), s.get(t, "/api/count?to=7,7&steps=10&lang=zh"); en.body != zh.body {
		t.Errorf("the answer differs by language: %s and %s", en.body, zh.body)
	}
}

func TestNoRouteReadsAFileOrRunsAProgram(t *testing.T) {
	s := startServer(t, usualLimits())
	file := filepath.Join(t.TempDir(), "map.txt")
	if err := os.WriteFile(file, []byte(".T\n..\nS.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.get(t, "/api/count?steps=1&map="+url.QueryEscape(file)).mustRefuse(t, http.StatusBadRequest, "no file")
	s.get(t, "/page/scene?map="+url.QueryEscape(file)).mustRefuse(t, http.StatusOK, "no file")
	s.get(t, "/api/count?input="+url.QueryEscape(file)).mustRefuse(t, http.StatusBadRequest, "input")
	for _, path := range []string{"/api/check", "/api/serve", "/api/", "/server.go", "/page/../server.go", "/page", "/page/"} {
		s.get(t, path).mustRefuse(t, http.StatusNotFound, "")
	}
}

func TestOnlyGETIsServed(t *testing.T) {
	got := startServer(t, usualLimits()).get(t, "/api/count?to=7,7&steps=10", func(r *http.Request) { r.Method = http.MethodPost })
	got.mustRefuse(t, http.StatusMethodNotAllowed, "use GET")
}

func TestForeignHostIsRefused(t *testing.T) {
	s := startServer(t, usualLimits())
	for _, path := range []string{"/", "/page/scene", "/api/count?to=7,7&steps=10"} {
		s.get(t, path, func(r *http.Request) { r.Host = "foreign.example" }).mustRefuse(t, http.StatusForbidden, "foreign.example")
	}
}

func TestEveryFileHasItsTypeAndThePolicy(t *testing.T) {
	s := startServer(t, usualLimits())
	files, _ := fs.Glob(page, "page/*")
	for _, name := range append(files, "") {
		got := s.get(t, "/"+name)
		policy := got.header.Get("Content-Security-Policy")
		if got.status != http.StatusOK || got.header.Get("Content-Type") == "" || !strings.HasPrefix(policy, "default-src 'none'") {
			t.Errorf("/%s: got %d with %v", name, got.status, got.header)
		}
	}
}
