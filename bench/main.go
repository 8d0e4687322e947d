// Command bench measures the horsewalk command as a whole process, and prints Markdown tables.
// The README beside it describes the modes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
)

const usage = `usage: go run ./bench [flags] [mode] [name ...]

Modes:
  compare  fixed workloads, beside C++ and FLINT
  shapes   random questions of every kind, each beside a plain C++ program
  jobs     horsewalk alone: questions, full-size, scaling, neighbours, widths and check
  slips    how many random slips in right programs check mends, and how soon

With no mode it runs them all, which prints the tables of docs/performance.md.
Names pick a part of a mode: workloads; draws, as 17 or 1-50, or kinds; families of jobs, or FAMILY/GROUP;
endings of files, as py. Flags:
`

// bench is one run of this program.
type bench struct {
	binary  string // horsewalk
	flint   string // the prefix of the FLINT to use, or "" for the system's
	runs    int    // how often each command is timed, or 0 for as often as its time calls for
	seed    uint64 // of the shapes
	keep    string // a folder to use as scratch and leave behind, or ""
	scratch string // a folder for the programs, their inputs and their outputs
	out     io.Writer
	built   map[string]bool // the baselines
	misses  []error
}

func main() {
	if len(os.Args) > 2 && os.Args[1] == launchArgument {
		os.Exit(launch(os.Args[2:]))
	}
	b := &bench{out: os.Stdout}
	flag.StringVar(&b.binary, "binary", "", "measure this horsewalk `file`, instead of building one")
	flag.StringVar(&b.flint, "flint", "", "use the FLINT installed under this `prefix`")
	flag.IntVar(&b.runs, "runs", 0, "time each command `n` times, instead of as often as its time calls for")
	flag.Uint64Var(&b.seed, "seed", 1, "draw the shapes and the slips from this `number`")
	flag.StringVar(&b.keep, "keep", "", "leave the programs, and the last run's files, in this new `folder`")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, args []string) (err error) {
	modes := map[string]func(context.Context, []string) error{
		"compare": b.compare, "shapes": b.shapes, "jobs": b.jobs, "slips": b.slips,
	}
	mode := b.everything
	if len(args) > 0 {
		if err := checkNames(args[:1], slices.Sorted(maps.Keys(modes))); err != nil {
			return err
		}
		mode, args = modes[args[0]], args[1:]
	}
	if b.runs < 0 {
		return fmt.Errorf("-runs is %d: give at least 1", b.runs)
	}
	if b.keep == "" {
		b.scratch, err = os.MkdirTemp("", "horsewalk-bench")
		defer os.RemoveAll(b.scratch)
	} else if b.scratch, err = filepath.Abs(b.keep); err == nil {
		err = os.Mkdir(b.scratch, 0o750)
	}
	if err != nil {
		return err
	}
	if err := errors.Join(b.checkFlintPrefix(), b.begin(ctx)); err != nil {
		return err
	}
	err = mode(ctx, args)
	return errors.Join(append(b.misses, err)...)
}

// everything runs each mode, whether or not the one before it failed.
func (b *bench) everything(ctx context.Context, _ []string) error {
	return errors.Join(b.compare(ctx, nil), b.shapes(ctx, nil), b.jobs(ctx, nil), b.slips(ctx, nil))
}

// isPicked reports whether a name is among some. If there are none, everything is picked.
func isPicked(names []string, name string) bool {
	return len(names) == 0 || slices.Contains(names, name)
}

func checkNames(names, known []string) error {
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no %q here: give one of %s", name, strings.Join(known, ", "))
		}
	}
	return nil
}
