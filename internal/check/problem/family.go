package problem

import (
	"slices"

	"github.com/horsewalk/horsewalk"
)

const usualModulus = 1_000_000_007

// Family returns the problems other than the horse. To add one, write a function like those below, and list it here.
func Family() []*Problem {
	return []*Problem{
		robot(), uniquePaths(), outOfBoundary(), knightProbability(), knightDialer(),
		pawn(), horseToTheRight(), farKnight(),
	}
}

// Names returns the name of every problem, with the horse's first.
func Names() []string {
	names := []string{HorseName}
	for _, p := range Family() {
		names = append(names, p.Name)
	}
	return names
}

// Named returns the problem of the family that has a name, or nil if none has.
func Named(name string) *Problem {
	return find(func(p *Problem) bool { return p.Name == name })
}

// ForFunction returns the problem of the family whose judge gives this name to the solution, or nil if none does.
func ForFunction(name string) *Problem {
	return find(func(p *Problem) bool { return name != "" && p.Function == name })
}

func find(wanted func(*Problem) bool) *Problem {
	family := Family()
	i := slices.IndexFunc(family, wanted)
	if i < 0 {
		return nil
	}
	return family[i]
}

func robot() *Problem {
	return &Problem{
		Name:  "robot",
		Title: "the robot's walks from M to P on a line",
		Params: []Param{
			{Name: "N", Min: 2, Max: 5000, Role: Width},
			{Name: "M", Min: 1, Max: 5000, Role: X},
			{Name: "K", Min: 1, Max: 5000, Role: Steps, Size: true},
			{Name: "P", Min: 1, Max: 5000, Role: TargetX},
		},
		Orders:  [][]int{{0, 1, 3, 2}},
		Valid:   func(in Input) bool { return in[1] <= in[0] && in[3] <= in[0] },
		Rule:    "M and P are at most N",
		Samples: []Sample{{Input{5, 2, 3, 3}, "3"}, {Input{1000, 1, 1000, 1}, "591137401"}},
		Bind: func(in Input) Walks {
			n, start, k, end := in[0], in[1], in[2], in[3]
			piece := horsewalk.Custom(horsewalk.Pt(-1, 0), horsewalk.Pt(1, 0))
			return Walks{Layout: board(n, 1, piece), From: at(start-1, 0), To: at(end-1, 0), Steps: k}
		},
		Mod: usualModulus,
	}
}

func uniquePaths() *Problem {
	return &Problem{
		Name:     "leetcode-62",
		Title:    "Unique Paths",
		Function: "uniquePaths",
		Params: []Param{
			{Name: "m", Min: 1, Max: 100, Role: Width, Size: true},
			{Name: "n", Min: 1, Max: 100, Role: Height, Size: true},
		},
		Valid: func(in Input) bool {
			// The statement promises that the answer, which is C(m+n-2, m-1), is at most 2·10^9.
			m, n, answer := in[0], in[1], int64(1)
			for i := int64(1); i < m && answer <= 2e9; i++ {
				answer = answer * (n - 1 + i) / i
			}
			return answer <= 2e9
		},
		Rule:    "the answer is at most 2000000000",
		Samples: []Sample{{Input{3, 7}, "28"}, {Input{3, 2}, "3"}},
		Bind:    func(in Input) Walks { return cornerToCorner(in[0]-1, in[1]-1, rightAndDown()) },
		ByRows:  true,
	}
}

func outOfBoundary() *Problem {
	return &Problem{
		Name:     "leetcode-576",
		Title:    "Out of Boundary Paths",
		Function: "findPaths",
		Params: []Param{
			{Name: "m", Min: 1, Max: 50, Role: Width},
			{Name: "n", Min: 1, Max: 50, Role: Height},
			{Name: "maxMove", Max: 50, Role: Steps, Size: true},
			{Name: "startRow", Max: 49, Role: X},
			{Name: "startColumn", Max: 49, Role: Y},
		},
		Valid:   func(in Input) bool { return in[3] < in[0] && in[4] < in[1] },
		Rule:    "the start lies on the board",
		Samples: []Sample{{Input{2, 2, 2, 0, 0}, "6"}, {Input{1, 3, 3, 0, 1}, "12"}},
		Bind: func(in Input) Walks {
			return Walks{Layout: board(in[0], in[1], horsewalk.Leaper(0, 1)), From: at(in[3], in[4]), Steps: in[2]}
		},
		Answer: Exits,
		Mod:    usualModulus,
		ByRows: true,
	}
}

func knightProbability() *Problem {
	return &Problem{
		Name:     "leetcode-688",
		Title:    "Knight Probability in Chessboard",
		Function: "knightProbability",
		Params: []Param{
			{Name: "n", Min: 1, Max: 25, Role: Width},
			{Name: "k", Max: 100, Role: Steps, Size: true},
			{Name: "row", Max: 24, Role: X},
			{Name: "column", Max: 24, Role: Y},
		},
		Valid:   func(in Input) bool { return in[2] < in[0] && in[3] < in[0] },
		Rule:    "the start lies on the board",
		Samples: []Sample{{Input{3, 2, 0, 0}, "0.0625"}, {Input{1, 0, 0, 0}, "1"}},
		Bind: func(in Input) Walks {
			return Walks{Layout: board(in[0], in[0], horsewalk.Knight()), From: at(in[2], in[3]), Steps: in[1]}
		},
		Answer: Chance,
		ByRows: true,
	}
}

func knightDialer() *Problem {
	// A telephone has four rows of three keys, and no digit on either side of the 0.
	keys := board(4, 3, horsewalk.Knight())
	keys.Holes = []horsewalk.Point{{X: 3, Y: 0}, {X: 3, Y: 2}}
	return &Problem{
		Name:     "leetcode-935",
		Title:    "Knight Dialer",
		Function: "knightDialer",
		Params:   []Param{{Name: "n", Min: 1, Max: 5000, Role: Steps, Size: true}},
		Samples:  []Sample{{Input{2}, "20"}, {Input{1}, "10"}, {Input{3131}, "136006598"}},
		Bind:     func(in Input) Walks { return Walks{Layout: keys, Steps: in[0] - 1} },
		Mod:      usualModulus,
		ByRows:   true,
	}
}

func pawn() *Problem {
	return &Problem{
		Name:  "luogu-p1002",
		Title: "the pawn that avoids a horse",
		Params: []Param{
			{Name: "n", Min: 1, Max: 20, Role: Width, Size: true},
			{Name: "m", Min: 1, Max: 20, Role: Height, Size: true},
			{Name: "hx", Max: 20, Role: X},
			{Name: "hy", Max: 20, Role: Y},
		},
		Valid: func(in Input) bool {
			n, m, hx, hy := in[0], in[1], in[2], in[3]
			barsStart := hx+hy == 0 || hx*hy == 2
			onTarget := hx == n && hy == m
			return !barsStart && !onTarget
		},
		Rule:    "the horse neither bars the start nor stands on the target",
		Samples: []Sample{{Input{6, 6, 3, 3}, "6"}},
		Bind: func(in Input) Walks {
			walks := cornerToCorner(in[0], in[1], rightAndDown())
			walks.Enemies = at(in[2], in[3])
			return walks
		},
		ByRows: true,
	}
}

func horseToTheRight() *Problem {
	return &Problem{
		Name:  "luogu-p1644",
		Title: "the horse that jumps only to the right",
		Params: []Param{
			{Name: "n", Min: 1, Max: 18, Role: Height},
			{Name: "m", Min: 1, Max: 18, Role: Width, Size: true},
		},
		Samples: []Sample{{Input{4, 8}, "37"}},
		Bind: func(in Input) Walks {
			piece := horsewalk.Custom(horsewalk.Pt(1, -2), horsewalk.Pt(1, 2), horsewalk.Pt(2, -1), horsewalk.Pt(2, 1))
			return cornerToCorner(in[1], in[0], piece)
		},
	}
}

func farKnight() *Problem {
	return &Problem{
		Name:  "abc145-d",
		Title: "the knight with two moves",
		Params: []Param{
			{Name: "X", Min: 1, Max: 1e6, Role: Width, Size: true},
			{Name: "Y", Min: 1, Max: 1e6, Role: Height, Size: true},
		},
		Samples: []Sample{{Input{3, 3}, "2"}, {Input{2, 2}, "0"}, {Input{999999, 999999}, "151840682"}},
		Bind: func(in Input) Walks {
			return cornerToCorner(in[0], in[1], horsewalk.Custom(horsewalk.Pt(1, 2), horsewalk.Pt(2, 1)))
		},
		Mod: usualModulus,
	}
}

func at(x, y int64) []horsewalk.Point { return []horsewalk.Point{{X: int(x), Y: int(y)}} }

func board(width, height int64, piece horsewalk.Piece) horsewalk.Layout {
	return horsewalk.Layout{Width: int(width), Height: int(height), Piece: piece}
}

func rightAndDown() horsewalk.Piece { return horsewalk.Custom(horsewalk.Pt(0, 1), horsewalk.Pt(1, 0)) }

// cornerToCorner returns the walks of any length from 0,0 to x,y on the rectangle that has those corners.
func cornerToCorner(x, y int64, piece horsewalk.Piece) Walks {
	return Walks{Layout: board(x+1, y+1, piece), From: at(0, 0), To: at(x, y), Steps: AnyLength}
}
