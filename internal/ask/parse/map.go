package parse

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// The kinds of point on a map.
const (
	freeCell byte = iota
	holeCell
	blockCell
	startCell
	targetCell
	cellKinds
)

const (
	maxMapPoints = 1 << 24
	pageSize     = 1 << 12 // cells are kept in pages, since one slice would leave copies behind as it grew

	symbolSeparators = " \t,;" // what may stand between the symbols of a rank

	mapLegend message.Format = ". for a free point, # or * for a hole, x for a block, " +
		"S or K for a start and T for a target"
)

// cellFor returns the kind of point that a symbol draws, or cellKinds if it is no symbol.
func cellFor(symbol byte) byte {
	switch symbol {
	case '.':
		return freeCell
	case '#', '*':
		return holeCell
	case 'x', 'X':
		return blockCell
	case 'S', 's', 'K', 'k':
		return startCell
	case 'T', 't':
		return targetCell
	}
	return cellKinds
}

// boardMap is a board that was drawn as text, a line per rank, the highest first.
type boardMap struct {
	Shape
	pages     []*[pageSize]byte // a kind for each point, in the order of the text
	size      int               // points read
	counts    [cellKinds]int    // of each kind
	maxMemory int64

	line              int // lines read
	blank             int // bytes of blank lines since the last rank
	firstLine, indent int // of the first rank

	sizeLine int      // 0 if no line gives the size
	sides    [2]int64 // as that line has them
}

// readMap reads a map whose points must fit in maxMemory bytes, unless that is 0. An error in the text names its line.
func readMap(r io.Reader, maxMemory int64) (*boardMap, error) {
	m := &boardMap{maxMemory: cmp.Or(maxMemory, math.MaxInt64)}
	for blocks := NewBlockReader(r); ; {
		block, err := blocks.Next()
		if errors.Is(err, io.EOF) {
			return m, m.check()
		}
		if err != nil {
			return nil, err
		}
		for len(block) > 0 {
			var line []byte
			line, block = CutLine(block)
			m.line++
			if err := m.addLine(line); err != nil {
				return nil, message.Errorf("line %d: %v", m.line, err)
			}
		}
	}
}

func (m *boardMap) addLine(line []byte) error {
	text, err := DecodeLine(line)
	if err != nil {
		return err
	}
	// Word processors turn three full stops into an ellipsis.
	rank := unspaced(strings.ReplaceAll(Fold(text), "…", "..."))
	switch {
	case rank == "":
		m.blank += len(line) + 1
		if m.blank > MaxLine {
			return LimitErrorf("a run of blank lines is past the limit of 1 MiB: remove them")
		}
		return nil
	case m.Height == 0 && m.sizeLine == 0 && isDigit(rank[0]):
		return m.readSize(Fold(text))
	}
	return m.addRank(rank, text)
}

// readSize reads the line with which a judge's map starts.
func (m *boardMap) readSize(text string) error {
	sides := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;xX×*", r) })
	first, firstErr := Length(sides[0])
	last, lastErr := Length(sides[len(sides)-1])
	if len(sides) > 2 || firstErr != nil || lastErr != nil {
		return Errorf("", "%s is neither a rank nor the map's size, which is one number or two: remove the line",
			Quote(text))
	}
	m.sizeLine, m.sides = m.line, [2]int64{first, last}
	return nil
}

// addRank adds the symbols that a line's text holds.
func (m *boardMap) addRank(rank, text string) error {
	for i := 0; i < len(rank); i++ {
		i += m.skipFree(rank[i : len(rank)-1])
		kind := cellFor(rank[i])
		if kind == cellKinds {
			// The error names the first character that is neither a symbol nor a separator, if there is one.
			stray := strings.TrimLeftFunc(rank, func(r rune) bool {
				return r < utf8.RuneSelf && cellFor(byte(r)) != cellKinds || strings.ContainsRune(symbolSeparators, r)
			})
			symbol, _ := utf8.DecodeRuneInString(cmp.Or(stray, rank[i:]))
			return Errorf("", "%s in %s is not a symbol of a map: use %v",
				Quote(string(symbol)), Quote(text), mapLegend)
		}
		if m.size == maxMapPoints {
			return LimitErrorf("the map is past the limit of 2^24 points (4096x4096, or a long strip)")
		}
		m.addCell(kind)
	}
	text = strings.TrimPrefix(text, "\ufeff")
	indent := utf8.RuneCountInString(text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsSpace))])
	switch {
	case m.Height == 0:
		m.firstLine, m.Width, m.indent = m.line, len(rank), indent
	case len(rank) != m.Width:
		return Errorf("", "this rank has %d points, but line %d has %d: "+
			"draw every rank as long, with # where there is no point",
			len(rank), m.firstLine, m.Width)
	case indent != m.indent: // the spaces may be meant as points
		return Errorf("", "this rank is not indented as line %d is: line the ranks up, with # where there is no point",
			m.firstLine)
	}
	m.Height, m.blank = m.Height+1, 0
	return nil
}

// skipFree adds the free points with which some symbols begin, as far as the current page has room, and returns their
// number. A large map is mostly such points, and a new page holds nothing else, so they need only be counted.
func (m *boardMap) skipFree(symbols string) int {
	room := -m.size & (pageSize - 1)
	symbols = symbols[:min(len(symbols), room)]
	n := len(symbols) - len(strings.TrimLeft(symbols, "."))
	m.size += n
	m.counts[freeCell] += n
	return n
}

// addCell adds a point. Past the limit of memory it only counts, so that the refusal can say what the map needs.
func (m *boardMap) addCell(kind byte) {
	if m.size%pageSize == 0 && m.memory() <= m.maxMemory {
		m.pages = append(m.pages, new([pageSize]byte))
	}
	page := m.size / pageSize
	if page < len(m.pages) {
		m.pages[page][m.size%pageSize] = kind
	}
	m.size++
	m.counts[kind]++
}

// unspaced closes up a rank whose symbols all stand apart, as in ". . S" or a spreadsheet's ".,.,S".
// If only some do, the gap may be meant as a point, so it is left to be refused.
func unspaced(rank string) string {
	if !strings.ContainsAny(rank, symbolSeparators) {
		return rank
	}
	row := strings.NewReplacer(`"`, "", " ,", ",", ", ", ",", "; ", ";").Replace(rank)
	row = strings.TrimRight(row, symbolSeparators)
	symbols := strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(symbolSeparators, r) })
	hasWideGap := len(symbols) > 0 && len(row) != 2*len(symbols)-1
	hasJoinedSymbols := slices.ContainsFunc(symbols, func(s string) bool { return len(s) != 1 })
	if hasWideGap || hasJoinedSymbols {
		return rank
	}
	return strings.Join(symbols, "")
}

// check looks over a map that has been read to its end.
func (m *boardMap) check() error {
	width, height := int64(m.Width), int64(m.Height)
	needed := m.memory()
	switch {
	case height == 0:
		return Errorf("", "the map is empty: draw a line per rank, with %v", mapLegend)
	case m.sizeLine > 0 && m.sides != [2]int64{width, height} && m.sides != [2]int64{height, width}:
		return message.Errorf("line %d: %v", m.sizeLine, Errorf("",
			"the size is given as %d by %d, but the map has %d ranks of %d points: correct this line, or remove it",
			m.sides[0], m.sides[1], height, width))
	case needed > m.maxMemory:
		enough := strconv.FormatInt(needed>>20+1, 10) + "MiB"
		t := message.New("the map's points would take about %s of memory, which is past the limit", enough)
		return message.Attach(&horsewalk.LimitError{
			Reason:   t.String(),
			Remedies: []horsewalk.Remedy{{Field: "MaxMemory", Value: enough}},
			Estimate: horsewalk.Estimate{Memory: needed},
		}, t)
	}
	return nil
}

// memory returns the bytes that it takes to make a board and a query of the map. Each point takes one byte.
// An obstacle is also held in two lists of points: the layout's and the board's. A start or a target is held in three:
// the reader's, the query's, and a copy that the library checks.
func (m *boardMap) memory() int64 {
	const pointSize = 2 * strconv.IntSize / 8
	obstacles, ends := int64(m.counts[holeCell]+m.counts[blockCell]), int64(m.counts[startCell]+m.counts[targetCell])
	return int64(m.size) + pointSize*(2*obstacles+3*ends)
}

// points returns the points of one kind, sorted by x and then y, in a slice with room for spare more.
func (m *boardMap) points(kind byte, spare int) []horsewalk.Point {
	points := make([]horsewalk.Point, 0, m.counts[kind]+spare)
	if m.counts[kind] < m.size/100 {
		// To find a few in the order of the text and to sort them is quicker than to go down every column.
		for number, page := range m.pages {
			for at := 0; ; at++ {
				skipped := bytes.IndexByte(page[at:], kind)
				if skipped < 0 {
					break
				}
				at += skipped
				i := number*pageSize + at
				points = append(points, horsewalk.Point{X: i % m.Width, Y: m.Height - 1 - i/m.Width})
			}
		}
		slices.SortFunc(points, func(a, b horsewalk.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
		return points
	}
	for x := 0; len(points) < m.counts[kind]; x++ {
		for y := range m.Height {
			i := (m.Height-1-y)*m.Width + x
			if m.pages[i/pageSize][i%pageSize] == kind {
				points = append(points, horsewalk.Point{X: x, Y: y})
			}
		}
	}
	return points
}
