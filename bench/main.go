// Command bench measures the horsewalk command as a whole process, and prints Markdown tables.
// The README beside it describes the modes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
)

const usage = `usage: go run ./bench [flags] [mode] [name ...]

Modes:
  compare     beside tuned C++ and FLINT (the default)
  shapes      random batches, each beside a plain C++ table
  widths      with AVX-512, with AVX2, and in plain Go
  neighbours  problems next to the benchmarks, as ratios to them
  scaling     as k, the board and the batch grow tenfold
  budgets     against limits on time and memory
  full-size   published problems at their largest, with their answers checked
  check       a Java file beside its command, and a class's submissions

Names pick some of a mode's workloads. Those of shapes are its draws, as 17 or 1-50. Flags:
`

var errMissed = errors.New("not every target was met")

// bench is one run of this program.
type bench struct {
	binary  string // horsewalk
	flint   string // the prefix of the FLINT to use, or "" for the system's
	runs    int    // overrides each workload's own number, unless 0
	seed    uint64 // of the shapes
	keep    string // a folder to use as scratch and leave behind, or ""
	scratch string // a folder for the programs, their inputs and their outputs
	out     io.Writer
	missed  bool
}

func main() {
	if len(os.Args) > 2 && os.Args[1] == launchArgument {
		os.Exit(launch(os.Args[2:]))
	}
	b := &bench{out: os.Stdout}
	flag.StringVar(&b.binary, "binary", "", "measure this horsewalk `file`, instead of building one")
	flag.StringVar(&b.flint, "flint", "", "use the FLINT installed under this `prefix`")
	flag.IntVar(&b.runs, "runs", 0, "time each command `n` times, instead of as often as its workload says")
	flag.Uint64Var(&b.seed, "seed", 1, "draw the shapes from this `number`")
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
		"compare": b.compare, "shapes": b.shapes, "widths": b.widths,
		"neighbours": b.neighbours, "scaling": b.scaling, "budgets": b.budgets,
		"full-size": b.fullSize, "check": b.check,
	}
	mode := b.compare
	if len(args) > 0 && modes[args[0]] != nil {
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
	if err := mode(ctx, args); err != nil || !b.missed {
		return err
	}
	return errMissed
}

// pick returns the workloads that are named, or all of them if none is.
func pick[W fmt.Stringer](all []W, names []string) ([]W, error) {
	var known []string
	for _, w := range all {
		known = append(known, w.String())
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("there is no workload %q in this mode: it has %s", name, strings.Join(known, ", "))
		}
	}
	return slices.DeleteFunc(all, func(w W) bool { return len(names) > 0 && !slices.Contains(names, w.String()) }), nil
}

// tabulate prints a table with these columns, to which addRows adds each workload that is picked.
func tabulate[W fmt.Stringer](ctx context.Context, b *bench, all []W, names []string, addRows func(context.Context, W) error, columns ...string) error {
	picked, err := pick(all, names)
	if err != nil {
		return err
	}
	b.heading(columns...)
	for _, w := range picked {
		if err := addRows(ctx, w); err != nil {
			return fmt.Errorf("%v: %w", w, err)
		}
	}
	return nil
}
