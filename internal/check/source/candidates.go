package source

// Which functions of a file may be solutions.

import (
	"fmt"
	"slices"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Wanted says which functions are sought.
type Wanted struct {
	Arity int    // how many integers a solution takes
	Name  string // if not empty, the name that the problem's judge gives to the solution
	Only  string // if not empty, the one solution that the user asked for, as NAME or CLASS.NAME
}

// candidates returns the functions that could be called as a solution.
func (f *File) candidates(w Wanted) []*Function {
	seen := map[string]bool{}
	return filter(f.functions, func(g *Function) bool {
		if w.Only != "" && w.Only != g.Name && w.Only != g.qualified() {
			return false
		}
		// In a script the scan only guesses at types, and the judge's own name for the solution outweighs a guess.
		isNamed := f.language.interpreted && g.Name == w.Name && g.takes(w.Arity)
		if !isNamed && !g.maps(w.Arity) {
			return false
		}
		// Overloads for int and for long are one solution.
		isNew := !seen[g.Owner+" "+g.Name]
		seen[g.Owner+" "+g.Name] = true
		return isNew
	})
}

// solutionsAmong returns the candidates that are solutions, and not their helpers. A function with the judge's name for
// the solution is one, and whatever calls it is not. Any other is one unless another candidate calls it. Of functions
// that call each other, the first is the solution.
func solutionsAmong(candidates []*Function, name string) []*Function {
	named := filter(candidates, func(f *Function) bool { return f.Name == name })
	return filter(candidates, func(f *Function) bool {
		if f.Name == name {
			return true
		}
		if slices.ContainsFunc(named, func(g *Function) bool { return f.reaches[g] }) {
			return false
		}
		return !slices.ContainsFunc(candidates, func(g *Function) bool {
			comesFirst := slices.Index(candidates, g) < slices.Index(candidates, f)
			return g != f && g.reaches[f] && (!f.reaches[g] || comesFirst || g.Name == name)
		})
	})
}

// Defines reports whether the file has a function of a name that could be a solution with so many integers.
func (f *File) Defines(name string, arity int) bool {
	return name != "" && len(f.candidates(Wanted{Arity: arity, Name: name, Only: name})) > 0
}

// Choices names all that --function could pick.
func (f *File) Choices(w Wanted) []string {
	var labels []string
	if f.readsInput {
		labels = append(labels, Main)
	}
	w.Only = ""
	for _, g := range f.candidates(w) {
		labels = append(labels, g.label)
	}
	return labels
}

// Arities returns how many integers the file's functions take, of those that return a number and are no helpers.
func (f *File) Arities() []int {
	var arities []int
	for _, g := range f.functions {
		for arity := max(1, len(g.Parameters)-g.optional); arity <= len(g.Parameters); arity++ {
			if g.maps(arity) && !slices.Contains(arities, arity) && !f.IsHelper(g) {
				arities = append(arities, arity)
			}
		}
	}
	return arities
}

// IsHelper reports whether a function works for another, which has parameters and returns a number itself.
func (f *File) IsHelper(g *Function) bool {
	return slices.ContainsFunc(f.functions, func(caller *Function) bool {
		isLikeASolution := caller.returnsNumber && len(caller.Parameters) > 0 && caller.Name != Main
		return isLikeASolution && caller.reaches[g] && !g.reaches[caller]
	})
}

// Computes reports whether a function, or one that it calls, has a loop or a recursion. One that has neither only looks
// something up, or works out a simple formula.
func (f *File) Computes(g *Function) bool {
	if g.Recurses() {
		return true
	}
	inner := map[string]bool{} // the names that a function defines inside itself, which may be recursions
	working := filter(f.functions, func(h *Function) bool { return h == g || g.reaches[h] })
	for i, t := range f.code {
		if !slices.ContainsFunc(working, func(h *Function) bool { return h.From < t.Offset && t.Offset < h.To }) {
			continue
		}
		isLoop := f.code.Is(i, "for", "while", "forEach", "reduce") || f.isLoopMacro(t.Text)
		if isLoop || inner[t.Text] && f.code.Is(i+1, "(") {
			return true
		}
		if f.code.Is(i-1, "def", "function") || f.code.Is(i+1, "=") {
			inner[t.Text] = true
		}
	}
	return false
}

// isLoopMacro reports whether a name is that of a macro such as rep(i, n).
func (f *File) isLoopMacro(name string) bool {
	for _, directive := range f.directives {
		if directive.Is(1, "define") && directive.Is(2, name) && directive.Has(`for|while`) {
			return true
		}
	}
	return false
}

// WritesOffset reports whether the file could make a move by a negative offset: it writes that number, or it takes an
// absolute value.
func (f *File) WritesOffset(offset int) bool {
	return f.Tokens().Has(fmt.Sprintf(`- %d|(?i:l*abs)`, -offset))
}

// Unfit says of each function that cannot be called as a solution why not.
func (f *File) Unfit(w Wanted) []message.Text {
	var reasons []message.Text
	candidates := f.candidates(Wanted{Arity: w.Arity, Name: w.Name})
	for _, g := range f.functions {
		isConstructor := g.Name == g.class() || g.Name == "__init__" || g.Name == "constructor"
		switch {
		case g.Name == Main || isConstructor || slices.Contains(candidates, g):
		case !g.takes(w.Arity):
			count := message.Plural(len(g.Parameters), "%d parameter", "%d parameters")
			reasons = append(reasons, message.New("%s has %v", g.label, count))
		case g.integers < w.Arity:
			parameter := g.Parameters[g.integers]
			reasons = append(reasons, message.New("%s takes %s, which is no integer", g.label, parameter))
		case !g.returnsNumber:
			reasons = append(reasons, message.New("%s returns no number", g.label))
		case g.noObject:
			reasons = append(reasons, message.New("%s needs an object that cannot be made without arguments", g.label))
		}
	}
	return reasons
}
