package source

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

func cLanguage(plusPlus bool) *language {
	l := &language{
		name: "C", extensions: []string{".c"}, tools: [][]string{{"gcc", "clang", "cc"}}, probe: probeOnMac("--version"),
		install: "install GCC or Clang (on Windows, MinGW-w64), and put it on the PATH",
		scan:    scanC, compile: compileC, launch: launchNative,
	}
	if plusPlus {
		l.name, l.extensions, l.tools = "C++", []string{".cpp", ".cc", ".cxx"}, [][]string{{"g++", "clang++", "c++"}}
	}
	return l
}

func scanC(_ context.Context, p *Program) (outline, error) {
	// A getchar() or a cin.get() whose result is thrown away only holds the window open.
	const reading = `\b(scanf|scanf_s|gets|gets_s) ?\(|\bcin ?> ?>|[(,] ?(std :: )?cin ?[,)]|\bcin \. getline|\bread \( (0|STDIN_FILENO) ,` +
		`|\b(fscanf|fgets|fread|f?getc|getline) ?\([^;]*\bstdin\b|[^;{}] (getchar(_unlocked)?|cin \. get) \(`
	s := scanTyped(tokenize(p.text, true), "::")
	inMacro := slices.ContainsFunc(s.directives, regexp.MustCompile(`^define.*(`+reading+`)`).MatchString)
	s.readsInput = s.main != nil && (inMacro || s.matches(reading, false))
	return s.outline, nil
}

// usualIncludes returns what a file with no #include needs, judging by the names that it uses.
// To include more would take longer, and bring in names such as y1 that the file may use for its own.
func usualIncludes(text string, plusPlus bool) string {
	t := tokenize(text, true)
	if slices.ContainsFunc(t.directives, func(d string) bool { return strings.HasPrefix(d, "include") }) {
		return ""
	}
	needs := [][2]string{
		{"stdio.h", `printf|scanf|puts|getchar`}, {"string.h", `mem(set|cpy)`}, {"stdlib.h", `[mc]alloc|free|abs|system|exit`},
		{"stdint.h", `u?int\d+_t`}, {"stdbool.h", `bool|true|false`}, {"limits.h", `\w+_(MAX|MIN)`}, {"time.h", `clock|time`},
	}
	if plusPlus {
		needs = append(needs, [][2]string{
			{"iostream", `cin|cout|endl`}, {"string", `string|to_string`}, {"algorithm", `(min|max|swap|fill|copy) \(`}, {"utility", `pair`},
			{"vector", `vector <`}, {"array", `array <`}, {"map", `map <`}, {"unordered_map", `unordered_map <`}, {"set", `set <`},
			{"queue", `queue <`}, {"tuple", `tuple <`}, {"functional", `function <`},
		}...)
	}
	includes, usesStd := "", false
	for _, need := range needs {
		if t.matches(`\b(`+need[1]+`) `, false) {
			includes += "#include <" + need[0] + ">\n"
			usesStd = usesStd || !strings.HasSuffix(need[0], ".h")
		}
	}
	if usesStd {
		includes += "using namespace std;\n"
	}
	return includes
}

func compileC(ctx context.Context, p *Program) error {
	plusPlus := p.language.name == "C++"
	text, before, after := p.text, usualIncludes(p.text, plusPlus), ""
	if len(p.called) > 0 {
		text, before, after = applyEdits(text, cEdits(p, plusPlus)), before+"#include \"horsewalk_driver.h\"\n", cCalls(p)
	}
	if slices.ContainsFunc(p.called, func(f *Function) bool { return isBigNumber(f.result) }) && plusPlus {
		before += "#include <sstream>\n"
	}
	// The compiler quotes lines from the file that #line names.
	unit := "horsewalk_unit" + p.language.extensions[0]
	err := p.write(p.copyName(), p.text, "horsewalk_driver.h", driver("driver.h"),
		unit, fmt.Sprintf("%s#line 1 %q\n%s\n\n%s", before, p.copyName(), text, after))
	if err != nil {
		return err
	}
	beside, _ := filepath.Abs(filepath.Dir(p.path))
	args := []string{p.tools[0], "-O2", "-w", "-fwrapv", "-DONLINE_JUDGE", "-D__USE_MINGW_ANSI_STDIO=1", "-iquote", beside, unit}
	switch {
	case !p.whole && len(p.called) == 0:
		args = append(args, "-fsyntax-only")
	case !p.whole && plusPlus:
		args = append(args, "-fno-access-control")
		fallthrough
	default:
		args = append(args, "-o", executable, "-lm")
	}
	if plusPlus && runtime.GOOS == "darwin" {
		args = append(args, "-std=gnu++17") // Apple's default is C++98
	}
	_, err = p.runTool(ctx, args...)
	return err
}

func cEdits(p *Program, plusPlus bool) (edits []edit) {
	for _, f := range p.functions {
		if f.Name == Main && f.Owner == "" {
			edits = append(edits, edit{f.body, 0, "horsewalk_start(0);"})
		}
	}
	if p.prepared == nil {
		return edits
	}
	nothing := "return 0;"
	if plusPlus {
		nothing = "return {};"
	}
	for _, f := range p.skipped(p.prepared) {
		edits = append(edits, edit{f.body, 0, nothing})
	}
	if p.toEnd {
		return append(edits, edit{p.main.body, 0, "char horsewalk_last __attribute__((cleanup(horsewalk_end)));"})
	}
	return append(edits, edit{p.prepared.body, 0, "horsewalk_start(1);"})
}

// cCalls returns the code that calls a function by its number. It never says int, which contest code redefines.
func cCalls(p *Program) string {
	code := "static void horsewalk_call(horsewalk_number horsewalk_f, horsewalk_number horsewalk_a, horsewalk_number horsewalk_b, horsewalk_number horsewalk_c) {\n"
	for i, f := range p.called {
		reply, callee := "HORSEWALK_NUMBER", strings.TrimPrefix(f.Owner+"::"+f.Name, "::")
		if isBigNumber(f.result) {
			reply = "HORSEWALK_STREAMED"
		}
		if !f.static {
			callee = fmt.Sprintf("(new %s())->%s", f.Owner, f.Name)
		}
		code += fmt.Sprintf("if (horsewalk_f == %d) %s(%s(horsewalk_a, horsewalk_b, horsewalk_c));\n", i, reply, callee)
	}
	if code += "}\n"; p.main == nil {
		code += "signed main(void) { horsewalk_start(0); return 0; }\n"
	}
	return code
}
