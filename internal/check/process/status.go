package process

import (
	"os"
	"syscall"

	"github.com/horsewalk/horsewalk/internal/message"
)

// status says how a program crashed: in the reader's language if the crash is a usual one, and otherwise as package os
// does.
func status(state *os.ProcessState, failure error) message.Text {
	if state == nil {
		return message.Verbatim(failure.Error())
	}
	wait, _ := state.Sys().(syscall.WaitStatus)
	if wait.Signaled() && wait.Signal() == syscall.SIGSEGV {
		return message.New("signal: segmentation fault")
	}
	usual := exitStatus(uint32(state.ExitCode()))
	if usual.IsEmpty() {
		return message.Verbatim(failure.Error())
	}
	return usual
}

// exitStatus words an exit code, or returns the empty text if it has no words for it. Windows has no signals, and ends
// a program that crashes with the code of the exception.
func exitStatus(code uint32) message.Text {
	switch {
	case code < 1<<16:
		return message.New("exit status %d", code)
	case code == 0xC00000FD:
		return message.New("stack overflow: a recursion is too deep, or a local array too large")
	case code == 0xC0000005:
		return message.New("access violation: an index or a pointer is out of bounds")
	case code == 0xC0000094:
		return message.New("division by zero")
	}
	return message.Text{}
}
