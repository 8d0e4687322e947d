package sparse

import (
	"context"

	"github.com/horsewalk/horsewalk/internal/count/graph"
	"github.com/horsewalk/horsewalk/internal/count/method"
)

// sweep makes the layers one after another.
type sweep struct {
	*walks
	merger
	step    int64
	current *list
	most    int     // points in a list
	spare   []*list // those whose memory may be used again

	workDone, allWork float64 // in points, by the bound on each layer; for the progress
}

func newSweep(w *walks) *sweep {
	s := &sweep{walks: w, merger: newMerger(w.Board, w.Mod), most: int(w.mostPoints()) + 1}
	one := []uint64{1}
	if w.Mod == 1 {
		one[0] = 0
	}
	s.current = s.newList(len(w.starts))
	for _, p := range w.starts {
		s.current.push(p, one)
	}
	if w.Progress != nil {
		s.allWork = w.sumOverSteps(0, w.Max, w.pointsAt)
	}
	return s
}

// seek advances to a layer. Once a layer is empty, so are all after it, and there is nothing left to do.
func (s *sweep) seek(ctx context.Context, step int64) error {
	for s.step < step && len(s.current.points) > 0 {
		if err := s.advance(ctx); err != nil {
			return err
		}
		if s.Progress != nil {
			s.workDone += s.pointsAt(s.step)
			s.Progress(min(1, s.workDone/max(1, s.allWork)))
		}
	}
	return ctx.Err()
}

// advance makes the next layer.
func (s *sweep) advance(ctx context.Context) error {
	s.step++
	s.region = s.regionAt(s.step)
	if s.current.words < int(s.wordsAt(s.step)) {
		narrow := s.current
		s.current = s.filtered(func(graph.Point) bool { return true })
		s.spare = append(s.spare, narrow)
	}
	next, err := s.sumOver(ctx, s.Board.Moves)
	s.spare = append(s.spare, s.current)
	s.current = next
	return err
}

// sumOver returns a new list with the walks whose last move is one of some moves. As in merge sort, it finds those for
// each half of the moves and merges the two, so no count passes through more than log2(M) merges.
func (s *sweep) sumOver(ctx context.Context, moves []graph.Move) (*list, error) {
	half := len(moves) / 2
	var parts [2]shiftedList
	for i, moves := range [...][]graph.Move{moves[:half], moves[half:]} {
		switch len(moves) {
		case 0:
			parts[i].list = s.newList(0)
		case 1:
			parts[i] = s.after(moves[0])
		default:
			part, err := s.sumOver(ctx, moves)
			if err != nil {
				return nil, err
			}
			parts[i].list = part
		}
	}
	sum := s.newList(len(parts[0].points) + len(parts[1].points))
	err := s.merge(ctx, sum, parts[0], parts[1])
	for _, part := range parts {
		if part.list != s.current {
			s.spare = append(s.spare, part.list)
		}
	}
	return sum, err
}

// after returns where one move takes the walks of the current layer. Unless it can be hobbled, that needs no copy.
func (s *sweep) after(m graph.Move) shiftedList {
	moved := shiftedList{s.current, graph.Point{X: m.DX, Y: m.DY}}
	if m.HasLeg && len(s.Board.Blocks) > 0 {
		moved.list = s.filtered(func(from graph.Point) bool {
			_, hobbled := s.Board.BlockOnLeg(from, m)
			return !hobbled
		})
	}
	return moved
}

// filtered returns a new list with some of the current one's points.
func (s *sweep) filtered(keep func(graph.Point) bool) *list {
	kept := s.newList(len(s.current.points))
	for i, p := range s.current.points {
		if keep(p) {
			kept.push(p, s.current.count(i))
		}
	}
	return kept
}

// newList returns an empty list for the counts of s.step,
// with room for so many points or for the most that it can have.
func (s *sweep) newList(points int) *list {
	l := new(list)
	if len(s.spare) > 0 {
		last := len(s.spare) - 1
		l, s.spare = s.spare[last], s.spare[:last]
	}
	words := int(s.wordsAt(s.step))
	if !l.hasRoom(min(points, s.most), words) {
		// Leave room for the layers to come, so that a list is seldom replaced.
		// Memory costs nothing until it is touched.
		points = min(4*points, s.most)
		l.points = make([]graph.Point, 0, points)
		l.rows = make([]uint64, 0, (points+1)*min(4*words, int(s.wordsAt(s.Max))))
	}
	l.reset(words)
	return l
}

// total adds up the targets' counts in some layers. It is a [method.Totals].
func (s *sweep) total(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
	sum := make([]uint64, int(s.wordsAt(maxSteps)))
	for step := minSteps; ; step++ {
		if err := s.seek(ctx, step); err != nil {
			return method.Number{}, err
		}
		s.addTargets(sum)
		if step == maxSteps || len(s.current.points) == 0 {
			return number(sum), nil
		}
	}
}

func (s *sweep) addTargets(sum []uint64) {
	if s.To.All {
		for i := range s.current.points {
			s.add(sum, s.current.count(i))
		}
	}
	for _, target := range s.To.Points {
		count := s.current.find(target)
		if count != nil {
			s.add(sum, count)
		}
	}
}

// at reads each goal as the sweep passes its layer. It is a [method.PointCounts].
func (s *sweep) at(ctx context.Context, goals []method.Goal, counts []method.Number) error {
	for i, g := range goals {
		if err := s.seek(ctx, g.Steps); err != nil {
			return err
		}
		counts[i] = s.current.At(g.To)
	}
	return nil
}
