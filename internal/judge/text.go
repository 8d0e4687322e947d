package judge

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk/internal/render"
)

const (
	lineWidth   = 78
	shownOutput = 120 // bytes of a value or of a line of standard error
	shownLines  = 6   // of standard error
)

// WriteText writes the report for a beginner to read.
func (r *Report) WriteText(w io.Writer, colour bool) error {
	paragraphs := []string{r.headline(colour)}
	if r.Verdict != Accepted {
		paragraphs = append(paragraphs, r.failure(), wrap("", r.tally()))
	}
	for _, m := range r.Mistakes {
		paragraphs = append(paragraphs, "Cause: "+string(m.Cause)+"\n"+wrap("  ", "The program "+m.Does+".")+"\n"+wrap("  Fix: ", m.Fix))
	}
	if r.unexplained {
		paragraphs = append(paragraphs, wrap("", r.noCause()))
	}
	for _, note := range r.Notes {
		paragraphs = append(paragraphs, wrap("Note: ", note))
	}
	paragraphs = slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n\n")+"\n")
	return err
}

func (r *Report) headline(colour bool) string {
	const red, green = "1;31", "1;32"
	meaning, paint := "wrong answer", red
	switch {
	case r.Verdict == Accepted && r.pasted:
		meaning, paint = fmt.Sprintf("%s is the right answer to %s", shorten(r.Expected, shownOutput), r.Input), green
	case r.Verdict == Accepted:
		meaning, paint = fmt.Sprintf("right on %s, with %s", allCases(r.Cases), r.stepsTried()), green
	case r.Verdict == RuntimeError:
		meaning = "runtime error, the program crashed (" + r.Status + ")"
	case r.Verdict == TimeLimit:
		meaning = fmt.Sprintf("time limit exceeded, the program was stopped after %v", r.timeout)
	}
	if colour {
		return "\x1b[" + paint + "m" + string(r.Verdict) + "\x1b[0m: " + meaning
	}
	return string(r.Verdict) + ": " + meaning
}

func allCases(n int) string {
	if n == 1 {
		return "the one case tried"
	}
	return fmt.Sprintf("all %d cases tried", n)
}

func (r *Report) stepsTried() string {
	if r.FirstSteps == r.LastSteps {
		return fmt.Sprintf("k=%d", r.FirstSteps)
	}
	return fmt.Sprintf("k from %d to %d", r.FirstSteps, r.LastSteps)
}

func (r *Report) failure() string {
	got := printable(r.Got)
	if r.Got == "" {
		got = "(nothing)"
	}
	text := fmt.Sprintf("  input     %s\n  expected  %s\n  got       %s", r.Input, printable(r.Expected), got)
	if r.Stderr == "" {
		return text
	}
	lines := strings.Split(strings.ReplaceAll(r.Stderr, "\t", "    "), "\n")
	if len(lines) > shownLines {
		lines = slices.Replace(lines, shownLines/2, len(lines)-shownLines/2, "...")
	}
	for i, line := range lines {
		lines[i] = printable(strings.TrimRight(line, " \r"))
	}
	return text + "\n  stderr    " + strings.Join(lines, "\n            ")
}

// printable shortens a program's text, and quotes it if it holds anything that could act on a terminal.
func printable(text string) string {
	text = shorten(text, shownOutput)
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) || r == unicode.ReplacementChar }) {
		return strconv.Quote(text)
	}
	return text
}

// tally tells how far the program was right.
func (r *Report) tally() string {
	if r.Cases == 1 {
		return ""
	}
	text := fmt.Sprintf("The program failed %d of %d cases, with %s.", r.Failed, r.Cases, r.stepsTried())
	if r.RightCases > 0 {
		text += fmt.Sprintf(" It was right on %s up to k=%d.", allCases(r.RightCases), r.RightUpTo)
	}
	return text
}

func (r *Report) noCause() string {
	if r.pasted {
		return "No known mistake gives this number."
	}
	return "No known mistake reproduces all that the program did. Run it on the input above, and follow it by hand."
}

// wrap fills lines with the words of a text. The label opens the first, and the others are indented as far.
func wrap(label, text string) string {
	return label + strings.Join(render.Wrap(text, lineWidth-len(label)), "\n"+strings.Repeat(" ", len(label)))
}
