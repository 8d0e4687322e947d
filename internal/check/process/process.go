// Package process runs a program as an online judge does. Its standard input is a file, its stack is large, and its
// time, memory and output are bounded. When the run ends, so does every process that it started.
// It is no sandbox: the program has the user's own rights.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Ending is the way in which a run ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota // by itself, with exit code 0
	Crashed                // with another code, or by a signal
	TimedOut
	Flooded     // it wrote more than Job.MaxOutput
	OutOfMemory // it held more than Job.MaxMemory
)

// Command is a program and its arguments. No shell reads them.
type Command struct {
	Args []string // the program comes first
	Dir  string   // if empty, this process's own
	Env  []string // NAME=VALUE, beside this process's own

	// InputFiles are for a program that opens files by name. If this is not nil, each run has a new folder in the place
	// of Dir. There a file of each of these names holds the input, and a file that the program writes counts as output.
	InputFiles []string
	// JoinOutputs sends standard error to standard output, so that all of a compiler's messages are kept.
	JoinOutputs bool
}

func (c Command) prepare() *exec.Cmd {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(cmd.Environ(), c.Env...)
	return cmd
}

// Job is one run to make.
type Job struct {
	Input     string
	Timeout   time.Duration
	MaxOutput int   // in bytes, on standard output
	MaxMemory int64 // in bytes; 0 stands for MaxMemory
}

// Result is what the program did.
type Result struct {
	Ending         Ending
	Status         message.Text // of a crash, such as "exit status 1" or "signal: segmentation fault"
	Stdout, Stderr string       // Stderr holds only the start and the end of a long text
	Wall, CPU      time.Duration
}

// StartError reports a command that could not be started.
type StartError struct {
	Name string
	Err  error
}

func (e *StartError) Error() string { return fmt.Sprintf("cannot start %q: %v", e.Name, e.Err) }
func (e *StartError) Unwrap() error { return e.Err }

// Runner runs commands. It is safe for concurrent use. It changes settings of the whole process, namely the stack that
// children get and, on Linux, who adopts orphans. So only one Runner may be open at a time.
type Runner struct{ launcher *launcher }

// Open returns a runner, which must be closed.
func Open() *Runner { return &Runner{newLauncher()} }

// Close releases the runner, once all its runs have returned.
func (r *Runner) Close() { r.launcher.close() }

// Run runs a command once. The error is a [*StartError], the context's, or the system's if it cannot make the run's
// files and pipes.
func (r *Runner) Run(ctx context.Context, c Command, job Job) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	var folder *runFolder
	if c.InputFiles != nil {
		var err error
		if folder, err = newRunFolder(c.InputFiles, job); err != nil {
			return Result{}, err
		}
		defer folder.remove()
		c.Dir = folder.path
	}
	streams, err := openStreams(job)
	if err != nil {
		return Result{}, err
	}
	cmd := c.prepare()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = streams.stdin, streams.stdout.writer, streams.stderr.writer
	if c.JoinOutputs {
		cmd.Stderr = cmd.Stdout
	}
	group, err := r.launcher.start(cmd)
	streams.closeChildEnds()
	if err != nil {
		streams.collect()
		return Result{}, &StartError{Name: c.Args[0], Err: rootCause(err)}
	}

	result := supervise(ctx, cmd, group, job, streams.flooded, folder)
	group.release()
	result.Stdout, result.Stderr = streams.collect()
	if folder != nil {
		result.Stdout = folder.output(result.Stdout)
	}
	if len(result.Stdout) > job.MaxOutput {
		result.Ending, result.Status = Flooded, message.Text{}
		result.Stdout = string(trimEnd([]byte(result.Stdout)))
	}
	return result, ctx.Err()
}

// supervise waits until the program ends or passes a limit, and then kills its group. It does not wait for the
// program's children, though they may hold its pipes. The folder may be nil.
func supervise(
	ctx context.Context, cmd *exec.Cmd, group *processGroup, job Job, flooded <-chan struct{}, folder *runFolder,
) Result {
	began := time.Now()
	exited := make(chan struct{})
	var failure error
	go func() {
		failure = cmd.Wait()
		close(exited)
	}()
	timer := time.NewTimer(job.Timeout)
	defer timer.Stop()
	ticker := time.NewTicker(watchPeriod)
	defer ticker.Stop()

	wait := func() Ending {
		for {
			select {
			case <-exited:
				return Finished
			case <-ctx.Done():
				return Finished
			case <-flooded:
				return Flooded
			case <-timer.C:
				return TimedOut
			case <-ticker.C:
			}
			if job.isOutOfMemory(group) {
				return OutOfMemory
			}
			if folder != nil && folder.isFlooded() {
				return Flooded
			}
		}
	}
	result := Result{Ending: wait()}
	result.Wall = time.Since(began)
	group.kill()
	<-exited

	if cmd.ProcessState != nil {
		result.CPU = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	if failure != nil && result.Ending == Finished {
		result.Ending, result.Status = Crashed, status(cmd.ProcessState, failure)
	}
	return result
}

// rootCause strips the wrappers that would repeat the command's name.
func rootCause(err error) error {
	if lookup, ok := errors.AsType[*exec.Error](err); ok {
		err = lookup.Err
	}
	if path, ok := errors.AsType[*os.PathError](err); ok {
		err = path.Err
	}
	return err
}
