package source

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/message"
)

// findTools skips the test if a compiler is missing, unless HORSEWALK_ALL_LANGUAGES is set.
func findTools(t *testing.T, path string) Tools {
	t.Helper()
	tools, err := FindTools(t.Context(), []string{path})
	if err != nil && os.Getenv("HORSEWALK_ALL_LANGUAGES") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	return tools
}

func openRunner(t *testing.T) *process.Runner {
	runner := process.Open()
	t.Cleanup(runner.Close)
	return runner
}

// form is a file of testdata/LANGUAGE.txtar. Its heading is "NAME OPTION... => WANT".
//
// The file is run on the input 1 2 3. WANT lists each solution with what it gives, or is CE. Then after each ~ comes a
// text that a message must hold. The options are
//
//	long         only run if HORSEWALK_LONG_TESTS is set
//	1 to 5       the input is so many integers, counted from 1
//	named=NAME   the judge's name for the solution
//	prepared     main runs up to its first call of the function
//	filled       all of main runs first
//	deep         it needs the large stack, which a server lacks
//	beside       it is no test, but a file that the others may use
type form struct {
	name, text, want string
	options, says    []string
	wanted           Wanted
}

func readForms(t *testing.T, language string) []form {
	archive, err := txtar.ParseFile(filepath.Join("testdata", language+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	var forms []form
	for _, file := range archive.Files {
		heading, outcome, _ := strings.Cut(file.Name, " => ")
		words, parts := strings.Fields(heading), strings.Split(outcome, " ~ ")
		f := form{name: words[0], text: string(file.Data), want: parts[0], options: words[1:], says: parts[1:]}
		f.wanted.Arity = 3
		for _, option := range f.options {
			if arity, err := strconv.Atoi(option); err == nil {
				f.wanted.Arity = arity
			}
			if name, ok := strings.CutPrefix(option, "named="); ok {
				f.wanted.Name = name
			}
		}
		forms = append(forms, f)
	}
	return forms
}

func (f form) has(option string) bool { return slices.Contains(f.options, option) }

// run returns what a form's WANT should be, and all the messages.
func (f form) run(t *testing.T, tools Tools, runner *process.Runner, path string) (got, said string, err error) {
	file, err := tools.Scan(t.Context(), runner, path, f.text)
	if err != nil {
		return "", "", err
	}
	program, err := file.Build(t.Context(), f.wanted)
	if err != nil {
		return "", "", err
	}
	defer program.Close()
	said = message.Join("%v\n%v", slices.Concat(program.Warnings(true), file.Unfit(f.wanted))...).String()

	var outcomes []string
	for _, function := range program.Solutions(nil) {
		build := program
		if f.has("prepared") || f.has("filled") {
			preparation := map[bool]Preparation{false: UpToCall, true: ToEnd}[f.has("filled")]
			if build, err = program.Prepared(t.Context(), function, preparation); err != nil {
				return "", "", err
			}
			defer build.Close()
		}
		input := "1 2 3 4 5"[:2*f.wanted.Arity-1] + "\n"
		result, err := runBothWays(t, build.Solution(function, nil), input, f.has("deep"))
		if err != nil {
			return "", "", err
		}
		endings := map[process.Ending]string{
			process.Finished: strings.TrimSpace(result.Stdout), process.Crashed: "RE", process.OutOfMemory: "MLE",
		}
		outcomes = append(outcomes, function.Label()+" "+endings[result.Ending])
		said += "\n" + result.Stderr
	}
	if len(outcomes) == 0 {
		return "NONE", said, nil
	}
	return strings.Join(outcomes, "; "), said, nil
}

// runBothWays runs a case in a fresh process, and checks that a server gives the same, even the second time.
func runBothWays(t *testing.T, solution *Solution, input string, needsLargeStack bool) (process.Result, error) {
	defer solution.Close()
	job := process.Job{Input: input, Timeout: 10 * time.Minute, MaxOutput: 1 << 20}
	fresh, err := solution.Run(t.Context(), job)
	if err != nil || solution.server == nil || fresh.Ending == process.OutOfMemory || needsLargeStack {
		return fresh, err
	}
	for range 2 {
		quick, ok := solution.Quick(t.Context(), job)
		if !ok || quick.Ending != fresh.Ending || quick.Stdout != strings.TrimSpace(fresh.Stdout) {
			t.Errorf("a server gave %+v, %v, and a fresh process %+v", quick, ok, fresh)
		}
	}
	return fresh, nil
}

func TestForms(t *testing.T) {
	for _, language := range []string{"c", "cpp", "java", "python", "go", "javascript"} {
		t.Run(language, func(t *testing.T) {
			forms, folder := readForms(t, language), t.TempDir()
			tools, runner := findTools(t, forms[0].name), openRunner(t)
			for _, f := range forms {
				if err := os.WriteFile(filepath.Join(folder, f.name), []byte(f.text), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			for _, f := range forms {
				if f.has("beside") || f.has("long") && os.Getenv("HORSEWALK_LONG_TESTS") == "" {
					continue
				}
				t.Run(f.name, func(t *testing.T) {
					t.Parallel()
					f.check(t, tools, runner, filepath.Join(folder, f.name))
				})
			}
			t.Cleanup(func() {
				if left, _ := os.ReadDir(folder); len(left) != len(forms) {
					t.Errorf("the folder now holds %v", left)
				}
			})
		})
	}
}

func (f form) check(t *testing.T, tools Tools, runner *process.Runner, path string) {
	got, said, err := f.run(t, tools, runner, path)
	failure := asCompileError(err)
	if failure != nil {
		got, said = "CE", failure.Output+"\n"+message.Join("%v\n%v", failure.Notes...).String()
	} else if err != nil {
		t.Fatal(err)
	}
	if got != f.want {
		t.Errorf("got %s, want %s\n%s", got, f.want, said)
	}
	for _, text := range f.says {
		if !strings.Contains(said, text) {
			t.Errorf("want %q in:\n%s", text, said)
		}
	}
	if lower := strings.ToLower(said); strings.Contains(lower, "horsewalk") || strings.Contains(lower, "driver") {
		t.Errorf("a message shows how the file was run:\n%s", said)
	}
}

func build(ctx context.Context, t *testing.T, tools Tools, name, text string) (*Program, error) {
	file, err := tools.Scan(ctx, openRunner(t), name, text)
	if err != nil {
		return nil, err
	}
	program, err := file.Build(ctx, Wanted{Arity: 3})
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

func TestAChangedTextIsCalledTheSameWay(t *testing.T) {
	const text = "long long f(int a, int b, int c) { return 100 * a + 10 * b + c; }"
	program, err := build(t.Context(), t, findTools(t, "a.c"), "a.c", text)
	if err != nil {
		t.Fatal(err)
	}
	solution := program.Solution(program.Solutions(nil)[0], []int{2, 0, 1})
	changed, err := program.WithText(t.Context(), strings.Replace(text, "100", "1000", 1))
	if err != nil {
		t.Fatal(err)
	}
	defer changed.Close()
	for want, s := range map[string]*Solution{"312": solution, "3012": solution.On(changed)} {
		if result, err := runBothWays(t, s, "1 2 3\n", false); err != nil || result.Stdout != want {
			t.Errorf("got %+v, error %v, want %s", result, err, want)
		}
	}
}

func TestGoBuildsForThisMachine(t *testing.T) {
	settings := filepath.Join(t.TempDir(), "env")
	if err := os.WriteFile(settings, []byte("GOOS=plan9\nGOARCH=arm\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOENV", settings)
	program, err := build(t.Context(), t, findTools(t, "a.go"), "a.go", "func f(a, b, c int) int { return a + b + c }")
	if err != nil {
		t.Fatal(err)
	}
	if result, err := runBothWays(t, program.Solution(program.called[0], nil), "1 2 3\n", false); result.Stdout != "6" {
		t.Errorf("got %+v, error %v", result, err)
	}
}
