package source

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// Main names the one solution of a file that reads standard input.
const Main = "main"

// Function is a function or a method.
type Function struct {
	Name       string
	Owner      string   // its class, namespace or object, as the driver must write it
	Parameters []string // their names
	From, To   int      // the offsets between which it is defined

	optional      int  // how many of its parameters have a default
	integers      int  // how many of its first parameters may be integers, as far as a scan can tell
	returnsNumber bool // as far as a scan can tell
	calls         []call

	static     bool   // it needs no object
	noObject   bool   // it needs an object, which cannot be made without arguments
	result     string // its type
	body       int    // the offset at which a statement can be put first in it
	expression bool   // its body is the expression of an arrow function

	label   string
	reaches map[*Function]bool // the functions that it calls, directly or through others
}

// call is a call as it is written.
type call struct {
	Name      string
	Arguments int // how many, or -1 if that is unknown
}

// Label returns the function's name, with its class if another class has a function of that name.
func (f *Function) Label() string { return f.label }

// class returns the last part of the owner's name.
func (f *Function) class() string { return f.Owner[strings.LastIndexAny(f.Owner, ".$:")+1:] }

func (f *Function) qualified() string { return strings.TrimPrefix(f.class()+"."+f.Name, ".") }

// takes reports whether the function can be called with so many arguments.
func (f *Function) takes(arguments int) bool {
	return arguments < 0 || len(f.Parameters)-f.optional <= arguments && arguments <= len(f.Parameters)
}

// maps reports whether the function can be called with so many integers, and returns a number.
func (f *Function) maps(arity int) bool {
	return f.takes(arity) && f.integers >= arity && f.returnsNumber && !f.noObject && f.Name != Main
}

// Recurses reports whether the function, or one that it calls, calls itself.
func (f *Function) Recurses() bool {
	for callee := range f.reaches {
		if callee.reaches[callee] {
			return true
		}
	}
	return false
}

// resolveCalls works out which functions each can reach, and gives each its label.
func (f *File) resolveCalls() {
	named := map[string][]*Function{}
	for _, g := range f.functions {
		named[g.Name] = append(named[g.Name], g)
	}
	callees := map[*Function][]*Function{}
	for _, g := range f.functions {
		for _, c := range g.calls {
			callees[g] = append(callees[g], resolve(g, c, named[c.Name])...)
		}
	}
	for _, g := range f.functions {
		g.label = g.Name
		isRival := func(other *Function) bool {
			return other.Owner != g.Owner && other.maps(len(g.Parameters)-g.optional)
		}
		if slices.ContainsFunc(named[g.Name], isRival) {
			g.label = g.qualified()
		}
		g.reaches = map[*Function]bool{}
		for next := slices.Clone(callees[g]); len(next) > 0; next = next[1:] {
			if !g.reaches[next[0]] {
				g.reaches[next[0]] = true
				next = append(next, callees[next[0]]...)
			}
		}
	}
}

// resolve returns the functions, among those of the right name, to which a call may go. They take so many arguments,
// and belong to the caller's own class if any does.
func resolve(caller *Function, c call, named []*Function) []*Function {
	fitting := filter(named, func(g *Function) bool { return g.takes(c.Arguments) })
	own := filter(fitting, func(g *Function) bool { return g.Owner == caller.Owner })
	if len(own) > 0 {
		return own
	}
	return fitting
}

// filter returns the functions that pass a test, in a new slice.
func filter(functions []*Function, keep func(*Function) bool) []*Function {
	return slices.DeleteFunc(slices.Clone(functions), func(f *Function) bool { return !keep(f) })
}

// callsIn lists the calls in a span of Java, C, C++ or JavaScript. It leaves out those of the JavaScript functions that
// the span defines for itself.
func callsIn(l token.List, from, to int) []call {
	var calls []call
	local := map[string]bool{}
	for i := from; i < to; i++ {
		if l.Is(i, "function", "let", "var") || l.Is(i, "const") && l.Is(i+2, "=") {
			local[l.At(i+1)] = true
		}
		if !l.IsName(i) || !l.Is(i+1, "(") || l.Is(i-1, "new") {
			continue
		}
		c := call{Name: l.At(i), Arguments: len(l.Split(i+1, false))}
		if l.Is(i+2, "...") {
			c.Arguments = -1
		}
		calls = append(calls, c)
	}
	return slices.DeleteFunc(calls, func(c call) bool { return local[c.Name] })
}

// scopeAt returns the opening brace, if a class or a namespace is declared at an index.
func scopeAt(l token.List, i int) (brace int, ok bool) {
	if !l.Is(i, "class", "struct", "interface", "enum", "record", "namespace") || l.Is(i-1, ".", "using") {
		return 0, false
	}
	if l.Is(i+1, "{") {
		return i + 1, true
	}
	if !l.IsName(i+1) || !l.Is(i+2, "{", ":", "extends", "implements", "final", "<", "(", "permits") {
		return 0, false
	}
	brace = l.Seek(i+2, "{", ";")
	return brace, l.Is(brace, "{")
}

// definitionAt returns the opening brace of the body, if the token at an index names a function that is being defined.
func definitionAt(l token.List, i int) (brace int, ok bool) {
	if !l.IsName(i) || !l.Is(i+1, "(") || l.Is(i-1, "new", ".", "@") {
		return 0, false
	}
	brace = l.Next(i + 1)
	if l.Is(brace, "const", "noexcept", "override", "final", "throws", "->") {
		for l.IsName(brace) || l.Is(brace, "->", ",", ".", "::") {
			brace++
		}
	}
	return brace, l.Is(brace, "{")
}
