//go:build !race

// The race detector maps more memory than any cap allows.

package main

import (
	"os/exec"
	"strings"
	"testing"
)

// The job fits the usual 4 GiB, but not beside what the runtime has reserved.
func TestACapOnTheAddressSpaceLowersTheMemoryLimit(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -v 4194304; horsewalk 7 7 1e8").CombinedOutput()
	if exitCode(err) != 3 || !strings.Contains(string(out), "--mod") {
		t.Errorf("%v: %.200s", err, out)
	}
}
