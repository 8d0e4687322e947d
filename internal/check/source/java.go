package source

import (
	"cmp"
	"context"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

const (
	// wrapper is the class round methods that were pasted without one.
	wrapper = "Pasted"
	// usualImports are for a file that has none.
	usualImports = "import java.util.*; import java.util.function.*; import java.math.*; import java.io.*; "
)

func java() *language {
	return &language{
		name: "Java", extensions: []string{".java"}, tools: [][]string{{"javac"}, {"java"}}, probe: probeOnMac("-version"),
		install: "install a JDK, version 8 or later, and put it on the PATH",
		scan:    scanJava, compile: compileJava, launch: launchJava,
	}
}

// javaHeader is what comes before a file's classes.
type javaHeader struct {
	prefix          string // the package's name and a dot
	packageEnd, end int    // offsets
	hasImports      bool
}

func readJavaHeader(t *tokens) (h javaHeader) {
	for i := 0; t.is(i, "package", "import"); {
		first, name := i, ""
		for i++; i < len(t.list) && !t.is(i, ";"); i++ {
			name += t.at(i)
		}
		if i == len(t.list) {
			break
		}
		if h.end, i = t.end(i), i+1; t.is(first, "package") {
			h.prefix, h.packageEnd = name+".", h.end
		} else {
			h.hasImports = true
		}
	}
	return h
}

// scanJava also makes the file one that compiles under any name, with the class and the imports that it may lack.
func scanJava(_ context.Context, p *Program) (outline, error) {
	t := tokenize(p.text, false)
	header := readJavaHeader(t)
	var edits []edit
	if !header.hasImports {
		p.prelude = usualImports
		edits = append(edits, edit{header.packageEnd, 0, usualImports})
	}
	if slices.ContainsFunc(scanTyped(t, "$").functions, func(f *Function) bool { return f.Owner == "" }) {
		opening := "class " + wrapper + " { "
		if !header.hasImports {
			p.prelude += opening
		}
		edits = append(edits, edit{header.end, 0, opening}, edit{len(p.text), 0, "\n}"})
	} else {
		for i := 0; i < len(t.list); i = t.next(i) {
			if t.is(i, "public") {
				edits = append(edits, edit{t.list[i].offset, len("public"), "      "})
			}
		}
	}
	p.text = applyEdits(p.text, edits)
	// This lets a class or a package have a Chinese name, which becomes a file's, whatever the locale on Linux.
	if runtime.GOOS == "linux" && regexp.MustCompile(`\b(class|package) +[\w.]*[^\x00-\x7f]`).MatchString(p.text) {
		p.env = []string{"LC_ALL=C.UTF-8"}
	}

	s := scanTyped(tokenize(p.text, false), "$")
	for _, f := range s.functions {
		f.Numeric = f.Numeric && (f.static || canCreate(s.functions, f.Owner))
	}
	for _, f := range s.functions {
		f.Owner = header.prefix + f.Owner
	}
	s.readsInput = s.main != nil && javaReadsInput(s.tokens)
	return s.outline, nil
}

// javaReadsInput reports whether a file uses standard input for more than a Scanner that it never reads.
func javaReadsInput(t *tokens) bool {
	for i := range t.list {
		opensInput := t.is(i, "System", "FileDescriptor") && t.is(i+2, "in") || t.is(i, "System") && t.is(i+2, "console")
		if opensInput && t.is(i+1, ".") && !isUnreadScanner(t, i) {
			return true
		}
	}
	return false
}

// isUnreadScanner reports whether the System at an index is that of name = new Scanner(System.in);
// and the name stands nowhere else, but to be closed. A template may leave such a line.
func isUnreadScanner(t *tokens, system int) bool {
	name := system - 5
	for i, word := range strings.Fields("= new Scanner ( System . in ) ;") {
		if !t.is(name+1+i, word) {
			return false
		}
	}
	for i := range t.list {
		if i != name && t.is(i, t.at(name)) && !t.is(i-2, "System") && !t.is(i+2, "close") {
			return false
		}
	}
	return true
}

// canCreate reports whether a class has no constructor, or one without parameters.
func canCreate(functions []*Function, class string) bool {
	needsArguments := false
	for _, f := range functions {
		if f.Owner == class && f.Name == class[strings.LastIndex(class, "$")+1:] {
			if needsArguments = true; len(f.Parameters) == 0 {
				return true
			}
		}
	}
	return !needsArguments
}

// jvmFlags shorten the start of a small program, and keep the runtime's own files out of the temporary folder.
func jvmFlags() []string {
	return []string{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"}
}

func compileJava(ctx context.Context, p *Program) error {
	var edits []edit
	if p.prepared != nil {
		if !p.toEnd {
			edits = append(edits, edit{p.prepared.body, 0, `if (System.clearProperty("horsewalk.preparing") != null) throw new Error();`})
		}
		for _, f := range p.skipped(p.prepared) {
			zero := map[string]string{"Long": "0L", "Double": "0.0", "Float": "0f", "String": `""`, "BigInteger": "java.math.BigInteger.ZERO", "BigDecimal": "null"}
			edits = append(edits, edit{f.body, 0, "if (true) return " + cmp.Or(zero[f.result], "0") + ";"})
		}
	}
	err := p.write(p.copyName(), applyEdits(p.text, edits), "Driver.java", driver("horsewalk/Driver.java"), "classes/empty", "")
	if err != nil {
		return err
	}
	args := []string{p.tools[0], "-J-XX:TieredStopAtLevel=1"}
	for _, flag := range jvmFlags() {
		args = append(args, "-J"+flag)
	}
	_, err = p.runTool(ctx, append(args, "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", "classes", "-d", "classes", p.copyName(), "Driver.java")...)
	return err
}

func launchJava(p *Program, f *Function) launch {
	jvm := func(args ...string) []string {
		return slices.Concat(p.tools[1:], jvmFlags(), []string{"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-cp", "classes"}, args)
	}
	if p.whole {
		return launch{fresh: jvm(p.main.Owner), server: jvm("horsewalk.Driver", p.main.Owner, Main)}
	}
	args := jvm("horsewalk.Driver", f.Owner, f.Name)
	if p.prepared != nil {
		args = append(args, p.main.Owner)
	}
	return launch{fresh: args, server: args}
}
