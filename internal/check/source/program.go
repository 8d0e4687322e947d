package source

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Program is a compiled file.
type Program struct {
	*File
	wanted Wanted
	folder string
	label  string // if it is one of many Variants in that folder

	whole       bool        // it runs as a judge would run it, with no function called by a driver
	called      []*Function // what the driver can call
	uncallable  []*Function // the candidates whose calls did not compile
	preparation Preparation
	prepared    *Function // the function for which main prepares, unless the preparation is Direct
	dialect     dialect
	warnings    []warning
}

// Preparation is how much of the file's main runs before the driver calls a function.
type Preparation uint8

// The preparations.
const (
	// Direct runs none of main.
	Direct Preparation = iota
	// UpToCall runs main up to its first call of the function. It serves a function that relies on main to fill its
	// memo with -1, or the like.
	UpToCall
	// ToEnd runs all of main. It serves a function that looks counts up in a table, and helps main to fill the table.
	ToEnd
)

// Build compiles the file in a new folder, which Close removes. The error is a [*CompileError] if the file is at fault.
func (f *File) Build(ctx context.Context, w Wanted) (*Program, error) {
	p := &Program{File: f, wanted: w}
	p.whole = f.readsInput && (w.Only == "" || w.Only == Main)
	if !p.whole {
		p.called = f.candidates(w)
	}
	return p.inNewFolder(ctx, p.settle)
}

// Prepared returns another build, in which main prepares for a function. It must be closed too.
func (p *Program) Prepared(ctx context.Context, f *Function, preparation Preparation) (*Program, error) {
	other := *p
	other.prepared, other.preparation = f, preparation
	return other.inNewFolder(ctx, other.compile)
}

// WithText returns a build of a changed text, which is made just as this one was. It must be closed too.
func (p *Program) WithText(ctx context.Context, text string) (*Program, error) {
	file, err := scanLike(ctx, p.File, text)
	if err != nil {
		return nil, err
	}
	other := p.withFile(file)
	return other.inNewFolder(ctx, other.compile)
}

// withFile returns a program like this one for a changed file. It is not yet compiled.
func (p *Program) withFile(file *File) *Program {
	other := *p
	other.File, other.called, other.uncallable = file, nil, nil
	for _, f := range file.candidates(p.wanted) {
		if counterpart(f, p.called) != nil {
			other.called = append(other.called, f)
		}
	}
	if p.prepared != nil {
		other.prepared = counterpart(p.prepared, other.called)
	}
	if other.prepared == nil || !other.CanPrepare() {
		other.prepared, other.preparation = nil, Direct
	}
	return &other
}

// counterpart returns the function of another build that has the same name and owner, or nil.
func counterpart(f *Function, among []*Function) *Function {
	for _, g := range among {
		if g.Name == f.Name && g.Owner == f.Owner {
			return g
		}
	}
	return nil
}

// inNewFolder gives the program a folder, and builds it there. If that fails, nothing is left.
func (p *Program) inNewFolder(ctx context.Context, build func(context.Context) error) (*Program, error) {
	folder, err := os.MkdirTemp("", "horsewalk-check-")
	if err != nil {
		return nil, err
	}
	if p.folder, err = filepath.Abs(folder); err == nil {
		err = build(ctx)
	}
	if err != nil {
		_ = os.RemoveAll(folder)
		return nil, err
	}
	return p, nil
}

// Close removes the program's folder.
func (p *Program) Close() { _ = os.RemoveAll(p.folder) }

// settle finds a way in which the file compiles. Nearly always the first try succeeds. If not, either the file needs
// another dialect, or the scan was wrong about a function and the driver's call of it does not compile. So the file is
// compiled by itself in each dialect, and then with the calls that the compiler accepts.
func (p *Program) settle(ctx context.Context) error {
	dialects := []dialect{{}}
	if p.language.dialects != nil {
		dialects = p.language.dialects(p.File)
	}
	found := p.called
	if len(found) == 0 {
		return p.chooseDialect(ctx, dialects)
	}
	compileWith := func(called ...*Function) error {
		p.called = called
		return p.compile(ctx)
	}
	p.dialect = dialects[0]
	if err := compileWith(found...); !isCompileError(err) {
		return err
	}
	p.called = nil
	if err := p.chooseDialect(ctx, dialects); err != nil {
		return err
	}
	if err := compileWith(found...); !isCompileError(err) {
		return err
	}
	callable := filter(found, func(f *Function) bool { return compileWith(f) == nil })
	p.uncallable = filter(found, func(f *Function) bool { return !slices.Contains(callable, f) })
	return compileWith(callable...)
}

// chooseDialect keeps the first dialect in which the file compiles. If there is none, it returns the failure with the
// fewest errors, which is the one most likely to show the file's real fault.
func (p *Program) chooseDialect(ctx context.Context, dialects []dialect) error {
	var best *CompileError
	for _, p.dialect = range dialects {
		err := p.compile(ctx)
		failure := asCompileError(err)
		if failure == nil || failure.final {
			return err
		}
		if best == nil || strings.Count(failure.Output, "error:") < strings.Count(best.Output, "error:") {
			best = failure
		}
	}
	return best
}

// compile writes the program's files into its folder, and runs the compiler.
func (p *Program) compile(ctx context.Context) error {
	if err := p.write(p.language.generate(p)); err != nil {
		return err
	}
	return p.language.compile(ctx, p)
}

// write makes files in the program's folder, from their names and texts.
func (p *Program) write(files map[string]string) error {
	for name, text := range files {
		path := p.inFolder(name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

func (p *Program) inFolder(name string) string { return filepath.Join(p.folder, name) }

// copyName is the name of the copy of the learner's file.
func (f *File) copyName() string { return "horsewalk_solution" + f.language.extensions[0] }

// ownFolder returns the folder of the learner's own file, where its headers and modules may be.
func (f *File) ownFolder() string {
	folder, _ := filepath.Abs(filepath.Dir(f.path))
	return folder
}

// IsWhole reports whether the file runs as a judge would run it.
func (p *Program) IsWhole() bool { return p.whole }

// CanPrepare reports whether the file has a main that could prepare for a function.
func (p *Program) CanPrepare() bool {
	return !p.whole && !p.readsInput && (p.main != nil || p.language.interpreted)
}

// Solutions returns the solutions in the file's order, given the candidates that have proved to be none.
func (p *Program) Solutions(rejected []*Function) []*Function {
	if p.whole {
		return []*Function{{Name: Main, label: Main}}
	}
	left := filter(p.called, func(f *Function) bool { return !slices.Contains(rejected, f) })
	return solutionsAmong(left, p.wanted.Name)
}

// Uncallable returns the functions that looked like solutions, but whose calls did not compile.
func (p *Program) Uncallable() []*Function { return p.uncallable }

// skipped returns the functions that must return at once while the file starts up for a call of f.
//
// A demonstration tries the file's other solutions, and that could take long or fill a memo that f shares. So the other
// solutions are skipped, and so is every recursion. But when main prepares for f, it may use those functions to fill a
// table. Then only the recursive solutions are skipped, and none of those that call f.
func (p *Program) skipped(f *Function) []*Function {
	all := p.wanted
	all.Only = ""
	solutions := solutionsAmong(p.candidates(all), all.Name)
	return filter(p.functions, func(other *Function) bool {
		isSolution := slices.Contains(solutions, other)
		switch {
		case other == f:
			return false
		case p.preparation == Direct:
			return isSolution || other.reaches[other]
		}
		return isSolution && other.Recurses() && !other.reaches[f]
	})
}

// skippedInScript returns what must return at once while the top level of a script runs. That includes f itself, unless
// it helps to fill a table.
func (p *Program) skippedInScript(f *Function) []*Function {
	if p.preparation == ToEnd {
		return p.skipped(f)
	}
	return append(p.skipped(f), f)
}
