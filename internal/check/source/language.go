package source

import (
	"context"
	"embed"
	"path/filepath"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
	"github.com/horsewalk/horsewalk/internal/message"
)

// language says how to find the functions of a file, compile it and run it.
type language struct {
	name        string
	extensions  []string
	syntax      token.Syntax
	interpreted bool // its top level runs, and so plays the part of main
	timeFactor  int  // see File.TimeFactor

	tools     [][]string     // for each tool that it needs, the names that the tool may have
	probe     []string       // arguments that make the first tool print its version, and perhaps then its real path
	oldest    version        // the first tool must be at least this new
	standards []string       // values for the first tool's -std, the newest first
	install   message.Format // what to do if a tool is missing or too old
	env       []string       // NAME=VALUE, for its tools and its programs

	habits      []habit
	obstacles   []obstacle
	outOfMemory string // matches what a program writes when its runtime refuses it more memory

	// A runtime that manages its own stack starts with a small one; see [Solution.runWithEnoughStack].
	outOfStack string                  // matches what a program writes when that overflows
	largeStack func(*Program) []string // returns the runtime's options for a large stack; nil if it always has one

	// scan fills in the functions of a file, where it reads its input, and the edits that it always needs.
	scan func(context.Context, *File) error
	// dialects lists the ways to compile a file, in the order in which they are tried. It is nil if there is one way.
	dialects func(*File) []dialect
	// generate returns the texts of the files to compile, by their names. It does nothing else, and is quick.
	generate func(*Program) map[string]string
	// compile runs the compiler on those files, in the program's folder.
	compile func(context.Context, *Program) error
	// launch returns the way to run a function, or the whole program.
	launch func(*Program, *Function) launch
	// together returns the files that hold many variants of a program, and the command that compiles them, if any does.
	together func(p *Program, variants []*Program) (files map[string]string, command []string)
}

// launch is how to run a solution.
//
// A driver reads requests, one on each line, and answers each with a line that starts with process.ReplyMark.
// For a function, the request is the prefix and then the arguments, and the reply is the result. For a whole program,
// the request is its input with a | for each end of a line, and the reply is what it printed. If the learner's code
// throws an exception, the reply is crashReply. A request to a server may start with a label and a >, and is then for
// that one of the [Variants].
type launch struct {
	fresh  []string // runs one case: a driver for a function, and otherwise the program itself
	server []string // a driver that loads the learner's code anew for each request; nil if there is none
	prefix string
}

const crashReply = "horsewalk-crash"

func languages() []*language {
	return []*language{java(), plainC(), cPlusPlus(), python(), golang(), javaScript()}
}

func languageOf(path string) *language {
	for _, l := range languages() {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l
		}
	}
	return nil
}

// IsSource reports whether a file's name ends as that of a source file does.
func IsSource(path string) bool { return languageOf(path) != nil }

// Extensions lists the endings of source files.
func Extensions() []string {
	var all []string
	for _, l := range languages() {
		all = append(all, l.extensions...)
	}
	return all
}

//go:embed drivers/*.* drivers/*/*.*
var drivers embed.FS

// driver returns a file of the folder drivers. A wrong name gives an empty text, which fails that language's tests.
func driver(name string) string {
	text, _ := drivers.ReadFile("drivers/" + name)
	return string(text)
}
