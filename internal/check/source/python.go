package source

import (
	"context"
	"encoding/json"
	"os"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
	"github.com/horsewalk/horsewalk/internal/message"
)

func python() *language {
	const python2 message.Format = "The file cannot run here: it uses %s as Python 2 does, and only Python 3 is run. " +
		"Its answers were not judged."
	return &language{
		name: "Python", extensions: []string{".py"}, syntax: token.Python, interpreted: true, timeFactor: 5,

		tools:   [][]string{{"python3", "python", "py"}},
		probe:   []string{"-c", "import sys; print('%d.%d' % sys.version_info[:2]); print(sys.executable)"},
		oldest:  version{3, 8},
		install: "install Python, version 3.8 or later, and put it on the PATH",
		env:     []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHON_COLORS=0", "PYTHONDONTWRITEBYTECODE=1"},

		// The driver serves the habits that need Python's own parser: a last input(), and an import that is never used.
		habits: []habit{
			{`os \. system \( "" \)`, "0"},
			{`msvcrt \. getch \( \)`, "0"},
		},
		obstacles: []obstacle{
			{`Missing parentheses in call to '(print)'`, python2},
			{`NameError: name '(raw_input|xrange|long|unicode)' is not defined`, python2},
			{`ModuleNotFoundError: No module named '([^']+)'`, missingModule},
			{`(?s)from (\.\S*) import.*ImportError: attempted relative import`, missingModule},
		},
		outOfMemory: `(?m)^\S*MemoryError\b`,
		outOfStack:  `(?m)^RecursionError\b`,
		largeStack:  func(*Program) []string { return []string{"-X", "horsewalk_deep"} },

		scan: scanPython, generate: generatePython, compile: compilePython, launch: launchPython,
		together: scriptsTogether,
	}
}

// pythonOutline is what drivers/scan.py prints.
type pythonOutline struct {
	ReadingLines []int
	Functions    []struct {
		Name, Owner         string
		Parameters          []string
		Optional, Integers  int
		ReturnsNumber       bool
		Calls               []call
		FirstLine, LastLine int
	}
}

// scanPython asks Python itself, which also tells whether the file compiles.
func scanPython(ctx context.Context, f *File) error {
	f.edits = dedent(f.text)
	// The copy is UTF-8, whatever encoding the file's first two lines name.
	coding := token.Regexp(`\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)`).FindStringSubmatchIndex(f.text)
	if coding != nil {
		f.edits = append(f.edits, edit{coding[2], coding[3], "utf-8"})
	}

	args := []string{f.tools.paths[0], "-I", "-S", "-X", "utf8", "-W", "ignore", "-c", driver("scan.py"), f.copyName()}
	printed, err := f.runTool(ctx, process.Command{Args: args, Dir: os.TempDir()}, applyEdits(f.text, f.edits))
	if err != nil {
		return err
	}
	var found pythonOutline
	if err := json.Unmarshal([]byte(printed), &found); err != nil {
		return &CompileError{Output: printed}
	}

	starts := []int{0, 0} // of each line, counted from 1, and then the end of the text
	for line := range strings.Lines(f.text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	for _, line := range found.ReadingLines {
		f.reads = append(f.reads, starts[line])
	}
	for _, g := range found.Functions {
		f.functions = append(f.functions, &Function{
			Name: g.Name, Owner: g.Owner, Parameters: g.Parameters, From: starts[g.FirstLine], To: starts[g.LastLine+1],
			optional: g.Optional, integers: g.Integers, returnsNumber: g.ReturnsNumber, calls: g.Calls,
		})
	}
	return nil
}

// dedent removes the indentation of the first line of code from every line that has it, as a pasted method needs.
func dedent(text string) []edit {
	first := token.Regexp(`(?m)^([ \t]*)[^\s#]`).FindStringSubmatch(text)
	if first == nil || first[1] == "" {
		return nil
	}
	var edits []edit
	offset := 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, first[1]) {
			edits = append(edits, edit{offset, offset + len(first[1]), ""})
		}
		offset += len(line)
	}
	return edits
}

func generatePython(p *Program) map[string]string {
	return map[string]string{p.copyName(): applyEdits(p.text, p.edits), "horsewalk_driver.py": driver("driver.py")}
}

// compilePython has nothing to do, since the scan has compiled the file.
func compilePython(context.Context, *Program) error { return nil }

func launchPython(p *Program, f *Function) launch {
	start := func(mode string) []string {
		script := p.inFolder("horsewalk_driver.py")
		return []string{p.tools.paths[0], "-S", script, mode, p.inFolder(p.label + p.copyName()), p.ownFolder()}
	}
	if p.whole {
		l := launch{fresh: start("run")}
		// The server replaces sys.stdin and sys.stdout, and waits for no thread. These would go round it.
		if !p.code.Has(`os|open|fileno|threading|atexit|fileinput`) {
			l.server = start("serve")
		}
		return l
	}
	module := "solution"
	if p.preparation != Direct {
		module = "__main__"
	}
	args := append(start("call"), module, f.qualified())
	for _, other := range p.skippedInScript(f) {
		args = append(args, other.qualified())
	}
	return launch{fresh: args, server: args}
}
