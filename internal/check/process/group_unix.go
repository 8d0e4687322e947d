//go:build unix

package process

import (
	"os/exec"
	"sync"
	"syscall"
)

// launcher starts each run in a session, and so a process group, of its own.
type launcher struct {
	mu      sync.Mutex   // held while starting, so that a new run is never taken for an orphan
	running map[int]bool // the sessions of the runs under way
	orphans *subreaper
	stack   syscall.Rlimit // the limit on the stack that this process had before
}

// newLauncher raises this process's limit on the stack, since that is the only way to set the limit of a child.
// Go's own stacks do not depend on it. If the system refuses, children get the stack that they would have had.
func newLauncher() *launcher {
	l := &launcher{running: map[int]bool{}, orphans: newSubreaper()}
	_ = syscall.Getrlimit(syscall.RLIMIT_STACK, &l.stack)
	_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &syscall.Rlimit{Cur: min(Stack, l.stack.Max), Max: l.stack.Max})
	return l
}

func (l *launcher) close() {
	_ = syscall.Setrlimit(syscall.RLIMIT_STACK, &l.stack)
	l.orphans.close()
}

// StackOf returns how many bytes of stack the first thread of a program gets, or 0 if that is unknown.
func (*Runner) StackOf(string) int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) != nil {
		return 0
	}
	return int(min(Stack, limit.Cur))
}

// processGroup is a program and its descendants.
type processGroup struct {
	launcher *launcher
	leader   int
}

func (l *launcher) start(cmd *exec.Cmd) (*processGroup, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	cmd.SysProcAttr = sessionAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	l.running[cmd.Process.Pid] = true
	return &processGroup{launcher: l, leader: cmd.Process.Pid}, nil
}

// kill ends the process group, which its leader cannot leave. It fails only if the group has ended already.
func (g *processGroup) kill() { _ = syscall.Kill(-g.leader, syscall.SIGKILL) }

// release ends the descendants that left the group. The leader must have been waited for.
func (g *processGroup) release() {
	l := g.launcher
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.running, g.leader)
	l.orphans.killOrphans(l.running)
}
