package judge

import (
	"slices"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/message"
)

// behaviour describes what is plain to see in the runs, whatever the cause. It may be empty.
func (s *session) behaviour(d diagnosis) message.Text {
	failure, _ := s.first(run.failed)
	always := func(test func(run) bool) bool { return len(s.runs) > 1 && count(s.runs, test) == len(s.runs) }
	switch {
	case failure.Ending == process.Flooded:
		return message.New("The program was stopped after 1 MiB of output. Look for a loop that prints without end, as when it does not notice the end of the input.")
	case d.exponential || failure.timedOut() && len(d.models) > 0:
		return message.Text{}
	case failure.timedOut() && failure.Stdout == failure.Expected():
		return message.New("The answer was right, but the program did not end after printing it. Check that it does not pause, or wait for more input.")
	case count(s.runs, run.timedOut) == len(s.runs):
		return message.New("The program never finished. It gets one line, x y k, and then the end of the input: check that it does not wait for more. " +
			"If it is only slow to start, raise --timeout.")
	case failure.timedOut():
		return message.New("The times of the shorter cases do not show exponential growth. Look for a loop that never ends; if the program is only slow, raise --timeout.")
	case failure.verdict == RuntimeError && failure.Stdout == failure.Expected() && failure.Stderr != "":
		return message.New("The answer was right, but then the program crashed. It gets just one line, x y k: check that it stops at the end of the input.")
	case failure.verdict == RuntimeError && failure.Stdout == failure.Expected():
		return message.New("The answer was right, but the program must also exit with code 0. In C, end main with return 0.")
	case always(run.crashed):
		return message.New("The program crashed on every input. It gets just one line, x y k, and must exit with code 0.")
	case always(func(r run) bool { return r.Stdout == "" }):
		return message.New("The program printed nothing. It must write the count to standard output.")
	case always(func(r run) bool { return r.Stdout == failure.Stdout }):
		return message.New("The program printed the same for every input. If it has its input written in, make it read x y k from standard input, " +
			"or check its one answer:\nhorsewalk check X Y K --answer N")
	case d.unexplained && !s.problem.Board.IsFree(failure.To):
		return message.New("The target is a block or a hole. Nothing lands there, even on the last move, so the answer is 0.")
	case d.unexplained && failure.Steps > s.levels[0] && !slices.ContainsFunc(s.runs, func(r run) bool { return r.Steps >= failure.Steps && !r.crashed() }):
		return message.New("The program crashed on every case from k=%d on. Check the size of its table and the depth of its recursion, or narrow the check with --steps %d..%d.",
			failure.Steps, s.levels[0], failure.Steps-1)
	}
	return message.Text{}
}
