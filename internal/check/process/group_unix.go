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
}

func newLauncher() *launcher { return &launcher{running: map[int]bool{}, orphans: newSubreaper()} }

func (l *launcher) close() { l.orphans.close() }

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
