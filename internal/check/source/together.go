package source

// How each language builds many variants at once. Each function is a language's together.

import (
	"fmt"
	"go/parser"
	gotoken "go/token"
	"slices"
	"strings"
)

// scriptsTogether gives each variant a file of its own. There is nothing to compile.
func scriptsTogether(p *Program, variants []*Program) (files map[string]string, command []string) {
	files = p.language.generate(p)
	for _, v := range variants {
		files[v.label+p.copyName()] = p.language.generate(v)[p.copyName()]
	}
	return files, nil
}

// javaTogether puts each variant in a package of its own, which its label names.
func javaTogether(p *Program, variants []*Program) (files map[string]string, command []string) {
	files = generateJava(p)
	sources := []string{"Driver.java"}
	for _, class := range suppliedClasses(p.File) {
		sources = append(sources, class+".java")
	}
	for _, v := range variants {
		inPackage := insert(0, "package "+strings.TrimSuffix(v.label, ".")+"; ")
		if p.code.Is(0, "package") {
			inPackage = insert(p.code[1].Offset, v.label)
		}
		files[v.label+p.copyName()] = applyEdits(p.text, []edit{inPackage}, javaHooks(p), v.edits)
		sources = append(sources, v.label+p.copyName())
	}
	return files, javacCommand(p, append([]string{"-Xmaxerrs", "100000", "-g:none"}, sources...)...)
}

// goTogether puts all variants in one package, since each package would cost a run of the compiler. So a variant's
// top-level names get its suffix. A new main calls the variant whose label is its argument.
func goTogether(p *Program, variants []*Program) (files map[string]string, command []string) {
	files = generateGo(p)
	names := map[string]bool{Main: true, "horsewalkStart": true}
	tree, _ := parser.ParseFile(gotoken.NewFileSet(), "", files[p.copyName()], 0)
	for name := range tree.Scope.Objects {
		names[name] = true
	}
	names["init"] = len(p.code.Find(`func init \(`)) == 1

	const chooser = "horsewalk_main.go"
	choices := ""
	command = []string{p.tools.paths[0], "build", "-gcflags=-e -N -l", "-ldflags=-s -w", "-o", executable, chooser}
	for _, v := range variants {
		own := generateGo(v)
		for _, name := range []string{p.copyName(), goSupport} {
			files[v.label+name] = renamed(own[name], p.language.syntax, names, v.suffix())
			command = append(command, v.label+name)
		}
		choices += fmt.Sprintf("case %q:\n", v.label)
		if names["init"] {
			choices += "init" + v.suffix() + "()\n"
		}
		choices += Main + v.suffix() + "()\n"
	}
	files[chooser] = "package main\nimport \"os\"\nfunc main() {\nswitch os.Args[1] {\n" + choices + "}\n}\n"
	return files, command
}

// cTogether makes one unit of the unchanged file, which brings in the headers, and then of each variant without its
// includes. In C++ a variant has a namespace, and in C its top-level names get its suffix. A new main calls the variant
// whose label is its argument.
func cTogether(p *Program, variants []*Program) (files map[string]string, command []string) {
	names := map[string]bool{Main: true, "horsewalk_call": true}
	if !p.isCPlusPlus() {
		addTopLevelNames(p.File, names)
	}
	// Only main itself may end without a return, and it is main no longer.
	shared := slices.Concat(cHooks(p), p.dialect.edits(p.File))
	for _, main := range p.mains {
		shared = append(shared, insert(main.To-1, " return 0; "))
	}
	var dropPragmas, dropIncludes []edit
	forgetMacros := ""
	for _, directive := range p.directives {
		switch directive.At(1) {
		case "pragma": // It may turn optimisation on.
			dropPragmas = append(dropPragmas, replace(directive, 0, len(directive), ""))
		case "include":
			dropIncludes = append(dropIncludes, replace(directive, 0, len(directive), ""))
		case "define":
			forgetMacros += "#undef " + directive.At(2) + "\n"
		}
	}

	var unit, calls, mains strings.Builder
	unit.WriteString(cPrelude(p))
	first := applyEdits(p.text, dropPragmas, shared, p.edits)
	fmt.Fprintf(&unit, "%s\n%s", renamed(first, p.language.syntax, names, "_unchanged"), forgetMacros)
	for n, v := range variants {
		text := applyEdits(p.text, dropPragmas, dropIncludes, shared, v.edits) + "\n\n" + cPostlude(p)
		text = renamed(text, p.language.syntax, names, v.suffix())
		scope := ""
		if p.isCPlusPlus() {
			text = "namespace horsewalk" + v.suffix() + " { " + text + "}"
			scope = "horsewalk" + v.suffix() + "::"
		}
		fmt.Fprintf(&unit, "#line 1 %q\n%s\n%s", v.label+p.copyName(), text, forgetMacros)
		fmt.Fprintf(&calls, "if (horsewalk_variant == %d) ", n)
		fmt.Fprintf(&calls, "%shorsewalk_call%s(horsewalk_f, horsewalk_a);\n", scope, v.suffix())
		fmt.Fprintf(&mains, "if (!__builtin_strcmp(argv[1], %q)) { horsewalk_variant = %d; ", v.label, n)
		fmt.Fprintf(&mains, "return ((int (*)(int, char **))%smain%s)(1, argv); }\n", scope, v.suffix())
	}
	unit.WriteString("#line 1 \"horsewalk_main\"\nstatic int horsewalk_variant;\n")
	if len(p.called) > 0 {
		fmt.Fprintf(&unit, "%s {\n%s}\n", cCallHeading, &calls)
	}
	fmt.Fprintf(&unit, "int main(int argc, char **argv) {\n%sreturn argc;\n}\n", &mains)

	files = generateC(p)
	files[cUnit+p.language.extensions[0]] = unit.String()
	return files, append(cCommand(p), "-O0", "-w")
}

// addTopLevelNames adds what a file of C declares outside its functions: variables, functions, types and constants.
func addTopLevelNames(f *File, names map[string]bool) {
	code := f.code
	for i := 0; i < len(code); i = code.Next(i) {
		switch {
		case code.Is(i, "="):
			i = min(code.Seek(i, ",", ";"), len(code)-1) // An initialiser declares nothing.
		case code.Is(i, "{") && (code.Is(i-1, "enum") || code.Is(i-2, "enum")):
			for _, constant := range code.Split(i, false) {
				names[code.At(constant.From)] = true
			}
		case code.IsName(i) && code.Is(i+1, "(", "[", "=", ",", ";", "{"):
			isOwn := !code.Is(i, "struct", "union", "enum", "int", "long", "char", "double", "void", "__attribute__")
			names[code.At(i)] = isOwn
		}
	}
}
