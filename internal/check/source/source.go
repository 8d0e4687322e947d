// Package source turns a learner's source file, as it is, into something that check can run.
//
// A file that reads standard input is compiled and run as a judge would do it. In any other, the functions that take
// three integers and return a number are found, and a driver in the file's own language calls them. The drivers are in
// the folder drivers. All the work is done on a copy in a temporary folder, and every edit to the copy stays within
// its line, so that a compiler's messages and a crash's trace have the learner's own line numbers.
//
// Each language has a file here, and an entry in [languages].
package source

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	compileTime   = 2 * time.Minute // a first build of Go's standard library is the slowest
	compileOutput = 16 << 20
)

//go:embed drivers/*.* drivers/golang/driver.go drivers/horsewalk/Driver.java
var drivers embed.FS

// CompileError reports a file that does not compile.
type CompileError struct {
	Output string // the compiler's
	Notes  []message.Text
}

func (e *CompileError) Error() string { return e.Output }

// Program is a compiled file.
type Program struct {
	outline
	language *language
	tools    []string // the paths of the language's tools
	env      []string // the language's, unless the file needs another
	runner   *process.Runner
	path     string // the learner's own file
	text     string
	folder   string

	whole    bool        // it runs as a judge would run it
	called   []*Function // what the driver can call, if not
	prepared *Function   // if set, main runs up to its first call of this one
	toEnd    bool        // or to its end
	prelude  string      // what was put into the first line
}

// Compile builds the text of a file in a new folder, which Close removes. With a function's name, it builds that
// function alone. The error is a [*CompileError] if the file is at fault.
func (t Tools) Compile(ctx context.Context, runner *process.Runner, path, text, function string) (_ *Program, err error) {
	l := languageOf(path)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x1a"))
	p := &Program{language: l, tools: t[l.name], env: l.env, runner: runner, path: path, text: text}
	if p.folder, err = os.MkdirTemp("", "horsewalk-check-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.Close()
		}
	}()
	if p.outline, err = l.scan(ctx, p); err != nil {
		return nil, err
	}
	p.resolveCalls()
	if p.readsInput && (function == "" || function == Main) {
		p.whole = true
		return p, l.compile(ctx, p)
	}
	p.called = p.candidates(function)
	return p, p.confirm(ctx)
}

// confirm lets the compiler correct the scan. If the file compiles by itself but not with the calls of its functions,
// it keeps those that compile one by one.
func (p *Program) confirm(ctx context.Context) error {
	found := p.called
	with := func(called []*Function) error {
		p.called = called
		return p.language.compile(ctx, p)
	}
	err := with(found)
	if _, failed := errors.AsType[*CompileError](err); !failed || len(found) == 0 {
		return err
	}
	if err := with(nil); err != nil {
		return err
	}
	return with(slices.DeleteFunc(found, func(f *Function) bool { return with([]*Function{f}) != nil }))
}

// Prepared returns another build, in which the file's main runs up to its first call of the function, and there the
// driver takes over. It serves a function that relies on main to fill its memo with -1, or the like.
// With toEnd, all of main runs first. That serves a function that looks counts up in a table, and helps main to fill it.
func (p *Program) Prepared(ctx context.Context, f *Function, toEnd bool) (_ *Program, err error) {
	other := *p
	other.prepared, other.toEnd = f, toEnd
	if other.folder, err = os.MkdirTemp(p.folder, "prepared"); err != nil {
		return nil, err
	}
	return &other, p.language.compile(ctx, &other)
}

// CanPrepare reports whether the file has a main that could prepare for a function.
func (p *Program) CanPrepare() bool {
	return !p.whole && !p.readsInput && (p.main != nil || p.language.interpreted)
}

// skipped returns the other solutions, which must not run while the file starts up: their trial runs could take long, or fill
// a memo. So could a call of any other recursion. A preparing main is let run all but the recursive solutions,
// since the rest may be helping to fill a table.
func (p *Program) skipped(f *Function) []*Function {
	solutions := roots(p.candidates(""))
	return slices.DeleteFunc(slices.Clone(p.functions), func(other *Function) bool {
		isSolution := slices.Contains(solutions, other)
		if p.prepared != nil {
			return other == f || other.reaches[f] || !isSolution || !other.Recurses()
		}
		return other == f || !isSolution && !other.reaches[other]
	})
}

// silenced returns what does nothing while a script's top level runs: the skipped functions, and as a rule f itself.
func (p *Program) silenced(f *Function) []*Function {
	if p.toEnd {
		return p.skipped(f)
	}
	return append(p.skipped(f), f)
}

// Close removes the program's folder.
func (p *Program) Close() { _ = os.RemoveAll(p.folder) }

// copyName is the name of the copy that is compiled.
func (p *Program) copyName() string { return "horsewalk_solution" + p.language.extensions[0] }

// write makes files in the folder, from pairs of a name and a text.
func (p *Program) write(pairs ...string) error {
	for pair := range slices.Chunk(pairs, 2) {
		path := filepath.Join(p.folder, pair[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(pair[1]), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func driver(name string) string {
	text, _ := drivers.ReadFile("drivers/" + name) // the tests of each language would miss it
	return string(text)
}

func (p *Program) command(args ...string) process.Command {
	return process.Command{Args: args, Dir: p.folder, Env: p.env}
}

// runTool runs a compiler, and returns its standard output.
func (p *Program) runTool(ctx context.Context, args ...string) (string, error) {
	result, err := p.runner.Run(ctx, p.command(args...), process.Job{Timeout: compileTime, MaxOutput: compileOutput})
	if err != nil || result.Ending == process.Finished {
		return result.Stdout, err
	}
	failure := &CompileError{Output: p.asLearners(result.Stderr)}
	if result.Ending == process.TimedOut {
		failure.Notes = append(failure.Notes, message.New("The compiler was stopped after %v.", compileTime))
	}
	return "", failure
}

// asLearners rewrites a tool's text as if it had worked on the learner's own file.
func (p *Program) asLearners(text string) string {
	name, text := parse.DecodeText([]byte(filepath.Base(p.path))), parse.DecodeText([]byte(text))
	if p.prelude != "" {
		text = strings.ReplaceAll(text, p.prelude, "")
	}
	inFolder := regexp.MustCompile(`([^\s"(]*` + regexp.QuoteMeta(filepath.Base(p.folder)) + `[/\\]|\.[/\\])?horsewalk_solution\.\w+`)
	return strings.TrimSpace(inFolder.ReplaceAllLiteralString(text, name))
}

// edit replaces so many bytes at an offset.
type edit struct {
	offset, length int
	text           string
}

func applyEdits(text string, edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.offset, b.offset) })
	var b strings.Builder
	done := 0
	for _, e := range edits {
		b.WriteString(text[done:max(done, e.offset)] + e.text)
		done = max(done, e.offset+e.length)
	}
	return b.String() + text[done:]
}
