package cli

// Reading which problem a check is about.

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/suite"
	"github.com/horsewalk/horsewalk/internal/message"
)

// horseFlags are the flags that describe the horse's problem, or the work on its answers. No other problem takes them.
var horseFlags = []string{
	"board", "from", "to", "steps", "mod", "piece", "moves", "block", "hole", "map", "fen",
	"method", "max-memory", "max-time",
}

// checkTask is the problem that the command line asks about.
type checkTask struct {
	problem *problem.Problem
	chosen  bool           // the user has settled it, so a program is not taken to solve another
	input   *problem.Input // for a problem of the family, the one input that was given, if any
}

// readTask reads the flags, and the problem if that is one of the family. The numbers are an input to the problem.
func (a *app) readTask(cmd *cobra.Command, numbers []string) (task checkTask, flags parse.Flags, err error) {
	given := givenFlags(cmd)
	name, err := given.Choice("problem", problem.Names()...)
	if err != nil {
		return task, nil, err
	}
	forHorse := slices.IndexFunc(horseFlags, given.Has)
	task.problem = problem.Named(name)
	task.chosen = given.Has("problem") || forHorse >= 0 || len(numbers) > 0
	if task.problem == nil {
		flags, err = a.collectFlags(cmd, numbers)
		return task, flags, err
	}

	if forHorse >= 0 {
		return task, nil, parse.Errorf(horseFlags[forHorse], "only the problem horse takes it, "+
			"since %s has its own board and limits: drop it", name)
	}
	if len(numbers) > 0 {
		in, err := task.problem.ReadInput(numbers)
		if err != nil {
			return task, nil, err
		}
		task.input = &in
	}
	flags, err = a.collectFlags(cmd, nil)
	return task, flags, err
}

// readHorse completes a task that has no problem yet with the horse's, as the flags describe it.
func (a *app) readHorse(task *checkTask, flags parse.Flags) error {
	if task.problem != nil {
		return nil
	}
	described, err := parse.ReadProblem(flags, a.open)
	if err != nil {
		return err
	}
	for _, note := range described.Notes {
		a.note(a.printer.Print(note))
	}
	task.problem, err = problem.Horse(described)
	return err
}

// suites chooses the cases of the task's problem. Those of any other are chosen when a program proves to solve it.
func (t checkTask) suites(ctx context.Context, progress func(float64)) (suites *suite.Suites, err error) {
	suites = &suite.Suites{Chosen: t.chosen}
	if t.input != nil {
		suites.Default, err = suite.Single(ctx, t.problem, *t.input)
	} else {
		suites.Default, err = suite.New(ctx, t.problem, progress)
	}
	return suites, err
}

// onlyInput returns the input that a pasted answer belongs to.
func (t checkTask) onlyInput() (problem.Input, error) {
	p := t.problem
	if t.input != nil {
		return *t.input, nil
	}
	if p.Fixed == nil {
		sample := p.Samples[0]
		return problem.Input{}, parse.Errorf("answer", "an answer belongs to one input, %s: "+
			"give it as in horsewalk check %s %v %v",
			strings.Join(p.Names(), " "), p.Line(sample.Input),
			message.Flag{Name: "problem", Value: p.Name}, message.Flag{Name: "answer", Value: sample.Answer})
	}
	to := p.Fixed.Query.To.List()
	first, last, isRange := p.Fixed.Query.Steps.Range()
	if len(to) != 1 || !isRange || first != last {
		return problem.Input{}, parse.Errorf("answer", "an answer belongs to one target and one number of moves: "+
			"give them as in horsewalk check 6 8 10 --answer 405766")
	}
	return p.InputFor(to[0], first), nil
}
