package cli

import (
	"os"
	"runtime/debug"
	"strconv"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	usualMaxMemory = 4 << 30
	runtimeNeeds   = 16 << 20
)

// lowerDefaultMemory makes the default of --max-memory fit a cap on the address space, so that a job which
// the process could not hold is refused at once.
func lowerDefaultMemory(flags parse.Flags) {
	if room, capped := addressRoom(); capped && !flags.Has("max-memory") {
		// The heap grows by whole arenas, and each thread takes a stack.
		if room = max(room-room/4, runtimeNeeds); room < usualMaxMemory {
			flags["max-memory"] = []string{strconv.FormatInt(room>>20, 10) + "MiB"}
		}
	}
}

// withHigherCap rewords the advice to raise --max-memory, if that alone would not do.
func withHigherCap(value any) message.Text {
	if flag, ok := value.(message.Flag); ok && flag.Name == "max-memory" && flag.Value != "" {
		size, err := parse.Size(flag.Value)
		if room, capped := addressRoom(); capped && err == nil && size > room {
			return message.New("%s together with a higher ulimit -v", flag.String())
		}
	}
	return message.Text{}
}

// reportOutOfMemory tells that the command ran into the cap on the address space, and returns the exit code.
func (a *app) reportOutOfMemory() int {
	_, languages := scanArguments(os.Args[1:])
	_ = a.chooseLanguage(languages) // it falls back on the locale's
	return a.report(parse.LimitErrorf("the memory that ulimit -v leaves has run out: raise that cap, of which the program needs about 800 MiB for itself, or try a smaller job"))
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
