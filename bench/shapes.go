package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	usualDraws = 200
	allowance  = 0.030 // seconds that horsewalk may take beyond the plain table's
	listed     = 5     // of the worst draws, by each measure
)

// timedShape is a draw with the median times of both programs.
type timedShape struct {
	draw         int
	about        string
	theirs, ours float64
}

func (t timedShape) ratio() float64  { return t.theirs / t.ours }
func (t timedShape) behind() float64 { return t.ours - t.theirs }

// shapes looks for cliffs: batches on which horsewalk is slower than the table that anyone would write.
func (b *bench) shapes(ctx context.Context, names []string) error {
	draws, err := pickDraws(names)
	if err != nil {
		return err
	}
	if err := b.buildBaselines(ctx, tableBaseline); err != nil {
		return err
	}
	var timed []timedShape
	for _, draw := range draws {
		s := drawShape(b.seed, draw)
		times, err := b.timeShape(ctx, s)
		if err != nil {
			return fmt.Errorf("draw %d (%v): %w", draw, s, err)
		}
		timed = append(timed, timedShape{draw, s.String(), median(times[0]), median(times[1])})
	}
	b.reportShapes(timed)
	return nil
}

// pickDraws reads numbers and ranges.
func pickDraws(names []string) (draws []int, err error) {
	if len(names) == 0 {
		names = []string{fmt.Sprint("1-", usualDraws)}
	}
	for _, name := range names {
		from, to, isRange := strings.Cut(name, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(from, 10, 20)
		last, lastErr := strconv.ParseUint(to, 10, 20)
		if firstErr != nil || lastErr != nil || last < first {
			return nil, fmt.Errorf("%q is not a draw: give a number such as 17, or a range such as 1-50", name)
		}
		for draw := first; draw <= last; draw++ {
			draws = append(draws, int(draw))
		}
	}
	return draws, nil
}

func (b *bench) timeShape(ctx context.Context, s shape) ([][]float64, error) {
	mapFile := filepath.Join(b.scratch, "board.map")
	if err := os.WriteFile(mapFile, s.mapText(), 0o600); err != nil {
		return nil, err
	}
	theirs := b.prepare("theirs", slices.Concat([]string{b.baselinePath(tableBaseline)}, s.tableArguments(), []string{mapFile}), s.queries)
	ours := b.prepare("ours", append([]string{b.binary}, s.flags(mapFile)...), s.queries)
	times, err := b.alternate(ctx, 3, theirs, ours)
	if err != nil {
		return nil, err
	}
	return times, checkSameOutput(theirs, ours)
}

// reportShapes lists every miss, and the worst draws by ratio and by difference.
func (b *bench) reportShapes(timed []timedShape) {
	byRatio := slices.SortedFunc(slices.Values(timed), func(a, b timedShape) int { return cmp.Compare(a.ratio(), b.ratio()) })
	byLag := slices.SortedFunc(slices.Values(timed), func(a, b timedShape) int { return cmp.Compare(b.behind(), a.behind()) })
	var ratios []float64
	b.heading("Draw", "Batch", "Plain table", "horsewalk", "Ratio", "Behind by")
	for i, t := range byRatio {
		ratios = append(ratios, t.ratio())
		if missed := t.behind() > allowance; missed || i < listed || slices.Index(byLag, t) < listed {
			b.row(strconv.Itoa(t.draw), t.about, showSeconds(t.theirs), showSeconds(t.ours), showRatio(t.ratio()),
				b.judged(showSeconds(max(0, t.behind())), missed))
		}
	}
	b.heading("Seed", "Draws", "Median ratio", "Worst ratio", "Furthest behind", "Allowed")
	b.row(fmt.Sprint(b.seed), strconv.Itoa(len(timed)), showRatio(median(ratios)), showRatio(ratios[0]),
		showSeconds(max(0, byLag[0].behind())), showSeconds(allowance))
}
