package edit

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// code is a source file as a list of tokens. Its methods name a token by its index, and take any index: beyond either
// end of the list there are empty tokens.
type code struct {
	text   string
	syntax token.Syntax
	list   []lexeme
	loops  []loop
}

// lexeme is a token, with what is known of its place in the program.
type lexeme struct {
	text     string
	offset   int
	line     int
	partner  int       // the other bracket of a pair; for any other token, its own index
	within   int       // the opening bracket of the innermost pair round it, or -1
	angle    bool      // it is a < or > round the arguments of a type, and no comparison
	declares bool      // it is a name in its own declaration
	variable *variable // what a name stands for, unless it is the language's or a library's
}

// span is the tokens from one index up to, but not including, another.
type span struct{ from, to int }

func (s span) holds(i int) bool { return s.from <= i && i < s.to }

func read(text string, syntax token.Syntax) *code {
	tokens, directives := token.Scan(text, syntax)
	for _, directive := range directives {
		if directive.Is(1, "define") {
			tokens = append(tokens, directive...)
		}
	}
	slices.SortFunc(tokens, func(a, b token.Token) int { return cmp.Compare(a.Offset, b.Offset) })

	c := &code{text: text, syntax: syntax}
	line, counted := 0, 0
	for i, t := range tokens {
		line += strings.Count(text[counted:t.Offset], "\n")
		counted = t.Offset
		c.list = append(c.list, lexeme{text: t.Text, offset: t.Offset, line: line, partner: i})
	}
	c.pairBrackets()
	c.markAngles()
	c.findLoops()
	c.findVariables()
	return c
}

func (c *code) pairBrackets() {
	open := -1
	for i := range c.list {
		if c.is(i, ")", "]", "}") && open >= 0 {
			c.list[open].partner, c.list[i].partner = i, open
			open = c.list[open].within
		}
		c.list[i].within = open
		if c.is(i, "(", "[", "{") {
			open = i
		}
	}
}

// markAngles takes a < for a type's if its > follows with no operator between the two, as in vector<pair<int, int>>.
func (c *code) markAngles() {
	if !c.typeFirst() {
		return
	}
	for i := range c.list {
		if !c.is(i, "<") || !c.isWord(i-1) {
			continue
		}
		depth := 1
		j := i + 1
		for ; depth > 0 && c.mayBeInType(j); j = c.next(j) {
			if c.is(j, "<") {
				depth++
			} else if c.is(j, ">", ">>", ">>>") {
				depth -= len(c.at(j))
			}
		}
		if depth <= 0 {
			c.list[i].angle = true
			c.list[j-1].angle = true
		}
	}
}

func (c *code) mayBeInType(i int) bool {
	return c.isWord(i) || c.isNumber(i) || c.is(i, "<", ">", ">>", ">>>", ",", "::", "[", "(", "*", "?")
}

// typeFirst reports whether the language declares a variable by writing its type before it.
func (c *code) typeFirst() bool { return c.syntax == token.C || c.syntax == token.Java }

func (c *code) token(i int) lexeme {
	if i < 0 || i >= len(c.list) {
		return lexeme{offset: len(c.text), line: -1, partner: i, within: -1}
	}
	return c.list[i]
}

func (c *code) at(i int) string { return c.token(i).text }

func (c *code) is(i int, texts ...string) bool { return slices.Contains(texts, c.at(i)) }

// next returns the index after a token, or after all that it brackets.
func (c *code) next(i int) int { return max(i, c.token(i).partner) + 1 }

// previous returns the index before a token, or before all that it brackets.
func (c *code) previous(i int) int { return min(i, c.token(i).partner) - 1 }

// end returns the offset just past a token.
func (c *code) end(i int) int { return c.token(i).offset + len(c.at(i)) }

func (c *code) startsLine(i int) bool { return c.token(i).line != c.token(i-1).line }

// isWord reports whether a token is a name or a keyword.
func (c *code) isWord(i int) bool {
	first, _ := utf8.DecodeRuneInString(c.at(i))
	return (unicode.IsLetter(first) || first == '_' || first == '$') && !strings.ContainsAny(c.at(i), `"'`)
}

func (c *code) isNumber(i int) bool {
	first, _ := utf8.DecodeRuneInString(c.at(i))
	return unicode.IsDigit(first)
}

// endsValue reports whether a token can be the last of an operand. A minus after it subtracts, and any other negates.
func (c *code) endsValue(i int) bool {
	return c.isNumber(i) || c.is(i, ")", "]", "++", "--") || c.isWord(i) && !keywords()[c.at(i)]
}

func (c *code) isComparison(i int) bool {
	return c.isInequality(i) || c.is(i, "==", "!=", "===", "!==")
}

func (c *code) isInequality(i int) bool { return c.is(i, "<", "<=", ">", ">=") && !c.token(i).angle }

func (c *code) isAssignment(i int) bool { return c.is(i, "=", ":=", "+=", "-=", "*=", "/=", "%=") }

// items returns what stands between the commas in a pair of brackets.
func (c *code) items(open int) (items []span) {
	closing := c.token(open).partner
	from, angles := open+1, 0
	for i := from; i < closing; i = c.next(i) {
		switch {
		case c.token(i).angle && c.is(i, "<"):
			angles++
		case c.token(i).angle:
			angles -= len(c.at(i))
		case c.is(i, ",") && angles == 0:
			items = append(items, span{from, i})
			from = i + 1
		}
	}
	if from < closing {
		items = append(items, span{from, closing})
	}
	return items
}

// written returns a span's text as the file has it.
func (c *code) written(s span) string {
	r := c.replaceSpan(s, "")
	return c.text[r.From:r.To]
}

func (c *code) replace(i int, text string) replacement { return c.replaceSpan(span{i, i + 1}, text) }

// replaceSpan takes an empty span too, as brackets that do not pair can give.
func (c *code) replaceSpan(s span, text string) replacement {
	from := c.token(s.from).offset
	return replacement{From: from, To: max(from, c.end(s.to-1)), Text: text}
}

func (c *code) insertBefore(i int, text string) replacement {
	return replacement{From: c.token(i).offset, To: c.token(i).offset, Text: text}
}

func (c *code) insertAfter(i int, text string) replacement {
	return replacement{From: c.end(i), To: c.end(i), Text: text}
}

// exchange returns the replacements that put each of two spans in the other's place.
func (c *code) exchange(a, b span) []replacement {
	return []replacement{c.replaceSpan(a, c.written(b)), c.replaceSpan(b, c.written(a))}
}
