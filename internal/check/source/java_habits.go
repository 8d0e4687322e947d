package source

// What an IDE's project, LeetCode and Java 25 accept in Java.

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
	"github.com/horsewalk/horsewalk/internal/message"
)

// The classes of package horsewalk are in drivers/horsewalk.
var javaHabits = []habit{
	{`import module [^;]* ;`, ""}, // The usual imports stand in for it.
	{`java \. (lang|io) \. IO`, "horsewalk.IO"},
	{`javafx \. util \. Pair`, "horsewalk.Pair"},
	{`extends TestCase`, ""},
}

var javaObstacles = []obstacle{
	{`NoClassDefFoundError: needs (\S+)`, missingModule},
	{`package ([a-z]\w*\.\S+) does not exist|程序包([a-z]\w*\.\S+)不存在`, missingModule},
}

// usualJavaImports returns the imports that LeetCode and a compact file have without asking.
func usualJavaImports(f *File, h javaHeader) string {
	packages := []string{
		"java.util.*", "java.util.function.*", "java.util.stream.*", "java.util.regex.*", "java.util.concurrent.*",
		"java.util.concurrent.atomic.*", "java.math.*", "java.io.*", "java.nio.file.*", "java.text.*", "java.time.*",
	}
	// Another package that is imported whole, such as java.awt with its List, could make a name ambiguous.
	hasRival := slices.ContainsFunc(h.imports, func(i javaImport) bool {
		isWholePackage := strings.HasSuffix(i.name, ".*") && !f.code.Is(i.From+1, "static")
		return isWholePackage && isInJDK(i.name) && !slices.Contains(packages, i.name)
	})
	if hasRival {
		packages = nil
	}
	for _, class := range suppliedClasses(f) {
		packages = append(packages, "horsewalk."+class)
		if class == "IO" {
			packages = append(packages, "static horsewalk.IO.*")
		}
	}
	imports := ""
	for _, name := range packages {
		imports += "import " + name + "; "
	}
	return imports
}

// suppliedClasses returns the classes of ours that a file needs. IO stands in for Java 25's, so that a file gets the
// same verdict from every JDK. Pair is LeetCode's.
func suppliedClasses(f *File) []string {
	isFree := func(name string) bool {
		return !f.defines(name) && !slices.ContainsFunc(f.absent, func(i string) bool { return lastName(i) == name })
	}
	var classes []string
	usesIO := f.code.Has(`IO [.;]`) || isFree("println") && f.code.Has(`[;{})] println \(`)
	if usesIO && isFree("IO") {
		classes = append(classes, "IO")
	}
	if f.code.Has(`Pair`) && isFree("Pair") {
		classes = append(classes, "Pair")
	}
	return classes
}

func isInJDK(name string) bool {
	return strings.HasPrefix(name, "java.") || strings.HasPrefix(name, "javax.swing.") || name == "javafx.util.Pair"
}

// dropAbsentImports removes the imports from libraries and from the rest of the author's project, such as JUnit's.
// Each method that uses one, or one of JUnit's assertions, gets a body that only throws an error with its name.
// So the file compiles, and a solution that needs none of them runs.
func dropAbsentImports(f *File, h javaHeader) []edit {
	var edits []edit
	imported := map[string]string{}
	for _, i := range h.imports {
		inPackage, isOwn := strings.CutPrefix(i.name, h.prefix)
		class, _, _ := strings.Cut(inPackage, ".")
		if isInJDK(i.name) || isOwn && f.defined[class] {
			continue
		}
		edits = append(edits, replace(f.code, i.From, i.To, ""))
		f.absent = append(f.absent, i.name)
		imported[lastName(i.name)] = i.name
	}
	if len(f.absent) == 0 {
		return nil
	}
	for i, t := range f.code {
		needed := imported[t.Text]
		if token.Regexp(`^(assert[A-Z]\w*|fail)$`).MatchString(t.Text) && f.code.Is(i+1, "(") {
			needed = "JUnit"
		}
		if needed == "" || !f.code.IsName(i) || f.defines(t.Text) || f.code.Is(i-1, "@") {
			continue
		}
		for _, g := range f.functions {
			if g.body <= t.Offset && t.Offset < g.To {
				edits = append(edits, edit{g.body, g.To - 1, `throw new NoClassDefFoundError("needs ` + needed + `");`})
			}
		}
	}
	return edits
}

// dropAnnotations removes every annotation. None changes what a program does here, and most come from libraries.
func dropAnnotations(code token.List) []edit {
	var edits []edit
	for _, span := range code.Find(`@ \S+( \. \S+)*`) {
		if code.Is(span.From+1, "interface") {
			continue
		}
		if code.Is(span.To, "(") {
			span.To = code.Next(span.To)
		}
		edits = append(edits, replace(code, span.From, span.To, ""))
	}
	return edits
}

// explainJavaFailure returns a note if a file failed to compile for want of another class, or of a newer JDK.
func explainJavaFailure(f *File, output string) []message.Text {
	// In any of javac's languages, a missing symbol is on a line such as "  symbol:   class Board".
	for _, match := range token.Regexp(`(?m)^ +\S+: +\S+ ([A-Z]\w*)\r?$`).FindAllStringSubmatch(output, -1) {
		class := match[1]
		if f.defines(class) || class == javaWrapper {
			continue
		}
		for _, name := range f.absent {
			if lastName(name) == class || lastName(name) == "*" {
				return []message.Text{message.New(missingModule, strings.TrimSuffix(name, lastName(name))+class)}
			}
		}
		if _, err := os.Stat(filepath.Join(f.ownFolder(), class+".java")); err == nil {
			return []message.Text{message.New("The file cannot run by itself: it needs the class in %s.java. "+
				"Copy that class into the file. Its answers were not judged.", class)}
		}
	}
	const sinceJava9 = `var \w+ [=:]|record \w+ \(|case [^:;]* ->|(List|Map|Set) \. of \(`
	if f.tools.version[0] < 17 && f.code.Has(sinceJava9) {
		return []message.Text{message.New("This machine's JDK is version %v, and the file seems to be written for a "+
			"later one. Install a newer JDK to check it.", f.tools.version)}
	}
	return nil
}
