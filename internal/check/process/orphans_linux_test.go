package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestEscapee is a role, played when the test binary is given a depth. It starts a chain of that many
// processes, each in a new session and holding standard output, and prints their ids.
func TestEscapee(t *testing.T) {
	role, depthText, ok := strings.Cut(os.Args[len(os.Args)-1], ":")
	depth, err := strconv.Atoi(depthText)
	if !ok || err != nil {
		t.Skip("a role for TestNothingIsLeftBehind")
	}
	if depth > 0 {
		child := exec.Command(os.Args[0], "-test.run=^TestEscapee$", fmt.Sprint("stay:", depth-1))
		child.Stdout, child.SysProcAttr = os.Stdout, &syscall.SysProcAttr{Setsid: true}
		ready, _ := child.StderrPipe()
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		_, _ = ready.Read(make([]byte, 1))
		fmt.Println(child.Process.Pid)
	}
	fmt.Fprintln(os.Stderr, "ready")
	if role == "stay" {
		play("hang")
	}
	os.Exit(0)
}

func TestChildrenGetALargeStack(t *testing.T) {
	var before, after syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &before); err != nil {
		t.Fatal(err)
	}
	got, err := runOnce(t.Context(), time.Minute, "sh", "-c", "ulimit -s")
	if want := fmt.Sprintln(min(Stack, before.Max) >> 10); err != nil || got.Stdout != want {
		t.Errorf("the stack has %q KiB, want %q; error %v", got.Stdout, want, err)
	}
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &after); err != nil || after != before {
		t.Errorf("our own limit was %v and is %v; error %v", before, after, err)
	}
}

func TestNothingIsLeftBehind(t *testing.T) {
	bystander := exec.Command(os.Args[0], "play", "hang")
	bystander.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = bystander.Process.Kill(), bystander.Wait() }()

	got, err := runOnce(t.Context(), time.Minute, os.Args[0], "-test.run=^TestEscapee$", "leave:3")
	pids := strings.Fields(got.Stdout)
	if err != nil || got.Ending != Finished || len(pids) != 3 {
		t.Fatalf("result %+v, error %v", got, err)
	}
	for _, text := range pids {
		if pid, _ := strconv.Atoi(text); !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			t.Errorf("process %s is still there", text)
		}
	}
	if err := syscall.Kill(bystander.Process.Pid, 0); err != nil {
		t.Errorf("a child that the runner did not start was ended: %v", err)
	}
}
