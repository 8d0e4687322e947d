package mistake

import (
	"context"
	"math/big"

	"github.com/horsewalk/horsewalk"
)

// maxTableWords bounds the memory of the layers that a model keeps. An entry takes entryWords beside its digits.
const (
	maxTableWords = 8 << 20
	entryWords    = 6
)

// counts is one layer of a table: an entry for each point, by its number. The entries past its end are 0.
type counts []big.Int

// plainTables counts as a learner's program does, for the rules that the library would refuse.
type plainTables struct {
	*graph
	keepsLayers bool // many inputs share the board, so every layer is kept; otherwise only the last three are
	tables      map[horsewalk.Point]*table
	words       int
}

// table holds the layers that have been filled so far.
type table struct {
	seeds  []horsewalk.Point // the points whose entry is 1 before the first move
	goals  []horsewalk.Point // the points whose entries make up the answer, or nil for all
	target horsewalk.Point
	layers []counts // by the number of moves; nil for one that is no longer kept

	// If the program marks the points that it visits, these tell how many moves were tried for the last two layers.
	visits, visitsBefore float64
}

func newPlainTables(g *graph, keepsLayers bool) *plainTables {
	return &plainTables{graph: g, keepsLayers: keepsLayers, tables: map[horsewalk.Point]*table{}}
}

func (p *plainTables) count(ctx context.Context, to []horsewalk.Point, steps int64) (*big.Int, error) {
	if p.keepsLayers && steps > maxLayers || !p.work.spend(lookupWork) {
		return nil, errNoModel
	}
	if to != nil && !p.isFree(to[0]) {
		return new(big.Int), nil
	}
	t, err := p.tableFor(to)
	if err != nil {
		return nil, err
	}
	if len(t.layers) == 0 || int(steps) < len(t.layers) && t.layers[steps] == nil {
		t.layers = []counts{p.firstLayer(t)}
	}
	for len(t.layers) <= int(steps) {
		if err := p.addLayer(ctx, t, steps); err != nil {
			return nil, err
		}
	}
	return p.answer(t.layers[steps], t.goals), nil
}

// tableFor returns the table that answers for some targets. One table serves all, unless the target shapes it.
func (p *plainTables) tableFor(to []horsewalk.Point) (*table, error) {
	var target, key horsewalk.Point
	if to != nil {
		target = to[0]
	}
	if p.backward || p.stopEarly || p.mayLeave != nil {
		key = target
	}
	if p.exits {
		to = []horsewalk.Point{outside}
	}
	seeds, goals := p.From, to
	if p.backward {
		seeds, goals = goals, seeds
	}

	t, ok := p.tables[key]
	if !ok {
		listsPoints := seeds == nil || p.backward && p.exits
		if listsPoints && !p.canList() {
			return nil, errNoModel
		}
		if seeds == nil {
			seeds = p.freePoints()
		}
		t = &table{seeds: seeds}
		p.tables[key] = t
	}
	t.goals, t.target = goals, target
	return t, nil
}

func (p *plainTables) firstLayer(t *table) counts {
	for _, seed := range t.seeds {
		p.number(seed)
	}
	first := make(counts, len(p.points))
	for _, seed := range t.seeds {
		first[p.number(seed)].SetInt64(1)
	}
	return first
}

// addLayer fills one more layer, on the way to that for so many moves.
func (p *plainTables) addLayer(ctx context.Context, t *table, steps int64) error {
	if p.keepsLayers && p.words > maxTableWords || ctx.Err() != nil {
		return errNoModel
	}
	if p.marks != marksNothing {
		return p.addLayerBySearch(t, steps)
	}
	k := len(t.layers)
	p.connect(len(t.layers[k-1]))
	next := p.emptyLayer(t)
	p.keepStale(t, next)
	p.passOn(t, next)

	words, filled := 0, 0
	for i := range next {
		n := &next[i]
		if n.Sign() == 0 {
			continue
		}
		if p.afterLayer != nil {
			p.afterLayer(n)
		} else {
			p.reduce(n)
		}
		filled++
		words += len(n.Bits())
	}
	t.layers = append(t.layers, next)
	p.words += entryWords*len(next) + words
	additions := len(p.pieceMoves()) * (additionWork*filled + wordWork*words)
	if !p.work.spend(float64(layerWork + entryWork*len(next) + additions)) {
		return errNoModel
	}
	return nil
}

// emptyLayer returns a layer of zeros. If old layers are not kept, it takes over the memory of one.
func (p *plainTables) emptyLayer(t *table) counts {
	old := len(t.layers) - 3
	if p.keepsLayers || old < 0 {
		return make(counts, len(p.points))
	}
	layer := t.layers[old]
	t.layers[old] = nil
	for i := range layer {
		layer[i].SetInt64(0)
	}
	return append(layer, make(counts, len(p.points)-len(layer))...)
}

// keepStale fills a new layer with what the program fails to clear from it.
func (p *plainTables) keepStale(t *table, next counts) {
	k := len(t.layers)
	var stale counts
	switch {
	case p.stale == lastLayer, p.stale == lastSum && k >= 2:
		stale = t.layers[k-1]
	case p.stale == twoLayersAgo && k >= 2:
		stale = t.layers[k-2]
	}
	for i := range stale {
		next[i].Set(&stale[i])
	}
}

// passOn adds each entry of the last layer to those that its moves lead to.
func (p *plainTables) passOn(t *table, next counts) {
	last, isFirstMove := t.layers[len(t.layers)-1], len(t.layers) == 1
	for i := range last {
		n := &last[i]
		if n.Sign() == 0 || p.skipNegative && n.Sign() < 0 || p.stopEarly && Among(t.goals, p.points[i]) {
			continue
		}
		for _, e := range p.edges[i] {
			if (e.leadsOn || isFirstMove) && p.mayUse(t, i, e) {
				next[e.to].Add(&next[e.to], n)
			}
		}
	}
}

// mayUse reports whether the move along an edge begins on a point that the program lets the piece leave.
func (p *plainTables) mayUse(t *table, i int, e edge) bool {
	if p.mayLeave == nil {
		return true
	}
	if p.backward {
		i = int(e.to)
	}
	return p.mayLeave(p.points[i], t.target)
}

func (p *plainTables) answer(last counts, goals []horsewalk.Point) *big.Int {
	total := new(big.Int)
	if goals == nil {
		for i := range last {
			total.Add(total, &last[i])
		}
	}
	for _, goal := range goals {
		i, ok := p.numbers[goal]
		if ok && i < len(last) {
			total.Add(total, &last[i])
		}
	}
	p.settle(total)
	return total
}
