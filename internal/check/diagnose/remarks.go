package diagnose

// Describing what is plain to see in a program's runs, whatever its cause. A function reads nothing and prints nothing,
// so it gets no advice about input or output.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (e *examiner) remarks(d *Diagnosis) []message.Text {
	failure, failed := e.First(run.Run.Failed)
	if !failed {
		return nil
	}
	var remark message.Text
	switch {
	case failure.Ending == process.Flooded:
		remark = message.New("The program was stopped after 1 MiB of output. " +
			"Look for a loop that prints without end, " +
			"as when it does not notice the end of the input.")
	case failure.WasStopped():
		remark = e.onLimit(failure)
	case failure.Crashed():
		remark = e.onCrash(failure)
	default:
		remark = e.onWrongAnswer(failure)
	}
	remarks := slices.DeleteFunc([]message.Text{remark}, message.Text.IsEmpty)

	// Zero is what a solution to another problem most often makes of these inputs.
	isAlwaysZero := slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Cause == mistake.AlwaysZero })
	if (d.Unexplained || isAlwaysZero) && e.passesNothing() {
		others := slices.DeleteFunc(problem.Names(), func(name string) bool { return name == e.Problem.Name })
		d.guess("The program gave no right answer that could not be a guess, so it may solve another problem than %s. "+
			"--problem can name %v.", e.Problem.Name, message.Or(others...))
	}
	return remarks
}

// passesNothing reports whether the program has only such right answers as chance gives. It is false if the program
// has finished no case whose answer would have told more.
func (e *examiner) passesNothing() bool {
	wasTested := slices.ContainsFunc(e.Runs, func(r run.Run) bool { return IsTelling(r) && !r.WasStopped() })
	reader := newReader(e.Problem, e.Runs)
	return wasTested && !slices.ContainsFunc(e.Runs, func(r run.Run) bool { return IsTelling(r) && reader.isRight(r) })
}

// line returns the names of the input, such as "x y k".
func (e *examiner) line() string { return strings.Join(e.Problem.Names(), " ") }

func (e *examiner) onLimit(failure run.Run) message.Text {
	isBusy := failure.CPU >= failure.Limit/4
	switch {
	case e.exponential || len(e.models) > 0:
		return message.Text{}
	case failure.Verdict == run.MemoryLimit:
		return message.New("Look for a table that is larger than it need be, " +
			"or a list or a recursion that grows without end.")
	case e.Whole && failure.Accepts(failure.Stdout):
		return message.New("The answer was right, but the program did not end after printing it. " +
			"Check that it does not pause, or wait for more input.")
	case run.Count(e.Runs, run.Run.TimedOut) < len(e.Runs):
		return message.New("The times of the smaller cases do not show exponential growth. " +
			"Look for a loop that never " +
			"ends, or for work that could be saved; if the program is only slow, raise --timeout.")
	case !e.Whole:
		return message.New("The function never returned. Look for a loop or a recursion that never ends, " +
			"and for a path through it that has no return.")
	case isBusy:
		return message.New("The program never finished, and was busy all the while. Look for a loop that never ends. " +
			"If it is only slow to start, raise --timeout.")
	}
	return message.New("The program never finished, and was mostly idle. It gets one line, %s, "+
		"and then the end of the "+
		"input: check that it does not pause, or wait for more.", e.line())
}

func (e *examiner) onCrash(failure run.Run) message.Text {
	says := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool {
			return strings.Contains(failure.Stderr, phrase)
		})
	}
	ranOutOfInput := says("EOF", "NoSuchElement", "not enough values to unpack")
	tooDeep := says("RecursionError", "StackOverflow", "call stack size", "stack overflow")
	wasRight := e.Whole && failure.Accepts(failure.Stdout)
	finishesLater := func(r run.Run) bool { return r.Size >= failure.Size && !r.Crashed() }
	switch {
	case wasRight && failure.Stderr == "":
		return message.New("The answer was right, but the program must also exit with code 0. In C, " +
			"end main with return 0.")
	case wasRight && ranOutOfInput:
		return message.New("The answer was right, but then the program crashed. It gets just one line, %s: "+
			"check that it stops at the end of the input.", e.line())
	case wasRight:
		return message.New("The answer was right, but then the program crashed.")
	case e.Whole && ranOutOfInput:
		return message.New("The program reads more than it is given, which is one line: %s.", e.line())
	case !e.unexplained:
		return message.Text{}
	case tooDeep:
		return message.New("The recursion went too deep. Check that every path comes to a base case. If it does, " +
			"fill a table in a loop instead, or in Python call sys.setrecursionlimit.")
	case e.Always(run.Run.Crashed):
		return message.New("The program crashed on every input.")
	case failure.Size == e.sizes[0] || slices.ContainsFunc(e.Runs, finishesLater):
		return message.Text{}
	}
	remark := message.New("The program crashed on every case from %s=%d on. Check the size of its table and the depth "+
		"of its recursion.", e.sizeName, failure.Size)
	if e.Problem.Fixed == nil {
		return remark
	}
	return message.New("%v To leave those cases out, add --steps %d..%d.", remark, e.sizes[0], failure.Size-1)
}

func (e *examiner) onWrongAnswer(failure run.Run) message.Text {
	isConstant := e.Always(func(r run.Run) bool { return r.Ending == process.Finished && r.Stdout == failure.Stdout })
	fixed := e.Problem.Fixed
	switch {
	case isConstant && !e.Whole:
		return message.New("The function returned the same for every input.")
	case isConstant && failure.Stdout == "":
		return message.New("The program printed nothing. It must write the answer to standard output.")
	case isConstant:
		command := "horsewalk check " + strings.ToUpper(e.line()) + " --answer NUMBER"
		if fixed == nil {
			command += " --problem " + e.Problem.Name
		}
		return message.New("The program printed the same for every input. If it has its input written in, "+
			"make it read %s "+
			"from standard input, or check its one answer:\n%s", e.line(), command)
	case e.unexplained && isNearlyWhole(failure):
		return message.New("The answer is nearly right, but is no whole number, so the program has computed it in " +
			"floating point. Keep to integers.")
	case e.unexplained && fixed != nil && !fixed.Board.IsFree(e.Problem.Target(failure.Input)):
		return message.New("The target is a block or a hole. Nothing lands there, even on the last move, " +
			"so the answer is 0.")
	}
	return message.Text{}
}

// isNearlyWhole reports whether a run printed a count with a rounding error, such as 245157.00000000003.
func isNearlyWhole(r run.Run) bool {
	got, err := strconv.ParseFloat(r.Stdout, 64)
	want, _ := strconv.ParseFloat(r.Expected(), 64)
	return err == nil && got != math.Trunc(got) && want == math.Trunc(want) && math.Abs(got-want) < 1e-9*want
}
