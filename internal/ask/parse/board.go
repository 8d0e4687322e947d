package parse

import (
	"cmp"
	"math/big"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Board reads a board's name, or WxH. The library limits its size.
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
	first, second, _ := strings.Cut(strings.NewReplacer("**", "^", "×", "x", "*", "x").Replace(word), "x")
	width, widthErr := side(text, first)
	height, heightErr := side(text, second)
	return Shape{width, height}, cmp.Or(widthErr, heightErr)
}

// side reads one side of a board. One too long for an int on every platform gives a [*horsewalk.LimitError].
func side(board, text string) (int, error) {
	n, wrong := scanNumber(text, wordDigits)
	switch {
	case wrong == tooLong, wrong == "" && n.Cmp(big.NewInt(MaxCoordinate)) > 0:
		return 0, LimitErrorf("the board %s is past the limit of 10^9 points on a side", Quote(board))
	case wrong == notNumber, wrong == strayComma:
		return 0, message.Errorf("%s is not a board: write WxH, as in 10x9, or xiangqi, chess or unbounded",
			Quote(board))
	case wrong != "":
		return 0, message.Errorf("in the board %s, %v", Quote(board), numberError(text, wrong))
	case n.Sign() <= 0:
		return 0, message.Errorf("the board %s has no points: each side must be at least 1", Quote(board))
	}
	return int(n.Int64()), nil
}
