package api

import (
	"strconv"
	"time"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// Limits bound one request. It may lower Time and Memory, and can raise none.
type Limits struct {
	Time   time.Duration // by the job's estimate
	Memory int64         // by the job's estimate, in bytes

	// Deadline is how long a job may really run. It leaves room for an estimate that is too low.
	Deadline time.Duration

	QueryBytes, ReplyBytes int
}

// maxParameters is the most that package url reads.
const maxParameters = 10_000

// UsualLimits returns the limits of horsewalk serve.
func UsualLimits() Limits {
	return Limits{
		Time: 5 * time.Second, Memory: 96 << 20, Deadline: 10 * time.Second,
		QueryBytes: 128 << 10, ReplyBytes: 8 << 20,
	}
}

// FileLimits returns the limits of the page that is one file. It admits the same jobs, but WebAssembly on an old
// computer runs them many times slower. They keep no other user waiting, so they get the time to finish.
func FileLimits() Limits {
	limits := UsualLimits()
	limits.Deadline = 2 * time.Minute
	return limits
}

// Stopped returns the error of a job that has passed the deadline.
func (l Limits) Stopped() error {
	return parse.LimitErrorf("the job was stopped at the limit of %v: ask for less, or run the horsewalk command",
		l.Deadline)
}

// TooLong returns the error of a request that passes QueryBytes.
func (l Limits) TooLong() error {
	return parse.LimitErrorf("the request is past the limit of %d KiB: run the horsewalk command", l.QueryBytes>>10)
}

// clamp sets max-time and max-memory to the lesser of the request's and the limit.
func (l Limits) clamp(flags parse.Flags) error {
	duration, err := parse.Value(flags, "max-time", l.Time, parse.Duration)
	if err != nil {
		return err
	}
	memory, err := parse.Value(flags, "max-memory", l.Memory, parse.Size)
	flags["max-time"] = []string{min(duration, l.Time).String()}
	flags["max-memory"] = []string{strconv.FormatInt(min(memory, l.Memory), 10)}
	return err
}
