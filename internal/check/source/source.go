// Package source turns a learner's source file, as it is, into something that check can run.
//
// [Tools.Scan] finds the file's functions, and whether it reads standard input. [File.Build] compiles it. A file that
// reads its input is built as a judge would build it. Any other is built with a driver, which calls one of its
// functions with the integers of a case. The drivers are in the folder drivers, each in the language that it serves.
// [Program.Solution] then runs cases.
//
// All the work is done on a copy in a temporary folder. The copy is edited: a driver needs hooks in it, and a habit
// that only the author's own tools accept is rewritten. No edit adds or removes a line, so a compiler's messages and a
// crash's trace have the learner's own line numbers.
//
// To add a language, write a file like golang.go that returns a [language], add it to [languages], and put its driver
// in the folder drivers. In together.go, say how it builds many variants at once.
package source

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// File is a source file that has been scanned. Every offset in it counts bytes of its text.
type File struct {
	language *language
	tools    *toolset
	runner   *process.Runner

	path       string // of the learner's own file
	text       string
	code       token.List
	directives []token.List // of C's preprocessor

	// The language's scan fills these.
	functions []*Function
	mains     []*Function     // the functions at which the program could start
	fields    []region        // of Java's classes
	reads     []int           // the offsets at which standard input is read
	defined   map[string]bool // names that the file gives a meaning of its own, other than its functions
	absent    []string        // what the file imports from its project or from a library, and so cannot have here
	edits     []edit          // what every build changes in the copy
	env       []string        // NAME=VALUE, beside the language's

	main       *Function // the one of mains that is run; nil if there is none
	readsInput bool
	inputFiles []string // see process.Command
}

// Scan reads the text of the file at a path, whose tools must have been found. It runs none of the file's code.
// The error is a [*CompileError] if the file is at fault.
func (t Tools) Scan(ctx context.Context, runner *process.Runner, path, text string) (*File, error) {
	l := languageOf(path)
	return scanLike(ctx, &File{language: l, tools: t[l.name], runner: runner, path: path}, text)
}

// scanLike returns a new file that has the path and the tools of an old one, and another text.
func scanLike(ctx context.Context, old *File, text string) (*File, error) {
	const endOfFile = "\x1a" // Editors of the DOS age end a file with this.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, endOfFile))
	f := &File{language: old.language, tools: old.tools, runner: old.runner, path: old.path, text: text}
	f.defined = map[string]bool{}
	f.code, f.directives = token.Scan(text, f.language.syntax)
	if err := f.language.scan(ctx, f); err != nil {
		return nil, err
	}
	f.resolveCalls()
	f.rewriteHabits()
	f.redirectDataFiles()
	f.chooseMain()
	return f, nil
}

// Text returns the learner's text, with \n at the end of each line.
func (f *File) Text() string { return f.text }

// Syntax returns how the text is split into tokens.
func (f *File) Syntax() token.Syntax { return f.language.syntax }

// Tokens returns the tokens of the code and of any macros, in the order of the text. Their partners have no meaning.
func (f *File) Tokens() token.List {
	all := slices.Concat(f.codeAndMacros()...)
	slices.SortFunc(all, func(a, b token.Token) int { return cmp.Compare(a.Offset, b.Offset) })
	return all
}

// codeAndMacros returns the code, and what follows each #define.
func (f *File) codeAndMacros() []token.List {
	lists := []token.List{f.code}
	for _, directive := range f.directives {
		if directive.Is(1, "define") {
			lists = append(lists, directive)
		}
	}
	return lists
}

// ReadsInput reports whether the file reads standard input when it is run.
func (f *File) ReadsInput() bool { return f.readsInput }

// TimeFactor returns how many times the usual time limit the judges give to the file's language.
func (f *File) TimeFactor() int { return f.language.timeFactor }
