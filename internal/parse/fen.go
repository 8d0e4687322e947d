package parse

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk"
)

// Position is a Xiangqi position: the letter of the piece on each occupied point, as the FEN had it. Upper case is Red.
type Position map[horsewalk.Point]rune

const (
	openingFEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"

	pieceLetters = "KABENHRCPGMSkabenhrcpgms"
	horseLetters = "NHnh"
	homeLetters  = "KGABEMkgabem" // generals, advisors and elephants, which never cross the river
)

// FEN reads a Xiangqi position, alone or in an engine's position command, and plays the moves that follow it.
func FEN(text string) (Position, error) {
	fields := strings.Fields(strings.ReplaceAll(Fold(text), "_", " "))
	for _, word := range []string{"position", "fen"} {
		if len(fields) > 0 && strings.EqualFold(fields[0], word) {
			fields = fields[1:]
		}
	}
	var moves []string
	if i := slices.IndexFunc(fields, func(field string) bool { return strings.EqualFold(field, "moves") }); i >= 0 {
		fields, moves = fields[:i], fields[i+1:]
	}
	if len(fields) == 0 {
		return nil, fmt.Errorf("%s holds no position: give ten ranks with / between them, or startpos", Quote(text))
	}
	position, err := readRanks(fields[0])
	if err != nil {
		return nil, err
	}
	if err := checkTrailingFields(fields[1:]); err != nil {
		return nil, err
	}
	for i, move := range moves {
		if err := position.play(move); err != nil {
			return nil, fmt.Errorf("move %d, %s, %w", i+1, Quote(move), err)
		}
	}
	return position, nil
}

func readRanks(field string) (Position, error) {
	if field = strings.TrimSuffix(field, "[]"); strings.EqualFold(field, "startpos") {
		field = openingFEN
	}
	if count := strings.Count(field, "/") + 1; count != xiangqi().Height {
		return nil, fmt.Errorf("a Xiangqi position has 10 ranks with / between them, but %s has %d", Quote(field), count)
	}
	position := Position{}
	for i, rank := range strings.Split(field, "/") {
		y := xiangqi().Height - 1 - i
		if err := position.readRank(rank, y); err != nil {
			return nil, fmt.Errorf("rank %d (part %d of the FEN), %s, %w", y, i+1, Quote(rank), err)
		}
	}
	return position, nil
}

func (p Position) readRank(rank string, y int) error {
	x := 0
	for _, symbol := range rank {
		switch {
		case '1' <= symbol && symbol <= '9':
			x += int(symbol - '0')
		case strings.ContainsRune(pieceLetters, symbol):
			p[horsewalk.Point{X: x, Y: y}] = symbol
			x++
		default:
			return fmt.Errorf("holds %s: use the letters %s in either case, and 1 to 9 for empty points",
				Quote(string(symbol)), pieceLetters[:len(pieceLetters)/2])
		}
	}
	if x != xiangqi().Width {
		return fmt.Errorf("covers %d points, but a rank has 9", x)
	}
	return nil
}

// checkTrailingFields looks over the fields after the ranks. They change no count, but moves must not hide among them.
func checkTrailingFields(fields []string) error {
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "[]" })
	for _, field := range fields {
		if _, _, isMove := splitMove(field); isMove || strings.Contains(strings.ToLower(field), "move") {
			return fmt.Errorf("%s would not be played: put the word moves, on its own, before the moves", Quote(field))
		}
	}
	if len(fields) > 0 && !slices.Contains([]string{"w", "r", "b", "-"}, strings.ToLower(fields[0])) {
		return fmt.Errorf("%s is not the side to move: write w or r for Red, b for Black, or nothing", Quote(fields[0]))
	}
	return nil
}

// splitMove returns the two names in a move such as h2e2 or H2-E2.
func splitMove(move string) (from, to string, ok bool) {
	move = strings.ToLower(move)
	second := strings.LastIndexFunc(move, unicode.IsLetter)
	if second < 0 {
		return "", "", false
	}
	from, to = strings.TrimSuffix(move[:second], "-"), move[second:]
	return from, to, looksLikeName(from) && looksLikeName(to)
}

// play moves a piece, and removes the one that it lands on. Whether the rules allow the move is not checked.
func (p Position) play(move string) error {
	fromName, toName, ok := splitMove(move)
	if !ok {
		return fmt.Errorf("is not two points: write it as in h2e2")
	}
	from, err := xiangqi().Point(fromName)
	if err != nil {
		return fmt.Errorf("cannot be played: %w", err)
	}
	to, err := xiangqi().Point(toName)
	if err != nil {
		return fmt.Errorf("cannot be played: %w", err)
	}
	piece, occupied := p[from]
	if !occupied {
		return fmt.Errorf("starts on the empty point %s: ranks run from 0 to 9 here, though some engines count from 1", fromName)
	}
	delete(p, from)
	p[to] = piece
	return nil
}

// Horses returns the points on which horses stand, of either side, sorted by x and then y.
func (p Position) Horses() []horsewalk.Point {
	var horses []horsewalk.Point
	for x := range xiangqi().Width {
		for y := range xiangqi().Height {
			if point := (horsewalk.Point{X: x, Y: y}); strings.ContainsRune(horseLetters, p[point]) {
				horses = append(horses, point)
			}
		}
	}
	return horses
}

// upsideDown reports whether most of the pieces that never cross the river stand across it.
func (p Position) upsideDown() bool {
	across := 0
	for point, piece := range p {
		switch {
		case !strings.ContainsRune(homeLetters, piece):
		case unicode.IsUpper(piece) == (point.Y >= xiangqi().Height/2):
			across++
		default:
			across--
		}
	}
	return across > 0
}
