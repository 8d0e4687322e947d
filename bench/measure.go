package main

// Running a command as a whole process, and measuring its time and its memory.

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// process is a command with files for its input and its output.
type process struct {
	command       []string
	input, output string
	environment   []string // besides this program's
	status        int      // the exit code that it should have
}

// prepare returns a process that has yet to run. The label keeps its files apart from others'. The input may be nil.
func (b *bench) prepare(label string, command []string, input func() []byte) (process, error) {
	files := filepath.Join(b.scratch, label)
	p := process{command: command, input: files + ".in", output: files + ".out"}
	var text []byte
	if input != nil {
		text = input()
	}
	return p, os.WriteFile(p.input, text, 0o600)
}

// horsewalk returns the command with some arguments, which are split at spaces outside double quotes.
func (b *bench) horsewalk(args string) []string {
	command := []string{b.binary}
	for i, part := range strings.Split(args, `"`) {
		isQuoted := i%2 == 1
		if isQuoted {
			command = append(command, part)
		} else {
			command = append(command, strings.Fields(part)...)
		}
	}
	return command
}

// runError says that a process ended with an exit code that it should not have.
type runError struct {
	command  []string
	code     int
	messages string // its standard error
}

func (e *runError) Error() string {
	return fmt.Sprintf("%.300s: exit code %d\n%s", strings.Join(e.command, " "), e.code, e.messages)
}

// run returns the seconds from the start of the process to its end, and its peak memory.
// The process is started by a fresh copy of this program, because a child's peak memory starts at its parent's.
func (p process) run(ctx context.Context) (seconds, mib float64, err error) {
	self, err := os.Executable()
	if err != nil {
		return 0, 0, err
	}
	input, err := os.Open(p.input)
	if err != nil {
		return 0, 0, err
	}
	defer input.Close()
	output, err := os.Create(p.output)
	if err != nil {
		return 0, 0, err
	}
	defer output.Close()

	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, self, append([]string{launchArgument}, p.command...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = input, output, &stderr
	cmd.Env = append(os.Environ(), p.environment...)
	err = cmd.Run()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok && ctx.Err() == nil {
		if failed.ExitCode() != p.status {
			return 0, 0, &runError{p.command, failed.ExitCode(), stderr.String()}
		}
		err = nil
	}
	if err != nil {
		return 0, 0, err
	}
	lastLine := stderr.Bytes()[bytes.LastIndexByte(stderr.Bytes(), '\n')+1:]
	_, err = fmt.Sscan(string(lastLine), &seconds, &mib)
	return seconds, mib, err
}

// launchArgument makes this program run another, and end its standard error with that one's time and peak memory.
const launchArgument = "-launch"

func launch(command []string) (status int) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	began := time.Now()
	err := cmd.Run()
	seconds := time.Since(began).Seconds()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = max(1, cmd.ProcessState.ExitCode())
	}
	if cmd.ProcessState != nil {
		fmt.Fprintf(os.Stderr, "\n%g %g", seconds, peakBytes(cmd.ProcessState)/(1<<20))
	}
	return status
}

// measurement is the runs of one process.
type measurement struct {
	times []float64 // by turn
	mib   float64   // the highest peak
}

func (m measurement) seconds() float64 { return median(m.times) }

// over returns the median of this one's time over another's in the same turn.
func (m measurement) over(other measurement) float64 {
	ratios := make([]float64, len(m.times))
	for i := range ratios {
		ratios[i] = m.times[i] / other.times[i]
	}
	return median(ratios)
}

// hasEnough reports whether so many turns, which took so long, make a measurement.
// Short runs vary the most, and cost the least to repeat.
func hasEnough(turns int, seconds float64) bool {
	return turns >= 51 || turns >= 3 && seconds >= 1 || seconds >= 12
}

// alternate runs some processes in turn, so that a slow spell of the machine hits them alike.
func (b *bench) alternate(ctx context.Context, processes ...process) ([]measurement, error) {
	return b.alternateUntil(ctx, hasEnough, processes...)
}

func (b *bench) alternateUntil(
	ctx context.Context, enough func(turns int, seconds float64) bool, processes ...process,
) ([]measurement, error) {
	if b.runs > 0 {
		enough = func(turns int, _ float64) bool { return turns >= b.runs }
	}
	measured := make([]measurement, len(processes))
	for turns, spent := 0, 0.0; !enough(turns, spent); turns++ {
		for i, p := range processes {
			seconds, mib, err := p.run(ctx)
			if err != nil {
				return nil, err
			}
			measured[i].times = append(measured[i].times, seconds)
			measured[i].mib = max(measured[i].mib, mib)
			spent += seconds
		}
	}
	return measured, nil
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func checkSameOutput(first, second process) error {
	want, err := os.ReadFile(first.output)
	if err != nil {
		return err
	}
	got, err := os.ReadFile(second.output)
	if err != nil || bytes.Equal(got, want) {
		return err
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	return fmt.Errorf("the outputs differ on line %d", 1+bytes.Count(got[:same], []byte("\n")))
}
