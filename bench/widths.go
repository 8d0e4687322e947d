package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

// widths times workloads with each set of kernels that this machine runs, from the widest down.
func (b *bench) widths(ctx context.Context, names []string) error {
	if len(names) == 0 {
		names = []string{"board-batch", "modular", "exact-1e6", "sequence", "grid-general"}
	}
	columns := []string{"Workload"}
	for _, width := range slices.Backward(simd.Widths()) {
		columns = append(columns, width.String())
	}
	return tabulate(ctx, b, workloads(), names, b.timeWidths, columns...)
}

func (b *bench) timeWidths(ctx context.Context, w workload) error {
	narrowing := map[simd.Width]string{simd.AVX2: "cpu.avx512f=off", simd.Plain: "cpu.avx2=off"}
	var processes []process
	for _, width := range slices.Backward(simd.Widths()) {
		p := b.prepare(fmt.Sprint("width", len(processes)), b.horsewalk(w.args), w.input())
		p.environment = append(os.Environ(), "GODEBUG="+narrowing[width])
		processes = append(processes, p)
	}
	times, err := b.alternate(ctx, w.runs, processes...)
	if err != nil {
		return err
	}
	cells := []string{code(w.name), showSeconds(median(times[0]))}
	for i := 1; i < len(processes); i++ {
		if err := checkSameOutput(processes[0], processes[i]); err != nil {
			return err
		}
		cells = append(cells, fmt.Sprintf("%s (%s)", showSeconds(median(times[i])), showRatio(medianRatio(times[i], times[0]))))
	}
	b.row(cells...)
	return nil
}
