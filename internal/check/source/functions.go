package source

import (
	"regexp"
	"slices"
	"strings"
)

// Main names the one solution of a file that reads standard input.
const Main = "main"

// outline is what a scan finds in a file.
type outline struct {
	functions  []*Function
	main       *Function // nil if there is none
	readsInput bool
}

// Function is a function or a method. The exported fields are those that the scan of a Python file fills.
type Function struct {
	Name, Owner string   // the owner is its class, namespace or object, as the driver must write it
	Parameters  []string // their names
	Optional    int      // how many of them have a default
	Numeric     bool     // its first three parameters are integers and it returns a number, as far as a scan can tell
	Calls       []Call

	label      string
	static     bool   // it needs no object
	result     string // its type
	body       int    // the offset at which a statement can be put first in it
	expression bool   // its body is an arrow's expression
	reaches    map[*Function]bool
}

// Call is a call as it is written. Arguments is -1 if their number is unknown.
type Call struct {
	Name      string
	Arguments int
}

// Label returns the function's name, with its owner's if another candidate in the file has the same.
func (f *Function) Label() string { return f.label }

func (f *Function) takes(arguments int) bool {
	return arguments < 0 || len(f.Parameters)-f.Optional <= arguments && arguments <= len(f.Parameters)
}

func (f *Function) isCandidate() bool { return f.Numeric && f.takes(3) && f.Name != Main }

func (f *Function) qualified() string {
	return strings.TrimPrefix(f.Owner[strings.LastIndexAny(f.Owner, ".$:")+1:]+"."+f.Name, ".")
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

// StepsFirst reports whether the parameters' names suggest (k, x, y).
func (f *Function) StepsFirst() bool {
	steps := regexp.MustCompile(`(?i)^(k|n|t|s|cnt|num|count|times?|步.*|剩.*|.*(step|move|rest|remain|left|jump|level|depth|bushu).*)$`)
	isSteps := func(i int) bool { return steps.MatchString(f.Parameters[i]) }
	return len(f.Parameters) >= 3 && isSteps(0) && !isSteps(2)
}

// resolveCalls works out which functions each can reach. A call goes to a function of that name that takes so many
// arguments: to one of the caller's own class if there is one, and otherwise to all.
func (o *outline) resolveCalls() {
	named := map[string][]*Function{}
	for _, f := range o.functions {
		named[f.Name] = append(named[f.Name], f)
	}
	callees := map[*Function][]*Function{}
	for _, f := range o.functions {
		for _, call := range f.Calls {
			all := slices.DeleteFunc(slices.Clone(named[call.Name]), func(g *Function) bool { return !g.takes(call.Arguments) })
			if own := slices.DeleteFunc(slices.Clone(all), func(g *Function) bool { return g.Owner != f.Owner }); len(own) > 0 {
				all = own
			}
			callees[f] = append(callees[f], all...)
		}
	}
	for _, f := range o.functions {
		f.label, f.reaches = f.Name, map[*Function]bool{}
		if slices.ContainsFunc(named[f.Name], func(g *Function) bool { return g.Owner != f.Owner && g.isCandidate() }) {
			f.label = f.qualified()
		}
		for next := slices.Clone(callees[f]); len(next) > 0; next = next[1:] {
			if !f.reaches[next[0]] {
				f.reaches[next[0]] = true
				next = append(next, callees[next[0]]...)
			}
		}
	}
}

// candidates returns the functions that take three integers and return a number: all, or those of one name.
func (o *outline) candidates(name string) []*Function {
	seen := map[string]bool{} // overloads for int and for long are one solution
	return slices.DeleteFunc(slices.Clone(o.functions), func(f *Function) bool {
		if !f.isCandidate() || seen[f.Owner+" "+f.Name] || name != "" && name != f.Name && name != f.qualified() {
			return true
		}
		seen[f.Owner+" "+f.Name] = true
		return false
	})
}

// roots returns the functions that no other among them calls. Of those that call each other, it keeps the first.
func roots(functions []*Function) (kept []*Function) {
	for i, f := range functions {
		if !slices.ContainsFunc(functions, func(g *Function) bool {
			return g != f && g.reaches[f] && (!f.reaches[g] || slices.Index(functions, g) < i)
		}) {
			kept = append(kept, f)
		}
	}
	return kept
}

// Solutions returns the solutions, in the file's order, once some functions have proved not to return numbers.
func (p *Program) Solutions(not []*Function) []*Function {
	if p.whole {
		return []*Function{{Name: Main, label: Main}}
	}
	return roots(slices.DeleteFunc(slices.Clone(p.called), func(f *Function) bool { return slices.Contains(not, f) }))
}

// Candidates names all that --function could pick.
func (p *Program) Candidates() (labels []string) {
	if p.readsInput {
		labels = append(labels, Main)
	}
	for _, f := range p.candidates("") {
		labels = append(labels, f.label)
	}
	return labels
}

// IsWhole reports whether the file runs as a judge would run it.
func (p *Program) IsWhole() bool { return p.whole }
