package api

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// What the page can draw. The routes under /api/ have no such bounds.
const (
	maxSide  = 40
	maxSteps = 1_000_000
)

// The size of the Xiangqi board, which every FEN describes.
const xiangqiFiles, xiangqiRanks = 9, 10

// problem is one that the page can draw: a small board, one start, one target and one length.
type problem struct {
	*parse.Problem
	flags    parse.Flags
	layout   horsewalk.Layout
	moves    []horsewalk.Point
	from, to horsewalk.Point
	steps    int64 // maxSteps+1 stands for any greater number
}

// readProblem fills in the start, the target and the steps if they are missing.
func readProblem(ctx context.Context, flags parse.Flags) (*problem, error) {
	if err := checkSize(flags); err != nil {
		return nil, err
	}
	k, err := readSteps(flags)
	if err != nil {
		return nil, err
	}
	delete(flags, "steps")
	if position, _ := flags.Text("fen"); position != "" && !flags.Has("from") {
		if pieces, err := parse.FEN(position); err == nil { // ReadProblem words the error
			flags["from"] = []string{firstHorse(pieces).String()}
		}
	}
	p, err := parse.ReadProblem(flags, nil)
	if err != nil {
		return nil, findFault(ctx, flags)
	}
	p.Query.Steps = horsewalk.Exactly(k)
	if !p.HasTarget() {
		p.Query.To = horsewalk.At(horsewalk.Pt(min(7, p.Shape.Width-1), min(7, p.Shape.Height-1)))
	}
	starts, targets := p.Query.From.List(), p.Query.To.List()
	switch {
	case len(starts) != 1:
		return nil, parse.Errorf("from", "the page shows one start: give one point, or run the horsewalk command")
	case len(targets) != 1:
		return nil, parse.Errorf("to", "the page shows one target: give one point, or run the horsewalk command")
	}
	layout := p.Board.Layout()
	return &problem{
		Problem: p, flags: flags, layout: layout, moves: layout.Piece.Moves(),
		from: starts[0], to: targets[0], steps: k,
	}, nil
}

// readSteps takes a k of any size, so that one which is too large gets the same advice as any other.
func readSteps(flags parse.Flags) (int64, error) {
	k, err := flags.Number("steps")
	switch {
	case err != nil:
		return 0, err
	case k == nil:
		return 10, nil
	case k.Sign() < 0:
		return 0, parse.Errorf("steps", "%s is negative: give 0 moves or more", parse.Quote(flags["steps"][0]))
	case !k.IsInt64() || k.Int64() > maxSteps:
		return maxSteps + 1, nil
	}
	return k.Int64(), nil
}

// findFault returns the error of flags that cannot be read as a problem, blamed on as little of them as it can be.
// If they can be read without their blocks and holes, each of those is tried alone. So a block on the start is blamed
// on the block, since a link may name no start to leave out.
func findFault(ctx context.Context, flags parse.Flags) error {
	trial := maps.Clone(flags)
	delete(trial, "block")
	delete(trial, "hole")
	if _, err := parse.ReadProblem(trial, nil); err != nil {
		return blamed{error: err, parameter: "moves"} // their number is the one limit that is left to pass
	}
	for _, name := range []string{"block", "hole"} {
		fault := blamed{parameter: name}
		for _, value := range flags[name] {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			trial[name] = []string{value}
			if _, err := parse.ReadProblem(trial, nil); err != nil {
				fault.error = cmp.Or(fault.error, err)
				fault.values = append(fault.values, value)
			}
		}
		if fault.error != nil {
			return fault
		}
		delete(trial, name)
	}
	_, err := parse.ReadProblem(flags, nil)
	return err
}

// checkSize looks at the sides alone, since their product may not fit an int.
func checkSize(flags parse.Flags) error {
	for _, text := range flags["board"] {
		shape, err := parse.Board(text)
		_, tooLarge := errors.AsType[*horsewalk.LimitError](err)
		if tooLarge || err == nil && (shape.Unbounded() || max(shape.Width, shape.Height) > maxSide) {
			return parse.Errorf("board",
				"%s is too large for the page, which draws up to %dx%d: run the horsewalk command",
				parse.Quote(text), maxSide, maxSide)
		}
		if err != nil { // the usual advice includes the unbounded board
			return parse.Errorf("board", "%s is not a size: write the width and the height, as in 10x9, each from 1 to %d",
				parse.Quote(text), maxSide)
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
	for i := range xiangqiFiles * xiangqiRanks {
		p := horsewalk.Pt(i%xiangqiFiles, i/xiangqiFiles)
		if pieces[p] == 0 {
			return p
		}
	}
	return horsewalk.Point{}
}

// points lists the board's points, sorted by x and then y.
func (p *problem) points() []horsewalk.Point {
	points := make([]horsewalk.Point, p.layout.Width*p.layout.Height)
	for i := range points {
		points[i] = horsewalk.Pt(i/p.layout.Height, i%p.layout.Height)
	}
	return points
}

// eachLayer visits the layers first to last of the table of walks from some starts, for as long as visit returns true.
func (p *problem) eachLayer(
	ctx context.Context, starts []horsewalk.Point, first, last int64, visit func(*horsewalk.Layer) bool,
) error {
	q := p.Query
	q.From, q.Steps = horsewalk.At(starts...), horsewalk.Between(max(first, 0), last)
	for layer, err := range p.Board.Table(ctx, q) {
		if err != nil || !visit(layer) {
			return err
		}
	}
	return nil
}
