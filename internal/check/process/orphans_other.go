//go:build unix && !linux

package process

import "syscall"

func sessionAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// subreaper has no work here: macOS hands orphans to launchd, so one that has left its process group is out of reach.
type subreaper struct{}

func newSubreaper() *subreaper { return &subreaper{} }

func (*subreaper) close() {}

func (*subreaper) killOrphans(map[int]bool) {}
