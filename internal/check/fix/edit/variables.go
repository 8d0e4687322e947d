package edit

import (
	"strings"
	"sync"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// variable is what all the uses of one name in one scope stand for. A function of the file is one too.
type variable struct {
	name       string
	at         int  // the token that declares it, or else its first use
	scope      span // where it can be used
	dimensions int  // the most subscripts that follow it anywhere
	function   bool
	member     bool // it is written after self or this
	object     bool // a method is called on it, or a loop goes through it
}

// isNumber reports whether the variable seems to hold one number.
func (v *variable) isNumber() bool { return v != nil && v.dimensions == 0 && !v.function && !v.object }

// keywords are the words of the six languages that neither name a value nor end one.
var keywords = wordSet(`
	and as assert await break case catch class continue def default defer define del delete do elif else enum except
	extends finally for from func function global if implements import in is lambda namespace new nonlocal not of or
	package pass range return struct switch template throw throws try type typedef typename typeof using while with
	yield`)

// builtIns are the other words that are not the learner's own: types, their qualifiers, and constants.
var builtIns = wordSet(`
	auto bool boolean byte char const constexpr double final float float32 float64 inline int int32 int32_t int64
	int64_t let long private protected public short signed size_t static string uint uint32 uint64 unsigned var void
	Double Integer Long String self this std cin cout endl false true False True None nil null undefined _`)

// wordSet builds its set on first use, so that it costs the other commands nothing at their start.
func wordSet(words string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(words) {
			set[word] = true
		}
		return set
	})
}

// findVariables gives each of the learner's names its variable. The declarations come first, since a function or a
// field may be used above its own. A name with none, as all are in Python, is declared by its first use.
func (c *code) findVariables() {
	declared := map[string][]*variable{}
	declare := func(i int) *variable {
		v := &variable{name: c.at(i), at: i, scope: c.scopeOf(i), member: c.isMember(i)}
		v.function = c.is(i+1, "(") && c.definesFunction(i)
		if v.member || v.function {
			v.scope = span{0, len(c.list)}
		}
		declared[v.name] = append(declared[v.name], v)
		return v
	}
	for i := range c.list {
		if !c.isOwnName(i) || !c.isDeclaration(i) {
			continue
		}
		c.list[i].declares = true
		earlier := innermost(declared[c.at(i)], i)
		if earlier != nil && earlier.function && c.is(i+1, "(") && c.definesFunction(i) {
			c.list[i].variable = earlier // that was its prototype
		} else {
			c.list[i].variable = declare(i)
		}
	}
	for i := range c.list {
		if !c.isOwnName(i) {
			continue
		}
		t := &c.list[i]
		if t.variable == nil {
			t.variable = innermost(declared[t.text], i)
		}
		// In C and Java, a name with no declaration that was understood is most often a type's or a library's.
		mayBeVariable := !c.typeFirst() || c.isMacro(i) || c.isAssignment(c.operandEnd(i))
		if t.variable == nil && mayBeVariable && !c.is(i+1, "(", ".", "::") {
			t.variable = declare(i)
		}
		if t.variable != nil {
			c.noteUse(i, t.variable)
		}
	}
}

func (c *code) noteUse(i int, v *variable) {
	subscripts := 0
	for j := i + 1; c.is(j, "["); j = c.next(j) {
		subscripts++
	}
	v.dimensions = max(v.dimensions, subscripts)
	iterated := c.is(i-1, "in", "of", "range") || c.typeFirst() && c.is(i-1, ":") && c.is(c.token(i).within-1, "for")
	v.object = v.object || subscripts == 0 && (c.is(i+1, ".", "(") || iterated)
}

// innermost returns the variable with the narrowest scope that holds a token, or nil.
func innermost(variables []*variable, i int) (found *variable) {
	for _, v := range variables {
		if v.scope.holds(i) && (found == nil || v.scope.from >= found.scope.from) {
			found = v
		}
	}
	return found
}

// isOwnName reports whether a token may name one of the learner's variables or functions.
func (c *code) isOwnName(i int) bool {
	if !c.isWord(i) || keywords()[c.at(i)] || builtIns()[c.at(i)] {
		return false
	}
	return !c.is(i-1, ".", "->", "::", "@", "class", "import", "package", "namespace") || c.isMember(i)
}

func (c *code) isMember(i int) bool { return c.is(i-1, ".", "->") && c.is(i-2, "self", "this") }

// isMacro reports whether a token is the name in a #define.
func (c *code) isMacro(i int) bool { return c.is(i-1, "define") }

// isDeclaration reports whether a name follows its type, or a word such as let or def.
func (c *code) isDeclaration(i int) bool {
	if c.is(i-1, ",") {
		first, ok := c.firstDeclarator(i)
		if ok && first != i {
			return true
		}
	}
	if !c.typeFirst() {
		isShortDeclaration := c.is(i+1, ":=") || c.is(i+1, ",") && c.is(i+3, ":=")
		return isShortDeclaration || c.is(i-1, "let", "var", "const", "def", "func", "function")
	}
	before := i - 1
	beforeStars := before
	for c.is(beforeStars, "*", "**", "&") {
		beforeStars--
	}
	if builtIns()[c.at(beforeStars)] || c.token(beforeStars).angle {
		before = beforeStars // After any other word, a star multiplies.
	}
	followsType := c.isWord(before) && !keywords()[c.at(before)] || c.token(before).angle && !c.is(before, "<") ||
		c.is(before, "]") && c.is(before-1, "[")
	return followsType && c.is(i+1, "=", ",", ";", ")", "[", "(", ":", "{") && !c.isMacro(i)
}

// firstDeclarator returns the first name of a list such as int a = 1, b[9], c, given any name in it.
func (c *code) firstDeclarator(i int) (first int, ok bool) {
	within := c.token(i).within
	if c.is(within, "[") || c.is(within, "(") && !c.is(within-1, "for") {
		return i, c.token(i).declares
	}
	for j := i; j > within && !c.is(j, ";"); j = c.previous(j) {
		if c.token(j).declares && !c.is(j-1, ",") {
			return j, true
		}
		if !c.typeFirst() && c.startsLine(j) && !c.is(j-1, ",") {
			break
		}
	}
	return i, false
}

// definesFunction tells int f(int x) from vector<int> f(9), by where it stands and what follows.
func (c *code) definesFunction(i int) bool {
	after := c.next(i + 1)
	takesType := builtIns()[c.at(i+2)] || c.isWord(i+2) && (c.isWord(i+3) || c.token(i+3).angle)
	isPrototype := c.is(after, ";") && c.token(i).within < 0 && takesType
	return !c.typeFirst() || c.is(after, "{", "throws", "const") || isPrototype
}

// scopeOf returns where a name that is declared at i can be used.
func (c *code) scopeOf(i int) span {
	if c.syntax == token.Python {
		return c.pythonScopeOf(i)
	}
	if l, ok := c.headerOf(i); ok {
		return l.whole()
	}
	block := c.token(i).within
	if c.is(block, "(") && (c.syntax != token.Go || !c.is(block-1, "const", "var")) {
		return span{block, c.statementEnd(block)} // it is a parameter
	}
	for block >= 0 && !c.is(block, "{") {
		block = c.token(block).within
	}
	switch {
	case block < 0:
		return span{0, len(c.list)}
	case c.is(block-2, "class", "struct"):
		return span{block, c.next(block)}
	}
	return span{i, c.next(block)}
}

// pythonScopeOf returns the rest of the innermost function round a token. A name in a comprehension stays in its
// brackets.
func (c *code) pythonScopeOf(i int) span {
	for open := c.token(i).within; open >= 0; open = c.token(open).within {
		if c.find(open+1, "for") < c.token(open).partner && c.at(c.find(open+1, "for")+1) == c.at(i) {
			return span{open, c.next(open)}
		}
	}
	for j := i; j >= 0; j-- {
		if c.is(j, "def") && i < c.suiteEnd(j) {
			return span{i, c.suiteEnd(j)}
		}
	}
	return span{i, len(c.list)}
}

// variables lists them all, in the order of their declarations.
func (c *code) variables() (all []*variable) {
	for i, t := range c.list {
		if t.variable != nil && t.variable.at == i {
			all = append(all, t.variable)
		}
	}
	return all
}

// parameters returns the parameters of one of the file's functions. Any that is not understood is nil.
func (c *code) parameters(function *variable) (parameters []*variable) {
	open := function.at + 1
	for i, t := range c.list {
		if t.variable == function && t.declares {
			open = i + 1 // the definition comes after any prototype
		}
	}
	for _, item := range c.items(open) {
		var parameter *variable
		for i := item.to - 1; i >= item.from; i-- {
			if v := c.token(i).variable; v != nil && v.at == i {
				parameter = v
			}
		}
		if !c.is(item.from, "self") {
			parameters = append(parameters, parameter)
		}
	}
	return parameters
}

// passings calls visit for each variable that is passed, by its bare name, to one of the file's functions.
func (c *code) passings(visit func(argument, parameter *variable)) {
	for i, t := range c.list {
		if t.variable == nil || !t.variable.function || t.declares || !c.is(i+1, "(") {
			continue
		}
		parameters := c.parameters(t.variable)
		for n, item := range c.items(i + 1) {
			argument := c.token(item.from).variable
			if item.to == item.from+1 && argument != nil && n < len(parameters) && parameters[n] != nil {
				visit(argument, parameters[n])
			}
		}
	}
}
