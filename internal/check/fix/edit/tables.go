package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// The changes for a table that is made wrongly, or filled in the wrong order.

// moveLoopsOut returns, for each loop inside others, the changes that move it outside one or more of them.
// Only the headers move, with their comments: the innermost takes the outermost's place, and each of the rest goes one
// place in.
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
				replacements = append(replacements, c.putHeader(moved, l)...)
				moved = l
			}
			replacements = append(replacements, c.putHeader(moved, inner)...)
			changes = append(changes, change(evident, replacements...))
		}
	}
	return changes
}

// putHeader puts the header of one loop, and any comment after it, in the place of another's.
func (c *code) putHeader(moved, place loop) []replacement {
	header := c.replaceSpan(place.header, c.written(moved.header))
	from, to := c.commentOnLine(moved.header.from), c.commentOnLine(place.header.from)
	to.Text = c.text[from.From:from.To]
	if to.Text == "" && to.From == to.To {
		return []replacement{header}
	}
	return []replacement{header, to}
}

// commentOnLine returns a replacement that deletes the comment at the end of a token's line. If there is none, or if it
// goes on in the next line, the replacement is empty.
func (c *code) commentOnLine(i int) replacement {
	for c.token(i+1).line == c.token(i).line {
		i++
	}
	comment, _, _ := strings.Cut(c.text[c.end(i):], "\n")
	if strings.Contains(comment, "/*") && !strings.Contains(comment, "*/") {
		comment = ""
	}
	return replacement{From: c.end(i), To: c.end(i) + len(comment)}
}

// enlargeTables mends a table that is too small for the largest input. It takes each number that stands alone in
// square brackets or as a constant, and puts one of the limits in all its places. It adds the few spare entries that
// contest programmers do.
func (c *code) enlargeTables(limits []int64) (changes []Change) {
	const smallestSize, spare = 5, 5
	places := map[int64][]int{}
	for i := range c.list {
		size, _, ok := c.integer(i)
		assigned := c.token(i - 2).variable
		isConstant := c.isMacro(i-1) || c.is(i-1, "=") && assigned != nil && assigned.at == i-2
		if ok && size >= smallestSize && (c.is(i-1, "[") && c.is(i+1, "]") || isConstant) {
			places[size] = append(places[size], i)
		}
	}
	for _, size := range slices.Sorted(maps.Keys(places)) {
		for _, limit := range slices.Sorted(slices.Values(limits)) {
			if size < limit+spare {
				changes = append(changes, change(likely, c.addTo(places[size], limit+spare-size)...))
			}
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
