package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"math/big"
	"slices"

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

func newScene(ctx context.Context, p *problem) (s *scene, err error) {
	s = &scene{
		Width: p.layout.Width, Height: p.layout.Height, From: pairOf(p.from), Piece: pieceName(p.layout.Piece), Moves: pairs(p.moves),
		Blocks: []pair{}, Holes: []pair{}, Pieces: []placedPiece{}, Hobbled: []hobbledMove{}, Notes: []wordings{},
	}
	for _, point := range p.points() {
		s.addPoint(p, point)
	}
	for _, note := range p.Notes {
		s.Notes = append(s.Notes, wordForPage(note))
	}
	if s.Answer, err = p.cell(ctx, p.to, p.steps); err != nil {
		return nil, err
	}
	if s.Distance, err = p.Board.Distance(ctx, p.Query); err != nil {
		return nil, err
	}
	if s.Walk, err = p.walk(ctx, s.Distance); err != nil {
		return nil, blamed{err, "walk"}
	}
	view, err := p.flags.Choice("view", "table", "calls")
	if view != "calls" {
		return s, err
	}
	if s.Tree, err = newCallTree(ctx, p); err != nil {
		return nil, blamed{err, "view"}
	}
	return s, nil
}

func pieceName(piece horsewalk.Piece) string {
	knightMove := horsewalk.Pt(1, 2)
	_, hasLegs := piece.Leg(knightMove)
	for _, name := range option.Choices("count", "piece") {
		named, _ := parse.Piece(name)
		if _, namedHasLegs := named.Leg(knightMove); hasLegs == namedHasLegs && slices.Equal(piece.Moves(), named.Moves()) {
			return name
		}
	}
	return "custom"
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

func (p *problem) cell(ctx context.Context, point horsewalk.Point, steps int64) (cell, error) {
	c := cell{Point: pairOf(point), Steps: steps, Sources: pairs(p.Board.Sources(point)), Layer: [][2]string{}}
	err := p.eachLayer(ctx, []horsewalk.Point{p.from}, steps-1, steps, func(layer *horsewalk.Layer) bool {
		c.Before, c.Layer = c.Layer, nil
		for point, count := range layer.All() {
			c.Layer = append(c.Layer, [2]string{point.String(), decimal(count)})
		}
		return true
	})
	return c, err
}

// walk draws the walk that the parameters walk and seed name. It asks the command walks, so that the command line
// which the page shows prints the same one.
func (p *problem) walk(ctx context.Context, distance int) ([]pair, error) {
	kind, err := p.flags.Text("walk")
	switch {
	case kind == "":
		return []pair{}, err
	case distance < 0:
		return nil, parse.Errorf("walk", "no walk reaches the target")
	}
	seed, err := p.flags.Text("seed")
	if err != nil {
		return nil, err
	}
	flags := maps.Clone(p.flags)
	for _, own := range []string{"walk", "view", "remember", "call", "open"} {
		delete(flags, own)
	}
	flags["to"], flags["steps"] = []string{p.to.String()}, []string{p.Query.Steps.String()}
	flags["sample"], flags["seed"] = []string{"1"}, []string{cmp.Or(seed, "0")}
	if kind == "shortest" {
		flags["steps"] = []string{kind}
	}
	var line bytes.Buffer
	if err := commandRoute("walks")(ctx, flags, &line); err != nil {
		return nil, err
	}
	if line.Len() == 0 {
		return nil, parse.Errorf("walk", "no walk ends on the target at k = %d: choose another k, or a shortest walk", p.steps)
	}
	var drawn struct{ Walk []pair }
	err = json.Unmarshal(line.Bytes(), &drawn)
	return drawn.Walk, err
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
