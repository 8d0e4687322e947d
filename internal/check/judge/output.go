package judge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/process"
)

// observations returns the runs as the models see them, in order of k. Timeouts that are accounted for are left out.
func (s *session) observations(exponential bool) []mistake.Observation {
	read := s.answerReader()
	var observations []mistake.Observation
	for _, r := range s.runs {
		if !r.tooSlow() || !exponential {
			observations = append(observations, mistake.Observation{Goal: r.Goal, Want: r.Want, Got: read(r)})
		}
	}
	return observations
}

// hasText reports whether the program ended well, but printed something other than one number.
func (r run) hasText() bool {
	return r.Ending == process.Finished && r.Stdout != "" && mistake.ReadNumber(r.Stdout) == nil
}

// answerReader returns the way to find the answer in a run's output, or nil if it has none.
//
// In "from (0,0) to (7,7): 515813 ways, in 3 ms" the answer has a place among the numbers, the second from the end.
// The reader takes the place where the most right answers stand. A wrong program may have few, so it first passes over
// the places that hold the same number every time, or an echo of the input.
func (s *session) answerReader() func(run) *mistake.Number {
	pattern := regexp.MustCompile(`-?\d+(\.\d+)?([eE]\+?\d+)?`)
	withText := slices.DeleteFunc(slices.Clone(s.runs), func(r run) bool { return !r.hasText() })
	numbers := map[string][]string{}
	for _, r := range withText {
		numbers[r.Stdout] = pattern.FindAllString(r.Stdout, -1)
	}
	at := func(r run, place int) string { // a negative place counts from the end
		all := numbers[r.Stdout]
		if place >= len(all) || -place > len(all) {
			return ""
		}
		return all[(place+len(all))%len(all)]
	}
	best, bestScore := -1, 0
	for distance := range 8 {
		for _, place := range []int{-1 - distance, distance} {
			if score := placeScore(withText, func(r run) string { return at(r, place) }); score > bestScore {
				best, bestScore = place, score
			}
		}
	}
	return func(r run) *mistake.Number {
		switch {
		case r.Ending != process.Finished:
			return nil
		case r.hasText():
			return mistake.ReadNumber(at(r, best))
		}
		return mistake.ReadNumber(r.Stdout)
	}
}

// placeScore tells how much the numbers in one place look like answers.
func placeScore(runs []run, number func(run) string) int {
	seen, right, echoes := map[string]bool{}, map[string]bool{}, []bool{true, true, true}
	for _, r := range runs {
		if n := number(r); n != "" {
			if seen[n] = true; n == r.Expected() {
				right[n] = true
			}
			for i, field := range strings.Fields(r.Input()) {
				echoes[i] = echoes[i] && n == field
			}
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

// firstLabelled returns the first run with text beside its answer. Where the model has no answer, as for a point off
// its board, text with a number in it is a complaint about the input, and does not count.
func (s *session) firstLabelled(hasAnswer func(Case) bool) (run, bool) {
	read := s.answerReader()
	return s.first(func(r run) bool { return r.hasText() && read(r) != nil && hasAnswer(r.Case) })
}

// shorten cuts the middle out of a text of more than limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit/2], "") + " ... " + strings.ToValidUTF8(text[len(text)-limit/2:], "")
}
