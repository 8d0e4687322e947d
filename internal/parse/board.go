package parse

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
)

// maxPoints is the most points that a board may have, as in the library.
const maxPoints = 1 << 24

// BoardNames lists the boards that have a name.
func BoardNames() []string { return []string{"xiangqi", "chess", "unbounded"} }

// Board reads a board's name, or WxH. One of more than 2^24 points gives a [*horsewalk.LimitError].
func Board(text string) (Shape, error) {
	word := keyword(text)
	switch word {
	case "xiangqi":
		return xiangqi(), nil
	case "chess":
		return chess(), nil
	case "unbounded":
		return Shape{}, nil
	}
	first, second, _ := strings.Cut(strings.NewReplacer("×", "x", "*", "x").Replace(word), "x")
	width, err := side(text, first)
	if err != nil {
		return Shape{}, err
	}
	height, err := side(text, second)
	if err != nil {
		return Shape{}, err
	}
	if width > maxPoints/height {
		return Shape{}, LimitErrorf(
			"the board %s is past the limit of 2^24 points: use at most 4096x4096, a long strip, or --board unbounded", Quote(text))
	}
	return Shape{width, height}, nil
}

// side reads one side of a board. All that are too long come out as maxPoints+1.
func side(board, text string) (int, error) {
	n, err := readNumber(text, wordDigits)
	switch {
	case errors.Is(err, errHuge), err == nil && n.Cmp(big.NewInt(maxPoints)) > 0:
		return maxPoints + 1, nil
	case errors.Is(err, errSyntax), errors.Is(err, errComma):
		return 0, fmt.Errorf("%s is not a board: write WxH, as in 10x9, or %s", Quote(board), list(BoardNames(), "or"))
	case err != nil:
		return 0, fmt.Errorf("in the board %s, %w", Quote(board), err)
	case n.Sign() <= 0:
		return 0, fmt.Errorf("the board %s has no points: each side must be at least 1", Quote(board))
	}
	return int(n.Int64()), nil
}
