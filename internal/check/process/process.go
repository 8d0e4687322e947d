// Package process runs a program that may misbehave, in bounded time and memory, and ends all that it started.
// It is no sandbox: the program has the user's own rights.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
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
	Flooded // it wrote more than Job.MaxOutput
)

// Command is a program and its arguments. No shell reads them.
type Command struct {
	Args []string // the program comes first
	Dir  string   // if empty, this process's own
	Env  []string // NAME=VALUE, beside this process's own
}

func (c Command) prepare() *exec.Cmd {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(cmd.Environ(), c.Env...)
	return cmd
}

// Job is one run to make.
type Job struct {
	Input     string // a short line: it must fit the buffer of a pipe
	Timeout   time.Duration
	MaxOutput int // in bytes, on standard output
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

// Runner runs commands. It is safe for concurrent use.
// On Linux it adopts the orphans of the whole process, so only one Runner may be open at a time.
type Runner struct{ launcher *launcher }

// Open returns a runner, which must be closed.
func Open() *Runner { return &Runner{newLauncher()} }

// Close releases the runner, once all its runs have returned.
func (r *Runner) Close() { r.launcher.close() }

// Run runs a command once. The error is a [*StartError], the context's, or the system's if it has no pipe to spare.
func (r *Runner) Run(ctx context.Context, c Command, job Job) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	streams, err := openStreams(job)
	if err != nil {
		return Result{}, err
	}
	cmd := c.prepare()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = streams.stdin, streams.stdout.writer, streams.stderr.writer
	group, err := r.launcher.start(cmd)
	streams.closeChildEnds()
	if err != nil {
		streams.collect()
		return Result{}, &StartError{Name: c.Args[0], Err: rootCause(err)}
	}

	result := supervise(ctx, cmd, group, job.Timeout, streams.flooded)
	group.release()
	result.Stdout, result.Stderr = streams.collect()
	if len(result.Stdout) > job.MaxOutput {
		result.Ending, result.Status, result.Stdout = Flooded, message.Text{}, string(trimEnd([]byte(result.Stdout)))
	}
	return result, ctx.Err()
}

// supervise waits for the program itself. Its children do not count, though they may hold its pipes.
func supervise(ctx context.Context, cmd *exec.Cmd, group *processGroup, timeout time.Duration, flooded <-chan struct{}) Result {
	began := time.Now()
	exited := make(chan struct{})
	var failure error
	go func() {
		failure = cmd.Wait()
		close(exited)
	}()
	timer := time.NewTimer(timeout)
	defer timer.Stop()

	var result Result
	select {
	case <-exited:
	case <-flooded:
	case <-ctx.Done():
	case <-timer.C:
		result.Ending = TimedOut
	}
	result.Wall = time.Since(began)
	group.kill()
	<-exited

	if state := cmd.ProcessState; state != nil {
		result.CPU = state.UserTime() + state.SystemTime()
	}
	if failure != nil && result.Ending == Finished {
		result.Ending, result.Status = Crashed, status(cmd.ProcessState, failure)
	}
	return result
}

// status words the usual crashes as package os does, but in the reader's language.
func status(state *os.ProcessState, failure error) message.Text {
	if state == nil {
		return message.Verbatim(failure.Error())
	}
	wait, _ := state.Sys().(syscall.WaitStatus)
	switch code := state.ExitCode(); {
	case 0 <= code && code < 1<<16:
		return message.New("exit status %d", code)
	case wait.Signaled() && wait.Signal() == syscall.SIGSEGV:
		return message.New("signal: segmentation fault")
	}
	return message.Verbatim(failure.Error())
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
