package main

// The mode slips: how often, and how soon, check mends a slip of one token that was put into a right program.
// The slips are made here from the text alone, with no use of the code that looks for fixes.

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

//go:embed slips.txtar
var slipsArchive []byte

const defaultSlipsPerProgram = 3

// slipKind is a way to go wrong. The first group of a match of its pattern is replaced.
type slipKind struct {
	pattern string
	wrong   func(r *rand.Rand, right, program string) string
}

func slipKinds() []slipKind {
	byTable := func(pairs ...string) func(*rand.Rand, string, string) string {
		return func(_ *rand.Rand, right, _ string) string { return strings.NewReplacer(pairs...).Replace(right) }
	}
	const variable = `\b([a-z]\w*)\b`
	return []slipKind{
		{` (<=?|>=?) `, byTable("<=", "<", "<", "<=", ">=", ">", ">", ">=")},
		{` (<|>|==|!=)=? `, byTable("<", ">", ">", "<", "==", "!=", "!=", "==")},
		{`[\w\])] ?([-+]) ?[\w(]`, byTable("+", "-", "-", "+")},
		{`[,({\[] ?(-?[12])[,)}\]]`, byTable("-", "", "1", "-1", "2", "-2")},
		{` (\+?=) `, byTable("+=", "=", "=", "+=")},
		{` (&&|\|\||and|or) `, byTable("&&", "||", "||", "&&", "and", "or", "or", "and")},
		{`\b(\d{1,2})n?\b`, offByOne},
		{`\w( ?[-+] ?1)\b`, func(*rand.Rand, string, string) string { return "" }},
		{`(?:\[|< |<= )` + variable + `[\];)]`, func(r *rand.Rand, right, _ string) string {
			return right + []string{" + 1", " - 1"}[r.IntN(2)]
		}},
		{`(?:\[|[-+<>=] )` + variable + `[\];,) \n]`, anotherName},
	}
}

func offByOne(r *rand.Rand, right, _ string) string {
	n, _ := strconv.Atoi(right)
	if n == 0 || r.IntN(2) == 0 {
		return strconv.Itoa(n + 1)
	}
	return strconv.Itoa(n - 1)
}

// anotherName returns a name that the program uses as a subscript.
func anotherName(r *rand.Rand, right, program string) string {
	names := regexp.MustCompile(`\[([a-z]\w*)\]`).FindAllStringSubmatch(program, -1)
	if len(names) == 0 {
		return right
	}
	return names[r.IntN(len(names))][1]
}

// withSlip draws a kind of slip, and then a place for it. It returns the changed text, and the changed line.
func withSlip(r *rand.Rand, program string) (text, line string) {
	kinds := slipKinds()
	for {
		kind := kinds[r.IntN(len(kinds))]
		places := regexp.MustCompile(kind.pattern).FindAllStringSubmatchIndex(program, -1)
		if len(places) == 0 {
			continue
		}
		place := places[r.IntN(len(places))]
		from, to := place[2], place[3]
		text = program[:from] + kind.wrong(r, program[from:to], program) + program[to:]
		if text != program {
			return text, strings.TrimSpace(strings.Split(text, "\n")[strings.Count(text[:from], "\n")])
		}
	}
}

// slipResult is what check made of one slip.
type slipResult struct {
	mended  bool // in one line, with no failure left
	seconds float64
}

// slips checks each program, or those with some endings, with a few slips in turn. A slip that does not compile, or
// that changes no answer, is drawn again.
func (b *bench) slips(ctx context.Context, endings []string) error {
	known := []string{"c", "cpp", "java", "py", "go", "js"}
	if err := checkNames(endings, known); err != nil {
		return err
	}
	programs := filesOf(slipsArchive)
	b.heading("Language", "Slips", "Mended in one line", "Median", "Worst")
	var all []slipResult
	for _, ending := range known {
		var results []slipResult
		for _, name := range slices.Sorted(maps.Keys(programs)) {
			if filepath.Ext(name) != "."+ending || !isPicked(endings, ending) {
				continue
			}
			more, err := b.slipsIn(ctx, name, programs[name])
			if err != nil {
				return err
			}
			results = append(results, more...)
		}
		b.slipsRow(code("."+ending), results)
		all = append(all, results...)
	}
	b.slipsRow("All", all)
	return nil
}

func (b *bench) slipsIn(ctx context.Context, name, program string) ([]slipResult, error) {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	r := rand.New(rand.NewPCG(b.seed, hash.Sum64()))
	path := filepath.Join(b.scratch, name)
	var results []slipResult
	for len(results) < cmp.Or(b.runs, defaultSlipsPerProgram) {
		text, line := withSlip(r, program)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return nil, err
		}
		began := time.Now()
		output, failure := exec.CommandContext(ctx, b.binary, "check", path, "--format", "json").Output()
		seconds := time.Since(began).Seconds()
		var report struct {
			Verdict string
			Fix     struct{ Edits, Remaining []any }
		}
		if err := json.Unmarshal(output, &report); err != nil {
			return nil, fmt.Errorf("%s with the line %q: %w", name, line, cmp.Or(failure, err))
		}
		if report.Verdict == "AC" || report.Verdict == "CE" {
			continue
		}
		mended := len(report.Fix.Edits) == 1 && len(report.Fix.Remaining) == 0
		fmt.Fprintf(os.Stderr, "%s: %s, mended: %t, %s: %s\n", name, report.Verdict, mended, showSeconds(seconds), line)
		results = append(results, slipResult{mended, seconds})
	}
	return results, nil
}

func (b *bench) slipsRow(label string, results []slipResult) {
	if len(results) == 0 {
		return
	}
	mended := 0
	var times []float64
	for _, r := range results {
		times = append(times, r.seconds)
		if r.mended {
			mended++
		}
	}
	middle, worst := showSeconds(median(times)), showSeconds(slices.Max(times))
	b.row(label, strconv.Itoa(len(results)), strconv.Itoa(mended), middle, worst)
}
