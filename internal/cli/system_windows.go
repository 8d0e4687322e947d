package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// takesEscapes asks a console to understand the sequences that set colours and erase a line, and reports whether it
// will.
func takesEscapes(terminal *os.File) bool {
	console := windows.Handle(terminal.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// displayLanguage returns the language of the user's menus, such as zh-CN, or "" if Windows does not tell.
func displayLanguage() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
