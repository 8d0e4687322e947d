package source

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func javaScript() *language {
	return &language{
		name: "JavaScript", extensions: []string{".js"}, tools: [][]string{{"node", "nodejs"}}, interpreted: true,
		install: "install Node.js, version 16 or later, and put it on the PATH",
		scan:    scanJavaScript, compile: compileJavaScript, launch: launchJavaScript,
	}
}

type scriptScan struct {
	*tokens
	outline
}

func scanJavaScript(_ context.Context, p *Program) (outline, error) {
	const reading = `\bprocess \. stdin\b|/dev/stdin|\breadFileSync \( 0\b|[^.] readline \( \)|\{[^}]*\bstdin\b[^}]*\} (=|from)`
	t := tokenize(p.text, false)
	readsInput := t.matches(reading, true)
	if !readsInput || !t.matches(`(^| )import [^(]`, false) {
		p.text = asScript(t)
	}
	s := scriptScan{tokens: tokenize(p.text, false), outline: outline{readsInput: readsInput}}
	s.walk(0, len(s.list), "", false)
	return s.outline, nil
}

// asScript turns a module into a script, and its private methods into ones that a driver can call.
func asScript(t *tokens) string {
	var edits []edit
	replace := func(i int, text string) { edits = append(edits, edit{t.list[i].offset, len(t.at(i)), text}) }
	for i, token := range t.list {
		switch {
		case token.offset == 0 && strings.HasPrefix(t.text, "#!"):
			replace(i, "//")
		case token.text[0] == '#' && len(token.text) > 1:
			replace(i, "$"+token.text[1:])
		case t.is(i-1, "."):
		case token.text == "export", token.text == "default" && t.is(i-1, "export"):
			replace(i, "")
		}
	}
	imports := regexp.MustCompile(`(?m)^([ \t]*)import +(?:\* as +)?([^;'"\n]+?) +from +(['"][^'"\n]+['"])`)
	return imports.ReplaceAllStringFunc(applyEdits(t.text, edits), func(line string) string {
		return strings.ReplaceAll(imports.ReplaceAllString(line, "${1}const $2 = require($3)"), " as ", ": ")
	})
}

// walk finds the functions of the top level, of a class or of an object.
func (s *scriptScan) walk(from, to int, owner string, inClass bool) {
	for i := from; i < to; i = s.next(i) {
		f := &Function{Name: s.at(i), Owner: owner, static: !inClass || s.is(i-1, "static")}
		if brace, ok := s.scope(i); ok && s.is(i, "class") {
			s.walk(brace+1, s.list[brace].partner, s.at(i+1), true)
			i = brace
		} else if brace, ok := s.definition(i); ok && (owner != "" || s.is(i-1, "function")) {
			i = s.add(f, i+1, brace)
		} else if s.isName(i) && (s.is(i+1, "=") || owner != "" && s.is(i+1, ":")) {
			i = s.assignment(f, i)
		}
	}
}

// assignment reads what the name at i is given, if that is a function or an object. It returns the last token read.
func (s *scriptScan) assignment(f *Function, i int) int {
	for j := i; s.is(j-1, "."); j -= 2 {
		f.Owner = strings.TrimSuffix(s.at(j-2)+"."+f.Owner, ".")
	}
	if class, isMethod := strings.CutSuffix(f.Owner, ".prototype"); isMethod {
		f.Owner, f.static = class, false
	}
	value := i + 2
	if s.is(value, "{") {
		s.walk(value+1, s.list[value].partner, strings.TrimPrefix(f.Owner+"."+f.Name, "."), false)
		return value
	}
	if s.isName(value) && s.is(value+1, "(") { // a wrapper, such as memoize
		value += 2
	}
	if s.is(value, "function") {
		if value++; s.isName(value) {
			value++
		}
	}
	switch {
	case !s.is(value, "("):
	case s.is(s.next(value), "{"):
		s.add(f, value, s.next(value))
	case s.is(s.next(value), "=>") && s.next(value)+1 < len(s.list):
		s.add(f, value, s.next(value)+1)
	}
	return i
}

// add records a function from the bracket of its parameters and the start of its body, which it returns.
func (s *scriptScan) add(f *Function, open, body int) int {
	end := s.list[body].partner
	if f.body, f.expression = s.end(body), !s.is(body, "{"); f.expression {
		f.body, end = s.list[body].offset, s.expressionEnd(body)
	}
	f.Calls, f.Numeric = s.calls(body, end), f.expression
	containers := map[string]bool{}
	for i := body; i < end; i++ {
		f.Numeric = f.Numeric || s.is(i, "return") && !s.is(i+1, ";", "}")
		if s.is(i+1, "[") && !s.is(i-1, ".") || s.is(i-1, "of") || s.is(i+1, ".") && s.is(i+2, "length", "get", "has", "push") {
			containers[s.at(i)] = true
		}
	}
	for i, span := range s.split(open, false) {
		if f.Parameters = append(f.Parameters, s.at(span[0])); s.is(span[0]+1, "=") {
			f.Optional++
		}
		f.Numeric = f.Numeric && (i >= 3 || s.isName(span[0]) && !containers[s.at(span[0])])
	}
	// A later definition replaces an earlier one.
	s.functions = append(slices.DeleteFunc(s.functions, func(g *Function) bool { return g.Name == f.Name && g.Owner == f.Owner }), f)
	return body
}

// expressionEnd returns the token after an expression: a separator, or a word that opens a line and joins nothing.
func (s *scriptScan) expressionEnd(from int) int {
	i := s.next(from)
	for ; i < len(s.list) && !s.is(i, ";", ",", ")", "}"); i = s.next(i) {
		startsLine := strings.Contains(s.text[s.end(i-1):s.list[i].offset], "\n")
		if startsLine && (s.isName(i) || s.is(i, "function", "if", "for")) && !strings.ContainsAny(s.at(i-1), "+-*/%?:&|=<>.") {
			break
		}
	}
	return i
}

// scriptName is the name under which the copy runs by itself. Its ending tells Node.js whether it is a module.
func scriptName(p *Program) string {
	if tokenize(p.text, false).matches(`(^| )import [^(]`, false) {
		return "horsewalk_solution.mjs"
	}
	return "horsewalk_solution.cjs"
}

func compileJavaScript(ctx context.Context, p *Program) error {
	name, text := scriptName(p), p.text
	if len(p.called) > 0 {
		text = applyEdits(text, scriptEdits(p))
	}
	if err := p.write(name, text, "horsewalk_driver.cjs", driver("driver.cjs"), "horsewalk_judge.cjs", driver("judge.cjs")); err != nil {
		return err
	}
	_, err := p.runTool(ctx, p.tools[0], "--check", name)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		failure.Output, _, _ = strings.Cut(failure.Output, "\n    at ") // Node.js's own stack
	}
	return err
}

func scriptEdits(p *Program) []edit {
	export := "horsewalkExport(["
	if tokenize(p.text, false).is(0, `"use strict"`, `'use strict'`) {
		export = `"use strict"; ` + export
	}
	for _, f := range p.called {
		callee := strings.TrimPrefix(f.Owner+"."+f.Name, ".")
		if !f.static {
			callee = "new " + f.Owner + "()." + f.Name
		}
		export += "(...horsewalkNumbers) => " + callee + "(...horsewalkNumbers), "
	}
	edits := []edit{{0, 0, export + "]); "}}
	for i, f := range p.functions {
		if f.expression {
			edits = append(edits, edit{f.body, 0, fmt.Sprintf("horsewalkSkips[%d] ? 0 : ", i)})
		} else {
			edits = append(edits, edit{f.body, 0, fmt.Sprintf("if (horsewalkSkips[%d]) return 0;", i)})
		}
	}
	return edits
}

func launchJavaScript(p *Program, f *Function) launch {
	if p.whole {
		return launch{fresh: []string{p.tools[0], "--require", "./horsewalk_judge.cjs", scriptName(p)}}
	}
	module := "solution"
	if p.prepared != nil {
		module = Main
	}
	args := []string{p.tools[0], "horsewalk_driver.cjs", scriptName(p), module, strconv.Itoa(slices.Index(p.called, f))}
	for _, skipped := range p.silenced(f) {
		args = append(args, strconv.Itoa(slices.Index(p.functions, skipped)))
	}
	return launch{fresh: args, server: args}
}
