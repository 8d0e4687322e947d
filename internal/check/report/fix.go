package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Fix is a change to a source file that has been run on the cases.
type Fix struct {
	Edits []Edit `json:"edits"`
	// Remaining are the causes that explain all that the changed program still fails. It is empty if that passes.
	Remaining []mistake.Cause `json:"remaining"`

	Cases  int             `json:"-"` // how many it was run on
	Undone []mistake.Cause `json:"-"` // the causes for which parts of the change were made
}

// Edit replaces one whole line of the user's file. Lines count from 1.
type Edit struct {
	Line int    `json:"line"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

// SetFix adds a fix. The fix shows what is wrong, so the report no longer guesses.
func (r *Report) SetFix(fix *Fix) {
	r.Fix = fix
	r.Unexplained, r.Guesses, r.Answers = false, nil, nil
	if len(fix.Remaining) == 0 {
		r.Remarks = nil // they tell where to look
	}

	// Two causes that give the same output are told apart by the change that mends the program.
	for i, f := range slices.Clone(r.Findings) {
		if !f.Alternative || slices.Contains(fix.Remaining, f.Cause) {
			continue
		}
		if first := r.Findings[i-1].Cause; slices.Contains(fix.Undone, first) {
			r.Drop(f.Cause)
		} else if first == mistake.LoopOrder {
			r.Drop(first)
		}
		break
	}
}

// accountsFor reports whether a cause is only a symptom of what the fix mends, and so not worth a paragraph.
func (f *Fix) accountsFor(cause mistake.Cause) bool { return cause == mistake.AlwaysZero }

// WriteFix writes the fix alone, which the report must have.
func (r *Report) WriteFix(w io.Writer, s Style) error {
	_, err := fmt.Fprintln(w, s.fix(r.Fix))
	return err
}

// fix shows each line before and after. A line is never folded, so that it can be copied.
func (s Style) fix(f *Fix) string {
	var numbers []string
	for _, e := range f.Edits {
		numbers = append(numbers, strconv.Itoa(e.Line))
	}
	heading := message.New("Fix: lines %v", message.Join("%v, %v", numbers...))
	if len(f.Edits) == 1 {
		heading = message.New("Fix: line %v", numbers[0])
	}
	lines := []string{s.Paragraph("", heading)}

	width := len(numbers[len(numbers)-1])
	for i, e := range f.Edits {
		margin := "  "
		if len(f.Edits) > 1 {
			margin = fmt.Sprintf("  %*s ", width, numbers[i])
		}
		lines = append(lines, margin+"-  "+codeLine(e.Old), strings.Repeat(" ", len(margin))+"+  "+codeLine(e.New))
	}

	outcome := message.New("With this change all %d cases pass.", f.Cases)
	if len(f.Remaining) > 0 {
		var labels []message.Text
		for _, cause := range f.Remaining {
			labels = append(labels, cause.Label())
		}
		outcome = message.New("With this change the program fails only by %v.", message.And(labels...))
	}
	return strings.Join(append(lines, s.Paragraph("  ", outcome)), "\n")
}

func codeLine(line string) string {
	return Printable(strings.ReplaceAll(strings.TrimSpace(line), "\t", " "))
}
