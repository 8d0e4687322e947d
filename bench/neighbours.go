package main

import (
	"context"
	"fmt"
	"slices"
)

// slowestNeighbour is how many times as long as its benchmark a neighbouring problem may take.
const slowestNeighbour = 3

// neighbourhood is the problems that differ a little from a workload.
type neighbourhood struct {
	workload   string
	neighbours []neighbour
}

func (n neighbourhood) String() string { return n.workload }

type neighbour struct {
	change string
	job
}

func neighbourhoods() []neighbourhood {
	otherPrime := neighbour{"another prime", job{"--mod 998244353", hugeBatch(1e5)}}
	return []neighbourhood{
		{"batch", nearBatch("", smallBatch(1e6))},
		{"modular", append(nearBatch(withPrime, hugeBatch(1e5)), otherPrime)},
		{"exact-1e6", nearExact(1e6)},
		{"exact-1e7", nearExact(1e7)},
		{"grid-centre", nearGrid("500,500", 1000)},
		{"grid-corner", nearGrid("0,0", 2000)},
	}
}

func nearBatch(args string, q batch) []neighbour {
	return []neighbour{
		{"10x9", job{"--board 10x9" + args, batch{q.lines, 10, 9, q.maxSteps}}},
		{"8x11", job{"--board 8x11" + args, batch{q.lines, 8, 11, q.maxSteps}}},
		{"another start", job{"--from 2,3" + args, q}},
	}
}

// The neighbours of one query all have the right parity, so that none is answered with 0 at once.
func nearExact(steps int) []neighbour {
	return []neighbour{
		{"10x9", job{args: fmt.Sprintf("7 7 %d --board 10x9", steps)}},
		{"8x11", job{args: fmt.Sprintf("7 7 %d --board 8x11", steps)}},
		{"another start", job{args: fmt.Sprintf("7 7 %d --from 1,3", steps)}},
		{"another target", job{args: fmt.Sprintf("2 8 %d", steps)}},
		{"odd k", job{args: fmt.Sprintf("7 6 %d", steps+1)}},
	}
}

func nearGrid(start string, steps int) []neighbour {
	const square, middle = "1000x1000", "500,500"
	grid := func(board, from, to string, steps int, more string) job {
		return job{args: fmt.Sprintf("--board %s --from %s --to %s --steps %d%s", board, from, to, steps, more)}
	}
	const blocks = " --block 300,420 --block 505,498 --block 640,700 --block 90,15"
	return []neighbour{
		{"990x1010", grid("990x1010", start, middle, steps, withPrime)},
		{"another start", grid(square, "480,510", middle, steps, withPrime)},
		{"another target", grid(square, start, "510,484", steps, withPrime)},
		{"another start and target", grid(square, "480,510", "510,484", steps, withPrime)},
		{"odd k", grid(square, start, "500,501", steps+1, withPrime)},
		{"another prime", grid(square, start, middle, steps, " --mod 998244353")},
		{"four blocks", grid(square, start, middle, steps, withPrime+blocks)},
	}
}

func (b *bench) neighbours(ctx context.Context, names []string) error {
	return tabulate(ctx, b, neighbourhoods(), names, b.timeNeighbours, "Benchmark", "Neighbour", "Time", "Over the benchmark's")
}

func (b *bench) timeNeighbours(ctx context.Context, hood neighbourhood) error {
	all := workloads()
	w := all[slices.IndexFunc(all, func(w workload) bool { return w.name == hood.workload })]
	processes := []process{b.prepare("benchmark", b.horsewalk(w.args), w.input())}
	for i, n := range hood.neighbours {
		processes = append(processes, b.prepare(fmt.Sprint("neighbour", i), b.horsewalk(n.args), n.batch.text()))
	}
	times, err := b.alternate(ctx, w.runs, processes...)
	if err != nil {
		return err
	}
	b.row(code(w.name), "itself", showSeconds(median(times[0])), "")
	for i, n := range hood.neighbours {
		ratio := medianRatio(times[i+1], times[0])
		b.row("", n.change, showSeconds(median(times[i+1])), b.judged(showRatio(ratio), ratio > slowestNeighbour))
	}
	return nil
}
