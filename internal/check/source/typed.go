package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// typedScan finds the functions of Java, C and C++, where their types show which are candidates.
type typedScan struct {
	*tokens
	outline
	separator string            // between the names of nested scopes
	aliases   map[string]string // from a name made by typedef, using or #define, to the last word of its type
	classes   map[string]bool
	integer   *regexp.Regexp
}

func scanTyped(t *tokens, separator string) *typedScan {
	s := &typedScan{
		tokens: t, separator: separator, aliases: map[string]string{}, classes: map[string]bool{},
		integer: regexp.MustCompile(`^(long|short|(un)?signed|s?size_t|_*u?int(_fast|_least|max)?\d*(_t)?|Integer|Long)$`),
	}
	for _, directive := range t.directives {
		if words := strings.Fields(directive); len(words) > 2 && words[0] == "define" {
			s.aliases[words[1]] = words[len(words)-1]
		}
	}
	for i := range t.list {
		if !t.is(i, "typedef", "using") {
			continue
		}
		end := i
		for end < len(t.list) && !t.is(end, ";") {
			end = t.next(end)
		}
		if t.is(i, "typedef") {
			s.aliases[t.at(end-1)] = t.at(end - 2)
		} else if t.is(i+2, "=") {
			s.aliases[t.at(i+1)] = t.at(end - 1)
		}
	}
	s.walk(0, len(t.list), "")
	return s
}

// typeAt returns the word of a type, through its aliases.
func (s *typedScan) typeAt(i int) string {
	word := s.at(i)
	for range 8 { // a name may be defined as itself
		word = cmp.Or(s.aliases[word], word)
	}
	return word
}

func (s *typedScan) within(owner, name string) string {
	if owner == "" || name == "{" {
		return cmp.Or(owner, strings.Trim(name, "{"))
	}
	return owner + s.separator + name
}

func (s *typedScan) walk(from, to int, owner string) {
	for i := from; i < to; i = s.next(i) {
		if brace, ok := s.scope(i); ok {
			inner := s.within(owner, s.at(i+1))
			s.classes[inner] = !s.is(i, "namespace")
			s.walk(brace+1, s.list[brace].partner, inner)
			i = brace
		} else if brace, ok := s.definition(i); ok {
			s.add(i, brace, owner)
			i = brace
		}
	}
}

func (s *typedScan) add(name, brace int, owner string) {
	f := &Function{Name: s.at(name), Owner: owner, body: s.end(brace), Calls: s.calls(brace, s.list[brace].partner)}
	before := name - 1
	for s.is(before, "::") {
		before -= 2
	}
	for i := before + 1; i < name; i += 2 {
		f.Owner = s.within(f.Owner, s.at(i))
	}
	for s.is(before, "inline", "static", "const") {
		before--
	}
	f.result, f.static = s.typeAt(before), !s.classes[f.Owner]
	for i := name - 1; s.isName(i) || s.is(i, "::", "."); i-- {
		f.static = f.static || s.is(i, "static")
	}
	if f.result == "auto" && s.is(s.next(name+1), "->") {
		f.result = s.typeAt(brace - 1)
	}
	f.Numeric = s.isArithmetic(f.result) || isBigNumber(f.result)
	for i, span := range s.split(name+1, true) {
		end := span[0]
		for end < span[1] && !s.is(end, "=") {
			end++
		}
		if end < span[1] {
			f.Optional++
		}
		f.Parameters = append(f.Parameters, s.at(end-1))
		f.Numeric = f.Numeric && (i >= 3 || s.isIntegerParameter(span[0], end))
	}
	if s.functions = append(s.functions, f); f.Name == Main && f.static && (s.main == nil || f.Owner == "Main") {
		s.main = f
	}
}

func (s *typedScan) isIntegerParameter(from, to int) bool {
	last := to - 2
	if s.is(last, "&") && (s.is(from, "const") || s.is(last-1, "const")) {
		last--
	}
	if s.is(last, "const") {
		last--
	}
	return last >= from && s.isName(to-1) && s.integer.MatchString(s.typeAt(last))
}

func (s *typedScan) isArithmetic(word string) bool {
	return s.integer.MatchString(word) || slices.Contains([]string{"double", "float", "Double", "Float", "auto"}, word)
}

// isBigNumber reports whether a type may hold digits without bound. A first run tells whether a string does.
func isBigNumber(word string) bool {
	word = strings.ToLower(word)
	return strings.Contains(word, "big") || slices.Contains([]string{"string", "cpp_int", "mpz_class"}, word)
}
