package class

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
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
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

// check runs a few cases on the files. It skips the test if a compiler is missing, unless HORSEWALK_ALL_LANGUAGES is set.
func check(t *testing.T, function string, paths ...string) (reports []*report.Report) {
	t.Helper()
	tools, err := source.FindTools(t.Context(), paths)
	if err != nil && os.Getenv("HORSEWALK_ALL_LANGUAGES") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	flags, err := parse.ReadProblem(parse.Flags{"to": {"2,1", "4,9"}, "steps": {"0..7"}}, nil)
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
	runner := process.Open()
	defer runner.Close()
	checker := Checker{Suites: &suite.Suites{Default: cases}, Tools: tools, Runner: runner, Function: function}
	checker.Options.Timeout, checker.Options.Workers = 10*time.Minute, 2
	if err := checker.Check(t.Context(), paths, func(more []*report.Report) error {
		reports = append(reports, more...)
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
		if err := WriteInFull(&text, r, report.Style{Printer: parse.Printer(language)}); err != nil {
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
				f.compare(t, slices.DeleteFunc(slices.Clone(all), func(r *report.Report) bool { return r.File != paths[i] }))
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
	const code = "int max3(int a, int b, int c) { return a > b && a > c ? a : b > c ? b : c; }"
	path := save(t, t.TempDir(), "a.c", []byte(code))
	form{want: "max3 WA"}.compare(t, check(t, "max3", path))
	form{want: "NONE", says: []string{"--function can pick max3"}}.compare(t, check(t, "ways", path))
}

func TestAFailureWithNoKnownCauseGetsAHint(t *testing.T) {
	const recursion = `def f(x, y, k):
    if not (0 <= x < 9 and 0 <= y < 10): return 0
    if k == 0: return int((x, y) == target)
    return sum(f(x + a, y + b, k - 1) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b))
`
	for code, want := range map[string]string{
		"target = (1, 2)\n" + recursion + "def ways(x, y, k): return f(x, y, k) * 7 + x\nprint(ways(0, 0, 1))\n": "called the function directly",
		"target = (0, 0)\n" + recursion + "while True: print(f(*map(int, input().split())))\n":                   "but then the program crashed",
	} {
		if text := fullText(t, check(t, "", save(t, t.TempDir(), "a.py", []byte(code))), parse.English); !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestAFileWithNoMainIsToldNothingOfMain(t *testing.T) {
	const code = "def ways(x, y, k): return sum(x - 2 for _ in range(k))"
	reports := check(t, "", save(t, t.TempDir(), "a.py", []byte(code)))
	text := fullText(t, reports, parse.English)
	if summary(reports) != "ways WA" || strings.Contains(text, "main") {
		t.Error(text)
	}
}
