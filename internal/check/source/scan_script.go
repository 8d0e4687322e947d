package source

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// scriptScan finds the functions of JavaScript. It has no types, so a parameter is taken for an integer unless the
// function indexes it or iterates over it.
type scriptScan struct {
	token.List
	text      string
	functions []*Function
}

// walk finds the functions of the top level, of a class or of an object.
func (s *scriptScan) walk(from, to int, owner string, inClass bool) {
	for i := from; i < to; i = s.Next(i) {
		f := &Function{Name: s.At(i), Owner: owner, From: s.List[i].Offset, static: !inClass || s.Is(i-1, "static")}
		if brace, ok := scopeAt(s.List, i); ok && s.Is(i, "class") {
			s.walk(brace+1, s.List[brace].Partner, s.At(i+1), true)
			i = brace
		} else if brace, ok := definitionAt(s.List, i); ok && (owner != "" || s.Is(i-1, "function")) {
			// The name of a function that is given to a variable is known only inside it.
			if !s.Is(i-2, "=") {
				s.add(f, s.Split(i+1, false), brace)
			}
			i = brace
		} else if s.IsName(i) && (s.Is(i+1, "=") || owner != "" && s.Is(i+1, ":")) {
			i = s.assignment(f, i)
		}
	}
}

// assignment reads what the name at an index is given, if that is a function or an object. It returns the index of the
// last token that it has dealt with.
func (s *scriptScan) assignment(f *Function, name int) int {
	for i := name; s.Is(i-1, "."); i -= 2 {
		f.Owner = strings.TrimSuffix(s.At(i-2)+"."+f.Owner, ".")
	}
	if class, ok := strings.CutSuffix(f.Owner, ".prototype"); ok {
		f.Owner, f.static = class, false
	}
	value := name + 2
	if s.Is(value, "{") {
		s.walk(value+1, s.List[value].Partner, strings.TrimPrefix(f.Owner+"."+f.Name, "."), false)
		return value
	}
	if s.Is(value, "async") {
		value++
	} else if s.IsName(value) && s.Is(value+1, "(") {
		value += 2 // It is a wrapper, such as memoize.
	}
	if s.Is(value, "function") {
		value++
		if s.IsName(value) {
			value++
		}
	}

	var parameters []token.Span
	switch {
	case s.Is(value, "("):
		parameters = s.Split(value, false)
	case s.IsName(value) && s.Is(value+1, "=>"):
		parameters = []token.Span{{From: value, To: value + 1}}
	default:
		return name
	}
	after := s.Next(value)
	if s.Is(after, "{") {
		s.add(f, parameters, after)
	} else if s.Is(after, "=>") && after+1 < len(s.List) {
		s.add(f, parameters, after+1)
	}
	return name
}

// add records a function from its parameters and the index at which its body starts.
func (s *scriptScan) add(f *Function, parameters []token.Span, body int) {
	end := s.Next(body)
	f.body = s.List[body].End()
	f.expression = !s.Is(body, "{")
	if f.expression {
		end = s.expressionEnd(body)
		f.body = s.List[body].Offset
	}
	if s.Is(end, "(") && s.Is(end+1, ")") && !s.Is(end+2, "=>") {
		return // It is called at once, and so is part of the top level.
	}
	f.To = s.List[end-1].End()
	f.calls = callsIn(s.List, body, end)

	f.returnsNumber = f.expression
	containers := map[string]bool{}
	for i := body; i < end; i++ {
		if s.Is(i, "return") && !s.Is(i+1, ";", "}") {
			f.returnsNumber = true
		}
		isIndexed := s.Is(i+1, "[") && !s.Is(i-1, ".")
		if isIndexed || s.Is(i-1, "of") || s.Is(i+1, ".") && s.Is(i+2, "length", "get", "has", "push", "split") {
			containers[s.At(i)] = true
		}
	}
	for i, span := range parameters {
		f.Parameters = append(f.Parameters, s.At(span.From))
		if s.Is(span.From+1, "=") {
			f.optional++
		}
		if f.integers == i && s.IsName(span.From) && !containers[s.At(span.From)] {
			f.integers++
		}
	}
	// A later definition replaces an earlier one.
	isReplaced := func(g *Function) bool { return g.Name == f.Name && g.Owner == f.Owner }
	s.functions = append(slices.DeleteFunc(s.functions, isReplaced), f)
}

// expressionEnd returns the index after an expression. There stands a separator, or a word that opens a line and is
// joined to the line before by no operator.
func (s *scriptScan) expressionEnd(from int) int {
	i := s.Next(from)
	for ; i < len(s.List) && !s.Is(i, ";", ",", ")", "}"); i = s.Next(i) {
		opensLine := strings.Contains(s.text[s.List[i-1].End():s.List[i].Offset], "\n")
		isWord := s.IsName(i) || s.Is(i, "function", "if", "for")
		if opensLine && isWord && !strings.ContainsAny(s.At(i-1), "+-*/%?:&|=<>.") {
			break
		}
	}
	return i
}
