package edit

import (
	"cmp"
	"slices"
)

// inEveryCopy mends a slip that was copied, as in two tables that are both made by make([]int, n+1). It joins the
// changes of one token that do the same thing within brackets of the same text.
func (c *code) inEveryCopy(changes []Change) (joined []Change) {
	type kind struct {
		bracketed string
		relative  replacement // its offsets count from the opening bracket
	}
	byOffset := func(t lexeme, offset int) int { return cmp.Compare(t.offset, offset) }
	places := map[kind]int{} // in joined
	for _, one := range changes {
		r := one.Replacements[0]
		i, _ := slices.BinarySearchFunc(c.list, r.From, byOffset)
		open := c.token(i).within
		if !c.is(open, "(", "[") {
			continue
		}
		start := c.token(open).offset
		relative := replacement{From: r.From - start, To: r.To - start, Text: r.Text}
		k := kind{c.written(span{open, c.next(open)}), relative}
		if _, ok := places[k]; !ok {
			places[k] = len(joined)
			joined = append(joined, change(max(one.rank, possible)))
		}
		all := &joined[places[k]]
		all.Replacements = append(all.Replacements, r)
	}
	return slices.DeleteFunc(joined, func(all Change) bool { return len(all.Replacements) < 2 })
}
