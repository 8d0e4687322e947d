// Package cli is the horsewalk command: its flags, help, streams, signals and exit codes.
//
// A command has the flags that package option lists. It gathers them with [app.collectFlags], and hands them to the
// package that does its work. It returns an error and prints none: [Main] words the error and picks the exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// The exit codes.
const (
	exitDone      = 0
	exitFailed    = 1
	exitBadInput  = 2
	exitPastLimit = 3
	exitSignalled = 128 // plus the number of the signal
)

// verdictError ends a check that found a fault. Unlike any other error, it follows complete results.
type verdictError struct{ message.Source }

func (e verdictError) Error() string { return message.SourceOf(e).String() }

// cleanupTime is how long a command has to clean up after a signal. Then the process ends without it.
const cleanupTime = 700 * time.Millisecond

// Main runs the command line of this process, and returns its exit code. The version may be empty.
func Main(version string) int {
	code, outOfMemory, ranInChild := supervise()
	if outOfMemory {
		return newApp(version).reportOutOfMemory()
	}
	if ranInChild {
		return code
	}
	a := newApp(version)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	// Asking for SIGPIPE turns it into an error from Write, so that a command ends in good order.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	signals := endingSignals()

	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = a.execute(ctx, os.Args[1:])
		a.bar.stop()
	}()
	select {
	case <-done:
		return a.report(err)
	case received := <-signals:
		cancel()
		go a.bar.stop() // it may wait on a terminal that takes no output
		select {
		case <-done:
		case <-time.After(cleanupTime):
		}
		return exitSignalled + int(received.(syscall.Signal))
	}
}

// endingSignals returns a channel that gets the signals which ask the command to end.
func endingSignals() chan os.Signal {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // a checked program is in a session of its own, and would outlive the terminal
		signal.Notify(signals, syscall.SIGHUP)
	}
	return signals
}

// report tells the user of an error, if there was one, and returns the exit code.
func (a *app) report(err error) int {
	if err == nil {
		err = a.out.err // cobra drops the errors of writing help
	}
	if err == nil || isClosedPipe(err) {
		return exitDone
	}
	fmt.Fprintln(os.Stderr, "horsewalk:", a.printer.Print(err))
	if _, ok := errors.AsType[*horsewalk.InputError](err); ok {
		return exitBadInput
	}
	if _, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return exitPastLimit
	}
	return exitFailed
}

func isClosedPipe(err error) bool {
	const errorBrokenPipe, errorNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}
