package cli

import (
	"runtime/debug"
	"strconv"

	"github.com/horsewalk/horsewalk/internal/parse"
)

const (
	usualMaxMemory = 4 << 30
	runtimeNeeds   = 16 << 20
)

// lowerDefaultMemory makes the default of --max-memory fit a cap on the address space, so that a job which
// the process could not hold is refused, and does not crash.
func lowerDefaultMemory(flags parse.Flags) {
	if room, capped := addressRoom(); capped && !flags.Has("max-memory") {
		// The heap grows by whole arenas, and each thread takes a stack.
		if room = max(room-room/4, runtimeNeeds); room < usualMaxMemory {
			flags["max-memory"] = []string{strconv.FormatInt(room>>20, 10) + "MiB"}
		}
	}
}

// limitGarbage has the collector work harder as the heap nears --max-memory.
func limitGarbage(flags parse.Flags) error {
	limit, err := parse.Value(flags, "max-memory", usualMaxMemory, parse.Size)
	if err != nil {
		return err
	}
	limit = max(limit-limit/16, runtimeNeeds) // the limit is soft, so aim a little below it
	if old := debug.SetMemoryLimit(limit); old < limit {
		debug.SetMemoryLimit(old) // GOMEMLIMIT asked for less
	}
	return nil
}
