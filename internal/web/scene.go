package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/parse"
)

// What the page can draw. The API has no such bounds.
const (
	maxSide  = 40
	maxSteps = 1_000_000
)

// scene is a problem as the server has read it, so that the page needs no parser and no rules of its own.
// It is private to the page, and may change with it.
type scene struct {
	Width   int           `json:"width"`
	Height  int           `json:"height"`
	Steps   int64         `json:"steps"`
	From    pair          `json:"from"`
	To      pair          `json:"to"`
	Moves   []pair        `json:"moves"`
	Sources []pair        `json:"sources"` // the points that feed the target
	Blocks  []pair        `json:"blocks"`  // apart from the pieces
	Holes   []pair        `json:"holes"`
	Pieces  []placedPiece `json:"pieces"`  // a FEN's, the horse that walks among them
	Hobbled []hobbledMove `json:"hobbled"` // the moves that would be legal but for a block on their leg

	// Untried lists free points by how many of their moves are hobbled, wherever those would land, if any are.
	// Recursion makes a call for every other move.
	Untried map[int][]pair `json:"untried"`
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

// serveScene sends even a refusal with status 200. A slip in a form is routine, and a browser logs any other as an error.
func (h *handler) serveScene(w http.ResponseWriter, r *http.Request) {
	reply, err := h.run(r, func(_ context.Context, flags parse.Flags, out io.Writer) error {
		problem, err := readScene(flags)
		if err != nil {
			return err
		}
		return json.NewEncoder(out).Encode(newScene(problem))
	})
	if err != nil {
		_, body := h.explain(err)
		h.sendRefusal(w, http.StatusOK, body)
		return
	}
	defer h.unsent.giveBack(reply)
	h.send(w, http.StatusOK, jsonType, reply)
}

// readScene reads a problem that the page can draw, and fills in the start, the target and the steps if they are missing.
func readScene(flags parse.Flags) (*parse.Problem, error) {
	if err := checkSize(flags); err != nil {
		return nil, err
	}
	k, err := flags.Int("steps", 10, 0, maxSteps)
	if err != nil {
		return nil, err
	}
	if position, _ := flags.Text("fen"); position != "" && !flags.Has("from") {
		if pieces, err := parse.FEN(position); err == nil { // ReadProblem words the error
			flags["from"] = []string{firstHorse(pieces).String()}
		}
	}
	p, err := parse.ReadProblem(flags, nil)
	if err != nil {
		return nil, err
	}
	p.Query.Steps = horsewalk.Exactly(k)
	if !p.HasTarget() {
		p.Query.To = horsewalk.At(horsewalk.Point{X: min(7, p.Shape.Width-1), Y: min(7, p.Shape.Height-1)})
	}
	switch {
	case len(p.Query.From.List()) != 1:
		return nil, parse.Errorf("from", "the page shows one start: give one point, or run the horsewalk command")
	case len(p.Query.To.List()) != 1:
		return nil, parse.Errorf("to", "the page shows one target: give one point, or run the horsewalk command")
	}
	return p, nil
}

func checkSize(flags parse.Flags) error {
	for _, text := range flags["board"] {
		shape, err := parse.Board(text)
		_, tooLarge := errors.AsType[*horsewalk.LimitError](err)
		if tooLarge || err == nil && (shape.Unbounded() || max(shape.Width, shape.Height) > maxSide) {
			return parse.Errorf("board", "%s is too large for the page, which draws up to %dx%d: run the horsewalk command",
				parse.Quote(text), maxSide, maxSide)
		}
	}
	return nil
}

// firstHorse picks a position's horse, Red's before Black's, or else an empty point near Red's corner.
func firstHorse(pieces parse.Position) horsewalk.Point {
	if horses := pieces.Horses(); len(horses) > 0 {
		red := slices.IndexFunc(horses, func(p horsewalk.Point) bool { return unicode.IsUpper(pieces[p]) })
		return horses[max(red, 0)]
	}
	const files, ranks = 9, 10
	for i := range files * ranks {
		if p := (horsewalk.Point{X: i % files, Y: i / files}); pieces[p] == 0 {
			return p
		}
	}
	return horsewalk.Point{}
}

func newScene(p *parse.Problem) scene {
	layout, to := p.Board.Layout(), p.Query.To.List()[0]
	s := scene{
		Width: layout.Width, Height: layout.Height,
		From: pairOf(p.Query.From.List()[0]), To: pairOf(to),
		Moves: pairs(layout.Piece.Moves()), Sources: pairs(p.Board.Sources(to)),
		Blocks: []pair{}, Holes: []pair{}, Pieces: []placedPiece{}, Hobbled: []hobbledMove{}, Untried: map[int][]pair{},
	}
	s.Steps, _, _ = p.Query.Steps.Range()
	blocked := map[horsewalk.Point]bool{}
	for _, block := range layout.Blocks {
		blocked[block] = true
	}
	for i := range s.Width * s.Height {
		point := horsewalk.Point{X: i / s.Height, Y: i % s.Height}
		letter, hasPiece := p.Pieces[point]
		if hasPiece {
			s.Pieces = append(s.Pieces, placedPiece{pairOf(point), string(letter)})
		}
		switch {
		case p.Board.IsFree(point):
			s.addHobbled(point, p.Board, layout.Piece, blocked)
		case !blocked[point]:
			s.Holes = append(s.Holes, pairOf(point))
		case !hasPiece:
			s.Blocks = append(s.Blocks, pairOf(point))
		}
	}
	return s
}

func (s *scene) addHobbled(from horsewalk.Point, board *horsewalk.Board, piece horsewalk.Piece, blocked map[horsewalk.Point]bool) {
	by := func(step horsewalk.Point) horsewalk.Point {
		return horsewalk.Point{X: from.X + step.X, Y: from.Y + step.Y}
	}
	untried := 0
	for _, move := range piece.Moves() {
		leg, hasLeg := piece.Leg(move)
		if !hasLeg || !blocked[by(leg)] {
			continue
		}
		untried++
		if board.IsFree(by(move)) {
			s.Hobbled = append(s.Hobbled, hobbledMove{From: pairOf(from), Leg: pairOf(by(leg)), To: pairOf(by(move))})
		}
	}
	if untried > 0 {
		s.Untried[untried] = append(s.Untried[untried], pairOf(from))
	}
}

func pairOf(p horsewalk.Point) pair { return pair{p.X, p.Y} }

func pairs(points []horsewalk.Point) []pair {
	list := make([]pair, len(points))
	for i, p := range points {
		list[i] = pairOf(p)
	}
	return list
}
