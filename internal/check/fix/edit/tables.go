package edit

import "github.com/horsewalk/horsewalk/internal/check/source/token"

// The changes for a table that is made wrongly, or filled in the wrong order.

// moveLoopsOut returns, for each loop inside others, the changes that move it outside one or more of them.
// Only the headers move: the innermost takes the outermost's place, and each of the rest goes one place in.
func (c *code) moveLoopsOut() (changes []Change) {
	for n, inner := range c.loops {
		var round []loop // the loops round it, from the outermost in
		for _, l := range c.loops[:n] {
			if l.whole().holds(inner.header.from) {
				round = append(round, l)
			}
		}
		for first := range round {
			moved := inner
			var replacements []replacement
			for _, l := range round[first:] {
				replacements = append(replacements, c.replaceSpan(l.header, c.written(moved.header)))
				moved = l
			}
			replacements = append(replacements, c.replaceSpan(inner.header, c.written(moved.header)))
			changes = append(changes, change(evident, replacements...))
		}
	}
	return changes
}

// unshareRows mends tables whose rows are all one object: [[0] * 10] * 9 in Python, and
// Array(9).fill(Array(10).fill(0)) in JavaScript. It returns a change for each such table, and one for all of them.
func (c *code) unshareRows() (changes []Change) {
	var all []replacement
	for open := range c.list {
		var replacements []replacement
		switch c.syntax {
		case token.Python:
			replacements = c.unshareList(open)
		case token.JavaScript:
			replacements = c.unshareArray(open)
		}
		if replacements != nil {
			changes = append(changes, change(evident, replacements...))
			all = append(all, replacements...)
		}
	}
	if len(changes) > 1 {
		changes = append(changes, change(evident, all...))
	}
	return changes
}

// unshareList turns [ROW] * n into [ROW for _ in range(n)], if the list opens at a token.
func (c *code) unshareList(open int) []replacement {
	times := c.next(open)
	if !c.is(open, "[") || c.endsValue(open-1) || !c.is(open+1, "[") || !c.is(times, "*") {
		return nil
	}
	count := span{times + 1, c.next(times + 1)}
	for c.is(count.to, ".", "(", "[") && !c.startsLine(count.to) || c.is(count.to-1, ".") {
		count.to = c.next(count.to)
	}
	bare := count
	if c.is(count.from, "(") {
		bare = span{count.from + 1, count.to - 1}
	}
	return []replacement{c.replaceSpan(span{times - 1, count.to}, " for _ in range("+c.written(bare)+")]")}
}

// unshareArray turns fill(ROW) into fill().map(() => ROW), if its bracket opens at a token.
func (c *code) unshareArray(open int) []replacement {
	if !c.is(open-1, "fill") || !c.is(open, "(") || !c.is(open+1, "new", "Array", "[") {
		return nil
	}
	return []replacement{c.insertAfter(open, ").map(() => ")}
}
