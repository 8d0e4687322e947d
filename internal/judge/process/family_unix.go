//go:build unix

package process

import (
	"os/exec"
	"sync"
	"syscall"
)

// keeper starts each run in a session, and so a process group, of its own.
type keeper struct {
	mu      sync.Mutex   // held while starting, so that a new run is never taken for an orphan
	running map[int]bool // the sessions of the runs under way
	orphans *orphanage
}

func newKeeper() *keeper { return &keeper{running: map[int]bool{}, orphans: openOrphanage()} }

func (k *keeper) close() { k.orphans.close() }

// family is a program and its descendants.
type family struct {
	keeper *keeper
	leader int
}

func (k *keeper) start(cmd *exec.Cmd) (*family, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	cmd.SysProcAttr = sessionAttributes()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	k.running[cmd.Process.Pid] = true
	return &family{keeper: k, leader: cmd.Process.Pid}, nil
}

// kill ends the process group, which its leader cannot leave. It fails only if the group has ended already.
func (f *family) kill() { _ = syscall.Kill(-f.leader, syscall.SIGKILL) }

// release ends the descendants that left the group. The leader must have been waited for.
func (f *family) release() {
	k := f.keeper
	k.mu.Lock()
	defer k.mu.Unlock()
	delete(k.running, f.leader)
	k.orphans.sweep(k.running)
}
