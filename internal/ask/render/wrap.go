package render

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Width returns how many columns of a terminal a text takes. A Chinese character takes two.
func Width(text string) (columns int) {
	for _, r := range text {
		switch {
		case isWide(r):
			columns += 2
		case !unicode.Is(unicode.Mn, r): // a combining mark sits on the character before it
			columns++
		}
	}
	return columns
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// Pad adds spaces to the end of a text until it takes so many columns.
func Pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-Width(text), 0))
}

// Wrap breaks a paragraph into lines of at most so many columns. A word is never split, however long.
// Chinese has no spaces, and breaks beside any character unless that parts a punctuation mark from its word.
func Wrap(paragraph string, columns int) []string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		gap, start, before := " ", 0, rune(0)
		for i, r := range word {
			if i > 0 && canBreak(before, r) {
				lines = appendToLines(lines, gap, word[start:i], columns)
				gap, start = "", i
			}
			before = r
		}
		lines = appendToLines(lines, gap, word[start:], columns)
	}
	return lines
}

func canBreak(before, after rune) bool {
	const endsNoLine, startsNoLine = `（《「【“‘([{"`, `，。、；：！？）》」】”’…,.;:!?)]}%"`
	forbidden := strings.ContainsRune(endsNoLine, before) || strings.ContainsRune(startsNoLine, after)
	return (isWide(before) || isWide(after)) && !forbidden
}

// Hang returns a label and then a paragraph, wrapped so that each line starts where the label ends.
func Hang(label, paragraph string, columns int) string {
	indent := Width(label)
	return label + strings.Join(Wrap(paragraph, columns-indent), "\n"+strings.Repeat(" ", indent))
}

// fill joins the items by sep into lines of at most so many columns. An item is never split, however long.
func fill(items []string, sep string, columns int) (lines []string) {
	for _, item := range items {
		lines = appendToLines(lines, sep, item, columns)
	}
	return lines
}

// appendToLines puts sep and the item on the last line if they fit, and otherwise starts a line with the item.
func appendToLines(lines []string, sep, item string, columns int) []string {
	last := len(lines) - 1
	if last >= 0 && Width(lines[last])+len(sep)+Width(item) <= columns {
		lines[last] += sep + item
		return lines
	}
	return append(lines, item)
}

// writeLines writes each line after the prefix.
func writeLines(b *strings.Builder, prefix string, lines []string) {
	for _, line := range lines {
		b.WriteString(prefix + line + "\n")
	}
}
