package main

// The jobs that have no baseline. They are all rows of one table, in families.go, and are all measured in one way.

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math"
	"os"
	"strings"
)

// job is a run of horsewalk, and what it is held to. A limit of 0 is none.
type job struct {
	about string // if empty, the arguments stand for it
	args  string
	input func() []byte // or nil
	// files, if set, writes files into an empty folder, and returns more arguments.
	files       func(ctx context.Context, folder string) ([]string, error)
	environment []string
	status      int // the exit code that it should have

	answer       string  // if not empty, the digest of the output
	seconds, mib float64 // its budget on two cores
	overFirst    float64 // how many times as long as the first job of its group it may take
}

// group is jobs that run in turn, and whose times are given over that of the first. A group of one has no such ratio.
type group struct {
	name       string
	jobs       []job
	sameOutput bool // its jobs must all print the same
}

func alone(name string, j job) group { return group{name: name, jobs: []job{j}} }

// family is the groups that are printed as one table.
type family struct {
	name   string
	groups []group
}

// pickJobs returns the families that are named, with all their groups, and the groups that are named as FAMILY/GROUP.
func pickJobs(all []family, names []string) ([]family, error) {
	var known []string
	var picked []family
	for _, f := range all {
		known = append(known, f.name)
		kept := family{name: f.name}
		for _, g := range f.groups {
			known = append(known, f.name+"/"+g.name)
			if isPicked(names, f.name) || isPicked(names, f.name+"/"+g.name) {
				kept.groups = append(kept.groups, g)
			}
		}
		if len(kept.groups) > 0 {
			picked = append(picked, kept)
		}
	}
	return picked, checkNames(names, known)
}

func (b *bench) jobs(ctx context.Context, names []string) error {
	picked, err := pickJobs(families(), names)
	if err != nil {
		return err
	}
	for _, f := range picked {
		if err := b.timeFamily(ctx, f); err != nil {
			return err
		}
	}
	return nil
}

// extremes sums up a family, for a page that has no room for its rows.
type extremes struct {
	jobs                  int
	seconds, mib          float64 // the most
	leastRatio, mostRatio float64
}

func (b *bench) timeFamily(ctx context.Context, f family) error {
	b.heading(capitalised(f.name), "Job", "Time", "Over the first", "Peak memory")
	all := extremes{leastRatio: math.Inf(1)}
	for _, g := range f.groups {
		if err := b.timeGroup(ctx, g, &all); err != nil {
			return fmt.Errorf("%s/%s: %w", f.name, g.name, err)
		}
	}
	fmt.Fprintf(b.out, "\n%d jobs, each in at most %s and %s", all.jobs, showSeconds(all.seconds), showMiB(all.mib))
	if all.mostRatio > 0 {
		fmt.Fprintf(b.out, ", and %s to %s the first of its group", showRatio(all.leastRatio), showRatio(all.mostRatio))
	}
	fmt.Fprintln(b.out, ".")
	return nil
}

func (b *bench) timeGroup(ctx context.Context, g group, all *extremes) error {
	processes := make([]process, len(g.jobs))
	for i, j := range g.jobs {
		var err error
		if processes[i], err = b.prepareJob(ctx, fmt.Sprint("job", i), j); err != nil {
			return err
		}
	}
	measured, err := b.alternate(ctx, processes...)
	if err != nil {
		return err
	}
	name := code(g.name)
	for i, j := range g.jobs {
		if err := checkAnswer(processes[i], j.answer); err != nil {
			return err
		}
		if g.sameOutput {
			if err := checkSameOutput(processes[0], processes[i]); err != nil {
				return err
			}
		}
		m, about := measured[i], j.about
		if about == "" {
			about = code(j.args)
		}
		what := g.name + ", " + about
		b.atMost(what+": seconds", m.seconds(), j.seconds)
		b.atMost(what+": MiB", m.mib, j.mib)
		overFirst := ""
		if i > 0 {
			ratio := m.over(measured[0])
			b.atMost(what+": times the first", ratio, j.overFirst)
			all.leastRatio, all.mostRatio = min(all.leastRatio, ratio), max(all.mostRatio, ratio)
			overFirst = showRatio(ratio)
		}
		all.jobs++
		all.seconds, all.mib = max(all.seconds, m.seconds()), max(all.mib, m.mib)
		b.row(name, about, showSeconds(m.seconds()), overFirst, showMiB(m.mib))
		name = ""
	}
	return nil
}

func (b *bench) prepareJob(ctx context.Context, label string, j job) (process, error) {
	command := b.horsewalk(j.args)
	if j.files != nil {
		folder, err := os.MkdirTemp(b.scratch, label)
		if err != nil {
			return process{}, err
		}
		more, err := j.files(ctx, folder)
		if err != nil {
			return process{}, err
		}
		command = append(command, more...)
	}
	p, err := b.prepare(label, command, j.input)
	p.environment, p.status = j.environment, j.status
	return p, err
}

func checkAnswer(p process, want string) error {
	if want == "" {
		return nil
	}
	output, err := os.ReadFile(p.output)
	if err != nil {
		return err
	}
	if got := digest(string(output)); got != want {
		return fmt.Errorf("the answer is %s, and should be %s", got, want)
	}
	return nil
}

// digest returns an output with spaces for its line ends, or if it is long, the start of its SHA-256.
func digest(output string) string {
	if len(output) < 64 {
		return strings.Join(strings.Fields(output), " ")
	}
	sum := sha256.Sum256([]byte(output))
	return hex.EncodeToString(sum[:8])
}
