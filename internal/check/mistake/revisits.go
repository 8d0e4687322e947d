package mistake

// Counting the walks that visit no point twice. No table can do that, so they are tried one by one.

import (
	"math"
	"slices"
)

// addLayerBySearch fills one more layer, unless the layers so far foretell that the one for so many moves is out of
// reach.
func (p *plainTables) addLayerBySearch(t *table, steps int64) error {
	const (
		steadyVisits = 1e4 // from so many on, each layer takes about the same multiple of the visits of the one before
		maxVisits    = 2e7
	)
	layersLeft := float64(steps) - float64(len(t.layers)-1)
	if t.visits > steadyVisits && t.visits*math.Pow(t.visits/max(1, t.visitsBefore), layersLeft) > maxVisits {
		return errTooManyWalks
	}
	if p.work.visitsLeft < 0 {
		return errNoModel
	}
	s := walkSearch{plainTables: p, table: t}
	for _, seed := range t.seeds {
		s.visit(p.number(seed), len(t.layers), p.marks != marksAllButStart)
	}
	next := make(counts, len(s.ends))
	for i, n := range s.ends {
		p.reduce(next[i].SetInt64(n))
	}
	t.layers = append(t.layers, next)
	t.visitsBefore, t.visits = t.visits, float64(s.visits)
	p.work.visitsLeft -= t.visits
	return nil
}

// walkSearch is a depth-first search through the walks of one length.
type walkSearch struct {
	*plainTables
	table   *table
	visits  int
	visited []bool  // for each point, whether the walk so far has marked it
	ends    []int64 // for each point, how many walks have ended there
}

// visit goes on from point i with so many moves left, which is at least one.
func (s *walkSearch) visit(i, left int, mark bool) {
	if i >= len(s.edges) || len(s.ends) < len(s.points) {
		s.connect(i + 1)
		added := len(s.points) - len(s.ends)
		s.visited = slices.Concat(s.visited, make([]bool, added))
		s.ends = slices.Concat(s.ends, make([]int64, added))
	}
	s.visited[i] = mark && s.points[i] != outside
	s.visits += len(s.edges[i])
	heedsMarks := left > 1 || s.marks != marksAllButEnd
	for _, e := range s.edges[i] {
		switch {
		case s.visited[e.to] && heedsMarks, !s.mayUse(s.table, i, e):
		case left == 1:
			s.ends[e.to]++
		default:
			s.visit(int(e.to), left-1, true)
		}
	}
	s.visited[i] = false
}
