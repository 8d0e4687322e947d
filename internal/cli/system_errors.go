package cli

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"syscall"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// systemErrors are the failures that users meet most, with the number that Windows gives each.
// The system's own text for them is always English.
var systemErrors = []struct {
	unix, windows syscall.Errno
	text          message.Format
}{
	{syscall.ENOENT, 2, "no such file or directory"},
	{syscall.ENOENT, 3, "no such file or directory"},
	{syscall.EACCES, 5, "permission denied"},
	{syscall.EPERM, 10013, "operation not permitted"},
	{syscall.EISDIR, syscall.EISDIR, "is a directory"},
	{syscall.ENOTDIR, 267, "not a directory"},
	{syscall.EEXIST, 183, "file exists"},
	{syscall.ENAMETOOLONG, 206, "file name too long"},
	{syscall.ETXTBSY, 32, "the file is in use by another program"},
	{syscall.ENOSPC, 112, "no space left on device"},
	{syscall.EROFS, 19, "read-only file system"},
	{syscall.ENOEXEC, 193, "exec format error"},
	{syscall.EADDRINUSE, 10048, "address already in use"},
	{syscall.EADDRNOTAVAIL, 10049, "cannot assign requested address"},
}

// newPrinter returns the printer of a language, which also words the system's errors in it.
func newPrinter(language string) message.Printer {
	p := parse.Printer(language)
	inFlags := p.Reword
	p.Reword = func(value any) (message.Text, bool) {
		text := cmp.Or(wordSystemError(value), withMoreMemory(value, machineMemory))
		if !text.IsEmpty() {
			return text, true
		}
		return inFlags(value)
	}
	return p
}

func wordSystemError(value any) message.Text {
	switch e := value.(type) {
	case *fs.PathError:
		return message.New("%v: %v", parse.QuotePath(e.Path), e.Err)
	case *os.SyscallError:
		return message.New("%v", e.Err)
	case syscall.Errno:
		for _, known := range systemErrors {
			if runtime.GOOS == "windows" && e == known.windows || runtime.GOOS != "windows" && e == known.unix {
				return message.New(known.text)
			}
		}
	case error:
		if e == exec.ErrNotFound { //nolint:errorlint // an error that wraps it has words of its own
			return message.New("no such program on the PATH")
		}
	}
	return message.Text{}
}
