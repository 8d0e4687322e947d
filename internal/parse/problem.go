package parse

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk"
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

	Pieces Position // a FEN's pieces, the horse that walks among them; nil without a FEN
	Notes  []string // warnings, for standard error

	hasTarget bool
	drawn     bool // a map or a FEN fixes the board, so another --board is no way out
}

// Opener opens the file that --map names.
type Opener = func(name string) (io.ReadCloser, error)

// ProblemFlags lists the flags that [ReadProblem] reads.
func ProblemFlags() []string {
	return []string{"board", "from", "to", "steps", "mod", "piece", "moves", "block", "hole", "map", "fen", "method", "max-memory", "max-time"}
}

// MethodNames lists the values of --method, the default first.
func MethodNames() []string {
	return []string{string(horsewalk.MethodAuto), string(horsewalk.MethodRecursion), string(horsewalk.MethodTable), string(horsewalk.MethodJump)}
}

// ReadProblem reads the [ProblemFlags], and leaves other flags to the caller. If open is nil, --map is refused.
// The error is a [*horsewalk.InputError], a [*horsewalk.LimitError], or that of reading the map's file.
func ReadProblem(flags Flags, open Opener) (*Problem, error) {
	if err := refuseConflicts(flags); err != nil {
		return nil, err
	}
	r := problemReader{Problem: new(Problem), flags: flags, open: open}
	for _, step := range []func() error{
		r.readBoard, r.readPiece, r.readObstacles, r.readStarts, r.makeBoard, r.checkStarts, r.readTargets, r.readWork,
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

// CheckPoint returns an error if a point is off the board. The role, such as "target", is what the error calls it.
func (p *Problem) CheckPoint(role string, point horsewalk.Point) error {
	if p.Shape.Holds(point) {
		return nil
	}
	hint := ""
	if swapped := (horsewalk.Point{X: point.Y, Y: point.X}); p.Shape.Holds(swapped) {
		transposed := Shape{p.Shape.Height, p.Shape.Width}
		hint = fmt.Sprintf("; if your axes are swapped, use --board %v", transposed)
		if p.drawn {
			hint = fmt.Sprintf("; if your axes are swapped, as on a %v board, write %v", transposed, swapped)
		}
	}
	return fmt.Errorf("the %s %v is off the %v board, where x runs from 0 to %d and y from 0 to %d%s",
		role, point, p.Shape, p.Shape.Width-1, p.Shape.Height-1, hint)
}

// TargetNote returns a warning if a target on the board is a block or a hole, and else "".
func (p *Problem) TargetNote(target horsewalk.Point) string {
	if p.Board.IsFree(target) {
		return ""
	}
	return fmt.Sprintf("the target %s is occupied by a block or a hole, so no walk ends there", p.label(target))
}

// label writes a point with its name, if it has one.
func (p *Problem) label(point horsewalk.Point) string {
	if !p.Shape.HasNames() {
		return point.String()
	}
	return fmt.Sprintf("%v (%s)", point, p.Shape.Name(point))
}

func refuseConflicts(flags Flags) error {
	for _, c := range []struct{ first, second, why string }{
		{"board", "map", "the map gives the board"},
		{"board", "fen", "a FEN is always on the 9x10 board"},
		{"map", "fen", "each gives a whole board"},
		{"piece", "moves", "each gives all the moves"},
		{"input", "to", "each query in the file has its own target"},
		{"input", "steps", "each query in the file has its own steps"},
	} {
		if flags.Has(c.first) && flags.Has(c.second) {
			return Errorf(c.first, "--%s and --%s cannot be used together, since %s: drop one", c.first, c.second, c.why)
		}
	}
	probability, err := flags.Bool("probability")
	if probability && flags.Has("mod") {
		return Errorf("probability", "--probability and --mod cannot be used together, since a chance is an exact fraction: drop one")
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
	return err
}

// readWork reads the flags that are not about the board.
func (r *problemReader) readWork() (err error) {
	q := &r.Query
	if q.Steps, err = Value(r.flags, "steps", horsewalk.Steps{}, Steps); err != nil {
		return err
	}
	if q.Mod, err = Value(r.flags, "mod", 0, Modulus); err != nil {
		return err
	}
	if q.MaxMemory, err = Value(r.flags, "max-memory", 0, Size); err != nil {
		return err
	}
	if q.MaxTime, err = Value(r.flags, "max-time", 0, Duration); err != nil {
		return err
	}
	method, err := r.flags.Choice("method", MethodNames()...)
	if q.Method = horsewalk.Method(method); q.Method == horsewalk.MethodJump && r.Shape.Unbounded() {
		return Errorf("method", "--method jump needs a recurrence, and an unbounded board has none: use auto or table, or a board with edges")
	}
	return err
}

// noteRounding warns of spreadsheet numbers in the flags that take large ones, whichever command reads them.
func (r *problemReader) noteRounding() {
	for _, name := range []string{"steps", "mod", "skip", "limit", "sample", "seed", "stride", "offset"} {
		for _, value := range r.flags[name] {
			for number := range strings.SplitSeq(value, "..") {
				if note := RoundingNote(number); note != "" {
					r.Notes = append(r.Notes, "--"+name+": "+note)
				}
			}
		}
	}
}
