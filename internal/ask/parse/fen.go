package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Position is a Xiangqi position: the letter of the piece on each occupied point, as the FEN had it. Upper case is Red.
type Position map[horsewalk.Point]rune

const (
	openingFEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR"

	pieceLetters = "KABENHRCPGMSkabenhrcpgms"
	horseLetters = "NHnh"
	homeLetters  = "KGABEMkgabem" // generals, advisors and elephants, which never cross the river
)

// fenParts is the text of a position, cut into its parts.
type fenParts struct {
	ranks  string   // with / between them
	fields []string // the side to move, and whatever follows it up to the word "moves"
	moves  []string
}

// splitFEN takes off what may stand round a position: quotes, the brackets of a PGN tag, and the words position and
// FEN.
func splitFEN(text string) (parts fenParts) {
	toSpaces := strings.NewReplacer("_", " ", `"`, " ", "'", " ", "‘", " ", "’", " ", "`", " ", "[]", " ")
	text = strings.TrimSpace(toSpaces.Replace(Fold(text)))
	tag, isTag := strings.CutPrefix(text, "[")
	if isTag {
		text = strings.TrimSpace(strings.Replace(tag, "]", " ", 1))
	}
	for _, word := range []string{"position", "fen"} {
		if len(text) >= len(word) && strings.EqualFold(text[:len(word)], word) {
			text = strings.TrimLeft(text[len(word):], " \t:")
		}
	}
	ranks := strings.Split(text, "/")
	for i, rank := range ranks {
		ranks[i] = strings.TrimSpace(rank)
	}
	fields := strings.Fields(strings.Join(ranks, "/"))
	i := slices.IndexFunc(fields, func(field string) bool { return strings.EqualFold(field, "moves") })
	if i >= 0 {
		fields, parts.moves = fields[:i], fields[i+1:]
	}
	if len(fields) > 0 {
		parts.ranks, parts.fields = fields[0], fields[1:]
	}
	return parts
}

// FEN reads a Xiangqi position, alone or in an engine's position command, and plays the moves that follow it.
func FEN(text string) (Position, error) {
	parts := splitFEN(text)
	if parts.ranks == "" {
		return nil, message.Errorf("%s holds no position: give ten ranks with / between them, or startpos", Quote(text))
	}
	position, err := readRanks(parts.ranks)
	if err = cmp.Or(err, parts.checkFields()); err != nil {
		return nil, err
	}
	for i, move := range parts.moves {
		if err := position.play(move); err != nil {
			return nil, message.Errorf("move %d, %s, cannot be played: %v", i+1, Quote(move), err)
		}
	}
	return position, nil
}

func readRanks(field string) (Position, error) {
	if strings.EqualFold(field, "startpos") {
		field = openingFEN
	}
	count := strings.Count(field, "/") + 1
	if count != xiangqi().Height {
		return nil, message.Errorf("a Xiangqi position has 10 ranks with / between them, but %s has %d",
			Quote(field), count)
	}
	position := Position{}
	for i, rank := range strings.Split(field, "/") {
		y := xiangqi().Height - 1 - i
		if err := position.readRank(rank, y); err != nil {
			return nil, message.Errorf("in rank %d (part %d of the FEN), %s: %v", y, i+1, Quote(rank), err)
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
			return message.Errorf("%s is no piece; use the letters %s in either case, and 1 to 9 for empty points",
				Quote(string(symbol)), pieceLetters[:len(pieceLetters)/2])
		}
	}
	if x != xiangqi().Width {
		return message.Errorf("it covers %d points, but a rank has 9", x)
	}
	return nil
}

// checkFields looks over the fields after the ranks. They are otherwise ignored, so it refuses one that was probably
// meant to change the position: a second position, or a move.
func (parts fenParts) checkFields() error {
	for _, field := range parts.fields {
		if strings.Count(field, "/") >= xiangqi().Height-1 || strings.Contains(strings.ToLower(field), "startpos") {
			return message.Errorf("a second position, %s, follows the first: give one", Quote(field))
		}
	}
	twoNames := regexp.MustCompile(`(?i)[a-i][0-9]+[^a-wyz0-9]*[a-i][0-9]+`)
	move := twoNames.FindString(strings.Join(parts.fields, " "))
	if move != "" {
		return message.Errorf("%s would not be played: put the word moves, on its own, before the moves", Quote(move))
	}
	if len(parts.fields) > 0 && !slices.Contains([]string{"w", "r", "b", "-"}, strings.ToLower(parts.fields[0])) {
		return message.Errorf("%s is not the side to move: write w or r for Red, b for Black, or nothing",
			Quote(parts.fields[0]))
	}
	return nil
}

// ignored returns the fields after the side to move, but for the dashes and counters that every FEN has.
func (parts fenParts) ignored() string {
	var others []string
	for i, field := range parts.fields {
		if i > 0 && field != "-" && !IsDigits(field) {
			others = append(others, field)
		}
	}
	return strings.Join(others, " ")
}

// splitMove returns the two names in a move such as h2e2 or H2-E2.
func splitMove(move string) (from, to string, ok bool) {
	move = strings.ToLower(move)
	second := strings.LastIndexFunc(move, unicode.IsLetter)
	if second < 0 {
		return "", "", false
	}
	from, to = strings.TrimSuffix(move[:second], "-"), move[second:]
	return from, to, LooksLikeName(from) && LooksLikeName(to)
}

// play moves a piece, and removes the one that it lands on. Whether the rules allow the move is not checked.
func (p Position) play(move string) error {
	fromName, toName, ok := splitMove(move)
	if !ok {
		return message.Errorf("write a move as two points, as in h2e2")
	}
	from, fromErr := xiangqi().Point(fromName)
	to, toErr := xiangqi().Point(toName)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	piece, occupied := p[from]
	if !occupied {
		return message.Errorf(
			"it starts on the empty point %s; ranks run from 0 to 9 here, though some engines count from 1", fromName)
	}
	delete(p, from)
	p[to] = piece
	return nil
}

// Horses returns the points on which horses stand, of either side, sorted by x and then y.
func (p Position) Horses() []horsewalk.Point {
	var horses []horsewalk.Point
	for point, piece := range p {
		if strings.ContainsRune(horseLetters, piece) {
			horses = append(horses, point)
		}
	}
	return horsewalk.At(horses...).List()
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
