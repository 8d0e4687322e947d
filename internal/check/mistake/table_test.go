package mistake

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/check/problem"
)

// With no mistake in its rules, the plain table must agree with the library, from whichever end it is filled.
func TestPlainTableMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	oneWay := horsewalk.Custom(horsewalk.Pt(1, 2), horsewalk.Pt(-1, 0), horsewalk.Pt(0, -1))
	pieces := []horsewalk.Piece{horsewalk.Horse(), horsewalk.King(), oneWay}
	for range 200 {
		width, height := 2+random.IntN(5), 2+random.IntN(5)
		anywhere := func() horsewalk.Point { return horsewalk.Pt(random.IntN(width), 1+random.IntN(height-1)) }
		board, err := horsewalk.NewBoard(horsewalk.Layout{
			Width: width, Height: height, Piece: pieces[random.IntN(len(pieces))],
			Blocks: []horsewalk.Point{anywhere(), anywhere()}, Holes: []horsewalk.Point{anywhere()},
		})
		if err != nil {
			t.Fatal(err)
		}
		r := &rules{Walks: problem.Walks{Layout: board.Layout()}, mod: 7 * random.Uint64N(2), backward: random.IntN(2) == 0}
		if random.IntN(3) > 0 {
			r.From = []horsewalk.Point{{}, {X: 1}}
		}
		work := Usual.budget()
		plain := newPlainTables(newGraph(r, r.Layout.Piece.Moves(), &work), random.IntN(2) == 0)
		library := &libraryCounter{rules: r, work: &work}
		for range 3 {
			to, k := []horsewalk.Point{anywhere()}, random.Int64N(10)
			got, err := plain.count(t.Context(), to, k)
			want, libraryErr := library.count(t.Context(), to, k)
			if err != nil || libraryErr != nil || got.Cmp(want) != 0 {
				t.Fatalf("%+v, to %v in %d: got %v, %v, want %v, %v", r, to, k, got, err, want, libraryErr)
			}
		}
	}
}

func TestAModelWithNoMistakeSolvesEachProblem(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	backward := &Mistake{rarity: 1, apply: func(p *program) { p.backward = true }}
	for _, p := range problem.Family() {
		s := &search{catalogue: newCatalogue(p), work: Thorough.budget()}
		models := []*Model{s.model(nil), s.model(mistakeSet{backward})}
		for tried := 0; tried < 20; {
			var in problem.Input
			for i, param := range p.Params {
				in[i] = param.Min + random.Int64N(14)
			}
			if !p.Allows(in) {
				continue
			}
			tried++
			want, err := p.Solve(t.Context(), in)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range models {
				if got := m.Predict(t.Context(), p.NewCase(in, want)); got == nil || got.Cmp(want) != 0 {
					t.Errorf("%s %s: got %v, want %v", p.Name, p.Line(in), got, want)
				}
			}
		}
	}
}

func TestWordsWrapAsTheMachinesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 1000 {
		a, b := int64(random.Uint64())>>random.IntN(64), int64(random.Uint64())>>random.IntN(64)
		for w, want := range map[word]*big.Int{
			{32, true}: big.NewInt(int64(int32(a * b))), {32, false}: big.NewInt(int64(uint32(a * b))),
			{64, true}: big.NewInt(a * b), {64, false}: new(big.Int).SetUint64(uint64(a * b)),
		} {
			got := new(big.Int).Mul(big.NewInt(a), big.NewInt(b))
			w.wrap(got)
			if got.Cmp(want) != 0 {
				t.Fatalf("%d·%d in %v: got %v, want %v", a, b, w, got, want)
			}
		}
	}
}
