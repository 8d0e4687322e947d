package source

// What Visual Studio, Dev-C++ and the judges accept in C and C++.

import (
	"runtime"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// The macros in capitals are in drivers/habits.h.
var cHabits = []habit{
	// These pause, clear the window, or set its colours or its code page.
	{`(std :: )?system \( "" \)`, "(0)"},
	{`_?getche? \( \)`, "(0)"},
	{`(Sleep|SetConsoleOutputCP|SetConsoleCP) \( \w+ \)`, "(0)"},
	// The streams stay as they are, whatever file was meant for them.
	{`(std :: )?freopen`, "HORSEWALK_FREOPEN"},
	{`freopen_s`, "HORSEWALK_FREOPEN_S"},
	// These are Microsoft's own.
	{`scanf_s`, "scanf"},
	{`sscanf_s`, "sscanf"},
	{`fscanf_s`, "fscanf"},
	{`printf_s`, "printf"},
	{`fprintf_s`, "fprintf"},
	{`fopen_s`, "HORSEWALK_FOPEN_S"},
	{`gets_s`, "HORSEWALK_GETS_S"},
	{`_?_int64`, "long long"},
	{`_tmain`, "main"},
	{`_TCHAR`, "char"},
	{`void main`, "signed main"},
}

// includedBy returns the name of the header that a directive includes, or "".
func includedBy(directive token.List) string {
	if !directive.Is(1, "include") {
		return ""
	}
	return strings.Trim(directive.Join(2, len(directive)), `<>"`)
}

// isVendorHeader reports whether a header comes with one vendor's tools or projects. A solution needs nothing from it
// but standard headers and what cHabits rewrites.
func isVendorHeader(name string) bool {
	name = strings.ToLower(name)
	if name == "windows.h" || name == "process.h" {
		return runtime.GOOS != "windows"
	}
	return slices.Contains([]string{"stdafx.h", "pch.h", "tchar.h", "conio.h", "malloc.h", "iostream.h"}, name)
}

// editIncludes drops a vendor's headers, and writes the paths of others with the slashes that every system takes.
func editIncludes(f *File) []edit {
	var edits []edit
	for _, directive := range f.directives {
		switch name := includedBy(directive); {
		case isVendorHeader(name):
			edits = append(edits, replace(directive, 0, len(directive), ""))
		case strings.Contains(name, `\`):
			path := strings.ReplaceAll(directive.Join(2, len(directive)), `\`, "/")
			edits = append(edits, replace(directive, 2, len(directive), path))
		}
	}
	return edits
}

// editStrings returns an edit for the first group of each match of a pattern in the file's strings.
func editStrings(f *File, pattern, replacement string) []edit {
	var edits []edit
	tokens := f.Tokens()
	for i, t := range tokens {
		if !tokens.IsString(i) {
			continue
		}
		for _, match := range token.Regexp(pattern).FindAllStringSubmatchIndex(t.Text, -1) {
			edits = append(edits, edit{t.Offset + match[2], t.Offset + match[3], replacement})
		}
	}
	return edits
}

// standardFormats turns Microsoft's %I64d into %lld. The GNU library would print only 32 bits of the number.
func standardFormats(f *File) []edit { return editStrings(f, `%[-+ #\d]*(I64)[diux]`, "ll") }

// voidMainReturns gives a value to each return of a void main, which cHabits makes an int main.
func voidMainReturns(f *File) []edit {
	var edits []edit
	for _, span := range f.code.Find(`return ;`) {
		keyword := f.code[span.From]
		for _, main := range f.mains {
			if main.From < keyword.Offset && keyword.Offset < main.To {
				edits = append(edits, insert(keyword.End(), " 0"))
			}
		}
	}
	return edits
}

// wideLongs returns the edits that turn long into long long. A long has 64 bits on the judges, and 32 on Windows.
func wideLongs(f *File) []edit {
	edits := editStrings(f, `%[-+ #\d]*(l)[diux]`, "ll")
	tokens := f.Tokens()
	for i, t := range tokens {
		isLong := t.Text == "long" && !tokens.Is(i-1, "long", "double") && !tokens.Is(i+1, "long", "double")
		switch {
		case isLong && !f.defines("long"):
			edits = append(edits, insert(t.End(), " long"))
		case token.Regexp(`^\d+[uU]?[lL]$`).MatchString(t.Text):
			edits = append(edits, insert(t.End(), t.Text[len(t.Text)-1:]))
		}
	}
	return edits
}

// finalReturns returns the edits that end each function with a return of 0, if it returns a number or a truth value.
func finalReturns(f *File) []edit {
	var edits []edit
	for _, g := range f.functions {
		if isArithmetic(g.result) || g.result == "bool" || g.result == "char" {
			edits = append(edits, insert(g.To-1, " return 0; "))
		}
	}
	return edits
}
