package edit

import (
	"strconv"
	"strings"
)

// integer returns the value of a whole number in decimal digits, and what follows them, such as LL or n.
func (c *code) integer(i int) (n int64, suffix string, ok bool) {
	text := strings.NewReplacer("_", "", "'", "").Replace(c.at(i))
	suffix = strings.TrimLeft(text, "0123456789")
	if strings.Trim(suffix, "uUlLnfd") != "" && suffix != ".0" && suffix != "." {
		return 0, "", false
	}
	n, err := strconv.ParseInt(strings.TrimSuffix(text, suffix), 10, 64)
	return n, suffix, err == nil
}

// numberChanges moves a number by one or changes its sign, and puts in or takes out a + 1 or a - 1.
func (c *code) numberChanges(modulus int64) (changes []Change) {
	for i, t := range c.list {
		if n, suffix, ok := c.integer(i); ok {
			changes = append(changes, c.literalChanges(i, n, suffix, modulus)...)
		}
		if !t.variable.isNumber() || t.variable.at == i || !c.takesOffset(i) {
			continue
		}
		// A bound or a size is off by one more often than a subscript is.
		r := possible
		if c.isInequality(i+1) || c.is(i+1, "+", "-") {
			r = rare
		}
		changes = append(changes, change(r, c.insertAfter(i, " + 1")), change(r, c.insertAfter(i, " - 1")))
	}
	return changes
}

func (c *code) literalChanges(i int, n int64, suffix string, modulus int64) (changes []Change) {
	// The literal takes in its sign, so that -1 and 0 are neighbours.
	literal := span{i, i + 1}
	signed := !c.endsValue(i - 1)
	if c.is(i-1, "-", "+") {
		signed = !c.endsValue(i - 2)
		if signed {
			literal.from--
		}
		if signed && c.is(i-1, "-") {
			n = -n
		}
	}
	add := func(r rank, value int64) {
		if value >= 0 || signed {
			changes = append(changes, change(r, c.replaceSpan(literal, strconv.FormatInt(value, 10)+suffix)))
		}
	}
	if n == 1 && !signed && c.is(i-1, "+", "-") {
		changes = append(changes, change(frequent, replacement{From: c.end(i - 2), To: c.end(i), Text: ""}))
	} else {
		add(frequent, n-1)
	}
	add(frequent, n+1)
	if n > 0 && c.isListItem(literal) {
		add(frequent, -n)
	}
	// A modulus is often typed with a 0 too few or too many.
	if modulus > 0 && n >= modulus/1000 {
		add(usual, modulus)
	}
	return changes
}

// isListItem reports whether a span is one whole item of several between commas, as in a list of moves.
func (c *code) isListItem(s span) bool {
	return c.is(s.from-1, ",") && c.is(s.to, ",", ")", "]", "}") || c.is(s.from-1, "(", "[", "{") && c.is(s.to, ",")
}

// takesOffset reports whether + 1 may be written after a variable: it is read there, and ends an operand.
func (c *code) takesOffset(i int) bool {
	if k, ok := c.counterAt(i); ok && i == k.tested {
		return false // to move the bound does the same
	}
	isWritten := c.is(i-1, "++", "--", "&", ">>", "for") || c.isAssignment(i+1) || c.is(i+1, "++", "--", "in", "of")
	if isWritten || c.is(i+1, "*", "/", "%") {
		return false
	}
	return !c.is(i+1, "+", "-") || !c.isNumber(i+2)
}
