package parse

import (
	"errors"
	"testing"

	"github.com/horsewalk/horsewalk"
)

func pt(x, y int) horsewalk.Point { return horsewalk.Point{X: x, Y: y} }

func TestPointSpellings(t *testing.T) {
	for _, text := range []string{"6,8", "(6, 8)", "[6,8]", "【6，8】", "（６、８）", " 6 8 ", "6.0,2^3", "g8", "G8", "ｇ８"} {
		if got, err := xiangqi().Point(text); got != pt(6, 8) || err != nil {
			t.Errorf("Point(%q) = %v, %v", text, got, err)
		}
	}
	if got, err := chess().Point("g8"); got != pt(6, 7) || err != nil {
		t.Errorf("on 8x8, g8 is %v, %v", got, err)
	}
}

func TestPointRefusals(t *testing.T) {
	for _, c := range []struct {
		shape       Shape
		text, cause string
	}{
		{xiangqi(), "a10", "ranks run from 0 to 9"},
		{xiangqi(), "j0", "files run from a to i"},
		{xiangqi(), "a99999999999999999999", "ranks run"},
		{chess(), "a0", "ranks run from 1 to 8"},
		{Shape{10, 9}, "a1", "ambiguous on the 10x9 board"},
		{Shape{}, "a1", "ambiguous on the unbounded board"},
		{xiangqi(), "77", "not a point"},
		{xiangqi(), "1,2,3", "not a point"},
		{xiangqi(), "(1,2]", "not a point"},
		{xiangqi(), "1,", "not a number"},
		{xiangqi(), "1.5,2", "not a whole number"},
		{Shape{}, "2^32,0", "out of range"},
	} {
		_, err := c.shape.Point(c.text)
		wantError(t, c.text, err, c.cause)
	}
}

func TestNamesReadBack(t *testing.T) {
	for _, shape := range []Shape{xiangqi(), chess(), {10, 9}} {
		for i := range shape.Width * shape.Height {
			p := pt(i%shape.Width, i/shape.Width)
			if got, err := shape.Point(shape.Name(p)); got != p || err != nil {
				t.Errorf("on %v, %v is named %s, which reads as %v, %v", shape, p, shape.Name(p), got, err)
			}
		}
	}
}

func TestBoards(t *testing.T) {
	for text, want := range map[string]Shape{
		"10x9": {10, 9}, "10 X 9": {10, 9}, "10×9": {10, 9}, "Xiangqi": {9, 10}, "chess": {8, 8}, "unbounded": {},
		"4096x4096": {4096, 4096}, "1x2^24": {1, 1 << 24}, "1e9x1e9": {1e9, 1e9}, "10**3*10**2": {1000, 100},
	} {
		if got, err := Board(text); got != want || err != nil {
			t.Errorf("Board(%q) = %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{"8": "not a board", "go": "not a board", "2x2x2": "not a board", "0x0": "no points", "3x1.5": "whole"} {
		_, err := Board(text)
		wantError(t, text, err, cause)
	}
	for _, text := range []string{"4294967296x9", "4294967296x4294967296", "1x1000000001", "1e999999999x1"} {
		if _, err := Board(text); !isLimit(err) {
			t.Errorf("Board(%q): got %v, want a LimitError", text, err)
		}
	}
}

func isLimit(err error) bool {
	_, is := errors.AsType[*horsewalk.LimitError](err)
	return is
}

func TestPieces(t *testing.T) {
	for text, want := range map[string]horsewalk.Piece{
		"Horse": horsewalk.Horse(), "knight": horsewalk.Knight(), "2,1": horsewalk.Knight(), "king": horsewalk.King(),
		"camel": horsewalk.Leaper(1, 3), "zebra": horsewalk.Leaper(2, 3), "giraffe": horsewalk.Leaper(1, 4), "(0, 1)": horsewalk.Leaper(0, 1),
	} {
		if got, err := Piece(text); !samePiece(got, want) || err != nil {
			t.Errorf("Piece(%q) = %v, %v", text, got, err)
		}
	}
	if samePiece(horsewalk.Horse(), horsewalk.Knight()) {
		t.Error("the horse is taken for the knight")
	}
	_, err := Piece("rook")
	wantError(t, "rook", err, "horse, knight")
}

func TestMoves(t *testing.T) {
	want := horsewalk.Custom(pt(1, 2), pt(2, -1), pt(0, 0))
	for _, text := range []string{
		"1,2 2,-1 0,0", "1, 2; 2 , -1; 0 ,0", "(1, 2), (2, -1), (0, 0)", "[[1,2],[2,-1],[0,0]]", "{{1,2},{2,-1},{0,0}}",
		"1,2, 2,−1, 0,0", "（1，2）、（2，-1）\n（0，0）",
	} {
		if got, err := Moves(text); !samePiece(got, want) || err != nil {
			t.Errorf("Moves(%q) = %v, %v", text, got, err)
		}
	}
	for text, cause := range map[string]string{
		"1,2 3": `"3" is not a move`, "1,2,2,1": "not a move", "1 2": "not a move", "1,a": "not a number",
	} {
		_, err := Moves(text)
		wantError(t, text, err, cause)
	}
}
