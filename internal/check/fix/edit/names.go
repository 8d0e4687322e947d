package edit

import (
	"slices"
	"strings"
)

// nameChanges puts another variable of the same shape in the place of one, and exchanges two subscripts or arguments.
func (c *code) nameChanges() (changes []Change) {
	variables := c.variables()
	for i, t := range c.list {
		v := t.variable
		if v == nil || v.function || t.declares || v.at == i && c.usedAgain(v) {
			continue
		}
		k, inCounter := c.counterAt(i)
		inCounter = inCounter && (i == k.set || i == k.tested || i == k.stepped)
		if inCounter && c.countsOneName(k) {
			continue
		}
		for _, other := range variables {
			alike := other.isNumber() == v.isNumber() && other.member == v.member && !other.function
			if !alike || other.name == v.name || !other.scope.holds(i) || !c.fitsSubscripts(i, other) {
				continue
			}
			if c.isComparison(i+1) && c.is(i+2, other.name) || c.isComparison(i-1) && c.is(i-2, other.name) {
				continue // To compare a variable with itself only switches the test off.
			}
			r := rare
			if inCounter && slices.Contains([]string{c.at(k.set), c.at(k.tested), c.at(k.stepped)}, other.name) {
				r = evident
			} else if c.areNeighbours(v, other) {
				r = likely
			}
			changes = append(changes, change(r, c.replace(i, other.name)))
		}
	}
	return append(changes, c.exchangeNeighbours()...)
}

// usedAgain reports whether a variable stands anywhere after its first use. If not, its name may be misspelt.
func (c *code) usedAgain(v *variable) bool {
	return slices.ContainsFunc(c.list[v.at+1:], func(t lexeme) bool { return t.variable == v })
}

// fitsSubscripts reports whether a variable can take the subscripts that follow a token.
func (c *code) fitsSubscripts(i int, v *variable) bool {
	return !c.is(i+1, "[") || v.dimensions == c.token(i).variable.dimensions || v.dimensions == 0 && !c.typeFirst()
}

// areNeighbours reports whether two variables are easily mixed up: i and j, dx and dy, or two tables.
func (c *code) areNeighbours(a, b *variable) bool {
	if !a.isNumber() {
		return true
	}
	apart := c.token(a.at).line - c.token(b.at).line
	if -1 <= apart && apart <= 1 {
		return true
	}
	return len(a.name) > 1 && (strings.HasSuffix(a.name, b.name) || a.name[1:] == b.name[1:]) ||
		len(b.name) > 1 && strings.HasSuffix(b.name, a.name)
}

// exchangeNeighbours turns f[x][y] into f[y][x], and f(x, y) into f(y, x).
func (c *code) exchangeNeighbours() (changes []Change) {
	for open := range c.list {
		if c.is(open, "[") && c.is(c.next(open), "[") && !c.is(open+1, "]") && !c.is(c.next(open)+1, "]") {
			second := c.next(open)
			a, b := span{open + 1, second - 1}, span{second + 1, c.token(second).partner}
			changes = append(changes, change(likely, c.exchange(a, b)...))
		}
		callee := c.token(open - 1)
		if !c.is(open, "(") || callee.variable == nil || callee.declares {
			continue
		}
		items := c.items(open)
		for n := 1; n < len(items); n++ {
			changes = append(changes, change(possible, c.exchange(items[n-1], items[n])...))
		}
	}
	return changes
}
