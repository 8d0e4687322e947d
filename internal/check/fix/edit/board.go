package edit

// The changes for a program that works on the wrong board.

import (
	"maps"
	"slices"
	"strconv"
)

// exchangeSides returns, for each two lengths that the file names, the change that puts each in the other's place.
//
// A side of 10 points is written as 10 in i < 10, and as its last index in x > 9. So where the sides are 10 and 9,
// the first 9 becomes an 8, while the 9 in j < 9 becomes a 10. A constant, as in N = 9, may be either; both are tried.
func (c *code) exchangeSides() (changes []Change) {
	const shortestSide, longestSide = 3, 10000 // smaller numbers are moves, and larger ones moduli
	for _, constantsAreIndexes := range []bool{false, true} {
		places := map[int64][]int{} // the literals that stand for each length
		for i := range c.list {
			length, _, ok := c.integer(i)
			if c.isLastIndex(i, constantsAreIndexes) {
				length++
			}
			if ok && shortestSide <= length && length <= longestSide && !c.isOwnArgument(i) {
				places[length] = append(places[length], i)
			}
		}
		lengths := slices.Sorted(maps.Keys(places))
		for n, a := range lengths {
			for _, b := range lengths[n+1 : min(n+4, len(lengths))] {
				both := slices.Concat(c.addTo(places[a], b-a), c.addTo(places[b], a-b))
				changes = append(changes, change(evident, both...))
			}
		}
	}
	return changes
}

// isOwnArgument reports whether a token is passed to one of the file's functions, as the 10 of a trial ways(7, 7, 10)
// is.
func (c *code) isOwnArgument(i int) bool {
	open := c.token(i).within
	callee := c.token(open - 1).variable
	return c.is(open, "(") && callee != nil && callee.function && c.isListItem(span{i, i + 1})
}

// isLastIndex reports whether a number, if it describes a side, is the last index along it and not its length.
func (c *code) isLastIndex(i int, constantsAreIndexes bool) bool {
	if c.is(i-1, ">", "<=") && !c.token(i-1).angle || c.is(i+1, "<", ">=") {
		return true
	}
	if _, inHeader := c.headerOf(i); inHeader {
		return c.is(i-1, "=", ":=") // a loop counts down from it
	}
	return constantsAreIndexes && (c.is(i-1, "=", ":=") || c.isMacro(i-1))
}

func (c *code) addTo(literals []int, amount int64) (replacements []replacement) {
	for _, i := range literals {
		n, suffix, _ := c.integer(i)
		replacements = append(replacements, c.replace(i, strconv.FormatInt(n+amount, 10)+suffix))
	}
	return replacements
}

// exchangeInputs reads two inputs the other way round. That mends swapped axes however the sides are written,
// but leaves the names misleading, so it is the second choice.
func (c *code) exchangeInputs() (changes []Change) {
	for i, t := range c.list {
		if !t.variable.isNumber() || t.variable.at != i && !c.is(i-1, ">>", "&") {
			continue
		}
		for j := i + 2; j <= i+3; j++ { // a comma stands between them, and perhaps a type or an &
			other := c.token(j)
			if c.is(i+1, ",", ">>") && other.variable.isNumber() && (other.variable.at == j) == (t.variable.at == i) {
				changes = append(changes, change(usual, c.exchange(span{i, i + 1}, span{j, j + 1})...))
			}
		}
	}
	return changes
}

// coverBoard mends a table whose loops and bounds stop at the target. It tries each two neighbouring variables as
// the target's x and y, and puts the board's sides wherever those serve as a bound or a size.
func (c *code) coverBoard(width, height int) (changes []Change) {
	if width == 0 {
		return nil
	}
	numbers := slices.DeleteFunc(c.variables(), func(v *variable) bool { return !v.isNumber() })
	for n := 1; n < len(numbers); n++ {
		alongX, alongY := c.boundBy(numbers[n-1], width), c.boundBy(numbers[n], height)
		if len(alongX) > 0 && len(alongY) > 0 {
			changes = append(changes, change(evident, slices.Concat(alongX, alongY)...))
		}
	}
	return changes
}

// boundBy replaces a coordinate by the last index of a side, where it bounds something. It follows the coordinate into
// the functions that it is passed to.
func (c *code) boundBy(coordinate *variable, side int) (replacements []replacement) {
	same := map[*variable]bool{coordinate: true}
	c.passings(func(argument, parameter *variable) {
		same[parameter] = same[parameter] || argument == coordinate
	})
	for i, t := range c.list {
		if !same[t.variable] {
			continue
		}
		added, _, ok := c.integer(i + 2)
		switch {
		case c.is(i+1, "+") && ok:
			sum := span{i, i + 3}
			if c.is(i-2, "*") && c.is(i-1, "(") && c.is(i+3, ")") {
				sum = span{i - 1, i + 4}
			}
			replacements = append(replacements, c.replaceSpan(sum, strconv.Itoa(side-1+int(added))))
		case c.is(i-1, "<=", ">") && !c.isNumber(i-2):
			replacements = append(replacements, c.replace(i, strconv.Itoa(side-1)))
		}
	}
	return replacements
}
