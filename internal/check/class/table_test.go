package class

import (
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/check/diagnose"
	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

func sampleClass() []*report.Report {
	horse := &problem.Problem{Name: problem.HorseName}
	solution := func(file, function string, verdict run.Verdict, causes ...mistake.Cause) *report.Report {
		r := &report.Report{Problem: horse, File: file, Function: function, Verdict: verdict, Cases: 156}
		if function != "" {
			r.Runs = make([]run.Run, 1)
		}
		for _, cause := range causes {
			r.Findings = append(r.Findings, diagnose.Finding{Mistake: &mistake.Mistake{Cause: cause}})
		}
		return r
	}
	other := solution("d.py", "knightDialer", run.Accepted)
	other.Problem = problem.Named("leetcode-935")
	return []*report.Report{
		solution("a.java", "slow", run.TimeLimit, mistake.ExponentialTime),
		solution("a.java", "table", run.Accepted),
		solution("b.cpp", "first", run.WrongAnswer, mistake.AxesSwapped, mistake.BoardStopsAtTarget),
		solution("b.cpp", "second", run.WrongAnswer, mistake.AxesSwapped),
		solution(strings.Repeat("作业/", 20)+"c.c", "", run.CompileError),
		other,
	}
}

func TestTheTallyCountsStudentsAndSolutions(t *testing.T) {
	var text strings.Builder
	if err := WriteTally(&text, sampleClass(), report.Style{}); err != nil {
		t.Fatal(err)
	}
	const want = `4 files with 5 solutions: 2 accepted.
Students with an accepted solution: 2 of 4, counting a file as a student.

Students  Solutions  Causes
       1          1  exponential-time
       1          2  axes-swapped
       1          1  board-stops-at-target
       1          0  does not compile
`
	if !strings.HasPrefix(text.String(), want) {
		t.Error(text.String())
	}
}

func TestTheTableFitsTheLineInEachLanguage(t *testing.T) {
	for _, language := range []string{parse.English, parse.Chinese} {
		style := report.Style{Printer: parse.Printer(language)}
		var text strings.Builder
		if err := WriteTable(&text, sampleClass(), style); err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(text.String(), "\n")
		if slices.ContainsFunc(lines, func(line string) bool { return render.Width(line) > report.LineWidth }) {
			t.Errorf("too wide:\n%s", &text)
		}
		for _, want := range []string{style.Print(mistake.BoardStopsAtTarget.Label()), "leetcode-935"} {
			if !strings.Contains(text.String(), want) {
				t.Errorf("want %q in:\n%s", want, &text)
			}
		}
	}
}
