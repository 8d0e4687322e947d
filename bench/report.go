package main

import (
	"fmt"
	"math"
	"strings"
)

// heading starts a Markdown table.
func (b *bench) heading(columns ...string) {
	fmt.Fprintln(b.out)
	b.row(columns...)
	fmt.Fprintln(b.out, strings.Repeat("|---", len(columns))+"|")
}

func (b *bench) row(cells ...string) { fmt.Fprintln(b.out, "|", strings.Join(cells, " | "), "|") }

// miss records that something fell short. The misses are listed at the end, so that the tables hold only figures.
func (b *bench) miss(format string, args ...any) {
	b.misses = append(b.misses, fmt.Errorf(format, args...))
}

// atMost records a miss if a figure is above its limit, unless that is 0.
func (b *bench) atMost(what string, figure, limit float64) {
	if limit != 0 && figure > limit {
		b.miss("%s: %.3g, and should be at most %g", what, figure, limit)
	}
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func code(text string) string { return "`" + text + "`" }

func showRatio(ratio float64) string { return fmt.Sprintf("%.2fx", ratio) }

func showSeconds(seconds float64) string {
	switch {
	case seconds >= 1:
		return fmt.Sprintf("%.2f s", seconds)
	case seconds >= 0.1:
		return fmt.Sprintf("%.0f ms", 1000*seconds)
	}
	return fmt.Sprintf("%.1f ms", 1000*seconds)
}

func showMiB(mib float64) string {
	if math.IsNaN(mib) {
		return "unknown"
	}
	return fmt.Sprintf("%.0f MiB", mib)
}
