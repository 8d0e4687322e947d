package parse

import (
	"strings"
	"unicode"
)

// Fold trims text, and replaces with ASCII what input methods and word processors put in its place:
// full-width forms, 【】, 、, minus signs, curly quotes and every kind of space but the tab.
func Fold(text string) string {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return strings.TrimSpace(strings.Map(FoldRune, text))
		}
	}
	return strings.TrimSpace(text)
}

// FoldRune is [Fold] for one character. It returns -1 for an invisible mark, which is to be dropped.
func FoldRune(r rune) rune {
	if ' ' <= r && r <= '~' || r == '\t' {
		return r
	}
	switch r {
	case '【':
		return '['
	case '】':
		return ']'
	case '、', '､':
		return ','
	case '−', '–':
		return '-'
	case '“', '”':
		return '"'
	case '\u200b', '\x1a': // a zero-width space, and the end of a DOS file
		return ' '
	case '\ufeff', '\u200e', '\u200f': // a byte-order mark, and the marks of direction
		return -1
	}
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}
