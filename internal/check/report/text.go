package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

// WriteText writes the report for a beginner to read.
func (r *Report) WriteText(w io.Writer, s Style) error {
	if err := r.WriteVerdict(w, s); err != nil {
		return err
	}
	return r.WriteExplanation(w, s)
}

// WriteVerdict writes the first part of the text: the verdict, the smallest failure, and how far the program was right.
func (r *Report) WriteVerdict(w io.Writer, s Style) error {
	headline := s.Paragraph("", message.New("%v: %v", r.Verdict, r.meaning()))
	head := s.Paint(r.Verdict) + strings.TrimPrefix(headline, string(r.Verdict))
	if r.Problem.Fixed == nil {
		head += "\n" + s.Paragraph(s.Sprintf("Problem: "), message.New("%s, %v", r.Problem.Name, r.Problem.Title))
	}
	if r.Command != "" {
		head += "\n" + s.Paragraph(s.Sprintf("Command: "), message.Verbatim(Printable(r.Command)))
	}
	if _, err := fmt.Fprintln(w, head); err != nil {
		return err
	}
	failure, failed := r.Failure()
	if !failed {
		return writeParagraphs(w, hangLines("  ", compilerExcerpt(r.Compiler)))
	}
	return writeParagraphs(w, r.failureRows(s, failure), s.picture(r.Problem, failure.Input),
		s.Paragraph("", r.tally(failure)))
}

// WriteExplanation writes the rest of the text: the fix, the causes and the notes.
func (r *Report) WriteExplanation(w io.Writer, s Style) error {
	var paragraphs []string
	if r.Fix != nil {
		paragraphs = append(paragraphs, s.fix(r.Fix))
	}
	for _, f := range r.Findings {
		if r.Fix == nil || !r.Fix.accountsFor(f.Cause) {
			paragraphs = append(paragraphs, s.finding(f))
		}
	}
	// A case that was stopped at a limit is too large to follow by hand, and has a remark of its own.
	failure, _ := r.Failure()
	if r.Unexplained && !failure.WasStopped() {
		paragraphs = append(paragraphs, s.Paragraph("", r.noCause()))
	}
	for _, note := range r.allNotes() {
		paragraphs = append(paragraphs, s.Paragraph(s.Sprintf("Note: "), note))
	}
	if r.Answers != nil {
		paragraphs = append(paragraphs, s.comparison(r.Problem, r.Answers))
	}
	return writeParagraphs(w, paragraphs...)
}

// writeParagraphs writes each that is not blank, after an empty line.
func writeParagraphs(w io.Writer, paragraphs ...string) error {
	var text strings.Builder
	for _, paragraph := range paragraphs {
		if strings.TrimSpace(paragraph) != "" {
			text.WriteString("\n" + paragraph + "\n")
		}
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (r *Report) meaning() message.Text {
	failure, failed := r.Failure()
	switch {
	case r.Verdict == run.Accepted && failed:
		return message.New("accepted, since --allow covers all that it gets wrong")
	case r.Verdict == run.Accepted && r.Pasted:
		return message.New("%s is the right answer to %s", expected(r.Runs[0]), r.Runs[0].Line())
	case r.Verdict == run.Accepted:
		return message.New("right on %v, with %v", allCases(len(r.Runs)), r.sizesTried())
	case r.Verdict == run.RuntimeError:
		return message.New("runtime error, the program crashed (%v)", failure.Status)
	case r.Verdict == run.TimeLimit:
		return message.New("time limit exceeded, the program was stopped after %v", failure.Limit)
	case r.Verdict == run.CompileError && len(r.Notes) > 0:
		return message.New("does not compile, or cannot run here")
	case r.Verdict == run.MemoryLimit:
		return message.New("memory limit exceeded, the program was stopped when it passed 1 GiB")
	}
	return r.Verdict.Meaning()
}

func allCases(n int) message.Text {
	if n == 1 {
		return message.New("the one case tried")
	}
	return message.New("all %d cases tried", n)
}

func (r *Report) sizesTried() message.Text {
	name, first, last := r.Problem.SizeName(), r.Runs[0].Size, r.Runs[len(r.Runs)-1].Size
	if first == last {
		return message.Verbatim(fmt.Sprintf("%s=%d", name, first))
	}
	return message.New("%s from %d to %d", name, first, last)
}

func (r *Report) failureRows(s Style, failure run.Run) string {
	const labelWidth = 10
	row := func(label message.Format, lines []string) string {
		return hangLines("  "+render.Pad(s.Print(label), labelWidth), lines)
	}
	input := []string{failure.Line()}
	if r.Problem.Fixed == nil {
		input = append(input, "("+settings(r.Problem, failure.Input, nil)+")")
	}
	rows := []string{
		row("input", input),
		row("expected", []string{expected(failure)}),
		row("got", []string{s.Print(output(failure))}),
	}
	if failure.Crashed() && failure.Stderr != "" {
		rows = append(rows, row("stderr", traceExcerpt(failure.Stderr)))
	}
	return strings.Join(rows, "\n")
}

// settings writes an input by its names, as in "n=3, k=2". It leaves out the parameters at some places.
func settings(p *problem.Problem, in problem.Input, except []int) string {
	var parts []string
	for i, param := range p.Params {
		if !slices.Contains(except, i) {
			parts = append(parts, fmt.Sprintf("%s=%d", param.Name, in[i]))
		}
	}
	return strings.Join(parts, ", ")
}

func expected(r run.Run) string { return run.Shorten(r.Expected(), shownOutput) }

func output(r run.Run) message.Text {
	if r.Stdout == "" {
		return message.New("(nothing)")
	}
	return message.Verbatim(Printable(run.Shorten(r.Stdout, shownOutput)))
}

// tally tells how far the program was right.
func (r *Report) tally(failure run.Run) message.Text {
	if len(r.Runs) == 1 {
		return message.Text{}
	}
	sentences := []message.Text{
		message.New("The program failed %d of the %d cases tried, with %v.", r.Failed(), len(r.Runs), r.sizesTried()),
	}
	smaller := run.Count(r.Runs, func(one run.Run) bool { return one.Size < failure.Size })
	switch name := r.Problem.SizeName(); {
	case smaller > 0 && r.Runs[0].Size == r.Runs[smaller-1].Size:
		sentences = append(sentences, message.New("It was right on %v with %s=%d.", allCases(smaller), name,
			r.Runs[0].Size))
	case smaller > 0:
		last := r.Runs[smaller-1].Size
		sentences = append(sentences, message.New("It was right on %v up to %s=%d.", allCases(smaller), name, last))
	}
	sample := r.Problem.Samples[0].Input
	if r.passes(sample) && r.Problem.Size(sample) >= failure.Size {
		sentences = append(sentences, message.New("It passes the usual sample, %s.", r.Problem.Line(sample)))
	}
	return mistake.Sentences(sentences...)
}

func sentence(f diagnose.Finding) message.Text {
	if f.Alternative {
		return message.New("The very same output comes from a program that %v.", f.Does)
	}
	return message.New("The program %v.", f.Does)
}

func (s Style) finding(f diagnose.Finding) string {
	heading := s.Sprintf("Cause: %v", f.Cause.Label())
	if f.Alternative {
		heading = s.Sprintf("Or else: %v", f.Cause.Label())
	}
	lines := []string{heading, s.Paragraph("  ", sentence(f))}
	if f.Example != nil && !f.Alternative {
		lines = append(lines, s.Paragraph("  "+s.Sprintf("Example: "), example(*f.Example)))
	}
	lines = append(lines, s.Paragraph("  "+s.Sprintf("Advice: "), f.Fix))
	return strings.Join(lines, "\n")
}

func example(r run.Run) message.Text {
	did := message.New("gives %v", output(r))
	switch r.Verdict {
	case run.RuntimeError:
		did = message.New("crashes")
	case run.TimeLimit:
		did = message.New("runs out of time")
	case run.MemoryLimit:
		did = message.New("runs out of memory")
	}
	return message.New("for %s the answer is %s, but the program %v.", r.Line(), expected(r), did)
}

func (r *Report) noCause() message.Text {
	if r.Pasted {
		return message.New("No known mistake gives this number.")
	}
	return message.New("No known mistake reproduces all that the program did. " +
		"Run it on the input above, and follow it by hand.")
}
