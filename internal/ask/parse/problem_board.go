package parse

import (
	"maps"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// The steps of [ReadProblem] that lay out the board and place points on it.

func (r *problemReader) readBoard() (err error) {
	switch {
	case r.flags.Has("map"):
		return r.readMap()
	case r.flags.Has("fen"):
		return r.readFEN()
	}
	r.Shape, err = Value(r.flags, "board", xiangqi(), Board)
	return err
}

func (r *problemReader) readMap() error {
	name, err := r.flags.Text("map")
	if err != nil {
		return err
	}
	if r.open == nil {
		return Errorf("map", "no file can be read here: describe the board with board, block and hole")
	}
	file, err := r.open(name)
	if err != nil {
		return message.Errorf("%v: %v", message.Flag{Name: "map"}, err)
	}
	defer file.Close()
	m, err := readMap(file, r.Query.MaxMemory)
	if err != nil {
		return message.Errorf("%v: %v", message.Flag{Name: "map", Value: QuotePath(name)}, err)
	}
	r.Shape, r.fixedShape = m.Shape, true
	r.layout.Blocks = m.points(blockCell, len(r.flags["block"]))
	r.layout.Holes = m.points(holeCell, len(r.flags["hole"]))
	r.starts, r.targets = m.points(startCell, 0), m.points(targetCell, 0)
	return nil
}

func (r *problemReader) readFEN() (err error) {
	if r.Pieces, err = single(r.flags, "fen", nil, FEN, maps.Equal); err != nil {
		return err
	}
	r.Shape, r.fixedShape = xiangqi(), true
	for _, text := range r.flags["fen"] {
		ignored := splitFEN(text).ignored()
		if ignored != "" {
			r.Notes = append(r.Notes, message.New(
				"the FEN's %s is ignored: to play moves, write them as in \"moves h2e2 h9g7\"", quote(ignored, 200)))
		}
	}
	if r.Pieces.upsideDown() {
		r.Notes = append(r.Notes, message.New(
			"the FEN looks upside down, and is read as written: "+
				"Black's back rank, rank 9, should come first, with Red in upper case"))
	}
	return nil
}

func (r *problemReader) readObstacles() error {
	blocks, err := r.points("block", r.flags["block"])
	if err != nil {
		return err
	}
	holes, err := r.points("hole", r.flags["hole"])
	r.layout.Blocks, r.layout.Holes = append(r.layout.Blocks, blocks...), append(r.layout.Holes, holes...)
	return err
}

// points reads a flag's values as points, and returns them sorted and without repeats.
func (r *problemReader) points(flag string, values []string) ([]horsewalk.Point, error) {
	points := make([]horsewalk.Point, len(values))
	for i, text := range values {
		var err error
		points[i], err = r.Shape.Point(text)
		if err != nil && len(splitMoves(text)) > 1 && strings.Count(text, ",") != 1 {
			err = message.Errorf("%v; for several points, repeat %v", err, message.Flag{Name: flag})
		}
		if err != nil {
			return nil, forFlag(flag, err)
		}
	}
	return horsewalk.At(points...).List(), nil
}

// ends reads --from or --to. If the flag was not given, the points are those drawn on the map.
func (r *problemReader) ends(flag string, drawn []horsewalk.Point) (_ []horsewalk.Point, anywhere bool, _ error) {
	if !r.flags.Has(flag) {
		return drawn, false, nil
	}
	values := slices.DeleteFunc(slices.Clone(r.flags[flag]), func(text string) bool { return keyword(text) == "any" })
	points, err := r.points(flag, values)
	return points, len(values) < len(r.flags[flag]), err
}

func (r *problemReader) readStarts() (err error) {
	r.starts, r.FromAnywhere, err = r.ends("from", r.starts)
	switch {
	case err != nil:
		return err
	case r.Pieces != nil:
		return r.chooseStartHorse()
	case len(r.starts) == 0 && !r.FromAnywhere:
		r.starts = []horsewalk.Point{{}}
	}
	return nil
}

// chooseStartHorse settles which horse of a position walks, and makes blocks of all the other pieces.
func (r *problemReader) chooseStartHorse() error {
	horses := r.Pieces.Horses()
	switch {
	case r.FromAnywhere || len(r.starts) > 1:
		return Errorf("from", "a FEN takes one start, since the other horses stand still: %v", adviseOnStart(horses))
	case len(r.starts) == 0 && len(horses) != 1:
		return Errorf("fen", "the position has %d horses: %v", len(horses), adviseOnStart(horses))
	case len(r.starts) == 0:
		r.starts = horses
	}
	start := r.starts[0]
	piece, occupied := r.Pieces[start]
	if occupied && !slices.Contains(horses, start) {
		return Errorf("from", "the piece on %s is %c, not a horse: %v", r.label(start), piece, adviseOnStart(horses))
	}
	for point := range r.Pieces {
		if point != start {
			r.layout.Blocks = append(r.layout.Blocks, point)
		}
	}
	return nil
}

func adviseOnStart(horses []horsewalk.Point) message.Text {
	from := message.Flag{Name: "from"}
	if len(horses) == 0 {
		return message.New("place one on an empty point with %v", from)
	}
	names := make([]string, len(horses))
	for i, horse := range horses {
		names[i] = xiangqi().Name(horse)
	}
	return message.New("set %v to %v, or to an empty point to place a horse on", from, message.Or(names...))
}

func (r *problemReader) readTargets() (err error) {
	r.targets, r.ToAnywhere, err = r.ends("to", r.targets)
	return err
}

func pointSet(points []horsewalk.Point, anywhere bool) horsewalk.Points {
	switch {
	case anywhere:
		return horsewalk.Anywhere()
	case len(points) > 0:
		return horsewalk.At(points...)
	}
	return horsewalk.Points{}
}
