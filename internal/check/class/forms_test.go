package class

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

func horseSuite(t *testing.T, given parse.Flags) *suite.Suite {
	t.Helper()
	flags, err := parse.ReadProblem(given, nil)
	if err != nil {
		t.Fatal(err)
	}
	horse, err := problem.Horse(flags)
	if err != nil {
		t.Fatal(err)
	}
	cases, err := suite.New(t.Context(), horse, nil)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

// newChecker returns a checker with a few cases, whose runner must be closed. It skips the test if a compiler is
// missing, unless HORSEWALK_ALL_LANGUAGES is set.
func newChecker(t *testing.T, function string, paths ...string) Checker {
	t.Helper()
	tools, err := source.FindTools(t.Context(), paths)
	if err != nil && os.Getenv("HORSEWALK_ALL_LANGUAGES") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	cases := horseSuite(t, parse.Flags{"to": {"2,1", "4,9"}, "steps": {"0..7"}})
	checker := Checker{Suites: &suite.Suites{Default: cases}, Tools: tools, Runner: process.Open(), Function: function}
	checker.Options.Timeout, checker.Options.Workers = 10*time.Minute, 2
	return checker
}

func check(t *testing.T, function string, paths ...string) (reports []*report.Report) {
	t.Helper()
	checker := newChecker(t, function, paths...)
	defer checker.Runner.Close()
	if err := checker.Check(t.Context(), paths, func(result Result) error {
		reports = append(reports, result.Report)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return reports
}

func summary(reports []*report.Report) string {
	var parts []string
	for _, r := range reports {
		parts = append(parts, strings.TrimSpace(fmt.Sprint(r.Function, " ", r.Verdict, " ", causes(r))))
	}
	return strings.Join(parts, "; ")
}

// fullText returns the reports in a language, and fails if they are too wide.
func fullText(t *testing.T, reports []*report.Report, language string) string {
	t.Helper()
	var text strings.Builder
	for _, r := range reports {
		if err := r.WriteText(&text, report.Style{Printer: parse.Printer(language)}); err != nil {
			t.Fatal(err)
		}
	}
	for line := range strings.SplitSeq(text.String(), "\n") {
		if render.Width(line) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
	return text.String()
}

func save(t *testing.T, folder, name string, text []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// form is a file of an archive in testdata. Its heading is "NAME => WANT", where WANT lists each solution with its
// verdict and causes, which are model-labelled. After each ~ comes a text that the report must hold.
// A file with (long) after its name is checked only if HORSEWALK_LONG_TESTS is set.
type form struct {
	name, text, want string
	says             []string
}

func readForms(t *testing.T, archiveName string) []form {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", archiveName+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	var forms []form
	for _, file := range archive.Files {
		heading, outcome, _ := strings.Cut(file.Name, " => ")
		name, isLong := strings.CutSuffix(heading, " (long)")
		if !isLong || os.Getenv("HORSEWALK_LONG_TESTS") != "" {
			parts := strings.Split(outcome, " ~ ")
			forms = append(forms, form{name: name, text: string(file.Data), want: parts[0], says: parts[1:]})
		}
	}
	return forms
}

// Each file is saved in one of the ways in which editors save, in a folder with a space and Chinese in its name.
func TestFormsOfSourceFiles(t *testing.T) {
	encodings := []encoding.Encoding{
		simplifiedchinese.GBK, unicode.UTF8BOM, unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	}
	for _, archive := range []string{"java", "c", "python", "go", "javascript", "choice"} {
		t.Run(archive, func(t *testing.T) {
			forms, folder := readForms(t, archive), filepath.Join(t.TempDir(), "第 5 周")
			var paths []string
			for i, f := range forms {
				lineEnd := []string{"\r\n", "\n", "\n"}[i%3]
				raw, err := encodings[i%4].NewEncoder().String(strings.ReplaceAll(f.text, "\n", lineEnd))
				if err != nil {
					t.Fatal(err)
				}
				paths = append(paths, save(t, folder, f.name, []byte(raw)))
			}
			all := check(t, "", paths...)
			for i, f := range forms {
				isOfAnother := func(r *report.Report) bool { return r.File != paths[i] }
				f.compare(t, slices.DeleteFunc(slices.Clone(all), isOfAnother))
			}
			if left, _ := os.ReadDir(folder); len(left) != len(paths) {
				t.Errorf("the folder now holds %v", left)
			}
		})
	}
}

func (f form) compare(t *testing.T, reports []*report.Report) {
	text := fullText(t, reports, parse.English) + fullText(t, reports, parse.Chinese)
	if summary(reports) != f.want {
		t.Errorf("%s: got %s, want %s\n%s", f.name, summary(reports), f.want, text)
	}
	for _, said := range f.says {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), said) {
			t.Errorf("want %q in:\n%s", said, text)
		}
	}
	if regexp.MustCompile(`(?i)horsewalk[-_.]|driver`).MatchString(text) {
		t.Errorf("the report shows how the file was run:\n%s", text)
	}
}

func TestAFunctionCanBePicked(t *testing.T) {
	const code = "int none(int x, int y, int k) { return 0; }"
	path := save(t, t.TempDir(), "a.c", []byte(code))
	form{want: "NONE", says: []string{"none has no loop"}}.compare(t, check(t, "", path))
	form{want: "none WA always-zero"}.compare(t, check(t, "none", path))
	form{want: "NONE", says: []string{"--function can pick none"}}.compare(t, check(t, "ways", path))
}

func TestAnIncludeMayHaveBackslashes(t *testing.T) {
	folder := t.TempDir()
	save(t, folder, filepath.Join("lib", "util", "one.h"), []byte("#define ONE 1\n"))
	const code = `#include "..\lib\util\one.h"
	int uniquePaths(int m, int n) { return m * n == ONE; }`
	path := save(t, folder, filepath.Join("week", "a.c"), []byte(code))
	if got := summary(check(t, "", path)); !strings.HasPrefix(got, "uniquePaths WA") {
		t.Error(got)
	}
}

// This table for the robot writes no - 1, and its test of p is the wrong way round.
func TestAFunctionThatMakesUnitMovesIsJudged(t *testing.T) {
	const code = `int ways(int n, int m, int k, int p) {
		if (p <= n) return 0;
		int t[5002] = {0};
		for (t[m] = 1; k > 0; k--)
			for (int i = 1, left = 0, here; i <= n; i++, left = here) here = t[i], t[i] = left + t[i + 1];
		return t[p];
	}`
	path := save(t, t.TempDir(), "robot.c", []byte(code))
	checker := newChecker(t, "", path)
	defer checker.Runner.Close()
	robot, err := suite.New(t.Context(), problem.Named("robot"), nil)
	if err != nil {
		t.Fatal(err)
	}
	checker.Suites = &suite.Suites{Default: robot, Chosen: true}
	err = checker.Check(t.Context(), []string{path}, func(result Result) error {
		if result.Verdict != run.WrongAnswer {
			t.Errorf("the verdict is %s", result.Verdict)
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

// Only a function that main calls can miss what main sets.
func TestAdviceOnMainNeedsAMain(t *testing.T) {
	const function = "int ways(int x, int y, int k) { return 0; }\n"
	for code, want := range map[string]bool{function: false, function + "int main() { ways(7, 7, 10); }": true} {
		path := save(t, t.TempDir(), "a.c", []byte(code))
		s := &submission{Checker: newChecker(t, "", path), builds: map[source.Wanted]*source.Program{}}
		s.suite, s.Options.Machine = s.Suites.Default, new(sync.RWMutex)
		var err error
		if s.file, err = s.Tools.Scan(t.Context(), s.Runner, path, code); err != nil {
			t.Fatal(err)
		}
		program, err := s.build(t.Context(), s.wanted(s.suite.Problem))
		if err != nil {
			t.Fatal(err)
		}
		unexplained := &report.Report{Runs: []run.Run{{Verdict: run.WrongAnswer}}}
		s.addNotes(call{program: program, function: program.Solutions(nil)[0]}, unexplained)
		if got := len(unexplained.Guesses) > 0; got != want {
			t.Errorf("notes %v for %s", unexplained.Guesses, code)
		}
		program.Close()
		s.Runner.Close()
	}
}
