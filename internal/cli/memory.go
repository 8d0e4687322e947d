package cli

import (
	"math"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	usualMaxMemory = 4 << 30
	runtimeNeeds   = 16 << 20
)

// machineMemory returns the memory of the machine, or of the container if that is less.
func machineMemory() int64 { return leastLimit(memlimit.FromSystem, memlimit.FromCgroup) }

// leastLimit returns the least of the limits that can be read, or math.MaxInt64 if none can.
func leastLimit(providers ...memlimit.Provider) int64 {
	least := uint64(math.MaxInt64)
	for _, provider := range providers {
		if limit, err := provider(); err == nil {
			least = min(least, limit)
		}
	}
	return int64(least)
}

// defaultMaxMemory returns the default of --max-memory for a machine that has so many bytes, so that a job
// which would be killed is refused at once.
func defaultMaxMemory(machine int64) int64 {
	// The process needs some memory beside the job's, and the collector frees garbage a little late.
	limit := min(usualMaxMemory, machine-machine/8-runtimeNeeds)
	room, capped := addressRoom()
	if capped {
		// The heap grows by whole arenas, and each thread takes a stack.
		limit = min(limit, room-room/4)
	}
	return max(limit, runtimeNeeds)
}

// lowerDefaultMemory sets --max-memory, if it was not given and its usual default does not fit.
func lowerDefaultMemory(flags parse.Flags) {
	if flags.Has("max-memory") {
		return
	}
	limit := defaultMaxMemory(machineMemory())
	if limit < usualMaxMemory {
		flags["max-memory"] = []string{strconv.FormatInt(limit>>20, 10) + "MiB"}
	}
}

// withMoreMemory rewords the advice to raise --max-memory, if that alone would not do. For any other value it
// returns the empty text.
func withMoreMemory(value any, machine func() int64) message.Text {
	flag, ok := value.(message.Flag)
	if !ok || flag.Name != "max-memory" {
		return message.Text{}
	}
	size, err := parse.Size(flag.Value)
	if err != nil {
		return message.Text{}
	}
	room, capped := addressRoom()
	if capped && size > room {
		return message.New("%s together with a higher ulimit -v", flag.String())
	}
	has := machine()
	if size > has {
		return message.New("%s where there is more memory than the %d MiB of this machine or container",
			flag.String(), has>>20)
	}
	return message.Text{}
}

// reportOutOfMemory tells that the command ran into the cap on the address space, and returns the exit code.
func (a *app) reportOutOfMemory() int {
	_, languages := scanArguments(os.Args[1:])
	_ = a.chooseLanguage(languages) // it falls back on the locale's
	return a.report(parse.LimitErrorf("the memory that ulimit -v leaves has run out: " +
		"raise that cap, of which the program needs about 800 MiB for itself, or try a smaller job"))
}

// limitGarbage has the collector work harder as the heap nears --max-memory.
func limitGarbage(flags parse.Flags) error {
	limit, err := parse.Value(flags, "max-memory", usualMaxMemory, parse.Size)
	if err != nil {
		return err
	}
	limit = max(limit-limit/16, runtimeNeeds) // the limit is soft, so aim a little below it
	fromEnvironment := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(limit, fromEnvironment)) // GOMEMLIMIT may ask for less
	return nil
}
