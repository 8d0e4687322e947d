package cli

// Go's runtime reserves some 700 MiB of addresses at start-up. It starts its heap at a random place in an arena of
// 64 MiB, adds whole arenas, and ends the process with a stack trace if it cannot. So under ulimit -v no estimate can
// promise that a job fits. The command then runs in a child process, whose stack trace the parent turns into a refusal.

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"unsafe"
)

func addressCap() (bytes int64, capped bool) {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil || limit.Cur > math.MaxInt64 {
		return 0, false
	}
	return int64(limit.Cur), true
}

// addressRoom returns how many more bytes the process may map, if ulimit -v caps that.
func addressRoom() (room int64, capped bool) {
	room, capped = addressCap()
	if !capped {
		return 0, false
	}
	var pages int64
	if sizes, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(sizes), &pages) // if that fails, the cap alone is the best that is known
	}
	return room - pages*int64(os.Getpagesize()), true
}

// A process that was started by another finds in this variable its role, and the user's limit on the stack.
const roleVariable, parent, child, lastChild = "HORSEWALK_ROLE", "parent", "child", "last"

const (
	self        = "/proc/self/exe"
	childErrors = 3           // in a child, the user's standard error; descriptor 2 is left to the runtime's crashes
	working     = "working\n" // what a child writes to descriptor 2 if it takes the job
	mostTries   = 40
	arena       = 64 << 20
	threadStack = 256 << 10
)

// supervise runs the command line in a child if the address space is capped, and tells how that ended.
// If done is false, this process is to do the work.
//
// The cap may leave no room for a second arena, and then the random start of the heap would decide whether a job fits.
// So a process whose heap starts late in its arena is replaced by a fresh one: the parent executes itself again, and
// a child exits for the parent to start another.
//
// In a build with cgo the parent always executes itself again. There the C library gives each thread a stack as large
// as ulimit -s, and a heap of 64 MiB, and both can be made small only for a new process.
func supervise() (code int, outOfMemory, done bool) {
	var stack syscall.Rlimit
	_, capped := addressCap()
	if !capped || syscall.Getrlimit(syscall.RLIMIT_STACK, &stack) != nil {
		return 0, false, false
	}
	role, usersStack := "", stack.Cur
	_, _ = fmt.Sscan(os.Getenv(roleVariable), &role, &usersStack) // it is not set at first
	_ = os.Unsetenv(roleVariable)
	environment := func(role string) []string {
		return append(os.Environ(), "MALLOC_ARENA_MAX=1", fmt.Sprint(roleVariable, "=", role, " ", usersStack))
	}
	limitStack := func(bytes uint64) {
		_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &syscall.Rlimit{Cur: bytes, Max: stack.Max})
	}

	heapLeft := arena - uintptr(unsafe.Pointer(os.Stdin))%arena
	switch {
	case role == "" || role == parent:
		limitStack(min(threadStack, usersStack))
		if role == "" && (heapLeft < arena/16 || runtime.NumCgoCall() > 0) {
			_ = syscall.Exec(self, os.Args, environment(parent)) // it returns only if it fails
		}
		defer limitStack(usersStack)
		return runChild(environment)
	case role == child && heapLeft < arena*3/4:
		return exitFailed, false, true
	}
	fmt.Fprint(os.Stderr, working)
	syscall.CloseOnExec(childErrors)
	os.Stderr = os.NewFile(childErrors, os.Stderr.Name())
	limitStack(usersStack) // for the programs that check runs
	return 0, false, false
}

// runChild starts children until one takes the job, and returns what supervise does.
func runChild(environment func(role string) []string) (code int, outOfMemory, done bool) {
	runtime.LockOSThread() // Pdeathsig is sent when the thread ends
	for try, role := 1, child; ; try++ {
		if try == mostTries {
			role = lastChild
		}
		var output strings.Builder
		cmd := &exec.Cmd{
			Path: self, Args: os.Args, Env: environment(role),
			Stdin: os.Stdin, Stdout: os.Stdout, Stderr: &output, ExtraFiles: []*os.File{os.Stderr},
			SysProcAttr: &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM},
		}
		if cmd.Start() != nil {
			return 0, false, false
		}
		signalled := waitFor(cmd)
		crash, worked := strings.CutPrefix(output.String(), working)
		if worked || signalled || role == lastChild {
			code, outOfMemory = outcome(cmd.ProcessState, crash)
			return code, outOfMemory, true
		}
	}
}

// waitFor waits for a child, and passes on to it any signal that asks the command to end.
func waitFor(cmd *exec.Cmd) (signalled bool) {
	signals, ended := endingSignals(), make(chan struct{})
	defer signal.Stop(signals)
	go func() {
		_ = cmd.Wait() // cmd.ProcessState tells how it ended
		close(ended)
	}()
	for {
		select {
		case received := <-signals:
			signalled = true
			_ = cmd.Process.Signal(received) // the child may have just ended
		case <-ended:
			return signalled
		}
	}
}

// outcome reads a child's end. It passes on what its runtime wrote, unless that tells of a lack of memory.
func outcome(state *os.ProcessState, crash string) (code int, outOfMemory bool) {
	signs := []string{"out of memory", "cannot allocate", "failed to reserve", "OS thread", "pthread_create"}
	if slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(crash, sign) }) {
		return exitPastLimit, true
	}
	fmt.Fprint(os.Stderr, crash)
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return exitSignalled + int(status.Signal()), false
	}
	return state.ExitCode(), false
}
