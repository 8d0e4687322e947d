package web

import (
	"embed"
	"net/http"
	"path"
	"strings"

	"github.com/horsewalk/horsewalk/internal/parse"
)

//go:embed page
var page embed.FS

// serveFile sends a part of the page, from the binary.
func (h *handler) serveFile(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "page/index.html"
	}
	content, err := page.ReadFile(name)
	if err != nil {
		h.refuse(w, http.StatusNotFound, "there is nothing at %s: the page is at /, and the API at /api/COMMAND", parse.Quote(r.URL.Path))
		return
	}
	h.send(w, http.StatusOK, contentType(name), content)
}

// contentType does not ask package mime, which asks the system: some Windows machines call a script plain text.
func contentType(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8",
		".css":  "text/css; charset=utf-8",
		".js":   "text/javascript; charset=utf-8",
		".svg":  "image/svg+xml",
	}[path.Ext(name)]
}
