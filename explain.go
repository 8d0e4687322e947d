package horsewalk

import (
	"context"
	"errors"
	"slices"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/message"
)

// ExplainZero says in a sentence why [Board.Count] returns 0 for a query: the target is occupied, the parity is wrong,
// the horse is hobbled, the target is cut off or too far, or the count is a multiple of Mod. If the count is not 0,
// it returns "". It counts again, a few times over. The wording is for people, and may change.
func (b *Board) ExplainZero(ctx context.Context, q Query) (string, error) {
	reason, err := b.explainZero(ctx, q)
	return message.PrinterOf(ctx).Print(reason), err
}

func (b *Board) explainZero(ctx context.Context, q Query) (none message.Text, _ error) {
	q.Method, q.Progress, q.Report = MethodAuto, nil, nil
	r, err := b.question(q, needsTo|needsSteps)
	if err != nil {
		return none, err
	}
	plain := b.plainReason(r)
	if !plain.IsEmpty() {
		return plain, nil
	}
	if n, err := b.Count(ctx, q); err != nil || n.Sign() != 0 {
		return none, err
	}
	if q.Mod != 0 && b.surelyHasWalk(ctx, q) {
		return message.New("there are walks, but their number is a multiple of %d", q.Mod), nil
	}
	distance, err := b.Distance(ctx, q)
	_, unknown := errors.AsType[*LimitError](err)
	if err != nil && !unknown {
		return none, err
	}
	shortest := message.Plural(distance, "%d move", "%d moves")
	reason := b.hobbledReason(ctx, q)
	switch {
	case !reason.IsEmpty():
	case unknown:
		reason = message.New("too far, or cut off: no walk of that length reaches a target")
	case distance < 0:
		reason = message.New("cut off: no walk of any length reaches a target")
	case int64(distance) > r.Max && r.Lengths == method.InRange:
		reason = message.New("too far: the shortest walk has %v", shortest)
	default:
		reason = message.New("no walk has that length, though the shortest has %v", shortest)
	}
	// A count of 0 under a modulus proves nothing, so unless the distance rules out every walk, there may be some.
	if q.Mod != 0 && (unknown || distance >= 0 && (r.Lengths != method.InRange || int64(distance) <= r.Max)) {
		reason = message.New("%v (or else the number of walks is a multiple of %d)", reason, q.Mod)
	}
	return reason, ctx.Err()
}

// plainReason gives the reasons that need no search.
func (b *Board) plainReason(r method.Question) message.Text {
	targets := r.To.Points
	switch {
	case !r.To.All && len(targets) == 0 || !r.From.All && len(r.From.Points) == 0:
		return message.New("the set of starts or of targets is empty")
	case len(targets) == 1 && b.board.At(targets[0]) != graph.Free:
		return message.New("target occupied: %v is %v", Point(targets[0]), obstacleName(b.board.At(targets[0])))
	case !r.To.All && !slices.ContainsFunc(publicPoints(targets), b.IsFree):
		return message.New("target occupied: every target is a block or a hole")
	case r.Lengths == method.InRange && r.Min == r.Max && b.board.WrongParity(r.From, r.To, r.Max):
		if r.Max%2 == 0 {
			return message.New("wrong parity: every move changes the colour of the point, "+
				"so the target needs an odd number of moves, and %d is even", r.Max)
		}
		return message.New("wrong parity: every move changes the colour of the point, "+
			"so the target needs an even number of moves, and %d is odd", r.Max)
	}
	return message.Text{}
}

// surelyHasWalk reports whether the count is not 0 under a large prime, which proves that there is a walk.
func (b *Board) surelyHasWalk(ctx context.Context, q Query) bool {
	q.Mod = 1<<61 - 1
	n, err := b.Count(ctx, q)
	return err == nil && n.Sign() != 0
}

// hobbledReason names the blocks that stop a walk which a knight could make, if there is one.
func (b *Board) hobbledReason(ctx context.Context, q Query) message.Text {
	if b.piece.unhobbled || len(b.board.Blocks) == 0 {
		return message.Text{}
	}
	layout := b.Layout()
	layout.Piece = Knight()
	knight, _ := NewBoard(layout) // it is as valid as the horse's
	q.Mod = 0
	if q.Steps == AnyLength() {
		q.Steps = Shortest()
	}
	for walk, err := range knight.Walks(ctx, q, nil) {
		if err != nil {
			break
		}
		var stops []message.Text
		for i, from := range walk[:len(walk)-1] {
			to := walk[i+1]
			block, hobbled := b.Hobbled(from, to)
			stop := message.New("the piece at %v stops the move from %v to %v", block, from, to)
			if hobbled && len(stops) < 3 && !slices.Contains(stops, stop) {
				stops = append(stops, stop)
			}
		}
		if len(stops) > 0 {
			return message.New("hobbled: a knight would get there, but %v", message.Join("%v, and %v", stops...))
		}
		break
	}
	return message.Text{}
}
