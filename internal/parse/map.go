package parse

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/horsewalk/horsewalk"
)

// Map is a board that was drawn as text.
type Map struct {
	Shape
	Blocks, Holes   []horsewalk.Point
	Starts, Targets []horsewalk.Point
}

const (
	mapSymbols = ".#xXSsKkTt"
	mapLegend  = ". for a free point, # for a hole, x for a block, S or K for a start and T for a target"
)

// ReadMap reads a board drawn a line per rank, the highest first. An error in the text names its line.
func ReadMap(r io.Reader) (*Map, error) {
	var (
		m         Map
		cells     []byte // the ranks one after another, as drawn
		number    int
		firstLine int
	)
	for block, err := range Blocks(r, 1<<16) {
		if err != nil {
			return nil, err
		}
		for len(block) > 0 {
			var line []byte
			line, block = CutLine(block)
			number++
			rank, err := mapRank(line)
			switch {
			case err != nil:
				return nil, fmt.Errorf("line %d: %w", number, err)
			case rank == "":
				continue
			case m.Width == 0:
				m.Width, firstLine = len(rank), number
			case len(rank) != m.Width:
				return nil, Errorf("", "line %d has %d points, but line %d has %d: draw every rank as long, with # where there is no point",
					number, len(rank), firstLine, m.Width)
			}
			if cells = append(cells, rank...); len(cells) > maxPoints {
				return nil, limitErrorf("line %d takes the map past the limit of 2^24 points (4096x4096, or a long strip)", number)
			}
		}
	}
	if len(cells) == 0 {
		return nil, Errorf("", "the map is empty: draw a line per rank, with %s", mapLegend)
	}
	m.Height = len(cells) / m.Width
	m.Blocks, m.Holes = m.find(cells, "xX"), m.find(cells, "#")
	m.Starts, m.Targets = m.find(cells, "SsKk"), m.find(cells, "Tt")
	return &m, nil
}

// mapRank returns the symbols on a line, one byte for each point.
func mapRank(line []byte) (string, error) {
	text, err := DecodeLine(line)
	if err != nil {
		return "", err
	}
	// Word processors turn three full stops into an ellipsis.
	rank := unspaced(strings.ReplaceAll(Fold(text), "…", "..."))
	if rest := strings.TrimLeft(rank, mapSymbols); rest != "" {
		symbol, _ := utf8.DecodeRuneInString(rest)
		return "", Errorf("", "%s in %s is not a symbol of a map: use %s", Quote(string(symbol)), Quote(text), mapLegend)
	}
	return rank, nil
}

// unspaced closes up a rank whose symbols all stand apart, as in ". . S" or a spreadsheet's ".,.,S".
// If only some do, the gap may be meant as a point, so it is left to be refused.
func unspaced(rank string) string {
	if !strings.ContainsAny(rank, " \t,;") {
		return rank
	}
	symbols := strings.FieldsFunc(rank, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	if len(symbols) > 0 && len(rank) != 2*len(symbols)-1 || slices.ContainsFunc(symbols, func(s string) bool { return len(s) != 1 }) {
		return rank
	}
	return strings.Join(symbols, "")
}

// find returns the points that are drawn with one of the symbols, sorted by x and then y.
func (s Shape) find(cells []byte, symbols string) []horsewalk.Point {
	var wanted [256]bool
	count := 0
	for _, symbol := range symbols {
		wanted[symbol] = true
	}
	for _, cell := range cells {
		if wanted[cell] {
			count++
		}
	}
	points := slices.Grow([]horsewalk.Point(nil), count)
	for x := 0; len(points) < count; x++ {
		for y := range s.Height {
			if wanted[cells[(s.Height-1-y)*s.Width+x]] {
				points = append(points, horsewalk.Point{X: x, Y: y})
			}
		}
	}
	return points
}
