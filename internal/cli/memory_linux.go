package cli

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// addressRoom returns how many more bytes the process may map, if ulimit -v caps that.
func addressRoom() (room int64, capped bool) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || limit.Cur > math.MaxInt64 {
		return 0, false
	}
	var pages int64
	if sizes, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(sizes), &pages) // if that fails, the cap alone is the best that is known
	}
	return int64(limit.Cur) - pages*int64(os.Getpagesize()), true
}
