package engine

// A sweep answers its goals in order of length.
// Their answers are held until their turn comes in the order of the input.

import (
	"context"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/method"
)

// swept says which of the next goals have been planned for, and holds the answers of those that a sweep has served.
type swept struct {
	planned  int             // how many of the next goals
	answered []bool          // by goal; empty if there was no sweep
	counts   []method.Number // by goal
}

// answersThatFit returns how many of the first goals a sweep may hold the answers of. It is at least 1.
// No walk has more than longest moves.
func answersThatFit(q method.Question, goals []method.Goal, longest int64) int {
	const placeBytes = 8 // for a goal's place in the sorted order, in two copies
	room := min(q.Limit.Bytes/8, cacheBytes/4)
	if q.Mod != 0 {
		return min(len(goals), max(1, int(room/(placeBytes+q.NumberBytes(64)))))
	}
	bitsPerMove := method.BitsPerMove(q.Board.Moves)
	for n, g := range goals {
		room -= placeBytes + q.NumberBytes(float64(min(g.Steps, longest))*bitsPerMove+32)
		if room < 0 {
			return max(1, n)
		}
	}
	return len(goals)
}

// runSweep runs a schedule's sweep, for those goals that are needed and short enough.
func runSweep(ctx context.Context, s schedule, goals []method.Goal, needed func(method.Goal) bool) (swept, error) {
	result := swept{planned: len(goals), answered: make([]bool, len(goals)), counts: make([]method.Number, len(goals))}
	order := make([]int32, 0, s.swept.count) // answersThatFit keeps the goals far fewer than 2^31
	for i, g := range goals {
		if g.Steps <= s.swept.max && needed(g) {
			result.answered[i] = true
			order = append(order, int32(i))
		}
	}
	order = sortByLength(order, goals, s.swept.max)

	at, err := s.sweep.Run(ctx)
	if err != nil {
		return swept{}, err
	}
	sorted := make([]method.Goal, min(len(order), method.GoalsPerCall))
	answers := make([]method.Number, len(sorted))
	for places := range slices.Chunk(order, method.GoalsPerCall) {
		for i, place := range places {
			sorted[i] = goals[place]
		}
		if err := at(ctx, sorted[:len(places)], answers[:len(places)]); err != nil {
			return swept{}, err
		}
		for i, place := range places {
			result.counts[place] = answers[i]
		}
	}
	return result, nil
}

// sortByLength sorts places by their goals' lengths. It is a radix sort, from the lowest digit up, since to sort by
// comparing would take longer than all the rest that a goal needs.
func sortByLength(places []int32, goals []method.Goal, longest int64) []int32 {
	const digitBits, digits = 11, 1 << 11
	sorted := make([]int32, len(places))
	for shift := 0; longest>>shift > 0; shift += digitBits {
		var next [digits + 1]int32 // by digit: where its next place goes
		for _, place := range places {
			digit := goals[place].Steps >> shift & (digits - 1)
			next[digit+1]++
		}
		for digit := range digits {
			next[digit+1] += next[digit]
		}
		for _, place := range places {
			digit := goals[place].Steps >> shift & (digits - 1)
			sorted[next[digit]] = place
			next[digit]++
		}
		places, sorted = sorted, places
	}
	return places
}

// holdsNext reports whether the next goal has its answer.
func (s swept) holdsNext() bool { return len(s.answered) > 0 && s.answered[0] }

// take moves the next answers into counts, as far as a goal that has none, and returns their number.
func (s swept) take(counts []method.Number) int {
	n := 0
	for n < min(len(s.answered), len(counts)) && s.answered[n] {
		n++
	}
	copy(counts, s.counts[:n])
	clear(s.counts[:n])
	return n
}

// after drops the next n goals.
func (s swept) after(n int) swept {
	dropped := min(n, len(s.answered))
	return swept{planned: max(0, s.planned-n), answered: s.answered[dropped:], counts: s.counts[dropped:]}
}
