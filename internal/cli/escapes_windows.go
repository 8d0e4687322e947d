package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// takesEscapes asks a console to understand the sequences that set colours and erase a line, and reports whether it will.
func takesEscapes(terminal *os.File) bool {
	console := windows.Handle(terminal.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
