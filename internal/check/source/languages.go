package source

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// language is how to find the functions of a file, compile it, and run it.
type language struct {
	name        string
	extensions  []string
	tools       [][]string     // the names that each tool may have
	probe       []string       // if set, arguments with which a working first tool exits with 0, and may print its real path
	install     message.Format // what to install if a tool is missing
	env         []string       // NAME=VALUE, for its tools and its programs
	interpreted bool           // its top level runs, and so plays the part of main

	scan    func(context.Context, *Program) (outline, error)
	compile func(context.Context, *Program) error
	launch  func(*Program, *Function) launch
}

// launch is how to run a solution.
type launch struct {
	fresh  []string // runs one case
	server []string // runs many cases, each as if in a fresh process; nil if a process starts quickly anyway
	prefix string   // of each request
}

func languages() []*language {
	return []*language{java(), cLanguage(false), cLanguage(true), python(), golang(), javaScript()}
}

func languageOf(path string) *language {
	for _, l := range languages() {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return l
		}
	}
	return nil
}

// IsSource reports whether a file's name ends as that of a source file does.
func IsSource(path string) bool { return languageOf(path) != nil }

// Extensions lists the endings of source files.
func Extensions() (all []string) {
	for _, l := range languages() {
		all = append(all, l.extensions...)
	}
	return all
}

// Tools holds the paths of each language's compiler and runtime.
type Tools map[string][]string

// FindTools looks for all that the files need. The error says what to install.
func FindTools(ctx context.Context, paths []string) (Tools, error) {
	tools := Tools{}
	for _, path := range paths {
		l := languageOf(path)
		for i := len(tools[l.name]); i < len(l.tools); i++ {
			found := l.find(ctx, i, tools[l.name])
			if found == "" {
				return nil, parse.Errorf("", "%s needs %s, which was not found: %v", parse.QuotePath(path), l.tools[i][0], l.install)
			}
			tools[l.name] = append(tools[l.name], found)
		}
	}
	return tools, nil
}

// find returns the path of a tool, or "". It looks beside the first tool too, since the java on the PATH may be older
// than its javac. A probe unmasks the stand-ins that Windows and macOS have for tools that are not installed.
func (l *language) find(ctx context.Context, index int, before []string) string {
	names := l.tools[index]
	if index > 0 {
		first, _ := filepath.EvalSymlinks(before[0])
		names = append([]string{filepath.Join(filepath.Dir(first), names[0])}, names...)
	}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		if index > 0 || l.probe == nil {
			return path
		}
		if printed, err := exec.CommandContext(ctx, path, l.probe...).Output(); err == nil {
			if direct, err := exec.LookPath(string(printed)); err == nil {
				return direct // a launcher, such as py or a version manager's script, would slow every run
			}
			return path
		}
	}
	return ""
}

// probeOnMac returns the arguments only on macOS, whose stand-ins for compilers are always on the PATH.
func probeOnMac(args ...string) []string {
	if runtime.GOOS != "darwin" {
		return nil
	}
	return args
}

// executable is what a compiler to machine code writes. Its ending suits every system.
const executable = "solution.exe"

// launchNative runs the executable once for each case.
func launchNative(p *Program, f *Function) launch {
	l := launch{fresh: []string{filepath.Join(p.folder, executable)}}
	if place := 0; !p.whole {
		if p.prepared != nil {
			place = 1
		}
		l.prefix = fmt.Sprintf("%d %d ", slices.Index(p.called, f), place)
	}
	return l
}
