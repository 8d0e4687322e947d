package parse

import (
	"bytes"
	"fmt"
	"maps"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/horsewalk/horsewalk"
)

// Each target checks that a refusal is short and printable, and that what is accepted can be written out plainly
// and read back. Where a simpler reader exists for part of the language, the two must agree.

func FuzzNumber(f *testing.F) {
	for _, text := range []string{"1_000", "1e9+7", "2^31-1", "-10.0", "1.23457E+17", "1.000", "90e-1", "9^999999999999", "１２",
		"1e200-1e200+5", "1,000,000", "10 ** 9 + 7", strings.Repeat("1", 200) + "^0"} {
		f.Add(text)
	}
	decimal := regexp.MustCompile(`^[+-]?[0-9]+(\.[0-9]+)?([eE][+-]?[0-9]{1,4})?$`)
	thousands := regexp.MustCompile(`^[+-]?[1-9][0-9]{0,2}\.[0-9]{3}$`)
	f.Fuzz(func(t *testing.T, text string) {
		n, err := Number(text)
		if decimal.MatchString(text) && len(text) < 1000 {
			want, _ := new(big.Rat).SetString(text)
			if accept := want.IsInt() && !thousands.MatchString(text); accept != (err == nil) || accept && n.Cmp(want.Num()) != 0 {
				t.Fatalf("got %v, %v; big.Rat reads %v", n, err, want)
			}
		}
		small, smallErr := Int(text, -1000, 1000)
		if err != nil {
			wantError(t, text, err, Quote(text))
			wantError(t, text, smallErr, Quote(text))
			return
		}
		if _, wrong := scanNumber(text, wordDigits); wrong == termTooLong {
			return
		}
		if fits := n.CmpAbs(big.NewInt(1000)) <= 0; fits != (smallErr == nil) || fits && small != n.Int64() {
			t.Fatalf("Number gives %v, and Int %d, %v", n, small, smallErr)
		}
		if again, err := Number(n.String()); err != nil || again.Cmp(n) != 0 {
			t.Fatalf("%v reads back as %v, %v", n, again, err)
		}
	})
}

func FuzzPoint(f *testing.F) {
	for _, text := range []string{"6,8", "(-3, 4)", "【6，8】", "G8", "a10", "1e9 -1e9", "1,2,3"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, shape := range []Shape{xiangqi(), chess(), {}} {
			p, err := shape.Point(text)
			if err != nil {
				wantError(t, text, err, Quote(text))
				continue
			}
			if max(p.X, -p.X, p.Y, -p.Y) > MaxCoordinate {
				t.Fatalf("%v is too far out", p)
			}
			for _, spelling := range []string{p.String(), shape.Name(p), fmt.Sprintf("(%d, %d)", p.X, p.Y)} {
				if again, err := shape.Point(spelling); again != p || err != nil {
					t.Fatalf("%s reads back as %v, %v", spelling, again, err)
				}
			}
		}
	})
}

func FuzzMoves(f *testing.F) {
	for _, text := range []string{"1,2 2,-1", "[(1, 2), (2, -1)]", "0,0;0 ,1", "1,2 1,2", "1,2,3"} {
		f.Add(text)
	}
	digits := regexp.MustCompile(`[0-9]+`)
	f.Fuzz(func(t *testing.T, text string) {
		piece, err := Moves(text)
		if err != nil {
			wantError(t, text, err, "")
			return
		}
		moves := piece.Moves()
		if again, err := Moves(fmt.Sprint(moves)); err != nil || !samePiece(again, piece) {
			t.Fatalf("%v reads back as %v, %v", moves, again, err)
		}
		if numbers := digits.FindAllString(text, -1); strings.Trim(text, "0123456789,;()[] -") == "" && len(numbers) != 2*len(moves) {
			t.Fatalf("%d numbers gave the moves %v", len(numbers), moves)
		}
	})
}

func FuzzMap(f *testing.F) {
	for _, text := range mapForms() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := readDrawing(strings.NewReader(text))
		slowly, slowErr := readDrawing(iotest.OneByteReader(strings.NewReader(text)))
		if !reflect.DeepEqual(m, slowly) || fmt.Sprint(err) != fmt.Sprint(slowErr) {
			t.Fatalf("at once: %v, %v; a byte at a time: %v, %v", m, err, slowly, slowErr)
		}
		if err != nil {
			wantError(t, text, err, "line")
			return
		}
		drawn := bytes.Repeat([]byte(strings.Repeat(".", m.Width)+"\n"), m.Height)
		for symbol, points := range map[byte][]horsewalk.Point{'x': m.Blocks, '#': m.Holes, 'S': m.Starts, 'T': m.Targets} {
			for _, p := range points {
				drawn[(m.Height-1-p.Y)*(m.Width+1)+p.X] = symbol
			}
		}
		if again, err := readDrawing(bytes.NewReader(drawn)); err != nil || !reflect.DeepEqual(again, m) {
			t.Fatalf("%q reads back as %v, %v", drawn, again, err)
		}
		if strings.Trim(text, ".x#ST\n") == "" && !slices.Equal(strings.Fields(text), strings.Fields(string(drawn))) {
			t.Fatalf("it was read as %q", drawn)
		}
	})
}

func FuzzFEN(f *testing.F) {
	for _, text := range append(fenForms(), loneHorse+" b moves a0b2 d9d8", "startpos moves h3e3") {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		position, err := FEN(text)
		if err != nil {
			wantError(t, text, err, "")
			return
		}
		ranks := make([]string, 10)
		for i := range 90 {
			piece, occupied := position[pt(i%9, 9-i/9)]
			if !occupied {
				piece = '1'
			}
			ranks[i/9] += string(piece)
		}
		if again, err := FEN(strings.Join(ranks, "/")); err != nil || !maps.Equal(again, position) {
			t.Fatalf("%v reads back as %v, %v", position, again, err)
		}
		for _, horse := range position.Horses() {
			p, err := ReadProblem(Flags{"fen": {text}, "from": {horse.String()}}, nil)
			if err != nil || !p.Board.IsFree(horse) || len(p.Board.Layout().Blocks) != len(position)-1 {
				t.Fatalf("with the horse on %v: got %+v, %v", horse, p, err)
			}
		}
	})
}
