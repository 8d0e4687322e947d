package render

import "strings"

// fill joins the items by sep into lines of at most width bytes. An item is never split, however long.
func fill(items []string, sep string, width int) []string {
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(sep)+len(item) <= width {
			lines[last] += sep + item
		} else {
			lines = append(lines, item)
		}
	}
	return lines
}

// Wrap breaks a sentence into lines.
func Wrap(sentence string, width int) []string { return fill(strings.Fields(sentence), " ", width) }

// writeLines writes each line after the prefix.
func writeLines(b *strings.Builder, prefix string, lines []string) {
	for _, line := range lines {
		b.WriteString(prefix + line + "\n")
	}
}
