package process

import (
	"fmt"
	"os"
	"time"
)

const watchPeriod = 20 * time.Millisecond

// memory returns the resident bytes of the program and its descendants.
func (g *processGroup) memory() int64 {
	var pages int64
	for pids := []int{g.leader}; len(pids) > 0; pids = pids[1:] {
		// A process that has just ended has no such file, and counts for nothing.
		sizes, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pids[0]))
		var mapped, resident int64
		_, _ = fmt.Sscan(string(sizes), &mapped, &resident)
		pages += resident
		pids = append(pids, children(pids[0])...)
	}
	return pages * int64(os.Getpagesize())
}
