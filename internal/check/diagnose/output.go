package diagnose

// Finding the answer in what a program printed.

import (
	"regexp"
	"slices"
	"sync"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

// numberPattern is compiled when it is first needed, since most commands never use it.
var numberPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-?\d+(\.\d+)?([eE][-+]?\d+)?`) })

// numbersIn returns the numbers that stand in a text.
func numbersIn(text string) []string { return numberPattern().FindAllString(text, -1) }

// LastNumber returns the last number that a run printed, or "" if it printed none.
func LastNumber(r run.Run) string {
	numbers := numbersIn(r.Stdout)
	if len(numbers) == 0 {
		return ""
	}
	return numbers[len(numbers)-1]
}

// reader finds the answers in a program's runs, even with text round them.
//
// In "from (0,0) to (7,7): 515813 ways, in 3 ms" the answer has a place among the numbers, the second from the end.
// The reader takes the place where the most right answers stand. A wrong program may have few, so it first passes over
// the places that hold the same number every time, or an echo of the input.
type reader struct {
	problem *problem.Problem
	numbers map[string][]string // for each output with text in it, its numbers
	place   int                 // of the answer among them; if negative, it counts from the end
}

func newReader(p *problem.Problem, runs []run.Run) *reader {
	const farthest = 8 // from either end
	r := &reader{problem: p, numbers: map[string][]string{}, place: -1}
	withText := slices.DeleteFunc(slices.Clone(runs), func(one run.Run) bool { return !r.hasText(one) })
	for _, one := range withText {
		r.numbers[one.Stdout] = numbersIn(one.Stdout)
	}
	bestScore := 0
	for distance := range farthest {
		for _, place := range []int{-1 - distance, distance} {
			score := r.score(withText, place)
			if score > bestScore {
				r.place, bestScore = place, score
			}
		}
	}
	return r
}

// hasText reports whether the program ended well, but printed something other than one number.
func (r *reader) hasText(one run.Run) bool {
	return one.Ending == process.Finished && one.Stdout != "" && mistake.ReadNumber(r.problem, one.Stdout) == nil
}

// answer returns nil if the run has none.
func (r *reader) answer(one run.Run) *mistake.Number {
	switch {
	case one.Ending != process.Finished:
		return nil
	case r.hasText(one):
		return mistake.ReadNumber(r.problem, r.numberAt(one, r.place))
	}
	return mistake.ReadNumber(r.problem, one.Stdout)
}

func (r *reader) hasAnswer(one run.Run) bool { return r.answer(one) != nil }

// isRight reports whether the run's answer has the right value, whatever its form and whatever stands beside it.
func (r *reader) isRight(one run.Run) bool { return r.answer(one).Equals(one.Want) }

func (r *reader) numberAt(one run.Run, place int) string {
	numbers := r.numbers[one.Stdout]
	if place < 0 {
		place += len(numbers)
	}
	if place < 0 || place >= len(numbers) {
		return ""
	}
	return numbers[place]
}

// score tells how much the numbers in one place look like answers.
func (r *reader) score(runs []run.Run, place int) int {
	seen, right := map[string]bool{}, map[string]bool{}
	echoes := slices.Repeat([]bool{true}, len(r.problem.Params)) // whether the place always holds that parameter
	for _, one := range runs {
		number := r.numberAt(one, place)
		if number == "" {
			continue
		}
		seen[number] = true
		if one.Accepts(number) {
			right[number] = true
		}
		for i, field := range r.problem.Fields(one.Input) {
			echoes[i] = echoes[i] && number == field
		}
	}
	switch {
	case len(seen) < 2:
		return len(right)
	case slices.Contains(echoes, true):
		return 0
	}
	return 2 + len(right)
}
