package judge

import (
	"regexp"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/judge/mistake"
	"github.com/horsewalk/horsewalk/internal/judge/process"
)

// observations returns the runs as the models see them, in order of k. Timeouts that are accounted for are left out.
func (s *session) observations(exponential bool) []mistake.Observation {
	read, _ := s.answerReader()
	var observations []mistake.Observation
	for _, r := range s.runs {
		o := mistake.Observation{Goal: r.Goal, Want: r.Want}
		if r.Ending == process.Finished {
			o.Got = read(r.Stdout)
		}
		if !r.timedOut() || !exponential {
			observations = append(observations, o)
		}
	}
	return observations
}

// answerReader returns the way to find the answer in the program's output. If the program always prints more than
// a number, such as a prompt, its answer is the number in the place where the right one most often stands.
func (s *session) answerReader() (read func(output string) *mistake.Number, amidText bool) {
	isBare := func(r run) bool { return mistake.ReadNumber(r.Stdout) != nil }
	if slices.ContainsFunc(s.runs, func(r run) bool { return !r.timedOut() && isBare(r) }) ||
		!slices.ContainsFunc(s.runs, func(r run) bool { return r.Stdout != "" && !isBare(r) }) {
		return mistake.ReadNumber, false
	}
	pattern := regexp.MustCompile(`-?\d+(\.\d+)?([eE]\+?\d+)?`)
	read, bestScore := mistake.ReadNumber, 0
	for _, place := range []int{-1, 0, -2, 1, -3, 2, -4, 3} { // the negative ones count from the end
		atPlace := func(output string) *mistake.Number {
			numbers := pattern.FindAllString(output, -1)
			if place >= len(numbers) || -place > len(numbers) {
				return nil
			}
			return mistake.ReadNumber(numbers[(place+len(numbers))%len(numbers)])
		}
		if score := s.rightAnswers(atPlace); score > bestScore {
			read, bestScore, amidText = atPlace, score, true
		}
	}
	return read, amidText
}

// rightAnswers counts the different right answers that a reader finds. It is 0 if an echo of the input could give as many.
func (s *session) rightAnswers(read func(string) *mistake.Number) int {
	found := map[string]bool{}
	for _, r := range s.runs {
		echoed := r.Want.Sign() != 0 && slices.Contains(strings.Fields(r.Input()), r.Expected())
		if got := read(r.Stdout); got != nil && !echoed && got.Value.Cmp(r.Want) == 0 {
			found[r.Expected()] = true
		}
	}
	if len(found) < min(2, len(s.runs)) {
		return 0
	}
	return len(found)
}

// shorten cuts the middle out of a text of more than limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit/2], "") + " ... " + strings.ToValidUTF8(text[len(text)-limit/2:], "")
}
