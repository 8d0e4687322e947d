package edit

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// loop is a for or a while statement.
type loop struct {
	header span // from the keyword up to the body
	end    int  // the index after the body
}

func (l loop) whole() span { return span{l.header.from, l.end} }

func (c *code) findLoops() {
	for i := range c.list {
		if !c.is(i, "for", "while") {
			continue
		}
		switch c.syntax {
		case token.Python:
			if c.token(i).within < 0 { // one in brackets is a comprehension
				c.loops = append(c.loops, loop{span{i, c.find(i, ":")}, c.suiteEnd(i)})
			}
		case token.Go:
			body := c.find(i, "{")
			for c.is(c.next(body), "{") && !c.startsLine(c.next(body)) { // that was a literal to range over
				body = c.next(body)
			}
			c.loops = append(c.loops, loop{span{i, body}, c.next(body)})
		default:
			c.loops = append(c.loops, loop{span{i, c.next(i + 1)}, c.statementEnd(i)})
		}
	}
}

// find returns the first token with a text from an index on, passing over all that is in brackets.
func (c *code) find(i int, text string) int {
	for i < len(c.list) && !c.is(i, text) {
		i = c.next(i)
	}
	return i
}

// statementEnd returns the index after the statement that goes on from i, in a language with braces.
// The statement takes in all that it controls, so that of a function or a loop ends with its body.
func (c *code) statementEnd(i int) int {
	for i < len(c.list) && !c.is(i, "}", ")", "]") {
		ends := c.is(i, ";", "{")
		i = c.next(i)
		if ends && !c.is(i, "else") {
			break
		}
	}
	return i
}

// suiteEnd returns the index after the lines of Python that are indented under the one that holds a token.
func (c *code) suiteEnd(i int) int {
	indent := c.indent(i)
	for i = c.next(i); i < len(c.list); i = c.next(i) {
		if c.startsLine(i) && c.indent(i) <= indent {
			break
		}
	}
	return i
}

// indent returns how much white space opens the line of a token.
func (c *code) indent(i int) int {
	before := c.text[:c.token(i).offset]
	line := before[strings.LastIndex(before, "\n")+1:]
	return len(line) - len(strings.TrimLeft(line, " \t"))
}

// expression returns the expression that starts at i. It ends at a comma, a semicolon or a closing bracket.
func (c *code) expression(i int) span {
	from, angles := i, 0
	for ; i < len(c.list) && !c.is(i, ";", ")", "]", "}"); i = c.next(i) {
		if c.token(i).angle && c.is(i, "<") {
			angles++
		} else if c.token(i).angle {
			angles -= len(c.at(i))
		}
		if c.is(i, ",") && angles == 0 {
			break
		}
	}
	return span{from, i}
}

// operandEnd returns the index after the name at i and its subscripts.
func (c *code) operandEnd(i int) int {
	for i++; c.is(i, "["); {
		i = c.next(i)
	}
	return i
}

// headerOf returns the loop in whose header a token stands.
func (c *code) headerOf(i int) (l loop, ok bool) {
	for _, l := range c.loops {
		if l.header.holds(i) {
			return l, true
		}
	}
	return loop{}, false
}

// counter describes a header such as for (i = 0; i < n; i++), by the indexes of its tokens.
type counter struct {
	set, tested, stepped int // the three names
	comparison, step     int // the operators
}

// counterAt returns the counter of the header that a token stands in, if the header has that form.
func (c *code) counterAt(i int) (k counter, ok bool) {
	l, ok := c.headerOf(i)
	if !ok {
		return k, false
	}
	first := l.header.from + 1
	if c.is(first, "(") {
		first++
	}
	test := c.find(first, ";") + 1
	step := c.find(test, ";") + 1
	k = counter{set: first, tested: test, comparison: test + 1, stepped: step, step: step + 1}
	for k.set < test && !c.isAssignment(k.set+1) {
		k.set++
	}
	if c.is(step, "++", "--") {
		k.step, k.stepped = step, step+1
	}
	ok = k.set < test && l.header.holds(step+1) && c.isInequality(k.comparison) && c.is(k.step, "++", "--", "+=", "-=")
	return k, ok
}

// countsOneName reports whether a header sets, tests and steps the same variable.
func (c *code) countsOneName(k counter) bool {
	return c.at(k.set) == c.at(k.tested) && c.at(k.set) == c.at(k.stepped)
}

// stepsTowardsBound reports whether a header counts up to an upper bound, or down to a lower one.
func (c *code) stepsTowardsBound(k counter) bool {
	return c.is(k.comparison, "<", "<=") == c.is(k.step, "++", "+=")
}

// preferLoopControl moves forward the changes to what ends a loop or a recursion: a loop's header, a call of one of
// the file's own functions, and a test that leads to a return. A trial of any other change is likely to run for ever.
func (c *code) preferLoopControl(changes []Change) {
	var places []span
	for _, l := range c.loops {
		places = append(places, l.header)
	}
	for i, t := range c.list {
		if t.variable != nil && t.variable.function && !t.declares && c.is(i+1, "(") {
			places = append(places, span{i, c.next(i + 1)})
		}
		if c.is(i, "if") && c.token(c.find(i, "return")).line <= t.line+1 {
			places = append(places, span{i, c.find(i, "return")})
		}
	}
	for i, change := range changes {
		if !c.startsIn(change, places) {
			changes[i].rank += likely
		}
	}
}

// startsIn reports whether the first replacement of a change lies in one of some places.
func (c *code) startsIn(change Change, places []span) bool {
	offset := change.Replacements[0].From
	return slices.ContainsFunc(places, func(place span) bool {
		return c.token(place.from).offset <= offset && offset <= c.end(place.to-1)
	})
}

// memoTests returns the tests such as if (memo[x][y] != -1) return memo[x][y], each up to its return.
func (c *code) memoTests() (tests []span) {
	for i, t := range c.list {
		table := c.token(i + 1).variable
		if !c.is(i, "return") || table == nil || table.isNumber() || table.function {
			continue
		}
		testsTable := false
		for j := i - 1; j >= 0 && !c.is(j, ";") && c.token(j).line >= t.line-2; j-- {
			testsTable = testsTable || c.token(j).variable == table
			if c.is(j, "if") && testsTable {
				tests = append(tests, span{j, i})
			}
		}
	}
	return tests
}
