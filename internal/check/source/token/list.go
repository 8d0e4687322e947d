package token

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// List is a sequence of tokens. Its methods that test a token accept any index, and find nothing beyond either end.
type List []Token

// Span is the tokens from one index up to, but not including, another.
type Span struct{ From, To int }

// At returns a token's text.
func (l List) At(i int) string {
	if i < 0 || i >= len(l) {
		return ""
	}
	return l[i].Text
}

// Is reports whether a token is one of the words.
func (l List) Is(i int, words ...string) bool { return slices.Contains(words, l.At(i)) }

// IsName reports whether a token is a word, other than a keyword that a bracket may follow.
func (l List) IsName(i int) bool {
	first, _ := utf8.DecodeRuneInString(l.At(i))
	isWord := unicode.IsLetter(first) || strings.ContainsRune("_$#", first)
	return isWord && !l.IsString(i) && !l.Is(i, "if", "else", "for", "while", "do", "switch", "catch", "try",
		"return", "synchronized", "new", "function", "await", "case", "yield")
}

// IsString reports whether a token is a string or a character in quotes.
func (l List) IsString(i int) bool {
	const quotes = "\"'`"
	return strings.IndexAny(strings.TrimLeft(l.At(i), "rbufRBUF"), quotes) == 0
}

// Unquoted returns what stands between the quotes of a string, with its escapes as they are written.
func (l List) Unquoted(i int) string {
	return strings.Trim(strings.TrimLeft(l.At(i), "rbufRBUF"), "\"'`")
}

// Next returns the index after a token, or after the partner of an opening bracket.
func (l List) Next(i int) int { return l[i].Partner + 1 }

// Seek returns the first index from i on that holds one of the words, outside any brackets that open on the way.
// If there is none, it returns the length of the list.
func (l List) Seek(i int, words ...string) int {
	for i < len(l) && !l.Is(i, words...) {
		i = l.Next(i)
	}
	return min(i, len(l))
}

// Join returns the texts of a span, with nothing between them.
func (l List) Join(from, to int) string {
	var joined strings.Builder
	for i := from; i < to; i++ {
		joined.WriteString(l.At(i))
	}
	return joined.String()
}

// Split returns the spans between the commas in a pair of brackets. With angles set, < and > are brackets too.
func (l List) Split(open int, angles bool) []Span {
	var spans []Span
	from, last := open+1, l[open].Partner
	depth := 0
	for i := from; i < last; i = l.Next(i) {
		switch {
		case angles && l.Is(i, "<"):
			depth++
		case angles && l.Is(i, ">", ">>", ">>>"):
			depth -= len(l.At(i))
		case depth <= 0 && l.Is(i, ","):
			spans = append(spans, Span{from, i})
			from = i + 1
		}
	}
	if from < last {
		spans = append(spans, Span{from, last})
	}
	return spans
}

// Find returns the spans of whole tokens that match a regular expression. The tokens are matched as a text with one
// space between each two, in which every string is written "". So `puts \( "" \)` finds each puts of a constant.
func (l List) Find(pattern string) []Span {
	var text strings.Builder
	spaces := make([]int, 0, len(l)+1) // where the space before each token stands, and that after the last
	for i, t := range l {
		spaces = append(spaces, text.Len())
		text.WriteByte(' ')
		if l.IsString(i) {
			text.WriteString(`""`)
		} else {
			text.WriteString(t.Text)
		}
	}
	spaces = append(spaces, text.Len())
	text.WriteByte(' ')

	var spans []Span
	between := Regexp(` (?:` + pattern + `) `)
	for from := 0; from < len(l); {
		match := between.FindStringIndex(text.String()[spaces[from]:])
		if match == nil {
			break
		}
		first, _ := slices.BinarySearch(spaces, spaces[from]+match[0])
		end, _ := slices.BinarySearch(spaces, spaces[from]+match[1]-1)
		spans = append(spans, Span{first, end})
		from = max(end, from+1)
	}
	return spans
}

// Has reports whether [List.Find] finds anything.
func (l List) Has(pattern string) bool { return len(l.Find(pattern)) > 0 }
