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

// judged marks a figure that missed its target, and remembers the miss.
func (b *bench) judged(figure string, missed bool) string {
	if !missed {
		return figure
	}
	b.missed = true
	return "**" + figure + ", missed**"
}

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
