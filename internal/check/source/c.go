package source

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

func plainC() *language {
	return &language{
		name: "C", extensions: []string{".c"}, syntax: token.C, timeFactor: 1,

		tools:     [][]string{{"gcc", "clang", "cc"}},
		probe:     []string{"-dumpversion"},
		standards: []string{"gnu2x", "gnu11", "gnu99"},
		install:   "install GCC or Clang (on Windows, MinGW-w64), and put it on the PATH",
		env:       []string{"LANGUAGE=en"}, // Errors are told from warnings by their English words.

		habits:      cHabits,
		obstacles:   []obstacle{{`fatal error: '?([^\s':]+)'?(?:: No such file| file not found)`, missingModule}},
		outOfMemory: `\bstd::bad_alloc\b`,

		scan: scanC, dialects: cDialects, generate: generateC, compile: compileC, launch: launchNative,
		together: cTogether,
	}
}

func cPlusPlus() *language {
	l := plainC()
	l.name = "C++"
	l.extensions = []string{".cpp", ".cc", ".cxx"}
	l.tools = [][]string{{"g++", "clang++", "c++"}}
	// These are the names that the standards had as drafts. Old compilers know no others, and new ones still accept
	// them.
	l.standards = []string{"gnu++2c", "gnu++2b", "gnu++2a", "gnu++1z", "gnu++1y", "gnu++0x", "gnu++98"}
	return l
}

func (f *File) isCPlusPlus() bool { return f.language.name == "C++" }

func scanC(_ context.Context, f *File) error {
	s := scanTyped(f, "::", "")
	f.functions, f.defined = s.functions, s.defined
	for _, g := range f.functions {
		if g.Name == "_tmain" {
			g.Name = Main
		}
		if g.Name == Main && g.Owner == "" {
			f.mains = append(f.mains, g)
		}
	}
	// A getchar() or a cin.get() whose result is thrown away only holds the window open.
	f.findReads(`(scanf|scanf_s|gets|gets_s) \(|cin >>|[(,] (std :: )?cin [,)]|cin \. getline` +
		`|_?read \( (0|STDIN_FILENO) ,` +
		`|(fscanf|fscanf_s|fgets|fread|f?getc|getline) \( ([^;]* )?stdin` +
		`|\S*[^;{} ] (getchar|getchar_unlocked|cin \. get) \(`)
	f.edits = slices.Concat(editIncludes(f), standardFormats(f), voidMainReturns(f))
	return nil
}

// The names of the files of a build of C, C++ or Go. The executable's ending suits every system.
const (
	executable = "solution.exe"
	cUnit      = "horsewalk_unit"
)

// generateC makes one unit of the headers, the edited text and the driver's calls. The copy is not edited and not
// compiled. It is there because the compiler quotes lines from the file that #line names.
func generateC(p *Program) map[string]string {
	text := applyEdits(p.text, cHooks(p), p.edits, p.dialect.edits(p.File))
	unit := fmt.Sprintf("%s#line 1 %q\n%s\n\n%s", cPrelude(p), p.copyName(), text, cPostlude(p))
	return map[string]string{
		cUnit + p.language.extensions[0]: unit,
		p.copyName():                     p.text,
		"horsewalk_driver.h":             driver("driver.h"),
		"horsewalk_habits.h":             driver("habits.h"),
		"include/bits/stdc++.h":          driver("everything.h"),
	}
}

// cPrelude returns the includes that go before the learner's text.
func cPrelude(p *Program) string {
	prelude := "#include \"horsewalk_habits.h\"\n" + p.dialect.includes(p.File)
	if len(p.called) > 0 {
		prelude += "#include \"horsewalk_driver.h\"\n"
	}
	if p.isCPlusPlus() && slices.ContainsFunc(p.called, func(f *Function) bool { return isBigNumber(f.result) }) {
		prelude += "#include <sstream>\n"
	}
	return prelude
}

// cPostlude returns the code that goes after the learner's text.
func cPostlude(p *Program) string {
	switch {
	case len(p.called) > 0:
		return cCalls(p)
	case p.main == nil:
		return "signed main(void) { return 0; }\n"
	}
	return ""
}

// compileC also reads the warnings. A function that can end without a return is compiled again with one, since what it
// would do otherwise depends on the compiler: at -O2 it often hangs or crashes, though its author's build did not.
func compileC(ctx context.Context, p *Program) error {
	output, err := p.runCompiler(ctx, cCommand(p)...)
	if err != nil || p.dialect.addReturns {
		return err
	}
	p.warnings = warningsIn(output, p.copyName())
	if !slices.ContainsFunc(p.warnings, func(w warning) bool { return w.lacksReturn }) {
		return nil
	}
	p.dialect.addReturns = true
	return p.compile(ctx)
}

// cCommand returns the command that compiles the unit.
func cCommand(p *Program) []string {
	args := []string{
		p.tools.paths[0], "-std=" + p.dialect.standard, "-O2", "-fwrapv", "-DONLINE_JUDGE",
		"-D__USE_MINGW_ANSI_STDIO=1", // Without this, MinGW's printf may not know %lld.
		"-Wreturn-type", "-Wuninitialized", "-Wformat",
		"-iquote", p.ownFolder(), "-idirafter", "include",
		cUnit + p.language.extensions[0], "-o", executable, "-lm",
	}
	// Older compilers only warn of these, and newer ones would refuse the file.
	if p.isCPlusPlus() {
		args = append(args, "-Wno-narrowing", "-Wno-register")
	} else {
		args = append(args, "-fgnu89-inline", "-Wno-implicit-int", "-Wno-implicit-function-declaration",
			"-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch")
	}
	if p.isCPlusPlus() && !p.whole {
		args = append(args, "-fno-access-control") // The driver may call a private method.
	}
	// On these systems the linker sets the size of the stack. A static build cannot pick up another compiler's DLLs.
	switch runtime.GOOS {
	case "windows":
		args = append(args, "-static", "-Wl,--stack,"+strconv.Itoa(process.Stack))
	case "darwin":
		args = append(args, fmt.Sprintf("-Wl,-stack_size,%#x", process.Stack))
	}
	return args
}

// cHooks returns the edits by which the driver takes over.
func cHooks(p *Program) []edit {
	if len(p.called) == 0 {
		return nil
	}
	var edits []edit
	for _, main := range p.mains {
		edits = append(edits, insert(main.body, "horsewalk_start(0);"))
	}
	switch p.preparation {
	case Direct:
		return edits
	case UpToCall:
		edits = append(edits, insert(p.prepared.body, "horsewalk_start(1);"))
	case ToEnd:
		edits = append(edits, insert(p.main.body, "char horsewalk_last __attribute__((cleanup(horsewalk_end)));"))
	}
	for _, f := range p.skipped(p.prepared) {
		if isBigNumber(f.result) {
			edits = append(edits, insert(f.body, "return {};"))
		} else {
			edits = append(edits, insert(f.body, "return 0;"))
		}
	}
	return edits
}

const cCallHeading = "static void horsewalk_call(horsewalk_number horsewalk_f, horsewalk_number *horsewalk_a)"

// cCalls returns the code that calls a function by its number. It never says int, which contest code redefines.
func cCalls(p *Program) string {
	arguments := make([]string, p.wanted.Arity)
	for i := range arguments {
		arguments[i] = fmt.Sprintf("horsewalk_a[%d]", i)
	}
	var code strings.Builder
	code.WriteString(cCallHeading + " {\n")
	for i, f := range p.called {
		reply := "HORSEWALK_NUMBER"
		if isBigNumber(f.result) {
			reply = "HORSEWALK_STREAMED"
		}
		callee := strings.TrimPrefix(f.Owner+"::"+f.Name, "::")
		if !f.static {
			callee = fmt.Sprintf("(new %s())->%s", f.Owner, f.Name)
		}
		fmt.Fprintf(&code, "if (horsewalk_f == %d) %s(%s(%s));\n", i, reply, callee, strings.Join(arguments, ", "))
	}
	code.WriteString("}\n")
	if p.main == nil {
		code.WriteString("signed main(void) { horsewalk_start(0); return 0; }\n")
	}
	return code.String()
}

// launchNative runs the executable of C, C++ or Go. It starts so quickly that it needs no server. A request starts with
// the number of the function, and then 0 if the driver is to call it at the top of main, or 1 if main is to prepare.
func launchNative(p *Program, f *Function) launch {
	place := 1
	if p.preparation == Direct {
		place = 0
	}
	args := []string{p.inFolder(executable)}
	if p.label != "" {
		args = append(args, p.label)
	}
	return launch{fresh: args, prefix: fmt.Sprintf("%d %d ", slices.Index(p.called, f), place)}
}
