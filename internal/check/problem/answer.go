package problem

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
)

// Kind is what a problem asks about its walks.
type Kind uint8

// The kinds of answer. Every answer is held as an integer: a chance, as a number of billionths.
const (
	Count  Kind = iota // how many they are
	Exits              // how many walks leave the board with their last move, and make at most that many moves
	Chance             // the chance that a piece which moves at random makes one of them; a real number
)

const (
	chanceDigits = 9
	// Certain is a chance of 1.
	Certain = 1e9
	// Tolerance is how far a chance may be from the right one: 10^-5.
	Tolerance = 1e4
)

// IsReal reports whether the answer is a real number.
func (p *Problem) IsReal() bool { return p.Answer == Chance }

// Format returns an answer in decimal.
func (p *Problem) Format(answer *big.Int) string {
	if !p.IsReal() {
		return string(horsewalk.AppendDecimal(nil, answer))
	}
	text := new(big.Rat).SetFrac(answer, big.NewInt(Certain)).FloatString(chanceDigits)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Accepts reports whether a judge takes an output, which has no space round it, for the answer that Format wrote.
func (p *Problem) Accepts(output, expected string) bool {
	if !p.IsReal() {
		return output == expected
	}
	got, want := ParseChance(output), ParseChance(expected)
	return got != nil && p.Same(got, want)
}

// Same reports whether two answers are equal, or for real ones, whether they are within the tolerance.
func (p *Problem) Same(a, b *big.Int) bool {
	if !p.IsReal() {
		return a.Cmp(b) == 0
	}
	return new(big.Int).Sub(a, b).CmpAbs(big.NewInt(Tolerance)) <= 0
}

// ParseChance reads a finite real number such as 0.0625 or 6.25e-02, as billionths. It returns nil for any other text.
func ParseChance(text string) *big.Int {
	x, err := strconv.ParseFloat(text, 64)
	x = math.Round(x * Certain)
	if err != nil || math.IsInf(x, 0) || math.IsNaN(x) || strings.ContainsAny(text, "xX_") {
		return nil
	}
	billionths, _ := big.NewFloat(x).Int(nil)
	return billionths
}

// ChanceOf returns the chance, to the nearest billionth, of making one of count walks with so many random moves.
func ChanceOf(count *big.Int, moves int, steps int64) *big.Int {
	all := new(big.Int).Exp(big.NewInt(int64(moves)), big.NewInt(steps), nil)
	chance := new(big.Int).Mul(count, big.NewInt(Certain))
	chance.Add(chance, new(big.Int).Rsh(all, 1))
	return chance.Div(chance, all)
}

// Solve returns the right answer to an input, by the library.
func (p *Problem) Solve(ctx context.Context, in Input) (*big.Int, error) {
	walks := p.Bind(in)
	board, q, err := p.Question(walks)
	if err != nil {
		return nil, err
	}
	if p.Answer == Exits {
		return countExits(ctx, board, q, walks.Steps)
	}
	count, err := board.Count(ctx, q)
	if err != nil || p.Answer == Count {
		return count, err
	}
	return ChanceOf(count, len(walks.Layout.Piece.Moves()), walks.Steps), nil
}

// Question returns the board and the query that select some walks.
func (p *Problem) Question(w Walks) (*horsewalk.Board, horsewalk.Query, error) {
	var q horsewalk.Query
	if p.Fixed != nil {
		q = p.Fixed.Query
	}
	q.From, q.To, q.Mod = pointSet(w.From), pointSet(w.To), p.Mod
	q.Steps = horsewalk.Exactly(w.Steps)
	if w.Steps == AnyLength {
		q.Steps = horsewalk.AnyLength()
	}
	if p.Fixed != nil {
		return p.Fixed.Board, q, nil
	}
	layout := w.Layout
	layout.Holes = slices.Concat(layout.Holes, w.Barred(EnemyReach()))
	board, err := horsewalk.NewBoard(layout)
	return board, q, err
}

func pointSet(points []horsewalk.Point) horsewalk.Points {
	if points == nil {
		return horsewalk.Anywhere()
	}
	return horsewalk.At(points...)
}

// EnemyReach returns where, from an enemy, no walk may land: on the points that it attacks, and on its own.
func EnemyReach() []horsewalk.Point { return append(horsewalk.Knight().Moves(), horsewalk.Pt(0, 0)) }

// Barred returns the points of the board that are within the reach of an enemy.
func (w Walks) Barred(reach []horsewalk.Point) []horsewalk.Point {
	var barred []horsewalk.Point
	for _, enemy := range w.Enemies {
		for _, move := range reach {
			p := horsewalk.Pt(enemy.X+move.X, enemy.Y+move.Y)
			if Holds(w.Layout, p) {
				barred = append(barred, p)
			}
		}
	}
	return barred
}

// Holds reports whether a point lies within the edges of a board.
func Holds(l horsewalk.Layout, p horsewalk.Point) bool {
	return l.Unbounded || 0 <= p.X && p.X < l.Width && 0 <= p.Y && p.Y < l.Height
}

// countExits counts the walks that leave the board within so many moves. A walk of fewer moves that is still on the
// board goes on in one way for each move of the piece. Those that stay are the walks that are one move longer, and
// the rest leave.
func countExits(ctx context.Context, board *horsewalk.Board, q horsewalk.Query, steps int64) (*big.Int, error) {
	if steps == 0 {
		return new(big.Int), nil
	}
	q.Steps = horsewalk.Between(0, steps-1)
	before, err := board.Count(ctx, q)
	if err != nil {
		return nil, err
	}
	q.Steps = horsewalk.Between(1, steps)
	stayed, err := board.Count(ctx, q)
	if err != nil {
		return nil, err
	}
	exits := big.NewInt(int64(len(board.Layout().Piece.Moves())))
	exits.Mul(exits, before)
	exits.Sub(exits, stayed)
	if q.Mod != 0 {
		exits.Mod(exits, new(big.Int).SetUint64(q.Mod))
	}
	return exits, nil
}
