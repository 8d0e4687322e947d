package source

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

func javaScript() *language {
	return &language{
		name: "JavaScript", extensions: []string{".js"}, syntax: token.JavaScript, interpreted: true, timeFactor: 2,

		tools:  [][]string{{"node", "nodejs"}},
		probe:  []string{"--version"},
		oldest: version{16, 0},
		// To read a file of certificates takes Node.js three times as long as all the rest of its start.
		env:     []string{"NODE_EXTRA_CA_CERTS="},
		install: "install Node.js, version 16 or later, and put it on the PATH",

		// The driver runs every file as a script. These, and requireInPlaceOfImport, make one of a module.
		habits: []habit{
			{`export \{ [^}]*\}`, ""},
			{`export( default)?`, ""},
			{`import \(`, "horsewalk.require("},
			{`import \. meta`, "horsewalk.meta"},
		},
		obstacles: []obstacle{
			{`Cannot find module '([^']+)'|No such built-in module: (\S+)`, missingModule},
			{`ReferenceError: (_|\w*Queue) is not defined`, missingModule}, // LeetCode has lodash, and some queues.
		},
		outOfMemory: `JavaScript heap out of memory|Array buffer allocation failed`,
		outOfStack:  `RangeError: Maximum call stack size exceeded`,
		largeStack:  largeNodeStack,

		scan: scanJavaScript, generate: generateJavaScript, compile: compileJavaScript, launch: launchJavaScript,
		together: scriptsTogether,
	}
}

func scanJavaScript(_ context.Context, f *File) error {
	s := scriptScan{List: f.code, text: f.text}
	s.walk(0, len(f.code), "", false)
	f.functions = s.functions
	f.findReads(`process \. stdin|(readFileSync|readSync) \( 0|\S*[^. ] (readline|read_line) \( \)` +
		`|\{ ([^}]* )?stdin [^}]*\} (=|from)`)

	f.edits = requireInPlaceOfImport(f.code)
	if strings.HasPrefix(f.text, "#!") {
		f.edits = append(f.edits, edit{0, 2, "//"})
	}
	for i, t := range f.code {
		if t.Text != publicName(t.Text) {
			f.edits = append(f.edits, replace(f.code, i, i+1, publicName(t.Text)))
		}
	}
	return nil
}

// publicName returns the name that a private member gets in the copy, so that the driver can call it.
func publicName(name string) string {
	if rest, ok := strings.CutPrefix(name, "#"); ok && rest != "" {
		return "$" + rest
	}
	return name
}

// requireInPlaceOfImport returns the edits that turn each import statement into declarations.
// So import fs, { a as b } from "fs" becomes const fs = require("fs"); const { a: b } = require("fs");
func requireInPlaceOfImport(code token.List) []edit {
	var edits []edit
	for _, span := range code.Find(`import ([^;(."]* from )?""`) {
		required := "horsewalk.require(" + code.At(span.To-1) + ");"
		declarations := ""
		for i := span.From + 1; i < span.To-2; i = code.Next(i) {
			switch {
			case code.Is(i, "{"):
				declarations += "const " + importedNames(code, i) + " = " + required
			case code.IsName(i) && !code.Is(i, "as"):
				declarations += "const " + code.At(i) + " = " + required
			}
		}
		edits = append(edits, replace(code, span.From, span.To, declarations))
	}
	return edits
}

// importedNames returns the pattern that declares the names in the braces of an import.
func importedNames(code token.List, brace int) string {
	var names []string
	for _, span := range code.Split(brace, false) {
		names = append(names, code.At(span.From)+": "+code.At(span.To-1))
	}
	return "{ " + strings.Join(names, ", ") + " }"
}

func generateJavaScript(p *Program) map[string]string {
	return map[string]string{
		p.copyName():           applyEdits(p.text, scriptHooks(p), p.edits),
		"horsewalk_driver.cjs": driver("driver.cjs"),
	}
}

// scriptHooks returns the edits by which a script hands its functions to the driver, and lets the driver skip any.
func scriptHooks(p *Program) []edit {
	if len(p.called) == 0 {
		return nil
	}
	handOver := "horsewalk.functions = ["
	if p.code.Is(0, `"use strict"`, `'use strict'`) {
		handOver = `"use strict"; ` + handOver // It counts only as the first statement.
	}
	for _, f := range p.called {
		callee := strings.TrimPrefix(f.Owner+"."+publicName(f.Name), ".")
		if !f.static {
			callee = "new " + f.Owner + "()." + publicName(f.Name)
		}
		handOver += "(...horsewalkNumbers) => " + callee + "(...horsewalkNumbers), "
	}
	edits := []edit{insert(0, handOver+"]; ")}
	for i, f := range p.functions {
		if f.expression {
			edits = append(edits, insert(f.body, fmt.Sprintf("horsewalk.skips[%d] ? 0 : ", i)))
		} else {
			edits = append(edits, insert(f.body, fmt.Sprintf("if (horsewalk.skips[%d]) return 0;", i)))
		}
	}
	return edits
}

// largeNodeStack lets a script use most of the stack that Node.js really has. The rest is for Node.js's own calls.
func largeNodeStack(p *Program) []string {
	const usual = 1 << 20
	stack := p.runner.StackOf(p.tools.paths[0])
	if stack <= usual {
		return nil
	}
	return []string{"--stack-size=" + strconv.Itoa(stack/1024*7/8)}
}

// nodeCommand returns the command that starts the driver in a mode.
func nodeCommand(p *Program, mode string) []string {
	// By default the heap grows with the machine, and so would the garbage that counts towards the limit on memory.
	args := []string{p.tools.paths[0], "--max-old-space-size=900"}
	return append(args, p.inFolder("horsewalk_driver.cjs"), mode, p.inFolder(p.label+p.copyName()), p.ownFolder())
}

func compileJavaScript(ctx context.Context, p *Program) error {
	_, err := p.runCompiler(ctx, nodeCommand(p, "check")...)
	return err
}

func launchJavaScript(p *Program, f *Function) launch {
	if p.whole {
		l := launch{fresh: nodeCommand(p, "run")}
		// The server replaces the streams and readFileSync, and waits for no timer. These would go round it.
		if !p.code.Has(`readSync|writeSync|createReadStream|readFile|setTimeout|setInterval|exit|exitCode|await`) {
			l.server = nodeCommand(p, "serve")
		}
		return l
	}
	module := "solution"
	if p.preparation != Direct {
		module = Main
	}
	args := append(nodeCommand(p, "call"), module, strconv.Itoa(slices.Index(p.called, f)))
	for _, skipped := range p.skippedInScript(f) {
		args = append(args, strconv.Itoa(slices.Index(p.functions, skipped)))
	}
	return launch{fresh: args, server: args}
}
