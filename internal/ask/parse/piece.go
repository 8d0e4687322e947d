package parse

import (
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
)

// Piece reads a piece's name, or M,N for a leaper.
func Piece(text string) (horsewalk.Piece, error) {
	named := map[string]horsewalk.Piece{
		"horse": horsewalk.Horse(), "knight": horsewalk.Knight(), "king": horsewalk.King(),
		"camel": horsewalk.Leaper(1, 3), "zebra": horsewalk.Leaper(2, 3), "giraffe": horsewalk.Leaper(1, 4),
	}
	piece, found := named[keyword(text)]
	if found {
		return piece, nil
	}
	leap, err := pair(text,
		"%s is not a piece: write horse, knight, king, camel, zebra, giraffe, or M,N for any leaper, as in 1,3")
	return horsewalk.Leaper(leap.X, leap.Y), err
}

// Moves reads a list of moves, such as "1,2 2,-1" or "[(1, 2), (2, -1)]", and returns the piece that has just those.
func Moves(text string) (horsewalk.Piece, error) {
	var moves []horsewalk.Point
	for _, item := range splitMoves(text) {
		move, err := pair(item, `%s is not a move: write dx,dy, with spaces between the moves, as in "1,2 2,-1"`)
		if err != nil {
			return horsewalk.Piece{}, err
		}
		moves = append(moves, move)
	}
	return horsewalk.Custom(moves...), nil
}

// splitMoves cuts a list at spaces, semicolons and brackets, except beside the comma inside a move.
func splitMoves(text string) []string {
	var items []string
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \t;()[]{}", r) }
	for _, word := range strings.FieldsFunc(Fold(text), isSeparator) {
		last := len(items) - 1
		if last >= 0 && continuesMove(items[last], word) {
			items[last] += word
			continue
		}
		word = strings.TrimPrefix(word, ",")
		if word != "" {
			items = append(items, word)
		}
	}
	for i, item := range items {
		items[i] = strings.TrimSuffix(item, ",")
	}
	return items
}

func continuesMove(item, word string) bool {
	_, dy, hasComma := strings.Cut(item, ",")
	return hasComma && dy == "" || !hasComma && word[0] == ','
}

func samePiece(a, b horsewalk.Piece) bool {
	_, aHasLegs := a.Leg(horsewalk.Pt(1, 2))
	_, bHasLegs := b.Leg(horsewalk.Pt(1, 2))
	return aHasLegs == bHasLegs && slices.Equal(a.Moves(), b.Moves())
}
