package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The scan of Java, C, C++ and JavaScript. It knows only tokens and brackets, which is enough to see where a function
// is defined and what it calls. The compiler has the last word.

type lexeme struct {
	text    string
	offset  int
	partner int // for an opening bracket, the index of the one that closes it; for any other, its own
}

// tokens is a file without its comments.
type tokens struct {
	list       []lexeme
	directives []string // of C's preprocessor
	text       string
}

func tokenize(text string, preprocessed bool) *tokens {
	pattern := `//[^\n]*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + "`(?:\\\\.|[^`\\\\])*`" +
		`|\d[\w.']*|#?[\pL_$][\pL\pN_$]*|::|=>|->|[=!<]=+|\.\.\.|\S`
	if preprocessed {
		const directive = `(?m:^)[ \t]*#[ \t]*`
		pattern = directive + `if[ \t]+0\b(?s:.*?)` + directive + `(?:endif|else)|` + directive + `(?:\\\n|[^\n])*|` + pattern
	}
	t := &tokens{text: text}
	var open []int
	for _, span := range regexp.MustCompile(pattern).FindAllStringIndex(text, -1) {
		word, i := strings.TrimSpace(text[span[0]:span[1]]), len(t.list)
		switch {
		case word == "" || strings.HasPrefix(word, "//") || strings.HasPrefix(word, "/*"):
			continue
		case preprocessed && word[0] == '#':
			first, _, _ := strings.Cut(strings.ReplaceAll(word, "\\\n", " "), "\n")
			first, _, _ = strings.Cut(first, "//")
			t.directives = append(t.directives, strings.TrimSpace(first[1:]))
			continue
		case word == "(" || word == "[" || word == "{":
			open = append(open, i)
		case (word == ")" || word == "]" || word == "}") && len(open) > 0:
			t.list[open[len(open)-1]].partner, open = i, open[:len(open)-1]
		}
		t.list = append(t.list, lexeme{word, span[0], i})
	}
	return t
}

// at returns a token's text, or "" beyond either end.
func (t *tokens) at(i int) string {
	if i < 0 || i >= len(t.list) {
		return ""
	}
	return t.list[i].text
}

func (t *tokens) is(i int, words ...string) bool { return slices.Contains(words, t.at(i)) }

// next returns the index after a token, or after all that it brackets.
func (t *tokens) next(i int) int { return t.list[i].partner + 1 }

// end returns the offset just past a token.
func (t *tokens) end(i int) int { return t.list[i].offset + len(t.list[i].text) }

func (t *tokens) isName(i int) bool {
	first, _ := utf8.DecodeRuneInString(t.at(i))
	return (unicode.IsLetter(first) || strings.ContainsRune("_$#", first)) &&
		!t.is(i, "if", "else", "for", "while", "do", "switch", "catch", "try", "return", "synchronized", "new", "function", "await", "case", "yield")
}

// matches looks for a pattern in the tokens, written with a space after each. Strings are left out unless wanted.
func (t *tokens) matches(pattern string, withStrings bool) bool {
	var b strings.Builder
	for _, token := range t.list {
		if withStrings || !strings.ContainsAny(token.text[:1], "\"'`") {
			b.WriteString(token.text + " ")
		}
	}
	return regexp.MustCompile(pattern).MatchString(b.String())
}

// split returns the spans between the commas in a pair of brackets. With angles set, < and > are brackets too.
func (t *tokens) split(open int, angles bool) (spans [][2]int) {
	from, last, depth := open+1, t.list[open].partner, 0
	for i := from; i < last; i = t.next(i) {
		switch {
		case angles && t.is(i, "<"):
			depth++
		case angles && t.is(i, ">"):
			depth--
		case depth <= 0 && t.is(i, ","):
			spans, from = append(spans, [2]int{from, i}), i+1
		}
	}
	if from < last {
		spans = append(spans, [2]int{from, last})
	}
	return spans
}

// calls lists the calls in a span, but for those of JavaScript functions that the span defines itself.
func (t *tokens) calls(from, to int) (calls []Call) {
	local := map[string]bool{}
	for i := from; i < to; i++ {
		if t.is(i, "function", "let", "var") || t.is(i, "const") && t.is(i+2, "=") {
			local[t.at(i+1)] = true
		}
		if t.isName(i) && t.is(i+1, "(") && !t.is(i-1, "new") {
			call := Call{t.at(i), len(t.split(i+1, false))}
			if t.is(i+2, "...") {
				call.Arguments = -1
			}
			calls = append(calls, call)
		}
	}
	return slices.DeleteFunc(calls, func(c Call) bool { return local[c.Name] })
}

// scope returns the opening brace, if a class or a namespace is declared at i.
func (t *tokens) scope(i int) (brace int, ok bool) {
	if !t.is(i, "class", "struct", "interface", "enum", "record", "namespace") || t.is(i-1, ".", "using") {
		return 0, false
	}
	if t.is(i+1, "{") {
		return i + 1, true
	}
	if !t.isName(i+1) || !t.is(i+2, "{", ":", "extends", "implements", "final", "<", "(", "permits") {
		return 0, false
	}
	for brace = i + 2; brace < len(t.list) && !t.is(brace, "{", ";"); {
		brace = t.next(brace)
	}
	return brace, t.is(brace, "{")
}

// definition returns the opening brace of the body, if the name at i is that of a function being defined.
func (t *tokens) definition(i int) (brace int, ok bool) {
	if !t.isName(i) || !t.is(i+1, "(") || t.is(i-1, "new", ".", "@") {
		return 0, false
	}
	brace = t.next(i + 1)
	if t.is(brace, "const", "noexcept", "override", "final", "throws", "->") {
		for t.isName(brace) || t.is(brace, "->", ",", ".", "::") {
			brace++
		}
	}
	return brace, t.is(brace, "{")
}
