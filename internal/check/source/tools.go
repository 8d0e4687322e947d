package source

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// Tools holds the compilers and runtimes that were found, by the name of their language.
type Tools map[string]*toolset

// toolset is what this machine has for one language.
type toolset struct {
	paths     []string // of each of the language's tools
	version   version  // of the first
	standards []string // those of the language's that the first accepts
}

// version is a major and a minor number.
type version [2]int

func (v version) String() string { return fmt.Sprintf("%d.%d", v[0], v[1]) }

// FindTools looks for all that the files need. The error says what to install.
func FindTools(ctx context.Context, paths []string) (Tools, error) {
	tools := Tools{}
	for _, path := range paths {
		l := languageOf(path)
		if tools[l.name] != nil {
			continue
		}
		found, err := l.findTools(ctx, parse.QuotePath(path))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			return nil, err
		}
		tools[l.name] = found
	}
	return tools, nil
}

// findTools looks for a language's tools. An error names the file that needs them.
func (l *language) findTools(ctx context.Context, file string) (*toolset, error) {
	notFound := func(names []string) error {
		return parse.Errorf("", "%s needs %s, which was not found: %v", file, names[0], l.install)
	}
	var t *toolset
	err := notFound(l.tools[0])
	for _, name := range l.tools[0] {
		path, found, works := l.probeTool(ctx, name)
		if !works {
			continue
		}
		if slices.Compare(found[:], l.oldest[:]) >= 0 {
			t = &toolset{paths: []string{path}, version: found}
			break
		}
		err = parse.Errorf("", "%s needs a newer %s than the one found, which is version %v: %v",
			file, name, found, l.install)
	}
	if t == nil {
		return nil, err
	}

	// The other tools are sought beside the first, since the java on the PATH may be older than the javac.
	first, _ := filepath.EvalSymlinks(t.paths[0])
	for _, names := range l.tools[1:] {
		path, ok := lookPath(append([]string{filepath.Join(filepath.Dir(first), names[0])}, names...))
		if !ok {
			return nil, notFound(names)
		}
		t.paths = append(t.paths, path)
	}

	// A compiler that knows one standard knows the older ones too.
	t.standards = l.standards
	for len(t.standards) > 1 && !l.acceptsStandard(ctx, t.paths[0], t.standards[0]) {
		t.standards = t.standards[1:]
	}
	return t, nil
}

// lookPath returns the path of the first of some programs that exists.
func lookPath(names []string) (path string, ok bool) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, true
		}
	}
	return "", false
}

// probeTool asks a tool for its version. Being on the PATH is not enough: Windows and macOS have stand-ins for tools
// that are not installed, and those fail here.
func (l *language) probeTool(ctx context.Context, name string) (path string, found version, works bool) {
	path, ok := lookPath([]string{name})
	if !ok {
		return "", version{}, false
	}
	cmd := exec.CommandContext(ctx, path, l.probe...)
	cmd.Env = append(cmd.Environ(), l.env...)
	printed, err := cmd.CombinedOutput()
	numbers := token.Regexp(`(?m)(?:^v?|"|\bgo)(\d+)(?:\.(\d+))?`).FindStringSubmatch(string(printed))
	if err != nil || numbers == nil {
		return "", version{}, false
	}
	found[0], _ = strconv.Atoi(numbers[1])
	found[1], _ = strconv.Atoi(numbers[2]) // It is 0 if the version has one number.

	// A launcher, such as py or the script of a version manager, would slow every run. The real path avoids it.
	lines := strings.Split(strings.TrimSpace(string(printed)), "\n")
	if direct, ok := lookPath(lines[len(lines)-1:]); ok {
		path = direct
	}
	return path, found, true
}

func (l *language) acceptsStandard(ctx context.Context, compiler, standard string) bool {
	return exec.CommandContext(ctx, compiler, "-std="+standard, "-x", strings.ToLower(l.name), "-E", "-").Run() == nil
}
