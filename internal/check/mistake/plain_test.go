package mistake

import (
	"math/rand/v2"
	"testing"

	"github.com/horsewalk/horsewalk"
)

// With no mistake in its rules, the plain table must agree with the library, from whichever end it is filled.
func TestPlainTableMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pieces := []horsewalk.Piece{horsewalk.Horse(), horsewalk.King(), horsewalk.Custom(horsewalk.Pt(1, 2), horsewalk.Pt(-1, 0), horsewalk.Pt(0, -1))}
	for range 200 {
		width, height := 2+random.IntN(5), 2+random.IntN(5)
		anywhere := func() horsewalk.Point { return horsewalk.Pt(random.IntN(width), 1+random.IntN(height-1)) }
		board, err := horsewalk.NewBoard(horsewalk.Layout{Width: width, Height: height, Piece: pieces[random.IntN(len(pieces))],
			Blocks: []horsewalk.Point{anywhere(), anywhere()}, Holes: []horsewalk.Point{anywhere()}})
		if err != nil {
			t.Fatal(err)
		}
		right := rules{layout: board.Layout(), starts: []horsewalk.Point{{}, {X: 1}}, fromAnywhere: random.IntN(3) == 0, mod: 7 * random.Uint64N(2)}
		plain := right
		plain.moves, plain.backward = right.layout.Piece.Moves(), random.IntN(2) == 0

		to, k := anywhere(), random.Int64N(10)
		count := func(r *rules) string {
			c, err := newCounter(r, horsewalk.Query{}, &budget{left: Usual.work()})
			if err != nil {
				t.Fatal(err)
			}
			n, err := c.count(t.Context(), to, k)
			if err != nil {
				t.Fatal(err)
			}
			return n.String()
		}
		if got, want := count(&plain), count(&right); got != want {
			t.Fatalf("%+v, to %v in %d: got %s, want %s", plain, to, k, got, want)
		}
	}
}
