package source

// Variants of one file, for the search for a fix, which tries hundreds of small changes.
//
// To start a compiler for each would take minutes, and nearly all of that would go on the start itself and on reading
// the same headers. So many variants are compiled together, and an interpreter or a virtual machine is started once to
// serve them all. Each variant has a label such as "v17.", which goes before the name of its file or its class.

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// Replacement puts a text in the place of the bytes of [File.Text] from one offset up to another.
type Replacement struct {
	From, To int
	Text     string
}

// ErrNotTogether reports variants that cannot be built as one program, though none of them is at fault by itself.
// Most often their arrays together are more than the linker can address, and fewer at a time will do.
var ErrNotTogether = errors.New("the variants cannot be built together")

// Variants is a set of changed copies of a solution, built together and without optimisation. A copy may behave a
// little otherwise than its own build would, so a run here can only select the changes that deserve a real check.
// It serves one caller at a time.
type Variants struct {
	solution *Solution // the unchanged one, in the folder of the variants
	compiled map[int]*Program
}

// Variants builds a variant for each list of replacements. It must be closed.
func (s *Solution) Variants(ctx context.Context, changes [][]Replacement) (*Variants, error) {
	joint := *s.program
	compiled := map[int]*Program{}
	_, err := joint.inNewFolder(ctx, func(ctx context.Context) error {
		for n, change := range changes {
			compiled[n] = joint.variant(n, change)
		}
		return joint.compileAllThatCan(ctx, compiled)
	})
	if err != nil {
		return nil, err
	}
	return &Variants{joint.Solution(s.function, s.order), compiled}, nil
}

// MayRun reports whether the text at an offset can play a part in the solution. It cannot if it is in the file's main
// or in another of its solutions, or in a helper of those, and this solution does not call that function.
func (s *Solution) MayRun(offset int) bool {
	p := s.program
	if p.whole || p.preparation != Direct {
		return true
	}
	others := slices.Concat(p.mains, p.called)
	for _, f := range p.functions {
		isOwn := f == s.function || s.function.reaches[f]
		isOthers := slices.ContainsFunc(others, func(other *Function) bool { return other == f || other.reaches[f] })
		if f.From <= offset && offset < f.To && isOthers && !isOwn {
			return false
		}
	}
	return true
}

// variant returns the program with a change among its edits. The file is not scanned again, since a small change
// leaves its functions where they are.
func (p *Program) variant(n int, change []Replacement) *Program {
	file := *p.File
	file.edits = slices.Clone(p.edits)
	for _, r := range change {
		file.edits = append(file.edits, edit{r.From, r.To, r.Text})
	}
	other := *p
	other.File = &file
	other.label = fmt.Sprintf("v%d.", n)
	return &other
}

// compileAllThatCan drops the variants in which the compiler finds errors, and compiles the others again.
func (p *Program) compileAllThatCan(ctx context.Context, variants map[int]*Program) error {
	for len(variants) > 0 {
		var inOrder []*Program
		for _, n := range slices.Sorted(maps.Keys(variants)) {
			inOrder = append(inOrder, variants[n])
		}
		files, command := p.language.together(p, inOrder)
		if err := p.write(files); err != nil || command == nil {
			return err
		}
		output, err := p.runCompiler(ctx, command...)
		if !isCompileError(err) {
			return err
		}
		before := len(variants)
		for _, n := range variantsAtFault(output) {
			delete(variants, n)
		}
		if len(variants) == before {
			return ErrNotTogether
		}
	}
	return nil
}

// variantsAtFault returns the variants that a compiler's or a linker's output complains of.
func variantsAtFault(output string) (numbers []int) {
	const (
		inFile     = `\bv(\d+)\.horsewalk_\w+\.\w+:[\d:]+ +(\S+)`
		notDefined = `undefined (?:reference to|symbol:) \S*_v(\d+)\b`
	)
	for _, match := range token.Regexp(inFile+`|`+notDefined).FindAllStringSubmatch(output, -1) {
		if match[2] == "note:" || match[2] == "warning:" {
			continue // A note may point at a like name in another variant.
		}
		n, _ := strconv.Atoi(match[1] + match[3])
		numbers = append(numbers, n)
	}
	return numbers
}

// Compiles reports whether a variant can be run.
func (v *Variants) Compiles(n int) bool { return v.compiled[n] != nil }

// Run runs a case on a variant, in a fresh process.
func (v *Variants) Run(ctx context.Context, n int, job process.Job) (process.Result, error) {
	p := v.compiled[n]
	one := Solution{program: p, order: v.solution.order, launch: p.language.launch(p, v.solution.function)}
	one.recursesForever.Store(true) // A small stack is enough for small cases, and overflows at once.
	result, err := one.Run(ctx, job)
	if isCompileError(err) {
		return process.Result{Ending: process.Crashed}, nil
	}
	return result, err
}

// Quick runs a case on a variant, in a process that serves them all. It reports whether the variant answered or threw
// an exception in time. Languages that compile to machine code have no such process, and need none.
func (v *Variants) Quick(ctx context.Context, n int, job process.Job) (process.Result, bool) {
	s := v.solution
	if s.server == nil {
		return process.Result{}, false
	}
	job.Input = v.compiled[n].label + ">" + s.request(job.Input)
	reply, ok := s.server.Ask(ctx, job)
	if reply == crashReply {
		return process.Result{Ending: process.Crashed}, ok
	}
	return process.Result{Stdout: reply}, ok
}

// Close ends the process that serves the variants, and removes their folder.
func (v *Variants) Close() {
	v.solution.Close()
	v.solution.program.Close()
}

// suffix returns what a variant's names end with, where all variants share one set of names: "_v17" for "v17.".
func (p *Program) suffix() string { return "_" + strings.TrimSuffix(p.label, ".") }

// renamed returns a text with a suffix after each token that is one of the names.
func renamed(text string, syntax token.Syntax, names map[string]bool, suffix string) string {
	code, directives := token.Scan(text, syntax)
	var edits []edit
	all := slices.Concat(append(directives, code)...)
	for i, t := range all {
		if names[t.Text] && !all.Is(i-1, "package") {
			edits = append(edits, insert(t.End(), suffix))
		}
	}
	return applyEdits(text, edits)
}
