package graph

// That no walk is lost is tested through the library, against a naive counter. These test that little else is kept.

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func moves(steps ...Point) []Move {
	slices.SortFunc(steps, Compare)
	list := make([]Move, len(steps))
	for i, s := range steps {
		list[i] = Move{DX: s.X, DY: s.Y}
	}
	return list
}

func knight() []Move {
	return moves([]Point{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}...)
}

func at(x, y int) Ends { return Ends{Points: []Point{{x, y}}} }

func TestFramesAreTight(t *testing.T) {
	for name, c := range map[string]struct {
		moves         []Move
		to            Ends
		steps         int64
		width, height int
	}{
		"there and back":     {knight(), at(0, 0), 400, 801, 801},
		"to anywhere":        {knight(), Ends{All: true}, 10, 41, 41},
		"too far":            {knight(), at(1e9, 0), 10, 1, 1},
		"one way, any steps": {moves(Point{1, 2}, Point{1, -2}), at(10, 4), math.MaxInt64, 11, 21},
	} {
		b := Board{Bounds: Plane(), Moves: c.moves}
		if p, err := b.Frame(at(0, 0), c.to, c.steps, c.steps); err != nil || p.Width != c.width || p.Height != c.height {
			t.Errorf("%s: %+v, %v", name, p.Graph, err)
		}
	}
}

func TestRegionIsTheOctagonBetweenTheEnds(t *testing.T) {
	b := Board{Bounds: Plane(), Moves: knight()}
	p, err := b.Frame(at(0, 0), at(0, 0), 4, 4)
	if err != nil {
		t.Fatal(err)
	}
	for step, away := range []int{0, 1, 2, 1, 0} { // moves from the middle, which is 4,4
		side, corner := 2*away, 3*away
		want := Octagon{4 + side, -4 + side, 4 + side, -4 + side, 8 + corner, -8 + corner, corner, corner}
		if got := p.Region().At(int64(step)); got != want {
			t.Errorf("after %d moves it is %v, want %v", step, got, want)
		}
	}
}

func TestLatticeClassesAreWhatMovesAndTheirOppositesLink(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var steps, bothWays []Point
		for range 1 + r.IntN(3) {
			s := Point{r.IntN(7) - 3, r.IntN(7) - 3}
			steps, bothWays = append(steps, s), append(bothWays, s, Point{-s.X, -s.Y})
		}
		b := Board{Bounds: Rect{-20, -20, 20, 20}, Moves: slices.Compact(moves(bothWays...))}
		g, _ := b.Cut(b.Bounds)
		reached, _ := g.Search(t.Context(), g.SetOf(at(0, 0)))
		l, p := newLattice(moves(steps...), Move{}), Point{r.IntN(7) - 3, r.IntN(7) - 3}
		if index, _ := g.Locate(p); (l.class(p, Move{}, 0) == l.class(Point{}, Move{}, 0)) != (reached.Level[index] != 0) {
			t.Errorf("with the moves %v, %v has the class %s", steps, p, l.class(p, Move{}, 0))
		}
	}
}

func TestLengthsAtTheLargestCoordinates(t *testing.T) {
	const far = 1e9
	least, most := lengths(moves(Point{far, -far + 1}, Point{-far + 1, far}), Around(Point{-far, -far}), Around(Point{far, far}))
	if least != 4*far || most != 4*far {
		t.Errorf("from %d to %d moves", least, most)
	}
}

func TestMayLinkRulesOutNoWalk(t *testing.T) {
	r, ruledOut := rand.New(rand.NewPCG(5, 6)), 0
	for range 2000 {
		b := Board{Bounds: Plane()}
		for range 1 + r.IntN(4) {
			b.Moves = append(b.Moves, Move{DX: r.IntN(7) - 3, DY: r.IntN(7) - 3})
		}
		start, steps := Point{r.IntN(9) - 4, r.IntN(9) - 4}, r.Int64N(8)
		end := start
		for range steps {
			m := b.Moves[r.IntN(len(b.Moves))]
			end = Point{end.X + m.DX, end.Y + m.DY}
		}
		from, to := Ends{Points: []Point{start}}, Ends{Points: []Point{end}}
		if !b.MayLink(from, to, steps, steps) || !b.MayLink(from, to, 0, steps+1) {
			t.Fatalf("the moves %v lead from %v to %v in %d", b.Moves, start, end, steps)
		}
		if !b.MayLink(from, to, steps+1, steps+1) {
			ruledOut++
		}
	}
	if ruledOut < 1000 {
		t.Errorf("one move more was ruled out only %d times", ruledOut)
	}
}

func TestMovesThatLeadOneWayBoundTheLength(t *testing.T) {
	b := Board{Bounds: Plane(), Moves: []Move{{DX: 1}, {DY: 1}, {DX: 1, DY: 1}}}
	from, to := Ends{Points: []Point{{0, 0}}}, Ends{Points: []Point{{10000, 10000}}}
	for steps, want := range map[int64]bool{9999: false, 10000: true, 20000: true, 20001: false} {
		if got := b.MayLink(from, to, steps, steps); got != want {
			t.Errorf("%d moves: got %v", steps, got)
		}
	}
}

func TestContainsAgreesWithALinearSearch(t *testing.T) {
	var all []Point
	for _, x := range []int{-1 << 30, -1, 0, 1, 1 << 30} {
		for _, y := range []int{-1 << 30, -1, 0, 1 << 30} {
			all = append(all, Point{x, y})
		}
	}
	for chosen := 0; chosen < 1<<len(all); chosen += 997 {
		var sorted []Point
		for i, p := range all {
			if chosen>>i&1 == 1 {
				sorted = append(sorted, p)
			}
		}
		for i, p := range all {
			if contains(sorted, p) != (chosen>>i&1 == 1) {
				t.Fatalf("wrong about %v in %v", p, sorted)
			}
		}
	}
}

func TestLongestTakesTheBestDirection(t *testing.T) {
	for _, c := range []struct {
		moves []Move
		want  int64
	}{
		{moves(Point{1, 0}, Point{0, 1}), 24 + 1999},
		{moves(Point{3, 1}, Point{1, 1}, Point{0, 2}, Point{2, -3}), (5*24 + 2*1999) / 4},
		{moves(Point{1, 8}, Point{1, -1}, Point{5, 9}), 24},
		{moves(Point{1, 0}, Point{-25, 0}), 24},
		{moves(Point{1, 0}, Point{-24, 0}), math.MaxInt64},
	} {
		b := Board{Bounds: Rect{X1: 24, Y1: 3999}, Moves: c.moves}
		if got := b.Longest(at(0, 2000), Ends{All: true}); got != c.want {
			t.Errorf("%v: at most %d moves, want %d", c.moves, got, c.want)
		}
	}
}

func TestASearchOfTheRegionKeepsEveryPointOfAWalk(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	kept, all := 0, 0
	for range 300 {
		steps := map[Point]bool{}
		for range 2 + r.IntN(8) {
			steps[Point{r.IntN(7) - 3, r.IntN(7) - 3}] = true
		}
		g := &Graph{Width: 20, Height: 17, Moves: moves(slices.Collect(maps.Keys(steps))...), Cells: make([]Cell, 20*17)}
		for range r.IntN(60) {
			g.Cells[r.IntN(g.Size())] = Hole
		}
		p := Problem{Graph: g, From: g.SetOf(at(r.IntN(20), r.IntN(17))), To: g.SetOf(at(r.IntN(20), r.IntN(17))), Max: r.Int64N(14)}
		forwards, _ := g.Search(t.Context(), p.From)
		backwards, _ := g.Reversed().Search(t.Context(), p.To)
		got, _ := p.SearchRegion(t.Context())
		for index, level := range forwards.Level {
			left := backwards.Level[index]
			isOnWalk := level > 0 && left > 0 && int64(level+left-2) <= p.Max
			if (isOnWalk || got.Level[index] != 0) && got.Level[index] != level {
				t.Fatalf("%+v: point %d has level %d, want %d", p, index, got.Level[index], level)
			}
		}
		kept, all = kept+len(got.Order), all+len(forwards.Order)
	}
	if 2*kept > all {
		t.Errorf("it visits %d points of %d", kept, all)
	}
}
