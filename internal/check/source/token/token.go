// Package token splits a learner's source text into tokens, and pairs its brackets. That is enough to see where a
// function is defined and what it calls. It accepts any text, and leaves the finding of errors to the compiler.
package token

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// Syntax is a way of writing comments and strings.
type Syntax uint8

// The syntaxes. C stands for C++ too.
const (
	C Syntax = iota
	Java
	Go
	JavaScript
	Python
)

// Token is a name, a number, a string, an operator or a bracket.
type Token struct {
	Text    string
	Offset  int // in bytes
	Partner int // for an opening bracket, the index of the one that closes it; for any other token, its own index
}

// End returns the offset just past the token.
func (t Token) End() int { return t.Offset + len(t.Text) }

// The forms of tokens. A comment or a string may lack its end, so that no text is ever read twice.
const (
	slashComment = `//[^\n]*|/\*(?s:.*?)(?:\*/|\z)`
	quoted       = `"(?:\\(?s:.)|[^"\\\n])*"?|'(?:\\(?s:.)|[^'\\\n])*'?`
	tripleDouble = `"""(?s:\\.|.)*?(?:"""|\z)`
	tripleSingle = `'''(?s:\\.|.)*?(?:'''|\z)`
	rawString    = "`[^`]*`?"
	template     = "`(?:\\\\(?s:.)|[^`\\\\])*`?"
	number       = `\.?\d(?:[eE][-+]\d|'\d|[\w.])*`
	name         = `[\pL_$][\pL\pN_$]*`
	operator     = `::|=>|->|\.\.\.|\+\+|--|&&|\|\||[=!]==|(?:<<|>>>?|\*\*|//|[-+*/%&|^<>=!:])=?|(?s:.)`

	// A block under #if 0 is skipped as a comment is.
	disabledBlock = `#[ \t]*if[ \t]+0\b(?s:.*?)(?:\n[ \t]*#[ \t]*(?:endif|else)|\z)`
	directive     = `#(?:\\\n|[^\n])*`
	regexLiteral  = `/(?:\\.|\[(?:\\.|[^\]\\\n])*\]?|[^/\\\n\[])+/?`
)

// forms returns the patterns of what a syntax skips, and of its tokens.
func (s Syntax) forms() (skipped, token string) {
	const common = quoted + `|` + number + `|` + name + `|` + operator
	switch s {
	case C:
		return slashComment + `|\\\n|` + disabledBlock, common
	case Java:
		return slashComment, tripleDouble + `|` + common
	case Go:
		return slashComment, rawString + `|` + common
	case JavaScript:
		return slashComment + `|#![^\n]*`, template + `|#` + name + `|` + common
	}
	return `#[^\n]*|\\\n`, `(?i:[rbuf]{0,2})(?:` + tripleDouble + `|` + tripleSingle + `|` + quoted + `)|` + common
}

// Scan returns the tokens of a text whose lines end in \n. The directives of C's preprocessor are kept apart from the
// code, each as a list that starts with #.
func Scan(text string, syntax Syntax) (code List, directives []List) {
	skipped, token := syntax.forms()
	skippedPattern, tokenPattern := Regexp(`^(?:`+skipped+`)`), Regexp(`^(?:`+token+`)`)
	var inDirective List
	directiveEnd := 0
	for rest := text; ; {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
		offset := len(text) - len(rest)
		if inDirective != nil && offset >= directiveEnd {
			directives = append(directives, inDirective.paired())
			inDirective = nil
		}
		if rest == "" {
			return code.paired(), directives
		}
		comment := skippedPattern.FindString(rest)
		if comment != "" {
			rest = rest[len(comment):]
			continue
		}

		word := tokenPattern.FindString(rest)
		if syntax == JavaScript && word[0] == '/' && expectsOperand(code) {
			word = max(word, Regexp(`^`+regexLiteral).FindString(rest))
		}
		if syntax == C && word == "#" && inDirective == nil {
			directiveEnd = offset + len(Regexp(`^`+directive).FindString(rest))
		}
		if offset < directiveEnd {
			inDirective = append(inDirective, Token{Text: word, Offset: offset})
		} else {
			code = append(code, Token{Text: word, Offset: offset})
		}
		rest = rest[len(word):]
	}
}

// expectsOperand reports whether a slash after these tokens starts a regular expression, and is no division.
func expectsOperand(before List) bool {
	return before.Is(len(before)-1, "", "(", ",", "=", ":", "[", "!", "?", "&&", "||", "=>", "{", ";", "return")
}

// paired sets the partner of each token.
func (l List) paired() List {
	var open []int
	for i := range l {
		l[i].Partner = i
		switch {
		case l.Is(i, "(", "[", "{"):
			open = append(open, i)
		case l.Is(i, ")", "]", "}") && len(open) > 0:
			l[open[len(open)-1]].Partner = i
			open = open[:len(open)-1]
		}
	}
	return l
}

var compiled sync.Map // from a pattern to its *regexp.Regexp

// Regexp returns a regular expression, which is compiled on its first use and then kept. So a table can hold patterns
// as constants, and cost nothing at start-up.
func Regexp(pattern string) *regexp.Regexp {
	if known, ok := compiled.Load(pattern); ok {
		return known.(*regexp.Regexp)
	}
	made := regexp.MustCompile(pattern)
	compiled.Store(pattern, made)
	return made
}
