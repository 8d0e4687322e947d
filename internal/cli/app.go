package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/horsewalk/horsewalk/internal/ask"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

// app is what the commands share: the process's streams.
type app struct {
	version string
	printer message.Printer // shows all text for people
	pages   map[*cobra.Command]helpPage
	in      *os.File
	out     *output // for results; not buffered
	errs    *output // for everything else
	bar     *progressBar
}

func newApp(version string) *app {
	a := &app{
		version: version, pages: map[*cobra.Command]helpPage{},
		in: os.Stdin, out: &output{file: os.Stdout}, errs: &output{file: os.Stderr},
	}
	if isTerminal(os.Stderr) && takesEscapes(os.Stderr) {
		a.bar = &progressBar{terminal: os.Stderr, width: func() int { return terminalSize(os.Stderr).Width }}
		a.errs.bar = a.bar
		if info, err := os.Stdout.Stat(); err != nil || !info.Mode().IsRegular() {
			a.out.bar = a.bar // what goes into a pipe may come out on the terminal
		}
	}
	return a
}

// note writes a line to standard error.
func (a *app) note(line string) { fmt.Fprintln(a.errs, line) }

// progress returns the function that moves the progress bar, or nil if there is no terminal to show one on.
func (a *app) progress() func(done float64) {
	if a.bar == nil {
		return nil
	}
	return a.bar.update
}

// openFile opens a file that a flag names. The name - is standard input.
func (a *app) openFile(name string) (ask.File, error) {
	file, reader := a.in, io.NopCloser(a.in)
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return ask.File{}, message.Errorf("cannot open %s: %v", parse.QuotePath(name), withoutPath(err))
		}
		reader = file
	}
	opened := ask.File{ReadCloser: reader, Terminal: isTerminal(file)}
	info, err := file.Stat()
	if err == nil && info.IsDir() { // a folder opens, but reading it would fail with a less clear cause
		reader.Close()
		return ask.File{}, message.Errorf("cannot open %s: %v", parse.QuotePath(name), syscall.EISDIR)
	}
	if err == nil && info.Mode().IsRegular() {
		opened.Size = info.Size()
	}
	return opened, nil
}

// open is openFile for package parse, which needs only the bytes.
func (a *app) open(name string) (io.ReadCloser, error) { return a.openFile(name) }

// withoutPath returns the system's cause of an error about a file, for a message that names the file itself.
func withoutPath(err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return cause.Err
	}
	if cause, ok := errors.AsType[*os.LinkError](err); ok {
		return cause.Err
	}
	return err
}

// screen describes standard output. Its size is 0 by 0 if it is not a terminal.
func (a *app) screen() (screen render.Screen) {
	if isTerminal(a.out.file) {
		screen = terminalSize(a.out.file)
		screen.Colour = os.Getenv("NO_COLOR") == "" && takesEscapes(a.out.file)
	}
	return screen
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func terminalSize(terminal *os.File) render.Screen {
	width, height, err := term.GetSize(int(terminal.Fd()))
	if err != nil || width <= 0 || height <= 0 {
		width, height = 80, 24
	}
	return render.Screen{Width: width, Height: height}
}

// output is an output of the process. It keeps clear of the progress bar, and remembers its first error.
type output struct {
	file *os.File
	bar  *progressBar // nil if none is in the way
	err  error
}

func (s *output) Write(p []byte) (int, error) {
	defer s.bar.hideDuring(p)()
	n, err := s.file.Write(p)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = message.Errorf("cannot write the output: %v", cause.Err)
	}
	if err != nil && s.err == nil {
		s.err = err
	}
	return n, err
}
