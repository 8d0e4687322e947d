package source

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// javaWrapper is the class that is put round methods that have none: those pasted from a page, and those of a compact
// file of Java 25.
const javaWrapper = "Pasted"

func java() *language {
	return &language{
		name: "Java", extensions: []string{".java"}, syntax: token.Java, timeFactor: 2,

		tools:   [][]string{{"javac"}, {"java"}},
		probe:   []string{"-J-fullversion"}, // The launcher answers this without starting the virtual machine.
		oldest:  version{1, 8},
		install: "install a JDK, version 8 or later, and put it on the PATH",

		habits:      javaHabits,
		obstacles:   javaObstacles,
		outOfMemory: `\bjava\.lang\.OutOfMemoryError\b`,
		outOfStack:  `\bjava\.lang\.StackOverflowError\b`,
		largeStack:  largeJavaStack,

		scan: scanJava, generate: generateJava, compile: compileJava, launch: launchJava, together: javaTogether,
	}
}

// scanJava also makes the file one that compiles under any name, with the class and the imports that it may lack.
func scanJava(_ context.Context, f *File) error {
	header := readJavaHeader(f.code)
	s := scanTyped(f, "$", "")
	needsClass := slices.ContainsFunc(s.functions, func(g *Function) bool { return g.Owner == "" })
	if needsClass {
		s = scanTyped(f, "$", javaWrapper)
	}
	f.functions, f.fields, f.defined = s.functions, s.fields, s.defined
	for _, g := range f.functions {
		g.noObject = !g.static && !canCreate(f.functions, g)
		if g.Name == Main && g.result == "void" && len(g.Parameters) <= 1 && g.integers == 0 && !g.noObject {
			f.mains = append(f.mains, g)
		}
	}
	for _, g := range f.functions {
		g.Owner = header.prefix + g.Owner
	}

	f.edits = slices.Concat(dropAbsentImports(f, header), dropAnnotations(f.code))
	f.edits = append(f.edits, insert(header.packageEnd, usualJavaImports(f, header)))
	if needsClass {
		f.edits = append(f.edits, insert(header.end, "class "+javaWrapper+" { "), insert(len(f.text), "\n}"))
	} else {
		// A public class would have to be in a file of its own name.
		for i := 0; i < len(f.code); i = f.code.Next(i) {
			if f.code.Is(i, "public") {
				f.edits = append(f.edits, replace(f.code, i, i+1, ""))
			}
		}
	}
	// The name of a class or a package becomes that of a file. On Linux it can be Chinese only in a UTF-8 locale.
	if runtime.GOOS == "linux" && f.code.Has(`(class|package( \S+ \.)*) \w*[^\x00-\x7f]\S*`) {
		f.env = []string{"LC_ALL=C.UTF-8"}
	}

	for _, span := range f.code.Find(`(System|FileDescriptor) \. in|System \. console|readln \(`) {
		if !isUnreadScanner(f.code, span.From) {
			f.reads = append(f.reads, f.code[span.From].Offset)
		}
	}
	return nil
}

// javaHeader is what comes before a file's classes.
type javaHeader struct {
	prefix          string // the package's name and a dot
	imports         []javaImport
	packageEnd, end int // offsets
}

// javaImport is one line of import.
type javaImport struct {
	token.Span
	name string // such as java.util.* or org.junit.Assert.assertEquals
}

func readJavaHeader(code token.List) javaHeader {
	var h javaHeader
	for i := 0; code.Is(i, "package", "import", ";"); {
		semicolon := code.Seek(i, ";")
		if semicolon == len(code) {
			break
		}
		h.end = code[semicolon].End()
		name := code.Join(i+1, semicolon)
		if code.Is(i+1, "static", "module") {
			name = code.Join(i+2, semicolon)
		}
		if code.Is(i, "package") {
			h.prefix, h.packageEnd = name+".", h.end
		} else if code.Is(i, "import") {
			h.imports = append(h.imports, javaImport{token.Span{From: i, To: semicolon + 1}, name})
		}
		i = semicolon + 1
	}
	return h
}

// isUnreadScanner reports whether the token at an index is the System of name = new Scanner(System.in); and the name is
// used nowhere else, but to be closed. A template may leave such a line.
func isUnreadScanner(code token.List, system int) bool {
	name := system - 5
	if code.Join(name+1, system+5) != "=newScanner(System.in);" {
		return false
	}
	for i := range code {
		if i != name && code.Is(i, code.At(name)) && !code.Is(i-2, "System") && !code.Is(i+2, "close") {
			return false
		}
	}
	return true
}

// canCreate reports whether the class of a method has no constructor, or one without parameters.
func canCreate(functions []*Function, method *Function) bool {
	constructors := filter(functions, func(f *Function) bool { return f.Owner == method.Owner && f.Name == f.class() })
	return len(constructors) == 0 || slices.ContainsFunc(constructors, func(f *Function) bool { return f.takes(0) })
}

func generateJava(p *Program) map[string]string {
	files := map[string]string{
		p.copyName():    applyEdits(p.text, javaHooks(p), p.edits),
		"Driver.java":   driver("horsewalk/Driver.java"),
		"classes/empty": "", // The javac of JDK 8 does not make this folder itself.
	}
	for _, class := range suppliedClasses(p.File) {
		files[class+".java"] = driver("horsewalk/" + class + ".java")
	}
	return files
}

// javaHooks returns the edits by which the driver takes over from a main that prepares for a function.
func javaHooks(p *Program) []edit {
	if p.preparation == Direct {
		return nil
	}
	var edits []edit
	if p.preparation == UpToCall {
		const stop = `if (System.clearProperty("horsewalk.preparing") != null) throw new Error();`
		edits = append(edits, insert(p.prepared.body, stop))
	}
	zeros := map[string]string{
		"Long": "0L", "Double": "0.0", "Float": "0f", "String": `""`,
		"BigInteger": "java.math.BigInteger.ZERO", "BigDecimal": "java.math.BigDecimal.ZERO",
	}
	for _, f := range p.skipped(p.prepared) {
		edits = append(edits, insert(f.body, "if (true) return "+cmp.Or(zeros[f.result], "0")+";"))
	}
	return edits
}

// jvmFlags shorten the start of a small program, and keep the runtime's own files out of the temporary folder.
func jvmFlags() []string {
	return []string{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"}
}

// largeJavaStack also turns off the reserved pages that Java 9 added to a stack. On an overflow they make the runtime
// inspect every frame, which for millions of frames takes more than the limit on memory.
func largeJavaStack(*Program) []string {
	size := "-Dhorsewalk.stack=" + strconv.Itoa(process.Stack)
	return []string{size, "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"}
}

// javacCommand returns the command that compiles files into the folder classes.
func javacCommand(p *Program, files ...string) []string {
	args := []string{p.tools.paths[0], "-J-XX:TieredStopAtLevel=1", "-J-Xmx1g"}
	for _, flag := range jvmFlags() {
		args = append(args, "-J"+flag)
	}
	args = append(args, "-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", "classes", "-d", "classes")
	return append(args, files...)
}

func compileJava(ctx context.Context, p *Program) error {
	files := []string{p.copyName(), "Driver.java"}
	for _, class := range suppliedClasses(p.File) {
		files = append(files, class+".java")
	}
	output, err := p.runCompiler(ctx, javacCommand(p, files...)...)
	failure := asCompileError(err)
	if failure != nil && len(failure.Notes) == 0 {
		failure.Notes = explainJavaFailure(p.File, output)
	}
	return err
}

func launchJava(p *Program, f *Function) launch {
	// By default the heap grows with the machine, and so would the garbage that counts towards the limit on memory.
	heap := []string{"-Xmx900m", "-Xmn64m"}
	output := []string{"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"}
	start := func(args ...string) []string {
		class := []string{"-cp", p.inFolder("classes"), "horsewalk.Driver"}
		return slices.Concat(p.tools.paths[1:], jvmFlags(), heap, output, class, args)
	}
	if p.whole {
		l := launch{fresh: start("run", p.label+p.main.Owner)}
		// The server replaces System.in and System.out, and waits for nothing but main. These would go round it.
		if !p.code.Has(`FileDescriptor|Thread|console`) {
			l.server = start("serve", p.main.Owner)
		}
		return l
	}
	args := start("call", p.label+f.Owner, f.Name)
	if p.preparation != Direct {
		args = append(args, p.label+p.main.Owner)
	}
	return launch{fresh: args, server: args}
}

// lastName returns what follows the last dot of a name.
func lastName(name string) string { return name[strings.LastIndex(name, ".")+1:] }
