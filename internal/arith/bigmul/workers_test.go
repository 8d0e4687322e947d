package bigmul

import (
	"slices"
	"testing"
)

func TestTasksThatAreLeftOverShareTheWorkers(t *testing.T) {
	for _, c := range []struct {
		workers int
		want    []int // the workers of each task
	}{
		{1, []int{1, 1}},
		{2, []int{1, 1, 2}},
		{3, []int{1, 1, 1, 3}},
		{4, []int{1, 1, 1, 1, 2, 2}},
		{13, []int{3, 3, 3, 3}},
	} {
		got := make([]int, len(c.want))
		workerPool{ctx: t.Context(), size: c.workers}.distribute(len(got), func(pool workerPool, i int) { got[i] += pool.size })
		if !slices.Equal(got, c.want) {
			t.Errorf("%d workers were shared as %v", c.workers, got)
		}
	}
}
