package docs_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/horsewalk/horsewalk/internal/cli"
)

var longTests = os.Getenv("HORSEWALK_LONG_TESTS") == "1"

// TestMain puts this test binary on the PATH as horsewalk.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"horsewalk": func() { os.Exit(cli.Main("")) }})
}

// example is a command of a console block, and the output that the block shows.
type example struct {
	line, shown string
	command
}

// compiles reports whether the example runs a compiler, which takes far longer than all the counting.
func (e example) compiles() bool {
	hasFile := slices.ContainsFunc(e.words[1:], func(word string) bool { return strings.ContainsAny(word, "./") })
	return e.words[0] == "go" || len(e.words) > 1 && e.words[1] == "check" && hasFile
}

// TestCommandsPrintWhatThePagesShow needs no shell. Of the examples that compile, it runs only the README's, unless
// the long tests are on.
func TestCommandsPrintWhatThePagesShow(t *testing.T) {
	forEachExample(t, func(s *session, e example) {
		if e.compiles() && !longTests && s.page != "README.md" {
			return
		}
		for _, input := range e.inputs() {
			s.compare(e, s.run(e.words, input))
		}
	})
}

// TestCommandsPrintTheSameInRealShells gives the examples to each shell that is installed.
func TestCommandsPrintTheSameInRealShells(t *testing.T) {
	if !longTests {
		t.Skip("set HORSEWALK_LONG_TESTS=1")
	}
	for script, start := range map[string][]string{
		"example.bash": {"bash"},
		"example.zsh":  {"zsh", "-f"},
		"example.cmd":  {"cmd", "/d", "/q", "/c"},
		"example.ps1":  {"pwsh", "-NoProfile", "-File"},
	} {
		t.Run(start[0], func(t *testing.T) {
			_, err := exec.LookPath(start[0])
			if err != nil || start[0] == "bash" && runtime.GOOS == "windows" { // there it starts another system
				t.Skip("this shell is not installed")
			}
			forEachExample(t, func(s *session, e example) {
				if !e.compiles() {
					s.write(script, e.line+"\n")
					s.compare(e, s.run(append(slices.Clone(start), script), ""))
				}
			})
		})
	}
}

// forEachExample goes through each page in order, in a folder that holds the files which the page has shown so far.
func forEachExample(t *testing.T, try func(*session, example)) {
	for name, page := range pages(t) {
		if !strings.Contains(page, "```console") {
			continue
		}
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			s, examples := newSession(t, filepath.Base(name)), 0
			for _, block := range fenced.FindAllStringSubmatch(page, -1) {
				switch file, tag, text := block[1], block[2], block[3]; {
				case tag == "console":
					for _, e := range readExamples(t, text) {
						try(s, e)
						examples++
					}
				case file != "":
					s.write(file, text)
				}
			}
			if examples == 0 {
				t.Error("no example was found")
			}
		})
	}
}

func readExamples(t *testing.T, block string) (examples []example) {
	for _, text := range strings.Split("\n"+block, "\n$ ")[1:] {
		line, shown, _ := strings.Cut(text, "\n")
		line = strings.Replace(line, "go run ./cmd/horsewalk", "horsewalk", 1)
		c, err := parseCommand(line)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		examples = append(examples, example{line, shown, c})
	}
	return examples
}

// session is a reader who follows one page, in a folder with a copy of the example programs.
type session struct {
	t            *testing.T
	page, folder string
}

func newSession(t *testing.T, page string) *session {
	s := &session{t, page, t.TempDir()}
	if err := os.CopyFS(filepath.Join(s.folder, "examples"), os.DirFS("../examples")); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *session) write(name, text string) {
	if err := os.WriteFile(filepath.Join(s.folder, name), []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

// run returns what a program writes to both of its streams. A Chinese page has a Chinese locale.
func (s *session) run(words []string, input string) string {
	ctx, stop := context.WithTimeout(s.t.Context(), 2*time.Minute)
	defer stop()
	locale := "LANG=C"
	if strings.HasSuffix(s.page, ".zh-CN.md") {
		locale = "LANG=zh_CN.UTF-8"
	}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Stdin = s.folder, strings.NewReader(input)
	cmd.Env = append(os.Environ(), "LC_ALL=", "LC_MESSAGES=", locale, "GORACE=atexit_sleep_ms=0")
	if words[0] == "go" { // it runs an example program, in the project's root
		cmd.Dir = ".."
	}
	out, err := cmd.CombinedOutput()
	if err != nil && len(out) == 0 { // a page may show a failure, with its message
		s.t.Errorf("%v: %v", words, err)
	}
	return string(out)
}

// compare checks an example's output line by line. A line of three dots on the page stands for any lines.
func (s *session) compare(e example, got string) {
	trim := func(text string) string {
		return regexp.MustCompile(`[ \r]+\n`).ReplaceAllString(strings.TrimRight(text, "\r\n")+"\n", "\n")
	}
	dots := regexp.MustCompile(`(?m)^\\\.\\\.\\\.\n`)
	pattern := dots.ReplaceAllLiteralString(regexp.QuoteMeta(trim(e.shown)), `(.*\n)*`)
	if !regexp.MustCompile(`\A` + pattern + `\z`).MatchString(trim(got)) {
		s.t.Errorf("%s\nprints:\n%s\nbut the page shows:\n%s", e.line, got, e.shown)
	}
}
