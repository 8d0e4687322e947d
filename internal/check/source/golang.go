package source

import (
	"cmp"
	"context"
	"fmt"
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

func golang() *language {
	return &language{
		name: "Go", extensions: []string{".go"}, syntax: token.Go, timeFactor: 1,

		tools:   [][]string{{"go"}},
		probe:   []string{"version"},
		oldest:  version{1, 18},
		install: "install Go, version 1.18 or later, and put it on the PATH",
		// It builds for this machine, whatever go env -w has stored. It uses no workspace, and downloads nothing.
		env: []string{
			"GOENV=off", "GOOS=", "GOARCH=", "GO111MODULE=on", "GOFLAGS=-buildvcs=false", "CGO_ENABLED=0",
			"GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off",
		},

		obstacles: []obstacle{
			{`provides package ([^\s;:]+)|package (\S+) is not in (?:std|GOROOT)|"(\S+)" is relative`, missingModule},
		},
		outOfMemory: `fatal error: (runtime: )?out of memory`,

		scan: scanGo, generate: generateGo, compile: compileGo, launch: launchNative, together: goTogether,
	}
}

// usualGoPackages are imported for a file that uses them without an import, as LeetCode does.
var usualGoPackages = []string{
	"bufio", "cmp", "container/heap", "container/list", "fmt", "maps", "math", "math/big", "math/bits", "os", "slices",
	"sort", "strconv", "strings", "time",
}

// goScan reads a file's syntax tree.
type goScan struct {
	*File
	shift int               // a position less this is an offset
	types map[string]string // the type behind each of the file's own
}

// scanGo also makes the file a package main, with the package line and the imports that it may lack.
// If the file does not parse, the compiler will say why.
func scanGo(_ context.Context, f *File) error {
	added := "package main; "
	header := insert(0, "package main")
	if f.code.Is(0, "package") && f.code.IsName(1) {
		added = ""
		header = replace(f.code, 1, 2, "main")
	}
	// With its objects resolved, the tree lists the names that the file does not declare.
	tree, _ := parser.ParseFile(gotoken.NewFileSet(), "", added+f.text, 0)
	for _, name := range missingGoImports(tree) {
		header.text += "; import " + strconv.Quote(name)
	}
	if added != "" {
		header.text += "; "
	}
	f.edits = []edit{header}

	s := goScan{File: f, shift: len(added) + 1, types: map[string]string{}}
	ast.Inspect(tree, func(n ast.Node) bool {
		if spec, ok := n.(*ast.TypeSpec); ok {
			s.types[spec.Name.Name] = s.written(spec.Type)
		}
		return true
	})
	for _, declaration := range tree.Decls {
		if d, ok := declaration.(*ast.FuncDecl); ok && d.Body != nil && d.Name.Name != "init" {
			s.add(d)
		}
	}
	// A Scanln with no arguments only holds the window open.
	f.findReads(`fmt \. Scan(f|ln)? \( [^) ]\S*|os \. Stdin`)
	return nil
}

// missingGoImports returns the usual packages that a file uses and does not import.
func missingGoImports(tree *ast.File) []string {
	var missing []string
	for _, usual := range usualGoPackages {
		name := path.Base(usual)
		isUsed := false
		ast.Inspect(tree, func(n ast.Node) bool {
			if selector, ok := n.(*ast.SelectorExpr); ok {
				qualifier, ok := selector.X.(*ast.Ident)
				isUsed = isUsed || ok && qualifier.Name == name && slices.Contains(tree.Unresolved, qualifier)
			}
			return true
		})
		isImported := slices.ContainsFunc(tree.Imports, func(spec *ast.ImportSpec) bool {
			return path.Base(strings.Trim(spec.Path.Value, `"`)) == name
		})
		if isUsed && !isImported {
			missing = append(missing, usual)
		}
	}
	return missing
}

// offset returns the offset of a position. In a file that does not parse, a position may lie past the end.
func (s *goScan) offset(position gotoken.Pos) int {
	return min(max(0, int(position)-s.shift), len(s.text))
}

// written returns a node as it is written.
func (s *goScan) written(n ast.Node) string {
	from := s.offset(n.Pos())
	return s.text[from:max(from, s.offset(n.End()))]
}

// is reports whether a type, or the one behind it, matches a pattern.
func (s *goScan) is(name, pattern string) bool {
	return token.Regexp(pattern).MatchString(cmp.Or(s.types[name], name))
}

func (s *goScan) add(d *ast.FuncDecl) {
	f := &Function{
		Name: d.Name.Name, From: s.offset(d.Pos()), To: s.offset(d.End()),
		static: d.Recv == nil, body: s.offset(d.Body.Lbrace + 1), calls: goCalls(d.Body),
	}
	if d.Recv.NumFields() == 1 {
		f.Owner = strings.TrimLeft(s.written(d.Recv.List[0].Type), "* ")
	}
	if d.Type.Results.NumFields() == 1 {
		f.result = s.written(d.Type.Results.List[0].Type)
	}
	f.returnsNumber = s.is(f.result, `^(u?int\d*|float\d+|\*?big\.Int|string)$`) && d.Type.TypeParams == nil
	for _, field := range d.Type.Params.List {
		for _, name := range field.Names {
			if f.integers == len(f.Parameters) && s.is(s.written(field.Type), `^u?int\d*$`) {
				f.integers++
			}
			f.Parameters = append(f.Parameters, name.Name)
		}
	}
	s.functions = append(s.functions, f)
	if f.Name == Main && f.static {
		s.mains = append(s.mains, f)
	}
}

// goCalls lists the calls in a body, but for those of the closures that it defines.
func goCalls(body *ast.BlockStmt) []call {
	var calls []call
	closures := map[string]bool{}
	ast.Inspect(body, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if name, ok := n.Lhs[0].(*ast.Ident); ok && len(n.Rhs) > 0 {
				_, isClosure := n.Rhs[0].(*ast.FuncLit)
				closures[name.Name] = closures[name.Name] || isClosure
			}
		case *ast.CallExpr:
			if name, ok := n.Fun.(*ast.Ident); ok && !closures[name.Name] {
				calls = append(calls, call{name.Name, len(n.Args)})
			} else if method, ok := n.Fun.(*ast.SelectorExpr); ok {
				calls = append(calls, call{method.Sel.Name, len(n.Args)})
			}
		}
		return true
	})
	return calls
}

// goSupport is the file that is compiled beside the copy.
const goSupport = "horsewalk_calls.go"

// goDriverFrames matches the end of a panic's trace, from the driver's call of the learner's function on.
const goDriverFrames = `(?ms)^reflect\.Value\.call\(.*`

func generateGo(p *Program) map[string]string {
	support := "package main\nimport horsewalkDebug \"runtime/debug\"\n"
	if len(p.called) > 0 {
		support += goDispatch(p)
	} else if p.main == nil {
		support += "func main() {}\n"
	}
	// Go's own limit is so high that an endless recursion would run out of memory first.
	support += fmt.Sprintf("var _ = horsewalkDebug.SetMaxStack(%d)\n", process.Stack)
	return map[string]string{
		p.copyName():       applyEdits(p.text, p.edits, goHooks(p)),
		goSupport:          support,
		"driver/driver.go": driver("golang/driver.go"),
		"go.mod":           fmt.Sprintf("module solution\n\ngo %v\n", p.tools.version),
	}
}

// goHooks returns the edits by which the driver takes over.
func goHooks(p *Program) []edit {
	if len(p.called) == 0 || p.main == nil {
		return nil
	}
	edits := []edit{insert(p.main.body, "horsewalkStart(0);")}
	switch p.preparation {
	case Direct:
		return edits
	case UpToCall:
		edits = append(edits, insert(p.prepared.body, "horsewalkStart(1);"))
	case ToEnd:
		edits = append(edits, insert(p.main.body, "defer horsewalkStart(1);"))
	}
	for _, f := range p.skipped(p.prepared) {
		edits = append(edits, insert(f.body, "return *new("+f.result+");"))
	}
	return edits
}

// goDispatch returns the code that hands the driver a function by its number.
func goDispatch(p *Program) string {
	var code strings.Builder
	code.WriteString("import horsewalkDriver \"solution/driver\"\n")
	code.WriteString("func horsewalkStart(horsewalkPlace int) {\n")
	code.WriteString("horsewalkDriver.Start(horsewalkPlace, func(horsewalkF int) interface{} {\n")
	for i, f := range p.called {
		statements := "return " + f.Name
		if !f.static {
			statements = "horsewalkObject := " + goObject(p, f.Owner) + "; return horsewalkObject." + f.Name
		}
		fmt.Fprintf(&code, "if horsewalkF == %d { %s }\n", i, statements)
	}
	code.WriteString("return nil\n})\n}\n")
	if p.main == nil {
		code.WriteString("func main() { horsewalkStart(0) }\n")
	}
	return code.String()
}

// goObject returns an expression that makes an object of a type. It calls the file's own function for that, if there is
// one without parameters.
func goObject(p *Program, owner string) string {
	for _, maker := range p.functions {
		if maker.static && len(maker.Parameters) == 0 && strings.TrimPrefix(maker.result, "*") == owner {
			return maker.Name + "()"
		}
	}
	return "new(" + owner + ")"
}

func compileGo(ctx context.Context, p *Program) error {
	_, err := p.runCompiler(ctx, p.tools.paths[0], "build", "-ldflags=-s -w", "-o", executable, p.copyName(), goSupport)
	failure := asCompileError(err)
	if failure != nil {
		failure.Output = strings.TrimPrefix(failure.Output, "# command-line-arguments\n")
	}
	return err
}
