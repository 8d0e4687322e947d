package main

// The mode shapes looks for cliffs: questions on which horsewalk is slower than the program that anyone would write, or
// on which its estimate is far from its time.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	drawsPerKind = 20
	allowance    = 0.030 // seconds that horsewalk may take beyond the plain program's
	// An estimate is judged only if it or the time is this long, since shorter times are mostly noise.
	judgedSeconds = 0.040
	// A time may be this many times its estimate, or as many times less.
	estimateFactor = 4
	listed         = 5 // of the worst draws, by each measure
)

// timedShape is a draw with the times of both programs.
type timedShape struct {
	draw         int
	about        string
	theirs, ours float64
	overEstimate float64 // horsewalk's time over its estimate, or 0 if that is not judged
}

func (t timedShape) ratio() float64  { return t.theirs / t.ours }
func (t timedShape) behind() float64 { return max(0, t.ours-t.theirs) }

func (t timedShape) isMisjudged() bool {
	return t.overEstimate != 0 && max(t.overEstimate, 1/t.overEstimate) > estimateFactor
}

func (b *bench) shapes(ctx context.Context, names []string) error {
	draws, err := pickDraws(names)
	if err != nil {
		return err
	}
	if err := b.buildBaselines(ctx, tableBaseline, plainBaseline); err != nil {
		return err
	}
	var timed []timedShape
	for _, draw := range draws {
		p := drawProblem(b.seed, draw)
		t, err := b.timeShape(ctx, draw, p)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil { // the other draws are still worth having
			b.miss("draw %d (%v): %v", draw, p, err)
			continue
		}
		timed = append(timed, t)
	}
	if len(timed) > 0 {
		b.reportKinds(timed)
		b.reportWorst(timed)
	}
	return nil
}

// pickDraws reads numbers, ranges and the names of kinds.
func pickDraws(names []string) (draws []int, err error) {
	all := kinds()
	if len(names) == 0 {
		names = []string{fmt.Sprint("1-", drawsPerKind*len(all))}
	}
	for _, name := range names {
		place := slices.IndexFunc(all, func(k kind) bool { return k.name == name })
		if place >= 0 {
			for round := range drawsPerKind {
				draws = append(draws, 1+place+round*len(all))
			}
			continue
		}
		from, to, isRange := strings.Cut(name, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(from, 10, 20)
		last, lastErr := strconv.ParseUint(to, 10, 20)
		if firstErr != nil || lastErr != nil || last < first {
			return nil, fmt.Errorf("%q is not a draw: give a number, a range such as 1-50, or a kind", name)
		}
		for draw := first; draw <= last; draw++ {
			draws = append(draws, int(draw))
		}
	}
	return draws, nil
}

// prepareProblem returns the plain program and horsewalk, ready to answer a problem.
func (b *bench) prepareProblem(p problem) (theirs, ours process, err error) {
	mapFile := filepath.Join(b.scratch, "board.map")
	if p.needsMap() || p.kind == "batch" {
		if err := os.WriteFile(mapFile, p.mapText(), 0o600); err != nil {
			return theirs, ours, err
		}
	}
	queries := func() []byte { return p.queries }
	command, input := []string{b.baselinePath(plainBaseline)}, p.plainInput
	if p.kind == "batch" {
		command = slices.Concat([]string{b.baselinePath(tableBaseline)}, p.tableArguments(), []string{mapFile})
		input = queries
	} else if p.needsMap() {
		command = append(command, mapFile)
	}
	theirs, theirErr := b.prepare("theirs", command, input)
	ours, ourErr := b.prepare("ours", append([]string{b.binary}, p.arguments(mapFile)...), queries)
	return theirs, ours, errors.Join(theirErr, ourErr)
}

func (b *bench) timeShape(ctx context.Context, draw int, p problem) (timedShape, error) {
	t := timedShape{draw: draw, about: p.String()}
	theirs, ours, err := b.prepareProblem(p)
	if err != nil {
		return t, err
	}
	// Among so many draws one turn each is enough, unless it is short, or horsewalk seems to be behind.
	enough := func(turns int, seconds float64) bool { return turns >= 3 || seconds > 0.1 }
	measured, err := b.alternateUntil(ctx, enough, theirs, ours)
	if err == nil && len(measured[0].times) < 3 && measured[1].seconds() > measured[0].seconds() {
		measured, err = b.alternateUntil(ctx, func(turns int, _ float64) bool { return turns >= 3 }, theirs, ours)
	}
	if err != nil {
		return t, err
	}
	if err := checkSameOutput(theirs, ours); err != nil {
		return t, err
	}
	t.theirs, t.ours = measured[0].seconds(), measured[1].seconds()
	if kindOf(draw).isStream {
		return t, nil
	}
	estimate, err := estimateOf(ctx, ours)
	if err != nil || max(estimate, t.ours) < judgedSeconds {
		return t, err
	}
	// An estimate leaves out the start of the process and the reading of the board, which is all that no moves take.
	p.kind, p.shortest, p.longest = "count", 0, 0
	_, idle, err := b.prepareProblem(p)
	if err != nil {
		return t, err
	}
	idleSeconds, _, err := idle.run(ctx)
	working := max(t.ours-idleSeconds, 1e-3)
	if max(estimate, working) >= judgedSeconds {
		t.overEstimate = working / estimate
	}
	return t, err
}

var higherTime = regexp.MustCompile(`--max-time (\d+(?:ms|s|m|h))`)

// estimateOf returns the seconds that --max-time is held against. It raises that limit as each refusal advises, until
// the job is admitted. A lower estimate than its first limit counts as that.
func estimateOf(ctx context.Context, p process) (float64, error) {
	const refused = 3
	command, limit := p.command, time.Duration(1e9*judgedSeconds/estimateFactor/2)
	for {
		p.command = append(slices.Clone(command), "--max-time="+limit.String())
		_, _, err := p.run(ctx)
		failed, ok := errors.AsType[*runError](err)
		if !ok || failed.code != refused {
			return limit.Seconds(), err
		}
		advice := higherTime.FindStringSubmatch(failed.messages)
		if advice == nil {
			return 0, err
		}
		higher, parseErr := time.ParseDuration(advice[1])
		if parseErr != nil || higher <= limit {
			return 0, err
		}
		limit = higher
	}
}

// reportKinds prints a row for each kind, and one for them all.
func (b *bench) reportKinds(timed []timedShape) {
	b.heading("Kind", "Draws", "Median ratio", "Worst ratio", "Furthest behind", "Time over estimate")
	for _, k := range kinds() {
		isOther := func(t timedShape) bool { return kindOf(t.draw).name != k.name }
		ofKind := slices.DeleteFunc(slices.Clone(timed), isOther)
		if len(ofKind) > 0 {
			b.summarise(code(k.name), ofKind)
		}
	}
	b.summarise(fmt.Sprint("All, from seed ", b.seed), timed)
}

func (b *bench) summarise(name string, timed []timedShape) {
	var ratios []float64
	behind, least, most := 0.0, math.Inf(1), 0.0
	for _, t := range timed {
		ratios = append(ratios, t.ratio())
		behind = max(behind, t.behind())
		if t.overEstimate != 0 {
			least, most = min(least, t.overEstimate), max(most, t.overEstimate)
		}
	}
	estimates := ""
	if most > 0 {
		estimates = fmt.Sprintf("%.2f to %.2f", least, most)
	}
	b.row(name, strconv.Itoa(len(timed)),
		showRatio(median(ratios)), showRatio(slices.Min(ratios)), showSeconds(behind), estimates)
}

// reportWorst lists every miss, and the worst draws by ratio and by difference.
func (b *bench) reportWorst(timed []timedShape) {
	byRatio := slices.SortedFunc(slices.Values(timed), func(a, b timedShape) int {
		return cmp.Compare(a.ratio(), b.ratio())
	})
	byLag := slices.SortedFunc(slices.Values(timed), func(a, b timedShape) int {
		return cmp.Compare(b.ours-b.theirs, a.ours-a.theirs)
	})
	b.heading("Draw", "Question", "Plain program", "horsewalk", "Ratio", "Time over estimate")
	for i, t := range byRatio {
		what := fmt.Sprint("draw ", t.draw)
		b.atMost(what+": seconds behind", t.behind(), allowance)
		if t.isMisjudged() {
			b.miss("%s: it took %.2f times its estimate", what, t.overEstimate)
		}
		if t.behind() > allowance || t.isMisjudged() || i < listed || slices.Index(byLag, t) < listed {
			overEstimate := ""
			if t.overEstimate != 0 {
				overEstimate = fmt.Sprintf("%.2f", t.overEstimate)
			}
			b.row(strconv.Itoa(t.draw), t.about,
				showSeconds(t.theirs), showSeconds(t.ours), showRatio(t.ratio()), overEstimate)
		}
	}
}
