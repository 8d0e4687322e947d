package ask

import (
	"cmp"
	"context"
	"math/big"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

// walksSVG draws each walk on a board of its own. With no limit it draws the first, and says if there are more.
func (j *job) walksSVG(ctx context.Context, l listing) error {
	shortest, _, _ := j.Query.Steps.Range()
	if err := cmp.Or(render.CheckPicture(j.scene().Extent(), 1), render.CheckRoute(shortest)); err != nil {
		return err
	}
	var routes [][]horsewalk.Point
	var extent render.Rect
	more := false
	for walk, err := range j.selectedWalks(ctx, l) {
		if err != nil {
			return err
		}
		more = l.limit == noLimit && len(routes) == 1
		if more {
			break
		}
		routes = append(routes, slices.Clone(walk))
		extent = j.scene().Extent(slices.Concat(routes...)...)
		boards, moves := uint64(len(routes)), int64(len(walk)-1)
		if err := cmp.Or(render.CheckPicture(extent, boards), render.CheckRoute(moves)); err != nil {
			return err
		}
	}
	if len(routes) == 0 {
		return j.drawNoWalk()
	}

	figures := make([]render.Figure, len(routes))
	for i, route := range routes {
		figures[i] = render.Figure{Title: l.title(i, route), Extent: extent, Route: route}
	}
	if err := j.scene().SVG(j.out, figures, l.name); err != nil || !more {
		return err
	}
	return j.noteMoreWalks(ctx, 1, "for more, use --limit N")
}

// title names the ith walk of a listing.
func (l listing) title(i int, route []horsewalk.Point) message.Text {
	const room = 40
	which := message.New("A random walk")
	if !l.sampled {
		place := big.NewInt(int64(i + 1))
		if l.skip != nil {
			place.Add(place, l.skip)
		}
		which = message.New("A walk")
		digits, exact := render.Shorten(place, room)
		if exact {
			which = message.New("Walk %s", digits)
		}
	}
	name := l.name
	if name == nil {
		name = horsewalk.Point.String
	}
	last := len(route) - 1
	return message.New("%v: %v from %s to %s", which, render.Moves(int64(last)), name(route[0]), name(route[last]))
}

// drawNoWalk draws the bare board, since an empty file is no picture.
func (j *job) drawNoWalk() error {
	board := render.Figure{Title: message.New("No walk to draw"), Extent: j.scene().Extent()}
	return j.scene().SVG(j.out, []render.Figure{board}, nil)
}
