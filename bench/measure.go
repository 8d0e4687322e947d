package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// job is a run of horsewalk: its arguments, and a batch on standard input unless that has no lines.
type job struct {
	args  string
	batch batch
}

// batch is random queries. They are the same on every run.
type batch struct {
	lines, width, height int
	maxSteps             int64
}

func (q batch) text() (text []byte) {
	random := rand.New(rand.NewPCG(1, 1))
	for range q.lines {
		text = fmt.Appendln(text, random.IntN(q.width), random.IntN(q.height), random.Int64N(q.maxSteps+1))
	}
	return text
}

// process is a command with files for its input and its output.
type process struct {
	command       []string
	input, output string
	writeInput    func() error // does so only the first time
	environment   []string     // or nil for this program's
}

// prepare returns a process that has yet to run. The label keeps its files apart from others'.
func (b *bench) prepare(label string, command []string, input []byte) process {
	files := filepath.Join(b.scratch, label)
	write := sync.OnceValue(func() error { return os.WriteFile(files+".in", input, 0o600) })
	return process{command: command, input: files + ".in", output: files + ".out", writeInput: write}
}

// horsewalk returns the command with some arguments, which are split at spaces outside double quotes.
func (b *bench) horsewalk(args string) []string {
	command := []string{b.binary}
	for i, part := range strings.Split(args, `"`) {
		if isQuoted := i%2 == 1; isQuoted {
			command = append(command, part)
		} else {
			command = append(command, strings.Fields(part)...)
		}
	}
	return command
}

// run returns the seconds from the start of the process to its end, and its standard error.
func (p process) run(ctx context.Context) (seconds float64, messages string, err error) {
	if err := p.writeInput(); err != nil {
		return 0, "", err
	}
	input, err := os.Open(p.input)
	if err != nil {
		return 0, "", err
	}
	defer input.Close()
	output, err := os.Create(p.output)
	if err != nil {
		return 0, "", err
	}
	defer output.Close()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.Env = input, output, &stderr, p.environment
	began := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, "", fmt.Errorf("%s: %w\n%s", strings.Join(p.command, " "), err, &stderr)
	}
	return time.Since(began).Seconds(), stderr.String(), nil
}

// alternate times some processes in turn, so that a slow spell of the machine hits them alike.
func (b *bench) alternate(ctx context.Context, runs int, processes ...process) ([][]float64, error) {
	times := make([][]float64, len(processes))
	for range cmp.Or(b.runs, runs) {
		for i, p := range processes {
			seconds, _, err := p.run(ctx)
			if err != nil {
				return nil, err
			}
			times[i] = append(times[i], seconds)
		}
	}
	return times, nil
}

// measure returns the median time of three runs of a process, and its peak memory.
func (b *bench) measure(ctx context.Context, p process) (seconds, mib float64, err error) {
	if mib, err = p.peakMiB(ctx); err != nil {
		return 0, 0, err
	}
	times, err := b.alternate(ctx, 3, p)
	if err != nil {
		return 0, 0, err
	}
	return median(times[0]), mib, nil
}

// launchArgument makes this program run another, and print that one's peak memory on standard error.
const launchArgument = "-launch"

// peakMiB runs the process from a fresh copy of this program, because a child's peak starts at its parent's.
func (p process) peakMiB(ctx context.Context) (float64, error) {
	self, err := os.Executable()
	if err != nil {
		return 0, err
	}
	p.command = append([]string{self, launchArgument}, p.command...)
	_, messages, err := p.run(ctx)
	if err != nil {
		return 0, err
	}
	peak, err := strconv.ParseFloat(messages[strings.LastIndexByte(messages, '\n')+1:], 64)
	return peak / (1 << 20), err
}

func launch(command []string) (status int) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := cmd.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	fmt.Fprint(os.Stderr, "\n", peakBytes(cmd.ProcessState))
	return 0
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// medianRatio is the median of a[i]/b[i].
func medianRatio(a, b []float64) float64 {
	ratios := make([]float64, len(a))
	for i := range ratios {
		ratios[i] = a[i] / b[i]
	}
	return median(ratios)
}
