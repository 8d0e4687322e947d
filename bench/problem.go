package main

// A problem, in the forms that horsewalk and the plain programs read.

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// point is a place on the board, or a move.
type point struct{ x, y int }

func (p point) String() string { return fmt.Sprint(p.x, ",", p.y) }

// problem is a question about a board.
type problem struct {
	width, height int
	unbounded     bool   // then the rectangle holds every walk, or is 0x0
	piece         string // horsewalk's name for it, or "" if it is given by its moves
	moves         []point
	holes, blocks []point
	starts        []point
	mod           uint64

	kind              string
	targets           []point // none for every point
	shortest, longest int     // the lengths, where the kind has any
	walks             int     // how many to list

	// For a batch.
	lengths string // how they are spread
	queries []byte
}

func leaper(m, n int) (moves []point) {
	for _, next := range []point{{m, n}, {m, -n}, {-m, n}, {-m, -n}, {n, m}, {n, -m}, {-n, m}, {-n, -m}} {
		if !slices.Contains(moves, next) {
			moves = append(moves, next)
		}
	}
	return moves
}

// reach returns the longest part of a move.
func (p problem) reach() (most int) {
	for _, m := range p.moves {
		most = max(most, m.x, -m.x, m.y, -m.y)
	}
	return most
}

// mostFlags is how many obstacles are given as flags. More go into a map.
const mostFlags = 500

func (p problem) needsMap() bool { return len(p.holes)+len(p.blocks) > mostFlags }

// arguments returns horsewalk's.
func (p problem) arguments(mapFile string) []string {
	var args []string
	each := func(flag string, points []point) {
		for _, at := range points {
			args = append(args, flag+"="+at.String())
		}
	}
	switch steps := fmt.Sprint("--steps=", p.shortest, "..", p.longest); p.kind {
	case "batch":
	case "any", "shortest":
		args = []string{"--steps=" + p.kind}
	case "distance":
		args = []string{"distance"}
	case "distances":
		args = []string{"distance", "--format=csv"}
	case "table":
		args = []string{"table", "--format=csv", steps}
	case "walks":
		args = []string{"walks", steps, fmt.Sprint("--limit=", p.walks)}
	case "sequence":
		args = []string{"sequence", steps}
	default:
		args = []string{steps}
	}
	each("--to", p.targets)
	if len(p.targets) == 0 && !slices.Contains([]string{"batch", "distances", "table"}, p.kind) {
		args = append(args, "--to=any")
	}
	if p.needsMap() {
		args = append(args, "--map="+mapFile)
	} else {
		args = append(args, "--board="+p.board())
		each("--from", p.starts)
		each("--hole", p.holes)
		each("--block", p.blocks)
	}
	if p.mod != 0 {
		args = append(args, fmt.Sprint("--mod=", p.mod))
	}
	if p.piece == "" {
		return append(args, "--moves="+p.moveList())
	}
	return append(args, "--piece="+p.piece)
}

// mapText returns the board and the starts, in horsewalk's format.
func (p problem) mapText() []byte {
	text := bytes.Repeat([]byte(strings.Repeat(".", p.width)+"\n"), p.height)
	for i, points := range [][]point{p.holes, p.blocks, p.starts} {
		for _, at := range points {
			text[(p.height-1-at.y)*(p.width+1)+at.x] = "#xS"[i]
		}
	}
	return text
}

func (p problem) legs() string {
	if p.piece == "horse" {
		return "horse"
	}
	return "free"
}

// tableArguments returns those of the baseline table.cpp, but for its map.
func (p problem) tableArguments() []string {
	return []string{fmt.Sprint(p.mod), fmt.Sprint(p.width), fmt.Sprint(p.height), p.legs(), p.moveList()}
}

// plainInput returns that of the baseline plain.cpp. If horsewalk must read a map, so must that.
func (p problem) plainInput() []byte {
	if p.needsMap() {
		p.holes, p.blocks, p.starts = nil, nil, nil
	}
	text := fmt.Appendln(nil, p.kind, p.width, p.height, p.legs(), p.mod, p.shortest, p.longest, p.walks)
	for _, points := range [][]point{p.moves, p.holes, p.blocks, p.starts, p.targets} {
		text = fmt.Append(text, len(points))
		for _, at := range points {
			text = fmt.Appendf(text, " %d %d", at.x, at.y)
		}
		text = append(text, '\n')
	}
	return text
}

func (p problem) moveList() string {
	words := make([]string, len(p.moves))
	for i, m := range p.moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

func (p problem) board() string {
	if p.unbounded {
		return "unbounded"
	}
	return fmt.Sprint(p.width, "x", p.height)
}

func (p problem) String() string {
	piece := p.piece
	if piece == "" {
		piece = fmt.Sprint(len(p.moves), " moves")
	}
	parts := []string{p.kind, p.board(), piece, fmt.Sprint(len(p.holes)+len(p.blocks), " obstacles")}
	parts = append(parts, fmt.Sprint(len(p.starts), " starts"))
	if p.mod != 0 {
		parts = append(parts, fmt.Sprint("mod ", p.mod))
	}
	switch {
	case p.kind == "batch":
		lines := bytes.Count(p.queries, []byte("\n"))
		parts = append(parts, fmt.Sprintf("%d lines, k to %d (%s)", lines, p.longest, p.lengths))
	case p.longest > 0:
		parts = append(parts, fmt.Sprint("k = ", p.shortest, "..", p.longest))
	}
	return strings.Join(parts, ", ")
}
