package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

func golang() *language {
	return &language{
		name: "Go", extensions: []string{".go"}, tools: [][]string{{"go"}},
		install: "install Go, version 1.18 or later, and put it on the PATH",
		scan:    scanGo, compile: compileGo, launch: launchNative,
		// It builds for this machine, apart from any workspace, and downloads nothing.
		env: []string{"GO111MODULE=on", "GOFLAGS=-buildvcs=false", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GOOS=", "GOARCH="},
	}
}

type goScan struct {
	outline
	types map[string]string // the type behind each of the file's own
}

// scanGo also makes the file a package main, with the package line and the imports that it may lack.
// If it does not parse, the compiler will say why.
func scanGo(_ context.Context, p *Program) (outline, error) {
	t := tokenize(p.text, false)
	header := edit{0, 0, "package main;"}
	if t.is(0, "package") && t.isName(1) {
		header = edit{t.list[1].offset, len(t.at(1)), "main"}
	}
	for _, path := range []string{"bufio", "fmt", "math", "math/big", "os", "strconv", "strings", "time"} {
		if !t.matches(`\bimport `, false) && t.matches(`[^.] `+filepath.Base(path)+` \. [A-Z]`, false) {
			header.text = strings.TrimSuffix(header.text, ";") + "; import " + strconv.Quote(path) + ";"
		}
	}
	p.text = applyEdits(p.text, []edit{header})

	file, _ := parser.ParseFile(token.NewFileSet(), "", p.text, parser.SkipObjectResolution)
	s := goScan{types: map[string]string{}}
	ast.Inspect(file, func(n ast.Node) bool {
		if spec, ok := n.(*ast.TypeSpec); ok {
			s.types[spec.Name.Name] = goText(p, spec.Type)
		}
		return true
	})
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok && f.Body != nil {
			s.add(p, f)
		}
	}
	s.readsInput = s.main != nil && t.matches(`\bfmt \. Scan(f|ln)? \(|\bos \. Stdin\b`, false)
	return s.outline, nil
}

// goText returns a node as it is written. In a file set of one file, positions count from 1.
func goText(p *Program, n ast.Node) string {
	from, to := int(n.Pos())-1, int(n.End())-1
	if from < 0 || to < from || to > len(p.text) {
		return ""
	}
	return p.text[from:to]
}

func (s *goScan) add(p *Program, d *ast.FuncDecl) {
	f := &Function{Name: d.Name.Name, static: d.Recv == nil, body: int(d.Body.Lbrace), Calls: goCalls(d.Body)}
	if d.Recv.NumFields() == 1 {
		f.Owner = strings.TrimLeft(goText(p, d.Recv.List[0].Type), "* ")
	}
	if d.Type.Results.NumFields() == 1 {
		f.result = goText(p, d.Type.Results.List[0].Type)
	}
	is := func(pattern, name string) bool {
		return regexp.MustCompile(pattern).MatchString(cmp.Or(s.types[name], name))
	}
	f.Numeric = is(`^(u?int\d*|float\d+|\*?big\.Int|string)$`, f.result) && d.Type.TypeParams == nil
	for _, field := range d.Type.Params.List {
		f.Numeric = f.Numeric && is(`^u?int\d*$`, goText(p, field.Type))
		for _, name := range field.Names {
			f.Parameters = append(f.Parameters, name.Name)
		}
	}
	if s.functions = append(s.functions, f); f.Name == Main && f.static {
		s.main = f
	}
}

// goCalls lists the calls in a body, but for those of the closures that it defines.
func goCalls(body *ast.BlockStmt) (calls []Call) {
	local := map[string]bool{}
	ast.Inspect(body, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.AssignStmt:
			if name, ok := n.Lhs[0].(*ast.Ident); ok && len(n.Rhs) > 0 {
				_, isClosure := n.Rhs[0].(*ast.FuncLit)
				local[name.Name] = local[name.Name] || isClosure
			}
		case *ast.CallExpr:
			if name, ok := n.Fun.(*ast.Ident); ok && !local[name.Name] {
				calls = append(calls, Call{name.Name, len(n.Args)})
			} else if method, ok := n.Fun.(*ast.SelectorExpr); ok {
				calls = append(calls, Call{method.Sel.Name, len(n.Args)})
			}
		}
		return true
	})
	return calls
}

func compileGo(ctx context.Context, p *Program) error {
	var edits []edit
	calls := "package main\n"
	if len(p.called) > 0 {
		calls += goDispatch(p)
		if p.main != nil {
			edits = append(edits, edit{p.main.body, 0, "horsewalkStart(0);"})
		}
	} else if p.main == nil {
		calls += "func main() {}\n"
	}
	if p.prepared != nil {
		takeOver := edit{p.prepared.body, 0, "horsewalkStart(1);"}
		if p.toEnd {
			takeOver = edit{p.main.body, 0, "defer horsewalkStart(1);"}
		}
		edits = append(edits, takeOver)
		for _, f := range p.skipped(p.prepared) {
			edits = append(edits, edit{f.body, 0, "return *new(" + f.result + ");"})
		}
	}
	_ = os.Remove(filepath.Join(p.folder, "go.mod")) // of an earlier attempt
	err := p.write(p.copyName(), applyEdits(p.text, edits), "horsewalk_calls.go", calls, "driver/driver.go", driver("golang/driver.go"))
	if err == nil {
		_, err = p.runTool(ctx, p.tools[0], "mod", "init", "solution") // for the newest language that this Go has
	}
	if err == nil {
		_, err = p.runTool(ctx, p.tools[0], "build", "-ldflags=-s -w", "-o", executable, p.copyName(), "horsewalk_calls.go")
	}
	if failure, ok := errors.AsType[*CompileError](err); ok {
		failure.Output = strings.TrimPrefix(failure.Output, "# command-line-arguments\n")
	}
	return err
}

// goDispatch returns the code that hands the driver a function by its number.
// A method's object comes from a function that makes one out of nothing, if the file has one.
func goDispatch(p *Program) string {
	code := "import horsewalkDriver \"solution/driver\"\nfunc horsewalkStart(horsewalkPlace int) {\nhorsewalkDriver.Start(horsewalkPlace, func(horsewalkF int) interface{} {\n"
	for i, f := range p.called {
		object := ""
		if !f.static {
			object = "new(" + f.Owner + ")"
			for _, maker := range p.functions {
				if maker.static && len(maker.Parameters) == 0 && strings.TrimPrefix(maker.result, "*") == f.Owner {
					object = maker.Name + "()"
				}
			}
			object = "horsewalkObject := " + object + "; return horsewalkObject."
		}
		code += fmt.Sprintf("if horsewalkF == %d { %s%s }\n", i, cmp.Or(object, "return "), f.Name)
	}
	if code += "return nil\n})\n}\n"; p.main == nil {
		code += "func main() { horsewalkStart(0) }\n"
	}
	return code
}
