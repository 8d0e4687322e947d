package process

import (
	"debug/pe"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// launcher starts each run in a job object, which no descendant can leave, and which ends with this process.
type launcher struct{}

func newLauncher() *launcher { return &launcher{} }

func (*launcher) close() {}

// StackOf returns how many bytes of stack the first thread of a program gets, or 0 if that is unknown.
// Windows takes the size from the program's own file.
func (*Runner) StackOf(program string) int {
	file, err := pe.Open(program)
	if err != nil {
		return 0
	}
	defer file.Close()
	switch header := file.OptionalHeader.(type) {
	case *pe.OptionalHeader32:
		return int(header.SizeOfStackReserve)
	case *pe.OptionalHeader64:
		return int(header.SizeOfStackReserve)
	}
	return 0
}

// processGroup is a program and its descendants.
type processGroup struct{ job windows.Handle }

// start keeps the program suspended until it is in the job, so that it has no time to start a child outside.
func (*launcher) start(cmd *exec.Cmd) (*processGroup, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &processGroup{job: job}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		g.release()
		return nil, err
	}
	if err := g.adopt(uint32(cmd.Process.Pid)); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		g.release()
		return nil, err
	}
	return g, nil
}

func (g *processGroup) adopt(pid uint32) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION // a crash opens no dialog
	_, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	program, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, pid)
	if err != nil {
		return err
	}
	defer closeHandle(program)
	if err := windows.AssignProcessToJobObject(g.job, program); err != nil {
		return err
	}
	return resume(pid)
}

// resume wakes the one thread of a new process. os/exec does not keep its handle, so it must be looked up.
func resume(pid uint32) error {
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer closeHandle(snapshot)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	for err = windows.Thread32First(snapshot, &entry); err == nil; err = windows.Thread32Next(snapshot, &entry) {
		if entry.OwnerProcessID == pid {
			return resumeThread(entry.ThreadID)
		}
	}
	return windows.ERROR_NOT_FOUND
}

func resumeThread(id uint32) error {
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, id)
	if err != nil {
		return err
	}
	defer closeHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

func (g *processGroup) kill() { _ = windows.TerminateJobObject(g.job, 1) }

func (g *processGroup) release() { closeHandle(g.job) }

func closeHandle(h windows.Handle) { _ = windows.CloseHandle(h) }
