package cli

import (
	"errors"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/horsewalk/horsewalk/internal/message"
)

func TestTheDefaultMemoryLimitFitsTheMachineAndItsContainer(t *testing.T) {
	if _, capped := addressRoom(); capped {
		t.Skip("ulimit -v lowers the default further")
	}
	unknown := func() (uint64, error) { return 0, errors.New("unknown") }
	for _, c := range []struct {
		name               string
		machine, container memlimit.Provider
		want               int64
	}{
		{"a large machine", memlimit.Limit(64 << 30), unknown, 4 << 30},
		{"a small machine", memlimit.Limit(2 << 30), memlimit.Limit(math.MaxUint64), 1776 << 20},
		{"a small container", memlimit.Limit(64 << 30), memlimit.Limit(1 << 30), 880 << 20},
		{"a tiny container", memlimit.Limit(64 << 30), memlimit.Limit(16 << 20), 16 << 20},
		{"an unknown system", unknown, unknown, 4 << 30},
	} {
		if got := defaultMaxMemory(leastLimit(c.machine, c.container)); got != c.want {
			t.Errorf("%s: got %d MiB, want %d", c.name, got>>20, c.want>>20)
		}
	}
}

func TestTheMemoryOfThisMachineIsKnown(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		t.Skip("this system may not tell")
	}
	if got := machineMemory(); got < runtimeNeeds || got > 1<<50 {
		t.Errorf("got %d bytes", got)
	}
}

func TestAdviceDoesNotPassTheMachinesMemoryInSilence(t *testing.T) {
	machine := func() int64 { return 128 << 20 }
	advice := withMoreMemory(message.Flag{Name: "max-memory", Value: "200MiB"}, machine).String()
	if !strings.HasPrefix(advice, "--max-memory 200MiB where there is more memory than the 128 MiB") {
		t.Errorf("got %q", advice)
	}
	if advice := withMoreMemory(message.Flag{Name: "max-memory", Value: "100MiB"}, machine); !advice.IsEmpty() {
		t.Errorf("advice that fits became %q", advice)
	}
}
