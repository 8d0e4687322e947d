package ask

import (
	"context"
	"io"
	"math/big"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

// maxDrawnSums is how many targets a drawn table explains. JSON has them all.
const maxDrawnSums = 8

// layerFunc gets a layer of the table, with the sums that make its counts at the targets.
type layerFunc func(*horsewalk.Layer, []render.Sum) error

func (j *job) table(ctx context.Context) error {
	if err := j.needSteps("4"); err != nil {
		return err
	}
	if err := j.scene().CheckListing(); err != nil && j.listsPoints() {
		return err
	}
	_, _, isRange := j.Query.Steps.Range()
	if !isRange {
		if !j.HasTarget() {
			return parse.Errorf("steps", "%q speaks of the walks to a target: add %v, or give a number of moves",
				j.Query.Steps, flagWith("to", "X,Y"))
		}
		lengths, err := j.Board.Lengths(ctx, j.unreportedQuery())
		if err != nil {
			return err
		}
		j.Query.Steps = lengths
		if !j.HasSteps() {
			return j.noTable()
		}
	}
	switch j.format {
	case formatCSV:
		return j.tableCSV(ctx)
	case formatJSON:
		return j.eachLayer(ctx, j.Query.To.List(), func(layer *horsewalk.Layer, sums []render.Sum) error {
			return render.LayerJSON(j.out, layer.Steps(), layer.Decimals(), sums)
		})
	case formatSVG:
		return j.tableSVG(ctx)
	default:
		return j.tableText(ctx)
	}
}

// listsPoints reports whether the table is written with every digit of every point, and not drawn.
func (j *job) listsPoints() bool { return j.format == formatCSV || j.format == formatJSON }

func (j *job) noTable() error {
	j.note("no walk leads from %v to %v, so there is no layer to show", j.starts(), j.targets())
	switch j.format {
	case formatCSV:
		return j.write([]byte(render.TableHeader))
	case formatSVG:
		return j.drawNoWalk()
	}
	return nil
}

// eachLayer visits the layers that were asked for. To explain their counts at the targets, it starts one layer early.
func (j *job) eachLayer(ctx context.Context, targets []horsewalk.Point, visit layerFunc) error {
	q := j.Query
	first, last, _ := q.Steps.Range()
	if len(targets) > 0 && first > 0 {
		q.Steps = horsewalk.Between(first-1, last)
	}
	sums := j.sumsWithoutCounts(targets)
	table := j.Board.Table
	if j.listsPoints() {
		table = j.Board.TableDecimal
	}
	var before *horsewalk.Layer
	for layer, err := range table(ctx, q) {
		if err != nil {
			return err
		}
		if layer.Steps() >= first {
			if err := visit(layer, withCounts(sums, before, layer)); err != nil {
				return err
			}
		}
		if len(targets) > 0 {
			before = layer
		}
	}
	return nil
}

func (j *job) tableCSV(ctx context.Context) error {
	header := render.TableHeader // it goes out with the first layer, so a refusal writes nothing
	return j.eachLayer(ctx, nil, func(layer *horsewalk.Layer, _ []render.Sum) error {
		if _, err := io.WriteString(j.out, header); err != nil {
			return err
		}
		header = ""
		return render.LayerCSV(j.out, layer.Steps(), layer.Decimals())
	})
}

func (j *job) tableText(ctx context.Context) error {
	gap := ""
	return j.eachLayer(ctx, j.explainedTargets(), func(layer *horsewalk.Layer, sums []render.Sum) error {
		f, err := j.layerFigure(ctx, layer, sums, j.reachableExtent(layer.Steps()))
		if err != nil {
			return err
		}
		if _, err := io.WriteString(j.out, gap); err != nil {
			return err
		}
		gap = "\n"
		return j.scene().Text(j.out, f, j.screen())
	})
}

func (j *job) tableSVG(ctx context.Context) error {
	first, last, _ := j.Query.Steps.Range()
	extent := j.reachableExtent(last)
	if err := render.CheckPicture(extent, uint64(last-first)+1); err != nil {
		return err
	}
	var figures []render.Figure
	err := j.eachLayer(ctx, j.explainedTargets(), func(layer *horsewalk.Layer, sums []render.Sum) error {
		f, err := j.layerFigure(ctx, layer, sums, extent)
		figures = append(figures, f)
		return err
	})
	if err != nil {
		return err
	}
	return j.scene().SVG(j.out, figures, nil)
}

func (j *job) explainedTargets() []horsewalk.Point {
	targets := j.Query.To.List()
	if len(targets) > maxDrawnSums {
		note := message.New("only the sums at the first %d of the %d targets are shown", maxDrawnSums, len(targets))
		if !j.scene().Huge() {
			note = message.New("%v; --format json has them all", note)
		}
		j.note("%v", note)
		return targets[:maxDrawnSums]
	}
	return targets
}

func (j *job) layerFigure(
	ctx context.Context, layer *horsewalk.Layer, sums []render.Sum, extent render.Rect,
) (f render.Figure, err error) {
	f = render.Figure{
		Title:  message.New("Walks of %v from %v", render.Moves(layer.Steps()), j.starts()),
		Extent: extent, Value: layer.At, Sums: sums,
	}
	if j.Query.Mod != 0 {
		f.Title = message.New("%v, modulo %d", f.Title, j.Query.Mod)
		f.Kind = render.Residues
	}
	if j.ToAnywhere {
		f.Total, err = j.total(ctx, layer)
	}
	return f, err
}

// total sums a layer. A huge board has too many points to add up, so there it is counted anew.
func (j *job) total(ctx context.Context, layer *horsewalk.Layer) (*big.Int, error) {
	if j.scene().Huge() {
		q := j.unreportedQuery()
		q.Steps = horsewalk.Exactly(layer.Steps())
		return j.Board.Count(ctx, q)
	}
	total := new(big.Int)
	for _, count := range layer.All() {
		total.Add(total, count)
	}
	if j.Query.Mod != 0 {
		total.Mod(total, new(big.Int).SetUint64(j.Query.Mod))
	}
	return total, nil
}

// reachableExtent returns the part of the board to draw for walks of up to so many moves.
// On an unbounded board, that is as far as they can go in each direction.
func (j *job) reachableExtent(steps int64) render.Rect {
	if !j.Shape.Unbounded() {
		return j.scene().Extent()
	}
	const farthest = 1<<30 - 1 // past any start or target, and twice it fits an int
	after := func(start, move int) int {
		return int(max(-farthest, min(int64(start)+int64(move)*min(steps, farthest), farthest)))
	}
	starts, moves := render.Around(j.Query.From.List()), render.Around(j.scene().Layout().Piece.Moves())
	return j.scene().Extent(
		horsewalk.Point{X: after(starts.Min.X, moves.Min.X), Y: after(starts.Min.Y, moves.Min.Y)},
		horsewalk.Point{X: after(starts.Max.X, moves.Max.X), Y: after(starts.Max.Y, moves.Max.Y)})
}
