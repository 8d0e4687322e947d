package main

// The mode compare: fixed workloads, each beside the strongest baseline for it.

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	flintBaseline = "exact_flint"
	tableBaseline = "table"
	plainBaseline = "plain"
	withPrime     = " --mod 1000000007"
)

// workload is a benchmark. The baseline and horsewalk get the same input, which horsewalk reads only if it needs to.
type workload struct {
	name, about string
	baseline    []string // its source's name, and then its arguments
	args        string
	input       func() []byte
	ratio       float64 // the least that the baseline's time over horsewalk's may be
	mib         float64 // the most memory that horsewalk may take
}

// job returns horsewalk's part of the workload.
func (w workload) job(about string) job { return job{about: about, args: w.args, input: w.input} }

// batch is random queries. They are the same on every run.
type batch struct {
	lines, width, height int
	maxSteps             int64
}

func smallBatch(lines int) batch { return batch{lines, 9, 10, 20} }
func hugeBatch(lines int) batch  { return batch{lines, 9, 10, 1e18} }

func (q batch) text() (text []byte) {
	random := rand.New(rand.NewPCG(1, 1))
	for range q.lines {
		text = fmt.Appendln(text, random.IntN(q.width), random.IntN(q.height), random.Int64N(q.maxSteps+1))
	}
	return text
}

func line(text string) func() []byte { return func() []byte { return []byte(text + "\n") } }

func workloads() []workload {
	table := func(width, height int, mod uint64) []string {
		p := problem{width: width, height: height, mod: mod, moves: leaper(1, 2)}
		return append([]string{tableBaseline}, p.tableArguments()...)
	}
	flint := func(way string) []string { return []string{flintBaseline, way} }
	grid := []string{"grid"}
	delannoy := []point{{0, 1}, {1, 0}, {1, 1}}
	var fan []point
	for x := range 6 {
		for y := -3; y <= 3; y++ {
			if x > 0 || y > 0 {
				fan = append(fan, point{x, y})
			}
		}
	}
	return []workload{
		{"start", "One query, `7 7 10`", []string{"textbook"}, "", line("7 7 10"), 0.4, 32},
		{"batch", "10^6 lines, k to 20", []string{"batch_table"}, "", smallBatch(1e6).text, 1, 32},
		{
			"board-batch", "100x100, 10^5 lines, k to 1000, modular", table(100, 100, 1e9+7),
			"--board 100x100" + withPrime, batch{1e5, 100, 100, 1000}.text, 1.5, 96,
		},
		{"exact-batch", "10^4 lines, k to 2000", table(9, 10, 0), "", batch{1e4, 9, 10, 2000}.text, 1, 128},
		{
			"modular-matrix", "10^5 lines, k to 10^18, modular", []string{"modular_matrix"},
			withPrime, hugeBatch(1e5).text, 2, 64,
		},
		{"modular", "The same", []string{"modular_window"}, withPrime, hugeBatch(1e5).text, 1.7, 64},
		{"exact-1e5", "`7 7 1e5`: 81 thousand digits", flint("whole"), "", line("7 7 100000"), 4, 64},
		{"exact-1e6", "`7 7 1e6`: 811 thousand digits", flint("split"), "", line("7 7 1000000"), 5, 64},
		{"exact-1e7", "`7 7 1e7`: 8.1 million digits", flint("split"), "", line("7 7 10000000"), 6, 400},
		{
			"sequence", "An exact b-file to k=20,000", []string{"sequence"},
			"sequence 7 7 0..20000", line("7 7 20000"), 2, 64,
		},
		{
			"plane", "Closed walks on the unbounded board, a b-file to k=1100", []string{"plane"},
			"sequence --board unbounded --to 0,0 --steps 0..1100 --stride 2", line("1100"), 1, 64,
		},
		{
			"grid-general", "990x1010, no symmetry, k=2000, modular", grid,
			"480 511 2000 --board 990x1010 --from 3,0" + withPrime, line("990 1010 3 0 480 511 2000"), 1.7, 48,
		},
		{
			"grid-centre", "1000x1000, centre to centre, k=1000, modular", grid,
			"500 500 1000 --board 1000x1000 --from 500,500" + withPrime,
			line("1000 1000 500 500 500 500 1000"), 1.3, 48,
		},
		{
			"grid-corner", "1000x1000, corner to centre, k=2000, modular", grid,
			"500 500 2000 --board 1000x1000" + withPrime, line("1000 1000 0 0 500 500 2000"), 1.5, 48,
		},
		across("paths", "Right, up and diagonal, 12000x12000, modular", square("any", 12000, 1e9+7, delannoy), 6, 32),
		across("paths-many", "38 one-way moves, 4000x4000, modular", square("any", 4000, 998244353, fan), 2, 32),
		across("paths-exact", "Right, up and diagonal, 2500x2500, exact", square("any", 2500, 0, delannoy), 1.5, 64),
		across("shortest", "The knight's shortest walks, 4000x4000, modular",
			square("shortest", 4000, 1e9+7, leaper(1, 2)), 2, 96),
		across("distance", "A distance by nine moves, 4000x4000",
			square("distance", 4000, 0, append(leaper(1, 2), point{0, 3})), 2, 64),
	}
}

// square returns a question about the walks from corner to corner, among 200 holes that keep clear of the edges.
func square(kind string, side int, mod uint64, moves []point) problem {
	const holes, margin = 200, 10
	p := problem{kind: kind, width: side, height: side, mod: mod, moves: moves}
	p.starts, p.targets = []point{{}}, []point{{side - 1, side - 1}}
	random := rand.New(rand.NewPCG(1, 1))
	for len(p.holes) < holes {
		hole := point{margin + random.IntN(side-2*margin), margin + random.IntN(side-2*margin)}
		if !slices.Contains(p.holes, hole) {
			p.holes = append(p.holes, hole)
		}
	}
	return p
}

// across returns the workload of a problem that needs no map, beside the plain program.
func across(name, about string, p problem, ratio, mib float64) workload {
	args := `"` + strings.Join(p.arguments(""), `" "`) + `"`
	return workload{name, about, []string{plainBaseline}, args, p.plainInput, ratio, mib}
}

func workloadNamed(name string) workload {
	all := workloads()
	return all[slices.IndexFunc(all, func(w workload) bool { return w.name == name })]
}

func (b *bench) compare(ctx context.Context, names []string) error {
	var picked []workload
	var known, baselines []string
	for _, w := range workloads() {
		known = append(known, w.name)
		if isPicked(names, w.name) {
			picked, baselines = append(picked, w), append(baselines, w.baseline[0])
		}
	}
	if err := checkNames(names, known); err != nil {
		return err
	}
	if err := b.buildBaselines(ctx, baselines...); err != nil {
		return err
	}
	b.heading("Workload", "Job", "Baseline", "Its time", "horsewalk", "Ratio", "Peak memory")
	for _, w := range picked {
		if err := b.compareOn(ctx, w); err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	return nil
}

func (b *bench) compareOn(ctx context.Context, w workload) error {
	theirs, err := b.prepare("theirs", append([]string{b.baselinePath(w.baseline[0])}, w.baseline[1:]...), w.input)
	if err != nil {
		return err
	}
	ours, err := b.prepare("ours", b.horsewalk(w.args), w.input)
	if err != nil {
		return err
	}
	// These are the headline figures, so they get more turns than other jobs.
	enough := func(turns int, seconds float64) bool { return hasEnough(turns, seconds/3) }
	measured, err := b.alternateUntil(ctx, enough, theirs, ours)
	if err != nil {
		return err
	}
	if err := checkSameOutput(theirs, ours); err != nil {
		return err
	}
	baseline, own := measured[0], measured[1]
	ratio := baseline.over(own)
	if ratio < w.ratio {
		b.miss("%s: the ratio is %.2f, and should be at least %g", w.name, ratio, w.ratio)
	}
	b.atMost(w.name+": MiB", own.mib, w.mib)
	b.row(code(w.name), w.about, code(w.baseline[0]),
		showSeconds(baseline.seconds()), showSeconds(own.seconds()), showRatio(ratio), showMiB(own.mib))
	return nil
}
