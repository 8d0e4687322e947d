package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// typedScan finds the functions of Java, C and C++, where their types show which could be solutions.
type typedScan struct {
	token.List
	separator string            // between the names of nested scopes
	aliases   map[string]string // from a name made by typedef, using or #define, to the last word of its meaning
	classes   map[string]bool   // the owners that are no namespaces

	functions []*Function
	fields    []region
	defined   map[string]bool // the names of aliases, macros and classes
}

// scanTyped scans a file. If class is not empty, the whole file is taken for the body of that class.
func scanTyped(f *File, separator, class string) *typedScan {
	s := &typedScan{
		List: f.code, separator: separator,
		aliases: map[string]string{}, classes: map[string]bool{class: class != ""}, defined: map[string]bool{},
	}
	s.findAliases(f.directives)
	s.walk(0, len(s.List), class)
	return s
}

func (s *typedScan) findAliases(directives []token.List) {
	add := func(name, meaning string) {
		s.aliases[name] = meaning
		s.defined[name] = true
	}
	for _, directive := range directives {
		if directive.Is(1, "define") {
			add(directive.At(2), directive.At(len(directive)-1))
		}
	}
	for i := range s.List {
		if s.Is(i, "typedef") {
			end := s.Seek(i, ";")
			add(s.At(end-1), s.At(end-2))
		} else if s.Is(i, "using") && s.Is(i+2, "=") {
			add(s.At(i+1), s.At(s.Seek(i, ";")-1))
		}
	}
}

// typeAt returns the word of a type, through its aliases. The depth is bounded, since a name may be defined as itself.
func (s *typedScan) typeAt(i int) string {
	word := s.At(i)
	for range 8 {
		word = cmp.Or(s.aliases[word], word)
	}
	return word
}

// within returns the full name of a scope inside another. A scope with no name, which has a brace there, adds nothing.
func (s *typedScan) within(owner, name string) string {
	switch {
	case name == "{":
		return owner
	case owner == "":
		return name
	}
	return owner + s.separator + name
}

// walk finds what is defined between two indexes, in the scope of an owner.
func (s *typedScan) walk(from, to int, owner string) {
	start := from // of the declaration that is being read
	for i := from; i < to; i = s.Next(i) {
		if brace, ok := scopeAt(s.List, i); ok {
			inner := s.within(owner, s.At(i+1))
			s.classes[inner] = !s.Is(i, "namespace")
			s.defined[s.At(i+1)] = true
			s.walk(brace+1, s.List[brace].Partner, inner)
			i = brace
			start = s.Next(i)
		} else if brace, ok := definitionAt(s.List, i); ok {
			s.addFunction(start, i, brace, owner)
			i = brace
			start = s.Next(i)
		} else if s.Is(i, ";") {
			s.addField(start, i)
			start = i + 1
		} else if s.Is(i, "{") && (i == start || s.Is(i-1, "static")) {
			start = s.Next(i) // It is a block that initialises the class.
		}
	}
}

// addField records a declaration of one variable, from its first token to its semicolon.
func (s *typedScan) addField(start, end int) {
	name := s.Seek(start, "=", ";") - 1
	if name > start && s.IsName(name) && s.Seek(start, ",", ";") == end && !s.Is(start, "import", "package") {
		s.fields = append(s.fields, region{name: s.At(name), from: s.List[start].Offset, to: s.List[end].End()})
	}
}

// addFunction records a function from the indexes of its first token, its name and its opening brace.
func (s *typedScan) addFunction(start, name, brace int, owner string) {
	end := s.List[brace].Partner
	f := &Function{
		Name: s.At(name), Owner: owner, From: s.List[start].Offset, To: s.List[end].End(),
		body: s.List[brace].End(), calls: callsIn(s.List, brace, end),
	}

	// A method of C++ may be defined outside its class, as in long Solution::ways(...).
	result := name - 1
	for s.Is(result, "::") {
		result -= 2
	}
	for i := result + 1; i < name; i += 2 {
		f.Owner = s.within(f.Owner, s.At(i))
	}
	for s.Is(result, "inline", "static", "const") {
		result--
	}
	f.result = s.typeAt(result)
	if f.result == "auto" && s.Is(s.Next(name+1), "->") {
		f.result = s.typeAt(brace - 1)
	}
	f.returnsNumber = isArithmetic(f.result) || f.result == "auto" || isBigNumber(f.result)
	f.static = !s.classes[f.Owner] || s.Is(s.Seek(start, "static", "{"), "static")

	for i, span := range s.Split(name+1, true) {
		end := span.From
		for end < span.To && !s.Is(end, "=") {
			end++
		}
		if end < span.To {
			f.optional++
		}
		f.Parameters = append(f.Parameters, s.parameterName(span.From, end))
		if f.integers == i && s.isIntegerParameter(span.From, end) {
			f.integers++
		}
	}
	if slices.Equal(f.Parameters, []string{"void"}) {
		f.Parameters = nil
	}
	s.functions = append(s.functions, f)
}

// parameterName returns the last name of a parameter's declaration, before any brackets that follow it.
func (s *typedScan) parameterName(from, to int) string {
	name := ""
	for i := from; i < to; i = s.Next(i) {
		if s.IsName(i) {
			name = s.At(i)
		}
	}
	return name
}

// isIntegerParameter reports whether a span declares an integer, or a constant reference to one.
func (s *typedScan) isIntegerParameter(from, to int) bool {
	last := to - 2 // of the type
	if s.Is(last, "&") && (s.Is(from, "const") || s.Is(last-1, "const")) {
		last--
	}
	if s.Is(last, "const") {
		last--
	}
	return last >= from && s.IsName(to-1) && isInteger(s.typeAt(last))
}

func isInteger(word string) bool {
	const types = `^(long|short|(un)?signed|s?size_t|_*u?int(_fast|_least|max)?\d*(_t)?|Integer|Long)$`
	return token.Regexp(types).MatchString(word)
}

func isArithmetic(word string) bool {
	return isInteger(word) || slices.Contains([]string{"double", "float", "Double", "Float"}, word)
}

// isBigNumber reports whether a type may hold digits without bound. A first run tells whether a string does.
func isBigNumber(word string) bool {
	word = strings.ToLower(word)
	return strings.Contains(word, "big") || slices.Contains([]string{"string", "cpp_int", "mpz_class"}, word)
}
