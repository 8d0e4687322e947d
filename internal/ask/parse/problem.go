package parse

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Problem is a board and a query, as the problem flags describe them.
type Problem struct {
	Board *horsewalk.Board
	Shape Shape
	// HasObstacles tells whether some point is a block or a hole.
	HasObstacles bool

	// Query always has its From. To and Steps are zero if they were not given; so are the limits.
	Query                    horsewalk.Query
	FromAnywhere, ToAnywhere bool

	Pieces Position       // a FEN's pieces, the horse that walks among them; nil without a FEN
	Notes  []message.Text // warnings, for standard error

	hasTarget  bool
	fixedShape bool // a map or a FEN fixes the board, so another --board is no way out
}

// Opener opens the file that --map names.
type Opener = func(name string) (io.ReadCloser, error)

// ReadProblem reads the flags that describe a problem, and leaves the others to the caller. If open is nil, --map is
// refused.
// The error is a [*horsewalk.InputError], a [*horsewalk.LimitError], or that of reading the map's file.
func ReadProblem(flags Flags, open Opener) (*Problem, error) {
	if err := refuseConflicts(flags); err != nil {
		return nil, err
	}
	r := problemReader{Problem: new(Problem), flags: flags, open: open}
	for _, step := range []func() error{
		r.readWork, r.readBoard, r.readPiece, r.readObstacles, r.readStarts, r.readTargets, r.makeBoard, r.makeQuery,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	r.noteRounding()
	return r.Problem, nil
}

// HasTarget reports whether the flags or the map gave a target.
func (p *Problem) HasTarget() bool { return p.hasTarget }

// HasSteps reports whether the flags gave the steps.
func (p *Problem) HasSteps() bool { return p.Query.Steps != horsewalk.Steps{} }

// CheckEnds returns the library's error for starts or targets that it refuses. It blames no flag.
func (p *Problem) CheckEnds(from, to horsewalk.Points) error {
	if err := p.Board.Validate(horsewalk.Query{From: from, To: to}); err != nil {
		return forFlag("", p.suggestSwap(err, fieldPoints{"From": from.List(), "To": to.List()}))
	}
	return nil
}

// fieldPoints holds the points that were given for fields of the library, by the fields' names.
type fieldPoints map[string][]horsewalk.Point

// suggestSwap adds the way out to the library's error, if that is about a point which would fit with its axes swapped.
func (p *Problem) suggestSwap(err error, given fieldPoints) error {
	input, ok := errors.AsType[*horsewalk.InputError](err)
	if !ok {
		return err
	}
	points := given[input.Field]
	i := slices.IndexFunc(points, func(point horsewalk.Point) bool { return !p.Shape.Holds(point) })
	if i < 0 {
		return err
	}
	swapped := horsewalk.Pt(points[i].Y, points[i].X)
	switch {
	case !p.Shape.Holds(swapped):
		return err
	case p.fixedShape:
		return Errorf(input.Field, "%v; on this one, write %v", reason(input, input.Reason), swapped)
	}
	transposed := Shape{p.Shape.Height, p.Shape.Width}
	board := message.Flag{Name: "board", Value: transposed.String()}
	return Errorf(input.Field, "%v: use %v", reason(input, input.Reason), board)
}

// TargetNote returns the warning for a target that is a block or a hole.
func (p *Problem) TargetNote(target horsewalk.Point) message.Text {
	return message.New("the target %s is occupied by a block or a hole, so no walk ends there", p.label(target))
}

// label writes a point with its name, if it has one.
func (p *Problem) label(point horsewalk.Point) string {
	if !p.Shape.HasNames() {
		return point.String()
	}
	return fmt.Sprintf("%v (%s)", point, p.Shape.Name(point))
}

func refuseConflicts(flags Flags) error {
	probability, err := flags.Bool("probability")
	given := func(name string) bool { return flags.Has(name) && (name != "probability" || probability) }
	for _, c := range []struct {
		first, second string
		why           message.Format
	}{
		{"board", "map", "the map gives the board"},
		{"board", "fen", "a FEN is always on the 9x10 board"},
		{"map", "fen", "each gives a whole board"},
		{"piece", "moves", "each gives all the moves"},
		{"input", "to", "each query in the file has its own target"},
		{"input", "steps", "each query in the file has its own steps"},
		{"probability", "mod", "a chance is an exact fraction"},
	} {
		if given(c.first) && given(c.second) {
			return Errorf(c.first, "it cannot be used together with %v, since %v: drop one",
				message.Flag{Name: c.second}, c.why)
		}
	}
	return err
}

// problemReader holds a problem while it is read, a step at a time.
type problemReader struct {
	*Problem
	flags Flags
	open  Opener

	layout          horsewalk.Layout
	starts, targets []horsewalk.Point // the map's, until flags replace them
}

func (r *problemReader) readPiece() (err error) {
	usual := horsewalk.Horse()
	if slices.ContainsFunc(r.flags["board"], func(board string) bool { return keyword(board) == "chess" }) {
		usual = horsewalk.Knight()
	}
	if r.flags.Has("moves") {
		r.layout.Piece, err = single(r.flags, "moves", usual, Moves, samePiece)
	} else {
		r.layout.Piece, err = single(r.flags, "piece", usual, Piece, samePiece)
	}
	return err
}

func (r *problemReader) makeBoard() (err error) {
	r.layout.Width, r.layout.Height, r.layout.Unbounded = r.Shape.Width, r.Shape.Height, r.Shape.Unbounded()
	r.HasObstacles = len(r.layout.Blocks)+len(r.layout.Holes) > 0
	r.Board, err = horsewalk.NewBoard(r.layout)
	if input, ok := errors.AsType[*horsewalk.InputError](err); ok && input.Field == "Piece" {
		return forFlag("moves", err) // nothing else can make a bad piece
	}
	return r.suggestSwap(err, fieldPoints{"Blocks": r.layout.Blocks, "Holes": r.layout.Holes})
}

// makeQuery completes the query, and has the library check it, along with any points that are listed beside "any".
func (r *problemReader) makeQuery() error {
	q := &r.Query
	q.From, q.To = pointSet(r.starts, r.FromAnywhere), pointSet(r.targets, r.ToAnywhere)
	r.hasTarget = r.ToAnywhere || len(r.targets) > 0
	err := r.Board.Validate(*q)
	if err == nil && (r.FromAnywhere || r.ToAnywhere) {
		listed := horsewalk.Query{From: pointSet(r.starts, len(r.starts) == 0), To: pointSet(r.targets, false)}
		err = r.Board.Validate(listed)
	}
	if err != nil {
		return r.suggestSwap(err, fieldPoints{"From": r.starts, "To": r.targets})
	}
	for _, target := range r.targets {
		if !r.Board.IsFree(target) {
			r.Notes = append(r.Notes, r.TargetNote(target))
		}
	}
	return nil
}

// readWork reads the flags that are not about the board.
func (r *problemReader) readWork() error {
	steps, stepsErr := Value(r.flags, "steps", horsewalk.Steps{}, Steps)
	mod, modErr := Value(r.flags, "mod", 0, Modulus)
	maxMemory, memoryErr := Value(r.flags, "max-memory", 0, Size)
	maxTime, timeErr := Value(r.flags, "max-time", 0, Duration)
	method, methodErr := r.flags.Choice("method", option.Choices("count", "method")...)
	r.Query = horsewalk.Query{
		Steps: steps, Mod: mod, MaxMemory: maxMemory, MaxTime: maxTime, Method: horsewalk.Method(method),
	}
	return cmp.Or(stepsErr, modErr, memoryErr, timeErr, methodErr)
}

// noteRounding warns of spreadsheet numbers in the flags that take large ones, whichever command reads them.
func (r *problemReader) noteRounding() {
	for _, name := range slices.Sorted(maps.Keys(r.flags)) {
		kind, _ := option.KindOf(name)
		if kind != option.Number {
			continue
		}
		for number := range strings.SplitSeq(strings.Join(r.flags[name], ".."), "..") {
			note, rounded := RoundingNote(number)
			if rounded {
				r.Notes = append(r.Notes, message.New("%v: %v", message.Flag{Name: name}, note))
			}
		}
	}
}
