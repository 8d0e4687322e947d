package judge

import (
	"io"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/message"
)

// LineWidth is how many columns a report takes.
const LineWidth = 78

// Style is how text is shown to one reader.
type Style struct {
	message.Printer
	Colour bool
}

// Paint returns a verdict in its colour, if there is colour.
func (s Style) Paint(v Verdict) string {
	switch {
	case !s.Colour:
		return string(v)
	case v == Accepted:
		return "\x1b[1;32m" + string(v) + "\x1b[0m"
	}
	return "\x1b[1;31m" + string(v) + "\x1b[0m"
}

// Paragraph fills lines with a text. The label opens the first, and the others are indented as far.
func (s Style) Paragraph(label string, text message.Text) string {
	var lines []string
	for part := range strings.Lines(s.Print(text)) { // a command to copy has a line of its own
		lines = append(lines, render.Wrap(part, LineWidth-render.Width(label))...)
	}
	return hangLines(label, lines) // it folds a path or a number that is longer than a line
}

// WriteText writes the report for a beginner to read.
func (r *Report) WriteText(w io.Writer, s Style) error {
	headline := s.Paragraph("", message.New("%v: %v", r.Verdict, r.meaning()))
	paragraphs := []string{s.Paint(r.Verdict) + strings.TrimPrefix(headline, string(r.Verdict))}
	if r.Command != "" {
		paragraphs[0] += "\n" + s.Paragraph(s.Sprintf("Command: "), message.Verbatim(Printable(r.Command)))
	}
	if r.Verdict == CompileError {
		paragraphs = append(paragraphs, hangLines("  ", compilerExcerpt(r.Stderr)))
	}
	if r.Failed > 0 {
		paragraphs = append(paragraphs, r.failure(s), s.Paragraph("", r.tally()))
	}
	for _, m := range r.Mistakes {
		paragraphs = append(paragraphs, r.cause(s, m))
	}
	if r.unexplained {
		paragraphs = append(paragraphs, s.Paragraph("", r.noCause()))
	}
	for _, note := range r.Notes {
		paragraphs = append(paragraphs, s.Paragraph(s.Sprintf("Note: "), note))
	}
	if r.boards != nil {
		paragraphs = append(paragraphs, r.boards.text(s))
	}
	paragraphs = slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
	_, err := io.WriteString(w, strings.Join(paragraphs, "\n\n")+"\n")
	return err
}

func (r *Report) meaning() message.Text {
	switch {
	case r.Verdict == Accepted && r.Failed > 0:
		return message.New("accepted, since --allow covers all that it gets wrong")
	case r.Verdict == Accepted && r.pasted:
		return message.New("%s is the right answer to %s", shorten(r.Expected, shownOutput), r.Input)
	case r.Verdict == Accepted:
		return message.New("right on %v, with %v", allCases(r.Tried), r.stepsTried())
	case r.Verdict == RuntimeError:
		return message.New("runtime error, the program crashed (%v)", r.Status)
	case r.Verdict == TimeLimit:
		return message.New("time limit exceeded, the program was stopped after %v", r.timeout)
	}
	return r.Verdict.Meaning()
}

// Meaning says in a few words what a verdict means that no cause explains.
func (v Verdict) Meaning() message.Text {
	return message.New(map[Verdict]message.Format{
		Accepted: "accepted", WrongAnswer: "wrong answer", RuntimeError: "runtime error", TimeLimit: "time limit exceeded",
		CompileError: "does not compile", NoSolution: "no solution found",
	}[v])
}

func allCases(n int) message.Text {
	if n == 1 {
		return message.New("the one case tried")
	}
	return message.New("all %d cases tried", n)
}

func (r *Report) stepsTried() message.Text {
	if r.FirstSteps == r.LastSteps {
		return message.New("k=%d", r.FirstSteps)
	}
	return message.New("k from %d to %d", r.FirstSteps, r.LastSteps)
}

func (r *Report) failure(s Style) string {
	row := func(label message.Format, lines []string) string {
		return hangLines("  "+render.Pad(s.Print(label), 10), lines)
	}
	rows := []string{
		row("input", []string{r.Input}), row("expected", []string{shorten(r.Expected, shownOutput)}), row("got", []string{s.Print(shown(r.Got))}),
	}
	if r.Stderr != "" {
		rows = append(rows, row("stderr", traceExcerpt(r.Stderr)))
	}
	return strings.Join(rows, "\n")
}

func shown(output string) message.Text {
	if output == "" {
		return message.New("(nothing)")
	}
	return message.Verbatim(Printable(shorten(output, shownOutput)))
}

// tally tells how far the program was right.
func (r *Report) tally() message.Text {
	if r.Tried == 1 {
		return message.Text{}
	}
	sentences := []message.Text{message.New("The program failed %d of the %d cases tried, with %v.", r.Failed, r.Tried, r.stepsTried())}
	if r.RightCases > 0 {
		sentences = append(sentences, message.New("It was right on %v up to k=%d.", allCases(r.RightCases), r.RightUpTo))
	}
	if r.passesSample && r.RightUpTo < sample().Steps {
		sentences = append(sentences, message.New("It passes the usual sample, %s.", Case{Goal: sample()}.Input()))
	}
	return mistake.Sentences(sentences...)
}

func sentence(m *mistake.Mistake) message.Text { return message.New("The program %v.", m.Does) }

func (r *Report) cause(s Style, m *mistake.Mistake) string {
	lines := []string{s.Sprintf("Cause: %s", m.Cause), s.Paragraph("  ", sentence(m))}
	if example, ok := r.examples[m.Cause]; ok {
		lines = append(lines, s.Paragraph("  "+s.Sprintf("Example: "), example.text()))
	}
	return strings.Join(append(lines, s.Paragraph("  "+s.Sprintf("Fix: "), m.Fix)), "\n")
}

func (o Outcome) text() message.Text {
	did := message.New("gives %v", shown(o.Got))
	switch o.verdict {
	case RuntimeError:
		did = message.New("crashes")
	case TimeLimit:
		did = message.New("runs out of time")
	}
	return message.New("for %s the answer is %s, but the program %v.", o.Input, shorten(o.Expected, shownOutput), did)
}

func (r *Report) noCause() message.Text {
	if r.pasted {
		return message.New("No known mistake gives this number.")
	}
	return message.New("No known mistake reproduces all that the program did. Run it on the input above, and follow it by hand.")
}
