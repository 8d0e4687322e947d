package class

import (
	"fmt"
	"os"
	"path/filepath"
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
	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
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
	checker := Checker{Suites: &suite.Suites{Default: cases, Chosen: true}, Tools: tools, Runner: runner, Function: function, Options: judge.Options{Options: run.Options{Timeout: 10 * time.Minute, Workers: 2}}}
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

func forms(t *testing.T, language string) *txtar.Archive {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", language+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

// Each file is saved in one of the ways in which editors save, in a folder with a space and Chinese in its name.
func TestFormsOfSourceFiles(t *testing.T) {
	encodings := []encoding.Encoding{simplifiedchinese.GBK, unicode.UTF8BOM, unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	for _, language := range []string{"java", "c", "python", "go", "javascript"} {
		t.Run(language, func(t *testing.T) {
			archive, folder := forms(t, language), filepath.Join(t.TempDir(), "第 5 周")
			var paths []string
			for i, file := range archive.Files {
				raw, err := encodings[i%4].NewEncoder().String(strings.ReplaceAll(string(file.Data), "\n", []string{"\r\n", "\n", "\n"}[i%3]))
				if err != nil {
					t.Fatal(err)
				}
				paths = append(paths, save(t, folder, file.Name, []byte(raw)))
			}
			all := check(t, "", paths...)
			for i, file := range archive.Files {
				reports := slices.DeleteFunc(slices.Clone(all), func(r *report.Report) bool { return r.File != paths[i] })
				text := fullText(t, reports, parse.English) + fullText(t, reports, parse.Chinese)
				if got := file.Name + " => " + summary(reports) + "\n"; !strings.Contains(string(archive.Comment), got) {
					t.Errorf("%s%s", got, text)
				}
				if lower := strings.ToLower(text); strings.Contains(lower, "horsewalk_") || strings.Contains(lower, "horsewalk-") || strings.Contains(lower, "driver") {
					t.Errorf("the report shows how the file was run:\n%s", text)
				}
				if r := reports[0]; r.Verdict == run.CompileError && !strings.Contains(r.Compiler, file.Name+":3") && !strings.Contains(r.Compiler, file.Name+`", line 3`) {
					t.Errorf("the error is on line 3:\n%s", text)
				}
			}
			if left, _ := os.ReadDir(folder); len(left) != len(paths) {
				t.Errorf("the folder now holds %v", left)
			}
		})
	}
}

func form(t *testing.T, language, name string) string {
	t.Helper()
	files := forms(t, language).Files
	return save(t, t.TempDir(), name, files[slices.IndexFunc(files, func(f txtar.File) bool { return f.Name == name })].Data)
}

func TestAFunctionCanBePicked(t *testing.T) {
	path := form(t, "go", "blog.go")
	for function, want := range map[string]string{"jumpTable": "jumpTable AC", "process": "NONE"} {
		reports := check(t, function, path)
		if text := fullText(t, reports, parse.English); summary(reports) != want || want == "NONE" && !strings.Contains(text, "jumpTable") {
			t.Errorf("%s:\n%s", function, text)
		}
	}
}

func TestATracebackKeepsItsInnermostFrame(t *testing.T) {
	if text := fullText(t, check(t, "", form(t, "python", "crash.py")), parse.English); !strings.Contains(text, `"crash.py", line 2, in at`) {
		t.Error(text)
	}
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
