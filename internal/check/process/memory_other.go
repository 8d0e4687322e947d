//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// watchPeriod is long, since each reading starts a process.
const watchPeriod = 200 * time.Millisecond

// memory returns the resident bytes of the process group. Without cgo, macOS tells them only through ps.
// If ps fails, the answer is 0, and the run goes on until its time is up.
func (g *processGroup) memory() int64 {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output()
	var total int64
	for row := range strings.Lines(string(table)) {
		var group int
		var kibibytes int64
		if _, err := fmt.Sscan(row, &group, &kibibytes); err == nil && group == g.leader {
			total += kibibytes << 10
		}
	}
	return total
}
