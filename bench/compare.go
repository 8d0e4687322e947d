package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
)

const (
	flintBaseline = "exact_flint"
	tableBaseline = "table"
	withPrime     = " --mod 1000000007"
)

// workload is a benchmark. The baseline and horsewalk get the same input: the job's batch, or else the query.
type workload struct {
	name, about string
	baseline    []string // its source's name, and then its arguments
	job
	query     string
	runs      int
	ratio     float64 // the least that the baseline's time over horsewalk's may be
	targetMiB float64
}

func smallBatch(lines int) batch { return batch{lines, 9, 10, 20} }
func hugeBatch(lines int) batch  { return batch{lines, 9, 10, 1e18} }

func workloads() []workload {
	modular := job{withPrime, hugeBatch(1e5)}
	general := job{args: "480 511 2000 --board 990x1010 --from 3,0" + withPrime}
	centre := job{args: "500 500 1000 --board 1000x1000 --from 500,500" + withPrime}
	corner := job{args: "500 500 2000 --board 1000x1000" + withPrime}
	plane := job{args: "sequence --board unbounded --to 0,0 --steps 0..1100 --stride 2"}
	table := func(width, height int, mod uint64) []string {
		return append([]string{tableBaseline}, shape{width: width, height: height, mod: mod, moves: leaper(1, 2)}.tableArguments()...)
	}
	return []workload{
		{"start", "One query, `7 7 10`", []string{"textbook"}, job{}, "7 7 10\n", 101, 0.4, 32},
		{"batch", "10^6 lines, k to 20", []string{"batch_table"}, job{batch: smallBatch(1e6)}, "", 21, 1.2, 32},
		{"board-batch", "100x100, 10^5 lines, k to 1000, modular", table(100, 100, 1e9+7), job{"--board 100x100" + withPrime, batch{1e5, 100, 100, 1000}}, "", 11, 1.5, 96},
		{"exact-batch", "10^4 lines, k to 2000", table(9, 10, 0), job{batch: batch{1e4, 9, 10, 2000}}, "", 11, 1, 128},
		{"modular-matrix", "10^5 lines, k to 10^18, modular", []string{"modular_matrix"}, modular, "", 5, 2, 64},
		{"modular", "The same", []string{"modular_window"}, modular, "", 11, 2, 64},
		{"exact-1e5", "`7 7 1e5`: 81 thousand digits", []string{flintBaseline, "whole"}, job{}, "7 7 100000\n", 5, 4, 64},
		{"exact-1e6", "`7 7 1e6`: 811 thousand digits", []string{flintBaseline, "split"}, job{}, "7 7 1000000\n", 5, 6, 64},
		{"exact-1e7", "`7 7 1e7`: 8.1 million digits", []string{flintBaseline, "split"}, job{}, "7 7 10000000\n", 3, 9, 400},
		{"sequence", "An exact b-file to k=20,000", []string{"sequence"}, job{args: "sequence 7 7 0..20000"}, "7 7 20000\n", 3, 2, 64},
		{"plane", "Closed walks on the unbounded board, a b-file to k=1100", []string{"plane"}, plane, "1100\n", 11, 1, 64},
		{"grid-general", "990x1010, no symmetry, k=2000, modular", []string{"grid"}, general, "990 1010 3 0 480 511 2000\n", 11, 2.2, 48},
		{"grid-centre", "1000x1000, centre to centre, k=1000, modular", []string{"grid"}, centre, "1000 1000 500 500 500 500 1000\n", 11, 1.5, 48},
		{"grid-corner", "1000x1000, corner to centre, k=2000, modular", []string{"grid"}, corner, "1000 1000 0 0 500 500 2000\n", 11, 1.5, 48},
	}
}

func (w workload) String() string { return w.name }

func (w workload) input() []byte { return append(w.batch.text(), w.query...) }

func (b *bench) compare(ctx context.Context, names []string) error {
	picked, err := pick(workloads(), names)
	if err != nil {
		return err
	}
	var baselines []string
	for _, w := range picked {
		baselines = append(baselines, w.baseline[0])
	}
	if err := b.buildBaselines(ctx, baselines...); err != nil {
		return err
	}
	return tabulate(ctx, b, picked, nil, b.compareOn,
		"Workload", "Job", "Baseline", "Its time", "horsewalk", "Ratio", "Target", "Peak memory", "Target")
}

func (b *bench) compareOn(ctx context.Context, w workload) error {
	input := w.input()
	theirs := b.prepare("theirs", append([]string{b.baselinePath(w.baseline[0])}, w.baseline[1:]...), input)
	ours := b.prepare("ours", b.horsewalk(w.args), input)
	mib, err := ours.peakMiB(ctx)
	if err != nil {
		return err
	}
	times, err := b.alternate(ctx, w.runs, theirs, ours)
	if err != nil {
		return err
	}
	if err := checkSameOutput(theirs, ours); err != nil {
		return err
	}
	ratio := medianRatio(times[0], times[1])
	b.row(code(w.name), w.about, code(w.baseline[0]), showSeconds(median(times[0])), showSeconds(median(times[1])),
		b.judged(showRatio(ratio), ratio < w.ratio), fmt.Sprint(w.ratio, "x"),
		b.judged(showMiB(mib), mib > w.targetMiB), showMiB(w.targetMiB))
	return nil
}

func checkSameOutput(theirs, ours process) error {
	want, err := os.ReadFile(theirs.output)
	if err != nil {
		return err
	}
	got, err := os.ReadFile(ours.output)
	if err != nil || bytes.Equal(got, want) {
		return err
	}
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	return fmt.Errorf("horsewalk's output differs from the baseline's on line %d", 1+bytes.Count(got[:same], []byte("\n")))
}
