package source

import (
	"runtime"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// dialect is one way to compile a file of C or C++. No one way accepts all that learners write. A new standard has
// ranges, but it also takes names such as move, next and data, which older programs use for their own arrays. A header
// that one compiler includes by the way, another does not, and to include it unasked may again take a name.
type dialect struct {
	standard   string
	headers    headers
	wideLongs  bool // long is made to have 64 bits
	addReturns bool // every function ends with a return
}

// headers says which standard headers are included beyond the file's own.
type headers uint8

const (
	ownHeaders  headers = iota // none
	usedHeaders                // those that declare the names that the file uses
	allHeaders
)

// cDialects lists the dialects to try. The first is the one that most files are written for, and compiles the fastest.
// Then come the compiler's newest standard and its old ones.
func cDialects(f *File) []dialect {
	known := f.tools.standards
	newest := known[0]
	usual, old := "gnu11", []string(nil)
	if f.isCPlusPlus() {
		usual, old = "gnu++1z", []string{"gnu++1y", "gnu++98"}
	}
	if !slices.Contains(known, usual) {
		usual = newest
	}

	var dialects []dialect
	add := func(d dialect) {
		if slices.Contains(known, d.standard) && !slices.Contains(dialects, d) {
			dialects = append(dialects, d)
		}
	}
	used := usedHeaders
	if (dialect{headers: usedHeaders}).includes(f) == "" {
		used = ownHeaders
	}
	if len(standardHeaders(f)) > 0 {
		add(dialect{standard: usual})
	}
	for _, standard := range append([]string{usual, newest}, old...) {
		add(dialect{standard: standard, headers: used})
	}
	if f.isCPlusPlus() && !slices.Contains(standardHeaders(f), everything) {
		add(dialect{standard: newest, headers: allHeaders})
	}

	// To widen long can make two overloads alike, so the file as it is comes second.
	if runtime.GOOS == "windows" && len(wideLongs(f)) > 0 {
		wide := slices.Clone(dialects)
		for i := range wide {
			wide[i].wideLongs = true
		}
		return append(wide, dialects...)
	}
	return dialects
}

// edits returns what the dialect changes in a file.
func (d dialect) edits(f *File) []edit {
	var edits []edit
	if d.wideLongs {
		edits = wideLongs(f)
	}
	if d.addReturns {
		edits = append(edits, finalReturns(f)...)
	}
	return edits
}

// everything is GCC's header of all headers. For other compilers, drivers/everything.h stands in.
const everything = "bits/stdc++.h"

// standardHeaders returns the headers that the file includes, other than a vendor's.
func standardHeaders(f *File) []string {
	var names []string
	for _, directive := range f.directives {
		name := includedBy(directive)
		if name != "" && !isVendorHeader(name) {
			names = append(names, name)
		}
	}
	return names
}

// header is a standard header, with a pattern for uses of what it declares.
type header struct{ name, uses string }

var cHeaders = []header{
	{"stdio.h", `([sf]?printf|[sf]?scanf|f?gets|fopen|puts|putchar|getchar)(_s)? \(|stdin|stdout|NULL|EOF`},
	{"string.h", `(mem(set|cpy|move|cmp)|str(len|cpy|cmp|tok)) \(`},
	{"stdlib.h", `([mc]alloc|realloc|free|l*abs|exit|qsort|ato(i|l|ll)) \(`},
	{"math.h", `(pow|sqrt|fabs|fmin|fmax|floor|ceil|l*round|exp|log|[lt]gamma) \(`},
	{"stdint.h", `u?int\d+_t`},
	{"stdbool.h", `bool|true|false`},
	{"limits.h", `U?(INT|L?LONG)_(MAX|MIN)`},
	{"time.h", `(clock|time) \(`},
	{"assert.h", `assert \(`},
}

var cPlusPlusHeaders = []header{
	{"iostream", `cin|cout|cerr|endl`},
	{"iomanip", `(setw|setprecision|setfill) \(`},
	{"string", `string|to_string`},
	{"algorithm", `(min|max|swap|fill|fill_n|copy|sort|reverse|(min|max)_element) \(|ranges ::`},
	{"numeric", `(accumulate|reduce|iota) \(`},
	{"utility", `pair <|make_pair`},
	{"vector", `vector`},
	{"array", `array <`},
	{"map", `map <`},
	{"unordered_map", `unordered_map <`},
	{"set", `set <`},
	{"queue", `queue <`},
	{"tuple", `tuple <|tie \(`},
	{"functional", `function <`},
}

// includes returns the lines that the dialect puts before a file.
func (d dialect) includes(f *File) string {
	if d.headers == ownHeaders {
		return ""
	}
	own := standardHeaders(f)
	table := cHeaders
	if f.isCPlusPlus() {
		table = slices.Concat(cHeaders, cPlusPlusHeaders)
	}
	if d.headers == allHeaders {
		table = []header{{everything, `\S+`}}
	}
	tokens := f.Tokens()
	lines := ""
	for _, h := range table {
		isIncluded := slices.Contains(own, everything) || slices.Contains(own, h.name) ||
			slices.Contains(own, "c"+strings.TrimSuffix(h.name, ".h"))
		if isIncluded {
			continue
		}
		for _, span := range tokens.Find(h.uses) {
			if !f.defines(tokens.At(span.From)) {
				lines += "#include <" + h.name + ">\n"
				break
			}
		}
	}
	// LeetCode adds this line for its users, and so do the headers of a Visual Studio project.
	hasVendorHeader := slices.ContainsFunc(f.directives, func(directive token.List) bool {
		return isVendorHeader(includedBy(directive))
	})
	if f.isCPlusPlus() && (f.main == nil || len(own) == 0 || hasVendorHeader) {
		lines += "namespace std {}\nusing namespace std;\n"
	}
	return lines
}
