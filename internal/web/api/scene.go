package api

import (
	"context"
	"math/big"
	"slices"
	"sync"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// scene is all that the page draws for one state, apart from the [cost]. It comes in one reply, so that the page
// changes at once or not at all.
type scene struct {
	Width   int           `json:"width"`
	Height  int           `json:"height"`
	From    pair          `json:"from"`
	Piece   string        `json:"piece"` // its name, or "custom"
	Moves   []pair        `json:"moves"`
	Blocks  []pair        `json:"blocks"` // apart from the pieces
	Holes   []pair        `json:"holes"`
	Pieces  []placedPiece `json:"pieces"`  // a FEN's, the horse that walks among them
	Hobbled []hobbledMove `json:"hobbled"` // the moves that would be legal but for a block on their leg
	Notes   []wordings    `json:"notes"`

	Answer   cell      `json:"answer"`
	Distance int       `json:"distance"`
	Walk     []pair    `json:"walk"`           // empty unless the parameter walk asks for one
	Tree     *callTree `json:"tree,omitempty"` // if the parameter view is "calls"
	Command  string    `json:"command"`        // it prints the same count, or the same walk
}

type pair [2]int

type placedPiece struct {
	Point  pair   `json:"point"`
	Letter string `json:"letter"`
}

type hobbledMove struct {
	From pair `json:"from"`
	Leg  pair `json:"leg"`
	To   pair `json:"to"`
}

// cell is a place in the table, with its layer and the layer before. A layer lists each free point's "x,y" and count.
type cell struct {
	Point   pair        `json:"point"`
	Steps   int64       `json:"steps"`
	Sources []pair      `json:"sources"` // the points whose counts in the layer before sum to this one's
	Layer   [][2]string `json:"layer"`
	Before  [][2]string `json:"before"`
}

func newScene(ctx context.Context, p *problem) (*scene, error) {
	s := &scene{
		Width: p.layout.Width, Height: p.layout.Height, From: pairOf(p.from), Piece: pieceName(p.layout.Piece), Moves: pairs(p.moves),
		Blocks: []pair{}, Holes: []pair{}, Pieces: []placedPiece{}, Hobbled: []hobbledMove{}, Notes: []wordings{},
	}
	for _, point := range p.points() {
		s.addPoint(p, point)
	}
	for _, note := range p.Notes {
		s.Notes = append(s.Notes, wordForPage(note))
	}
	s.Answer = p.newCell(p.to, p.steps)

	view, err := p.flags.Choice("view", "table", "calls")
	if err != nil {
		return nil, err
	}
	var tree *treeBuilder
	if view == "calls" {
		tree, err = newCallTree(ctx, p)
		if err != nil {
			return nil, err
		}
		s.Tree = &tree.callTree
	}
	if err := s.fillCounts(ctx, p, tree); err != nil {
		return nil, err
	}

	if s.Distance, err = p.Board.Distance(ctx, p.Query); err != nil {
		return nil, err
	}
	walk, err := p.readWalk()
	if err != nil {
		return nil, err
	}
	if s.Walk, err = p.walk(ctx, walk, s.Distance); err != nil {
		return nil, err
	}
	s.Command = s.commandLine(p, walk)
	return s, nil
}

// customPiece stands for the name of a piece that has none.
const customPiece = "custom"

func pieceName(piece horsewalk.Piece) string {
	knightMove := horsewalk.Pt(1, 2)
	_, hasLegs := piece.Leg(knightMove)
	for _, name := range option.Choices("count", "piece") {
		named, _ := parse.Piece(name)
		if _, namedHasLegs := named.Leg(knightMove); hasLegs == namedHasLegs && slices.Equal(piece.Moves(), named.Moves()) {
			return name
		}
	}
	return customPiece
}

// addPoint lists what stands on a point, and the hobbled moves from it.
func (s *scene) addPoint(p *problem, point horsewalk.Point) {
	letter, hasPiece := p.Pieces[point]
	if hasPiece {
		s.Pieces = append(s.Pieces, placedPiece{pairOf(point), string(letter)})
	}
	switch {
	case p.Board.IsFree(point):
		for _, move := range p.moves {
			to := horsewalk.Pt(point.X+move.X, point.Y+move.Y)
			if leg, hobbled := p.Board.Hobbled(point, to); hobbled && p.Board.IsFree(to) {
				s.Hobbled = append(s.Hobbled, hobbledMove{From: pairOf(point), Leg: pairOf(leg), To: pairOf(to)})
			}
		}
	case !slices.Contains(p.layout.Blocks, point):
		s.Holes = append(s.Holes, pairOf(point))
	case !hasPiece:
		s.Blocks = append(s.Blocks, pairOf(point))
	}
}

func (p *problem) newCell(point horsewalk.Point, steps int64) cell {
	sources := pairs(p.Board.Sources(point))
	return cell{Point: pairOf(point), Steps: steps, Sources: sources, Before: [][2]string{}}
}

// fillCounts reads every count of the scene from one run of the table, so that the library's estimate of that run
// is the estimate of the whole scene. The tree may be nil.
func (s *scene) fillCounts(ctx context.Context, p *problem, tree *treeBuilder) error {
	cells, first := []*cell{&s.Answer}, p.steps-1
	if tree != nil {
		cells = append(cells, &tree.Cell)
		first = min(tree.lowestSteps(), tree.Cell.Steps-1)
	}
	return p.eachLayer(ctx, []horsewalk.Point{p.from}, first, p.steps, func(layer *horsewalk.Layer) bool {
		// Writing long counts in decimal is slow, so the cells that need the same layer share it.
		listed := sync.OnceValue(func() [][2]string { return listCounts(layer) })
		for _, c := range cells {
			switch layer.Steps() {
			case c.Steps:
				c.Layer = listed()
			case c.Steps - 1:
				c.Before = listed()
			}
		}
		if tree != nil {
			tree.fillValues(layer)
		}
		return true
	})
}

func listCounts(layer *horsewalk.Layer) (counts [][2]string) {
	for point, count := range layer.All() {
		counts = append(counts, [2]string{point.String(), decimal(count)})
	}
	return counts
}

func decimal(n *big.Int) string { return string(horsewalk.AppendDecimal(nil, n)) }

func pairOf(p horsewalk.Point) pair { return pair{p.X, p.Y} }

func pairs(points []horsewalk.Point) []pair {
	list := make([]pair, len(points))
	for i, p := range points {
		list[i] = pairOf(p)
	}
	return list
}
