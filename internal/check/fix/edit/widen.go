package edit

// The changes for counts that are held in 32 bits.
//
// To widen every int would not do: Java takes no long as a subscript, scanf would read into the wrong type, and the
// learner would not see which numbers had overflowed. So the variables are first put in groups, such that a value never
// passes from one group to another. One of the groups holds the counts, and each is tried.

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// wider returns the 64-bit type for one that may have only 32 bits, or "". A long of C has 32 on Windows.
func (c *code) wider(i int) string {
	switch {
	case c.syntax == token.C && c.is(i, "int", "long") && !c.is(i-1, "long") && !c.is(i+1, "long", "int", "double"):
		return "long long"
	case c.syntax == token.Java && c.is(i, "int"):
		return "long"
	case c.syntax == token.Java && c.is(i, "Integer") && !c.is(i+1, "."):
		return "Long"
	case c.is(i, "int32", "uint32", "int32_t", "uint32_t"):
		return strings.Replace(c.at(i), "32", "64", 1)
	case c.is(i, "Int32Array", "Uint32Array"):
		return "Float64Array"
	}
	return ""
}

func (c *code) widenIntegers() (changes []Change) {
	// A type with 32 in its name is seldom used for anything but the counts, and a typedef names them all at once.
	var sized []replacement
	for i := range c.list {
		wide := c.wider(i)
		if wide != "" && (strings.Contains(c.at(i), "32") || c.is(i-1, "typedef") || c.isMacro(i-1)) {
			sized = append(sized, c.replace(i, wide))
		}
	}
	groups := [][]replacement{sized}
	if c.typeFirst() {
		flows := c.flows()
		for _, group := range c.groups(flows) {
			groups = append(groups, c.widenGroup(group, flows))
		}
	}
	for _, replacements := range groups {
		if len(replacements) > 0 {
			changes = append(changes, change(evident, replacements...))
		}
	}
	return changes
}

// flow is an expression whose value goes into a variable, or is returned by a function.
type flow struct {
	into  *variable
	value span
}

func (c *code) flows() (flows []flow) {
	var function *variable
	for i, t := range c.list {
		after := c.operandEnd(i)
		switch {
		case c.is(i, "return") && function != nil:
			flows = append(flows, flow{function, c.expression(i + 1)})
		case t.variable == nil:
		case t.variable.function && t.declares:
			function = t.variable
		case c.isAssignment(after) || t.declares && c.is(after, ":"):
			flows = append(flows, flow{t.variable, c.expression(after + 1)})
		case t.declares && c.is(after, "(") && len(c.items(after)) > 1: // A vector is given its size, and then a value.
			flows = append(flows, flow{t.variable, c.lastItem(after)})
		case c.is(after, ".") && c.is(after+1, "put", "add", "set", "push_back", "assign", "resize"):
			flows = append(flows, flow{t.variable, c.lastItem(after + 2)})
		}
	}
	return flows
}

func (c *code) lastItem(open int) span {
	items := c.items(open)
	if len(items) == 0 {
		return span{}
	}
	return items[len(items)-1]
}

// terms returns the variables whose values can be part of an expression's value. That leaves out subscripts,
// arguments, conditions and moduli.
func (c *code) terms(value span) (terms []*variable) {
	for i := value.from; i < value.to; i = c.next(i) {
		v := c.token(i).variable
		switch {
		case c.is(i, "?"):
			terms = nil
		case c.is(i, "(") && c.token(i-1).angle: // These are the sizes of a new vector.
		case c.is(i, "(") && !c.endsValue(i-1) || c.is(i, "(") && c.is(i-1, ")"):
			terms = append(terms, c.terms(span{i + 1, c.token(i).partner})...)
		case v != nil && !c.is(i-1, "%") && !c.isComparison(i-1) && !c.isComparison(c.operandEnd(i)):
			terms = append(terms, v)
		}
	}
	return terms
}

// groups returns the sets of variables between which values pass, in the order of their first declarations.
// A set that is never given a value cannot hold the counts, and is left out.
func (c *code) groups(flows []flow) (groups [][]*variable) {
	linked := map[*variable][]*variable{}
	link := func(a, b *variable) {
		linked[a] = append(linked[a], b)
		linked[b] = append(linked[b], a)
	}
	for _, f := range flows {
		for _, term := range c.terms(f.value) {
			link(f.into, term)
		}
	}
	c.passings(func(argument, parameter *variable) {
		if !argument.isNumber() || !parameter.isNumber() {
			link(argument, parameter)
		}
	})
	grouped := map[*variable]bool{}
	for _, first := range c.variables() {
		var group []*variable
		for waiting := []*variable{first}; len(waiting) > 0; waiting = waiting[1:] {
			if v := waiting[0]; !grouped[v] {
				grouped[v] = true
				group = append(group, v)
				waiting = append(waiting, linked[v]...)
			}
		}
		if slices.ContainsFunc(flows, func(f flow) bool { return slices.Contains(group, f.into) }) {
			groups = append(groups, group)
		}
	}
	return groups
}

// widenGroup widens the declarations of a group's variables, the casts and allocations that give them values,
// and the formats that print them.
func (c *code) widenGroup(group []*variable, flows []flow) (replacements []replacement) {
	for i, t := range c.list {
		if t.declares && !c.is(i-1, ",") && t.text != source.Main {
			replacements = append(replacements, c.widenDeclaration(i, group)...)
		}
		if t.declares && t.variable.function && c.is(c.next(i+1), ";") {
			replacements = append(replacements, c.widenPrototype(i, group)...)
		}
		if c.is(i, "printf") && c.syntax == token.C {
			replacements = append(replacements, c.widenFormat(i+1, group)...)
		}
	}
	for _, f := range flows {
		if !slices.Contains(group, f.into) {
			continue
		}
		for i := f.value.from; i < f.value.to; i++ {
			if wide := c.wider(i); wide != "" && !c.token(i+1).declares {
				replacements = append(replacements, c.replace(i, wide))
			}
		}
	}
	return replacements
}

// widenPrototype widens the parameters of a prototype as those of its definition are. Only their places link the two,
// since a prototype may give them other names, or none.
func (c *code) widenPrototype(name int, group []*variable) (replacements []replacement) {
	parameters := c.parameters(c.token(name).variable)
	for n, item := range c.items(name + 1) {
		if n >= len(parameters) || !slices.Contains(group, parameters[n]) {
			continue
		}
		for i := item.to - 1; i >= item.from; i-- {
			if wide := c.wider(i); wide != "" {
				replacements = append(replacements, c.replace(i, wide))
				break
			}
		}
	}
	return replacements
}

// widenDeclaration widens those names of a declaration that are in a group. Where the others must stay as they are,
// it splits the declaration: int x, count; becomes int x; long long count;
func (c *code) widenDeclaration(first int, group []*variable) (replacements []replacement) {
	// The narrow type is the last in the declaration's type, which in a map is that of the values.
	narrow := first - 1
	for c.is(narrow, ">", ">>", ">>>", "[", "]", "*", "**", "&", ",") || c.isNumber(narrow) {
		narrow--
	}
	wide := c.wider(narrow)
	if wide == "" {
		return nil
	}
	wasWide := slices.Contains(group, c.token(first).variable)
	if wasWide {
		replacements = append(replacements, c.replace(narrow, wide))
	}
	if c.is(c.token(first).within, "(") {
		return replacements // a parameter or a loop's counter
	}
	start := narrow
	for !c.is(start-1, ";", "{", "}", ":", "") && !c.startsLine(start) {
		start--
	}
	before := c.text[c.token(start).offset:c.token(narrow).offset]
	after := strings.TrimRight(c.text[c.end(narrow):c.token(first).offset], " *&")
	for i := c.expression(first).to; c.is(i, ",") && c.token(i+1).declares; i = c.expression(i + 1).to {
		isWide := slices.Contains(group, c.token(i+1).variable)
		if isWide == wasWide {
			continue
		}
		kind := c.at(narrow)
		if isWide {
			kind = wide
		}
		gap := ""
		if c.end(i) == c.token(i+1).offset {
			gap = " "
		}
		replacements = append(replacements, c.replace(i, "; "+before+kind+after+gap))
		wasWide = isWide
	}
	return replacements
}

const formatVerb = `%[-+ #0-9.]*(l?)([a-zA-Z%])`

// widenFormat turns %d into %lld for each argument of a printf that is in a group.
func (c *code) widenFormat(open int, group []*variable) (replacements []replacement) {
	arguments := c.items(open)
	format := c.token(open + 1)
	inGroup := func(v *variable) bool { return slices.Contains(group, v) }
	next := 1
	for _, verb := range token.Regexp(formatVerb).FindAllStringSubmatchIndex(format.text, -1) {
		letter := format.text[verb[4]:verb[5]]
		if letter == "%" || next >= len(arguments) {
			continue
		}
		if slices.ContainsFunc(c.terms(arguments[next]), inGroup) && strings.ContainsAny(letter, "diu") {
			size := replacement{From: format.offset + verb[2], To: format.offset + verb[3], Text: "ll"}
			replacements = append(replacements, size)
		}
		next++
	}
	return replacements
}
