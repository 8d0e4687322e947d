package cli

import (
	"runtime/debug"

	"github.com/horsewalk/horsewalk/internal/parse"
)

// limitGarbage has the collector keep the heap within --max-memory. The planner's estimates count live memory only,
// and by default as much again may pile up as garbage.
func limitGarbage(flags parse.Flags) error {
	const usual, runtimeNeeds = 4 << 30, 16 << 20
	limit, err := parse.Value(flags, "max-memory", usual, parse.Size)
	if err != nil {
		return err
	}
	limit = max(limit-limit/16, runtimeNeeds) // the limit is soft, so aim a little below it
	if old := debug.SetMemoryLimit(limit); old < limit {
		debug.SetMemoryLimit(old) // GOMEMLIMIT asked for less
	}
	return nil
}
