package source

import (
	"context"
	"encoding/json"
	"regexp"
)

func python() *language {
	return &language{
		name: "Python", extensions: []string{".py"}, tools: [][]string{{"python3", "python", "py"}}, interpreted: true,
		probe:   []string{"-c", "import sys; sys.stdout.write(sys.executable); sys.exit(sys.version_info < (3, 8))"},
		install: "install Python, version 3.8 or later, and put it on the PATH",
		scan:    scanPython, compile: compilePython, launch: launchPython,
		env: []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHON_COLORS=0"},
	}
}

// scanPython asks Python itself, which also tells whether the file compiles.
func scanPython(ctx context.Context, p *Program) (outline, error) {
	// The copy is UTF-8, whatever encoding the file's first two lines name.
	p.text = regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`).ReplaceAllString(dedent(p.text), "${1}utf-8")
	if err := p.write(p.copyName(), p.text, "horsewalk_scan.py", driver("scan.py")); err != nil {
		return outline{}, err
	}
	listed, err := p.runTool(ctx, p.tools[0], "-S", "horsewalk_scan.py", p.copyName())
	if err != nil {
		return outline{}, err
	}
	var found struct {
		ReadsInput bool
		Functions  []*Function
	}
	err = json.Unmarshal([]byte(listed), &found)
	return outline{functions: found.Functions, readsInput: found.ReadsInput}, err
}

// dedent removes the indentation of the first line of code from every line that has it, as a pasted method needs.
func dedent(text string) string {
	first := regexp.MustCompile(`(?m)^([ \t]*)[^\s#]`).FindStringSubmatch(text)
	if first == nil || first[1] == "" {
		return text
	}
	return regexp.MustCompile(`(?m)^`+first[1]).ReplaceAllString(text, "")
}

func compilePython(_ context.Context, p *Program) error {
	return p.write(p.copyName(), p.text, "horsewalk_driver.py", driver("driver.py"))
}

func launchPython(p *Program, f *Function) launch {
	args := []string{p.tools[0], "horsewalk_driver.py", p.copyName()}
	if p.whole {
		return launch{fresh: []string{p.tools[0], p.copyName()}, server: append(args, "__main__", "")}
	}
	module := "solution"
	if p.prepared != nil {
		module = "__main__"
	}
	args = append(args, module, f.qualified())
	for _, other := range p.silenced(f) {
		args = append(args, other.qualified())
	}
	return launch{fresh: args, server: args}
}
