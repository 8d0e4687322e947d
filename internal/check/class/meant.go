package class

// Whether a function is meant as a solution. Many functions take three integers and return a number: the getter of a
// table, the helper of another problem. To fail one of those would blame a file that may be right. So a function gets
// a verdict only if its code shows that it is meant as a solution, or its answers do.

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/message"
)

// isNamed reports whether the user or the problem's judge says that a function is the solution.
func (s *submission) isNamed(f *source.Function) bool {
	return s.Function != "" || f.Name == source.Main || f.Name == s.suite.Problem.Function
}

// isMeant reports whether the code shows that a function is meant as a solution.
func (s *submission) isMeant(f *source.Function) bool {
	return s.isNamed(f) || s.mayCountWalks(f) && !s.file.IsHelper(f)
}

// mayCountWalks reports whether a function does some counting, in a file that can make the piece's moves and that has
// no function with the judge's name for the solution.
func (s *submission) mayCountWalks(f *source.Function) bool {
	p := s.suite.Problem
	return s.file.Computes(f) && s.makesMoves() && !s.file.Defines(p.Function, len(p.Params))
}

// makesMoves reports whether the file could make the piece's longest move backwards, such as the horse's by -2.
// A move of one point is written in too many ways to look for.
func (s *submission) makesMoves() bool {
	p := s.suite.Problem
	lowest := 0
	for _, move := range p.Bind(p.Samples[0].Input).Layout.Piece.Moves() {
		lowest = min(lowest, move.X, move.Y)
	}
	return lowest >= -1 || s.file.WritesOffset(lowest)
}

// isWorthJudging reports whether the probe leaves a chance that a function deserves a verdict.
func (s *submission) isWorthJudging(c call) bool {
	switch {
	case s.isNamed(c.function) || c.isMostlyRight():
		return true
	case c.returnsNoNumber():
		return false
	}
	return s.isMeant(c.function) || s.mayCountWalks(c.function) && c.probe.Positive > 0
}

func (c call) returnsNoNumber() bool { return c.probe.Numbers == 0 && c.probe.Words > 0 }

// deservesVerdict reports whether a function that has been judged is a solution. If its code does not show that, its
// answers must: they are right, or they are those of a known mistake, or the function computes the small ones rightly.
// The last does not hold for a getter, whose table may be filled only as far as the file's own example needs.
func (s *submission) deservesVerdict(c call, r *report.Report) bool {
	causes := r.Causes()
	isExplained := len(causes) > 0 && !slices.Contains(causes, mistake.AlwaysZero)
	return s.isMeant(c.function) || r.Failed() == 0 || isExplained || c.isMostlyRight() && s.file.Computes(c.function)
}

// passOver records why a function that was tried gets no verdict.
func (s *submission) passOver(c call) {
	f := c.function
	var why message.Format
	switch {
	case c.returnsNoNumber():
		why = "%s returns no number"
	case !s.file.Computes(f):
		why = "%s has no loop or recursion, and its results are not the answers"
	case s.file.IsHelper(f):
		why = "%s is the helper of another function, and its results are not the answers"
	default:
		why = "%s does not seem to make the piece's moves, and its results are not the answers"
	}
	s.passedOver = append(s.passedOver, message.New(why, f.Label()))
}

// noSolution returns the notes on a file with no solution: what was found, why it was passed over, and what to do.
func (s *submission) noSolution() []message.Text {
	const mostReasons = 6
	p := s.suite.Problem
	w := s.wanted(p)
	choices := s.file.Choices(w)
	if s.Function != "" && len(choices) > 0 && !slices.Contains(choices, s.Function) {
		return []message.Text{message.New("The file has no solution named %s. --function can pick %v.",
			report.Printable(s.Function), message.Or(choices...))}
	}

	reasons := slices.Clone(s.passedOver)
	if program, ok := s.builds[w]; ok {
		for _, f := range program.Uncallable() {
			reasons = append(reasons,
				message.New("a call of %s with nothing but the integers does not compile", f.Label()))
		}
	}
	reasons = append(reasons, s.file.Unfit(w)...)
	if len(reasons) > mostReasons {
		more := message.New("%d more do not fit either", len(reasons)-mostReasons+1)
		reasons = append(reasons[:mostReasons-1], more)
	}

	found := message.New("The file does not read standard input, and has no function to call.")
	if len(reasons) > 0 {
		found = message.New("The file does not read standard input, "+
			"and none of its functions was taken for a solution: %v.",
			message.Join("%[1]v; %[2]v", reasons...))
	}
	name := p.Function
	if name == "" {
		name = "ways"
	}
	advice := message.New("Add a function such as %s(%s) that returns the answer; or read %s, and print it.",
		name, strings.Join(p.Names(), ", "), strings.Join(p.Names(), " "))
	notes := []message.Text{found, advice}
	if len(s.passedOver) > 0 {
		notes = append(notes, message.New("To have a function judged all the same, name it with --function."))
	}
	if !s.Suites.Chosen && slices.ContainsFunc(problem.Family(), s.hasFunctionFor) {
		others := slices.DeleteFunc(problem.Names(), func(name string) bool { return name == p.Name })
		notes = append(notes, message.New("If the file solves another problem, name that with --problem: %v.",
			message.Or(others...)))
	}
	return notes
}

// hasFunctionFor reports whether some function takes as many integers as a problem has.
func (s *submission) hasFunctionFor(p *problem.Problem) bool {
	return slices.Contains(s.file.Arities(), len(p.Params))
}
