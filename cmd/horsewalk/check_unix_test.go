//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestInterruptedCheckEndsTheProgram(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pid")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	check := command(t, "check", "--timeout", "1h", "--", "sh", "-c", `echo $$ > "$0"; exec sleep 60`, pipe)
	if err := check.Start(); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(pipe)
	var pid int
	if _, err := fmt.Sscan(string(text), &pid); err != nil {
		t.Fatal(err)
	}
	if err := check.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if code := exitCode(check.Wait()); code != 130 {
		t.Errorf("the exit code is %d", code)
	}
	if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("the program is still there: %v", err)
	}
}
