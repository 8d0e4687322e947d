package process

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// killTime bounds killOrphans, against processes that fork as fast as they are killed.
const killTime = time.Second

func sessionAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true, Pdeathsig: syscall.SIGKILL}
}

// subreaper is the Linux setting of that name: a descendant that loses its parent becomes our child,
// whatever group or session it has moved to, and so it can be found.
type subreaper struct {
	spared map[int]bool // our own session, and those of the children that we had before: no run can join them
}

func newSubreaper() *subreaper {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // if refused, process groups are still killed
	o := &subreaper{spared: map[int]bool{}}
	for _, pid := range append(children(os.Getpid()), os.Getpid()) {
		if session, err := unix.Getsid(pid); err == nil {
			o.spared[session] = true
		}
	}
	return o
}

func (o *subreaper) close() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0) }

// killOrphans ends the orphans outside the running sessions. The children of each become our orphans in their turn,
// so it repeats until none is left.
func (o *subreaper) killOrphans(running map[int]bool) {
	for began := time.Now(); time.Since(began) < killTime; {
		var killed []int
		for _, pid := range children(os.Getpid()) {
			session, err := unix.Getsid(pid)
			if err == nil && !running[session] && !o.spared[session] && killWithGroup(pid) {
				killed = append(killed, pid)
			}
		}
		if len(killed) == 0 {
			return
		}
		for _, pid := range killed {
			_, _ = unix.Wait4(pid, nil, 0, nil) // if interrupted, the next round finds it again
		}
	}
}

func killWithGroup(pid int) bool {
	if group, err := unix.Getpgid(pid); err == nil && group > 1 {
		_ = unix.Kill(-group, unix.SIGKILL)
	}
	return unix.Kill(pid, unix.SIGKILL) == nil
}

// children lists the children of a process, which Linux keeps by thread.
func children(parent int) []int {
	var pids []int
	lists, _ := filepath.Glob("/proc/" + strconv.Itoa(parent) + "/task/*/children")
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may have ended
		for field := range strings.FieldsSeq(string(text)) {
			if pid, err := strconv.Atoi(field); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
