package bigmul

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// The cap is set in a process of its own, since it would stop the other tests.
func TestACapOnAddressSpaceIsAnError(t *testing.T) {
	const child, room = "BIGMUL_TEST_CAP", 256 << 20
	if os.Getenv(child) == "" {
		test := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		test.Env = append(os.Environ(), child+"=1")
		if out, err := test.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return
	}
	var pages uint64
	sizes, err := os.ReadFile("/proc/self/statm")
	if err == nil {
		_, err = fmt.Sscan(string(sizes), &pages)
	}
	limit := pages*uint64(os.Getpagesize()) + room
	if err != nil || syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: limit, Max: limit}) != nil || canMap(2*room) {
		t.Skip("this system cannot cap the address space")
	}
	var b buffer
	defer b.free()
	// The first would fit, but leave the runtime nothing.
	for bytes, want := range map[float64]error{room - 4<<20: ErrNoMemory, 2 * room: ErrNoMemory, 1 << 20: nil} {
		if err := b.reserve(t.Context(), bytes/8); !errors.Is(err, want) {
			t.Errorf("%g bytes: got %v, want %v", bytes, err, want)
		}
	}
}
