package cli

import (
	"context"
	"errors"
	"os"
	"os/exec"

	"github.com/spf13/cobra"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/class"
	"github.com/horsewalk/horsewalk/internal/message"
)

// runWithOutput runs a command, with a.out set to the file of --output if there is one.
func (a *app) runWithOutput(cmd *cobra.Command, args []string, run runFunc) error {
	flags := givenFlags(cmd)
	name, err := flags.Text("output")
	switch {
	case err != nil:
		return err
	case !flags.Has("output") || name == "-":
		return run(cmd, args)
	case name == "":
		return parse.Errorf("output", "the file's name is empty: give one, such as results.txt")
	case isRedirectedTo(a.in, name):
		return outputIsInput(name)
	case isRedirectedTo(a.out.file, name): // as with /dev/stdout; replacing the file would undo the shell's >>
		return run(cmd, args)
	}

	out, err := openOutputFile(name)
	if err != nil {
		return cannotWrite(name, err)
	}
	if out.isOneOf(inputFiles(cmd, args)) {
		out.abandon()
		return outputIsInput(name)
	}
	// After a signal the process may end while run still waits for input.
	stop := context.AfterFunc(cmd.Context(), func() { out.abandon() })
	defer stop()

	a.out = &output{file: out.file}
	if !out.info.Mode().IsRegular() {
		a.out.bar = a.bar
	}
	return a.finishOutput(out, name, run(cmd, args))
}

// finishOutput keeps or drops the results, by the error that the command ended with. It returns the error to report.
func (a *app) finishOutput(out *outputFile, name string, runErr error) error {
	_, isVerdict := errors.AsType[verdictError](runErr)
	if (runErr == nil || isVerdict) && a.out.err == nil {
		if err := out.commit(); err != nil {
			return cannotWrite(name, err)
		}
		return runErr
	}
	wroteSome := out.abandon()
	switch {
	case wroteSome && out.created:
		a.note(a.printer.Sprintf("the results in %s are not complete", parse.QuotePath(name)))
	case wroteSome:
		a.note(a.printer.Sprintf("%s is left as it was, since the results are not complete", parse.QuotePath(name)))
	}
	return runErr
}

// inputFiles returns the names of the files that a command may read. Some may name no file.
func inputFiles(cmd *cobra.Command, args []string) (names []string) {
	for flag, values := range givenFlags(cmd) {
		kind, _ := option.KindOf(flag)
		for _, name := range values {
			if kind == option.Path && flag != "output" && name != "-" {
				names = append(names, name)
			}
		}
	}
	if cmd.Name() != "check" {
		return names
	}
	// An argument of check may be a file, a folder of sources, or a word of the command to run.
	names = append(names, args...)
	program := args[len(args):]
	dash := cmd.ArgsLenAtDash()
	if dash >= 0 {
		args, program = args[:dash], args[dash:]
	}
	for _, arg := range args {
		if found, err := class.Find([]string{arg}); err == nil {
			names = append(names, found.Paths...)
		}
	}
	if len(program) > 0 {
		if path, err := exec.LookPath(program[0]); err == nil {
			names = append(names, path)
		}
	}
	return names
}

// isRedirectedTo reports whether a stream of the process is the ordinary file of that name.
func isRedirectedTo(stream *os.File, name string) bool {
	named, err := os.Stat(name)
	if err != nil || !named.Mode().IsRegular() {
		return false
	}
	open, err := stream.Stat()
	return err == nil && os.SameFile(open, named)
}

func outputIsInput(name string) error {
	return parse.Errorf("output", "%s is also an input, which the results would replace: give another name",
		parse.QuotePath(name))
}

func cannotWrite(name string, err error) error {
	return message.Errorf("cannot write %s: %v", parse.QuotePath(name), withoutPath(err))
}
