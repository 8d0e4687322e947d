package ask

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (j *job) distance(ctx context.Context) error {
	named := len(j.Query.To.List()) > 0
	switch {
	case j.hasInput:
		return j.distanceInput(ctx)
	case j.HasTarget() && (j.format == formatText || j.format == formatJSON):
		return j.leastDistance(ctx)
	case j.Shape.Unbounded() && !named:
		return parse.Errorf("board",
			"an unbounded board has no end of points to list: add %v, or use a board with edges", flagWith("to", "X,Y"))
	case j.format == formatSVG:
		return j.distanceSVG(ctx)
	case named:
		return j.targetsCSV(ctx)
	}
	if err := j.scene().CheckListing(); err != nil {
		return err
	}
	distances, err := j.Board.Distances(ctx, j.Query)
	if err != nil {
		return err
	}
	switch j.format {
	case formatCSV:
		return render.DistancesCSV(j.out, distances.All())
	case formatJSON:
		return render.DistancesJSON(j.out, distances.All())
	default:
		return j.scene().Text(j.out, j.distanceFigure(distances), j.screen())
	}
}

// leastDistance writes the fewest moves from any start to any target.
func (j *job) leastDistance(ctx context.Context) error {
	moves, err := j.Board.Distance(ctx, j.Query)
	if err != nil {
		return err
	}
	form := "%d\n"
	if j.format == formatJSON {
		form = `{"distance":%d}` + "\n"
	}
	if _, err := fmt.Fprintf(j.out, form, moves); err != nil || moves >= 0 || !j.verbose {
		return err
	}
	j.Query.Steps, j.zeroNote = horsewalk.Shortest(), "why -1: %s"
	return nil
}

// targetsCSV writes a row for each target.
func (j *job) targetsCSV(ctx context.Context) (err error) {
	targets := j.Query.To.List()
	q, moves := j.Query, make([]int, len(targets))
	for i, target := range targets {
		q.To = horsewalk.At(target)
		if moves[i], err = j.Board.Distance(ctx, q); err != nil {
			return err
		}
	}
	return render.DistancesCSV(j.out, func(yield func(horsewalk.Point, int) bool) {
		for i, target := range targets {
			if !yield(target, moves[i]) {
				return
			}
		}
	})
}

func (j *job) distanceFigure(distances *horsewalk.Distances) render.Figure {
	return render.Figure{
		Title: message.New("Fewest moves from %v", j.starts()), Extent: j.scene().Extent(), Kind: render.Distances,
		Value: func(p horsewalk.Point) *big.Int { return big.NewInt(int64(distances.At(p))) },
	}
}

// distanceSVG draws the distances of all the points, if the board has edges, and one shortest route to the targets.
func (j *job) distanceSVG(ctx context.Context) error {
	if err := render.CheckPicture(j.scene().Extent(), 1); err != nil {
		return err
	}
	route, err := j.shortestRoute(ctx)
	if err != nil {
		return err
	}
	f := render.Figure{Title: message.New("Fewest moves from %v", j.starts()), Extent: j.scene().Extent(route...)}
	if !j.Shape.Unbounded() {
		distances, err := j.Board.Distances(ctx, j.Query)
		if err != nil {
			return err
		}
		f = j.distanceFigure(distances)
	}
	f.Route = route
	if route != nil {
		f.Notes = []message.Text{message.New("A shortest route to %v takes %v.",
			route[len(route)-1], render.Moves(int64(len(route)-1)))}
	} else if len(j.Query.To.List()) > 0 {
		f.Notes = []message.Text{message.New("No walk leads to %v.", j.targets())}
	}
	return j.scene().SVG(j.out, []render.Figure{f}, nil)
}

// shortestRoute returns the first of the shortest walks to the targets, or nil if none is named or reached.
func (j *job) shortestRoute(ctx context.Context) ([]horsewalk.Point, error) {
	if len(j.Query.To.List()) == 0 {
		return nil, nil
	}
	q := j.unreportedQuery()
	q.Steps = horsewalk.Shortest()
	for walk, err := range j.Board.Walks(ctx, q, nil) {
		return slices.Clone(walk), err
	}
	return nil, nil
}
