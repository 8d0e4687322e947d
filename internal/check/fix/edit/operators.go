package edit

import (
	"strings"
	"sync"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// otherOperators says what each operator or word may have been meant to be. In each entry, the replacements before the
// bar are the usual slips, and those after it are only possible.
var otherOperators = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"<": "<= | > >= != ==", "<=": "< | >= > ==", ">": ">= | < <= != ==", ">=": "> | <= < ==",
		"==": "!= | <= >= < >", "!=": "== | < >", "===": "!== | <= >= < >", "!==": "=== | < >",
		"&&": "|| |", "||": "&& |", "and": "or |", "or": "and |",
		"=": "+= | -=", "+=": "= | -= *=", "-=": "+= | =", "*=": "| += = /=", "/=": "| *= %=", "%=": "| /= =",
		"+": "- | *", "-": "+ | *", "*": "| + / **", "/": "| * % //", "//": "| / % *", "%": "| / *", "**": "| *",
		"++": "-- |", "--": "++ |", "^": "| & **", "|": "| + ||", "&": "| && ^", "<<": "| >>", ">>": "| <<",
		"true": "| false", "false": "| true", "True": "| False", "False": "| True",
		"break": "continue |", "continue": "| break", "min": "| max", "max": "| min",
	}
})

// operatorChanges replaces one operator by another, and puts in or takes out a negation.
func (c *code) operatorChanges() (changes []Change) {
	for i := range c.list {
		if !c.isOperator(i) {
			continue
		}
		r := usual
		for other := range strings.FieldsSeq(otherOperators()[c.at(i)]) {
			if other == "|" {
				r = possible
			} else if rank, ok := c.rankOperator(i, other, r); ok {
				changes = append(changes, change(rank, c.replace(i, other)))
			}
		}
	}
	for i, t := range c.list {
		switch {
		case c.is(i, "=") && c.is(i+1, "+", "-") && c.end(i) == c.token(i+1).offset && c.end(i+1) < c.token(i+2).offset:
			changes = append(changes, change(evident, c.replaceSpan(span{i, i + 2}, c.at(i+1)+"="))) // i =+ 1
		case c.is(i, "=") && c.isCondition(t.within):
			changes = append(changes, change(evident, c.replace(i, "==")))
		case c.is(i, "==") && c.syntax != token.Go && c.startsStatement(i):
			changes = append(changes, change(evident, c.replace(i, "=")))
		case c.is(i, "!", "not") || c.is(i, "-") && !c.endsValue(i-1):
			deletion := replacement{From: t.offset, To: c.token(i + 1).offset}
			changes = append(changes, change(frequent, deletion))
		case c.is(i, "if") && c.syntax == token.Python:
			changes = append(changes, change(possible, c.insertAfter(i, " not")))
		case c.is(i, "if") && c.syntax == token.Go:
			changes = append(changes, change(possible, c.insertBefore(i+1, "!")))
		case c.is(i, "if") && (c.is(i+2, "(") || !c.isComparison(c.operandEnd(i+2))):
			changes = append(changes, change(possible, c.insertAfter(i+1, "!")))
		case c.is(i, ";") && c.is(i-1, ")") && c.is(c.previous(i-1), "if", "for"):
			changes = append(changes, change(evident, c.replace(i, ""))) // it leaves the statement with no body
		}
	}
	return changes
}

// isOperator reports whether a token works on values. The same characters also occur in types and in declarations.
func (c *code) isOperator(i int) bool {
	switch {
	case c.token(i).angle:
		return false
	case c.is(i, "+", "-", "*", "&", "**"):
		return c.endsValue(i-1) && !builtIns()[c.at(i-1)]
	case c.is(i, "<<", ">>"):
		return c.isNumber(i-1) || c.isNumber(i+1) // else it is likely to be a stream's
	case c.is(i, "="):
		target := i - 1
		for c.is(target, "]") {
			target = c.previous(target)
		}
		v := c.token(target).variable
		isFirstValue := c.token(target).declares || target == i-1 && (v == nil || v.at == target)
		_, inHeader := c.headerOf(i)
		return !isFirstValue && !inHeader
	}
	return true
}

// rankOperator leaves out the changes that the language lacks, and those that would spoil a sound loop header.
func (c *code) rankOperator(i int, other string, r rank) (_ rank, ok bool) {
	hasPower := c.syntax == token.Python || c.syntax == token.JavaScript
	if other == "//" && c.syntax != token.Python || other == "**" && !hasPower {
		return r, false
	}
	if c.is(i, "&&", "||", "and", "or") && c.countInCondition(i, c.at(i)) > 2 && c.countInCondition(i, other) == 0 {
		return rare, true // To break a uniform chain of tests switches one of them off, and so only hides its fault.
	}
	k, ok := c.counterAt(i)
	if !ok || i != k.comparison && i != k.step {
		return r, true
	}
	if i == k.comparison && other[0] == c.at(i)[0] {
		return r, true // it moves the bound by one
	}
	reverses := strings.ContainsAny(other, "<>") || i == k.step && strings.ContainsAny(other, "+-")
	return evident, reverses && !c.stepsTowardsBound(k)
}

// countInCondition returns how often a word stands on the line of a token, and within the same brackets.
func (c *code) countInCondition(i int, word string) (count int) {
	for _, t := range c.list {
		if t.text == word && t.line == c.token(i).line && t.within == c.token(i).within {
			count++
		}
	}
	return count
}

// isCondition reports whether a bracket opens the condition of an if or a while.
func (c *code) isCondition(open int) bool {
	for c.is(open, "(") && !c.isWord(open-1) {
		open = c.token(open).within
	}
	return c.is(open, "(") && c.is(open-1, "if", "while")
}

// startsStatement reports whether only a variable and its subscripts stand before a token in its statement.
func (c *code) startsStatement(i int) bool {
	first := i - 1
	for c.is(first, "]") {
		first = c.previous(first)
	}
	if c.token(first).variable == nil || c.is(c.token(i).within, "(", "[") {
		return false
	}
	return c.is(first-1, ";", "{", "}", ")") || c.syntax == token.Python && c.startsLine(first)
}
