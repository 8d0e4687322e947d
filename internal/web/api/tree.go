package api

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// maxRows bounds the open part of a call tree.
const maxRows = 4000

// callTree is the part of the recursion's tree of calls that the user has opened.
//
// A call's path numbers the moves that lead to it from the first call, as in "3.0"; the first call's path is empty.
// The parameter call is the path of the chosen call, and each value of open is that of a call whose own calls are shown.
// The calls above any of these are open too. The parameter remember gives the recursion a memo.
type callTree struct {
	Rows   []row  `json:"rows"`   // in the order in which the calls are made
	Chosen int    `json:"chosen"` // a row: the one asked for or, if the tree has no such call, the nearest above it
	Times  string `json:"times"`  // how often the whole recursion makes a call with the chosen one's arguments
	Cell   cell   `json:"cell"`   // the chosen call's place in the table

	Memo *memoLayer `json:"memo,omitempty"` // if the recursion has a memo
}

// memoLayer is what the memo holds for the chosen call's k. It holds nothing for k = 0, so that of 1 stands in.
type memoLayer struct {
	Steps int64       `json:"steps"`
	Layer [][2]string `json:"layer"` // at the end of the run, in the order in which the values are stored
	SoFar int         `json:"soFar"` // how many of them are there when the chosen call is made
}

// row is a call, or a hobbled move in the place of one.
type row struct {
	Path    string  `json:"path"`
	Point   pair    `json:"point"`
	Steps   int64   `json:"steps"`
	Outcome outcome `json:"outcome"`
	Value   string  `json:"value"`
	Open    bool    `json:"open"`
	Leg     *pair   `json:"leg,omitempty"`     // where the block stands, for a hobbled move
	Repeats string  `json:"repeats,omitempty"` // how often the chosen call is made somewhere below this one, without a memo

	point  horsewalk.Point
	caller int // a row
}

// outcome is the way in which a call comes by its value.
type outcome string

const (
	hobbled    outcome = "hobbled" // no call is made
	offBoard   outcome = "offBoard"
	occupied   outcome = "occupied"
	onStart    outcome = "onStart"  // k is 0
	offStart   outcome = "offStart" // k is 0
	remembered outcome = "remembered"
	summed     outcome = "summed"
)

type treeBuilder struct {
	*problem
	callTree
	remember   bool
	chosenPath string
	openPaths  []string
	levels     []level // by depth, as deep as the rows go
}

// newCallTree lays out the rows, and leaves their values to fillValues.
func newCallTree(ctx context.Context, p *problem) (*treeBuilder, error) {
	b := treeBuilder{problem: p, openPaths: p.flags["open"], levels: []level{p.firstLevel()}}
	var err error
	if b.remember, err = p.flags.Bool("remember"); err != nil {
		return nil, err
	}
	if b.chosenPath, err = p.flags.Text("call"); err != nil {
		return nil, err
	}
	if b.addCall("", p.to, 0, 0); len(b.Rows) > maxRows {
		return nil, parse.Errorf("open", "the tree can show %d calls at once: close some", maxRows)
	}
	if b.remember {
		b.Memo = b.newMemoLayer()
	}
	chosen := b.Rows[b.Chosen]
	b.Cell = p.newCell(chosen.point, chosen.Steps)
	return &b, b.countRepeats(ctx, chosen)
}

// addCall adds the row of a call and, if it is open, those below it.
func (b *treeBuilder) addCall(path string, point horsewalk.Point, callerRow, depth int) {
	self, caller := len(b.Rows), point
	if depth > 0 {
		caller = b.Rows[callerRow].point
	}
	if depth == len(b.levels) {
		b.levels = append(b.levels, b.nextLevel(b.levels[depth-1]))
	}
	r := row{Path: path, Point: pairOf(point), Steps: b.steps - int64(depth), Value: "0", point: point, caller: callerRow}
	switch leg, isHobbled := b.Board.Hobbled(point, caller); {
	case isHobbled:
		r.Outcome, r.Leg = hobbled, new(pairOf(leg))
	case !b.Shape.Holds(point):
		r.Outcome = offBoard
	case !b.Board.IsFree(point):
		r.Outcome = occupied
	case r.Steps == 0 && point == b.from:
		r.Outcome = onStart
	case r.Steps == 0:
		r.Outcome = offStart
	case b.remember && b.levels[depth].firstCaller[point] != caller:
		r.Outcome = remembered
	default:
		r.Outcome, r.Open = summed, b.isOpen(path)
	}
	if leadsTo(path, b.chosenPath) {
		b.Chosen = self
	}
	if b.Rows = append(b.Rows, r); !r.Open || len(b.Rows) > maxRows {
		return
	}
	for i, callee := range b.candidates(point) {
		b.addCall(strings.TrimPrefix(path+"."+strconv.Itoa(i), "."), callee, self, depth+1)
	}
}

func (b *treeBuilder) isOpen(path string) bool {
	return path == "" || path != b.chosenPath && leadsTo(path, b.chosenPath) ||
		slices.ContainsFunc(b.openPaths, func(open string) bool { return leadsTo(path, open) })
}

// leadsTo reports whether a call is another, or is above it.
func leadsTo(path, other string) bool {
	rest, isPrefix := strings.CutPrefix(other, path)
	return isPrefix && (path == "" || rest == "" || rest[0] == '.')
}

// newMemoLayer leaves the values to fillValues.
func (b *treeBuilder) newMemoLayer() *memoLayer {
	r := b.Rows[b.Chosen]
	if r.Steps == 0 {
		r = b.Rows[r.caller]
	}
	memo := &memoLayer{Steps: r.Steps, Layer: [][2]string{}}
	if depth := b.steps - r.Steps; depth > 0 {
		memo.SoFar = b.levels[depth].calledBefore(b.levels[depth-1], b.Rows[r.caller].point, r.point)
	}
	return memo
}

// lowestSteps returns the k of the deepest rows.
func (b *treeBuilder) lowestSteps() int64 { return b.steps - int64(len(b.levels)-1) }

// fillValues looks up the calls, and the values in the memo, that belong to one layer of the table.
func (b *treeBuilder) fillValues(layer *horsewalk.Layer) {
	k := layer.Steps()
	for i, r := range b.Rows {
		if r.Steps == k && r.Outcome != hobbled {
			b.Rows[i].Value = decimal(layer.At(r.point))
		}
	}
	if b.remember && k > 0 && k == b.Memo.Steps {
		for _, point := range b.levels[b.steps-k].points {
			b.Memo.Layer = append(b.Memo.Layer, [2]string{point.String(), decimal(layer.At(point))})
		}
	}
}

// countRepeats finds how often the chosen call is made. With a memo, each of its callers makes it once, if that caller
// is ever called. Without one, it is made below a call d levels up once for each walk of d-1 moves from a caller to there.
func (b *treeBuilder) countRepeats(ctx context.Context, chosen row) error {
	depth, callers := b.steps-chosen.Steps, b.callers(chosen.point)
	switch {
	case chosen.Outcome == hobbled:
		b.Times = "0"
	case depth == 0:
		b.Times = "1"
	case b.remember:
		called := slices.DeleteFunc(callers, func(caller horsewalk.Point) bool { return !b.levels[depth-1].has(caller) })
		b.Times = strconv.Itoa(len(called))
	default:
		err := b.eachLayer(ctx, callers, 0, depth-1, func(layer *horsewalk.Layer) bool {
			for i, r := range b.Rows {
				if r.Outcome == summed && r.Steps == chosen.Steps+1+layer.Steps() && layer.At(r.point).Sign() > 0 {
					b.Rows[i].Repeats = decimal(layer.At(r.point))
				}
			}
			return true
		})
		b.Times = b.Rows[0].Repeats
		return err
	}
	return nil
}
