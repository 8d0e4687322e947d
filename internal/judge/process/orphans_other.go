//go:build unix && !linux

package process

import "syscall"

func sessionAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// orphanage has no work here: macOS hands orphans to launchd, so one that has left its process group is out of reach.
type orphanage struct{}

func openOrphanage() *orphanage { return &orphanage{} }

func (*orphanage) close() {}

func (*orphanage) sweep(map[int]bool) {}
