package source

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// scanText needs no tools, for any language but Python.
func scanText(t *testing.T, name, text string) *File {
	t.Helper()
	tools := Tools{}
	for _, l := range languages() {
		tools[l.name] = &toolset{standards: l.standards}
	}
	file, err := tools.Scan(t.Context(), nil, name, text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOnlyAReadingThatCanRunCounts(t *testing.T) {
	const f = "static int f(int a, int b, int c) { return a; }"
	const demo = "public static void main(String[] s) { f(1, 2, 3); }"
	for _, test := range []struct{ name, text, want string }{
		{"a.java", "class A {" + f + demo + "static void main2() { new Scanner(System.in).next(); } }", ""},
		{"a.java", "class A {" + f + demo + "static Scanner in = new Scanner(System.in); }", ""},
		{"a.java", "class A {" + f + "void main() { Scanner in = new Scanner(System.in); in.close(); } }", ""},
		{"a.java", "class A {" + f + demo + "static Scanner in = new Scanner(System.in);" +
			"static class B { static void main(String[] s) { in.next(); } } }", "A$B"},
		{"a.java", "package p; class Main {" + f + demo + "} class B { void main() { IO.readln(); } }", "p.B"},
		{"a.java", "class A {" + f + "void main() { new Thread(new B()).start(); } }" +
			"class B implements Runnable { public void run() { System.in.read(); } }", "A"},
		{"a.java", "class A {" + f + demo + "static int n; static { n = System.in.read(); } }", "A"},
		{"a.c", "int rd() { return getchar(); }" + f + "int main() { f(1, 2, 3); getchar(); }", ""},
		{"a.c", "int rd() { return getchar(); }\n#define IN rd()\n" + f + "int main() { f(IN, IN, IN); }", "reads"},
		{"a.c", f + `int main() { puts("scanf(x)"); /* cin >> x */ }`, ""},
		{"a.go", "func f(a, b, c int) int { return a }\nfunc main() { fmt.Scanln() }", ""},
		{"a.go", "func f(a, b, c int) int { return a }\nfunc init() { fmt.Scan(&n) }\nfunc main() {}", "reads"},
		{"a.js", "function f(a, b, c) { return a }\nfunction main() { readline() }", ""},
		{"a.js", "function f(a, b, c) { return a }\nvoid async function main() { await readline() }()", "reads"},
		{"a.js", "function f(a, b, c) { return a }\nfunction g() { return readline() }\nprint(`${g()}`)", "reads"},
	} {
		file, got := scanText(t, test.name, test.text), ""
		if file.readsInput {
			got = "reads"
		}
		if file.readsInput && test.name == "a.java" {
			got = file.main.Owner
		}
		if got != test.want {
			t.Errorf("got %q, want %q for %s", got, test.want, test.text)
		}
	}
}

func TestEvidenceOfWhatAFunctionIsFor(t *testing.T) {
	file := scanText(t, "a.cpp", `#define rep(i, n) for (int i = 0; i < n; i++)
		int at(int s, int i, int j) { return t[s][i][j]; }
		int fill(int k) { rep(s, k) at(s, 0, 0); return 0; }
		int ways(int x, int y, int k) { return fill(k); }
		int inner(int x, int y) { auto go = [&](int n) { return n ? go(n - 1) : 0; }; return go(x); }
		int main() { ways(1, 2, 3); }`)
	names := func(test func(*Function) bool) string {
		var passed []string
		for _, f := range filter(file.functions, test) {
			passed = append(passed, f.Name)
		}
		return strings.Join(passed, " ")
	}
	for want, test := range map[string]func(*Function) bool{
		"fill ways inner main": file.Computes, "at fill": file.IsHelper, "at fill ways main": file.MainCalls,
	} {
		if got := names(test); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if !slices.Equal(file.Arities(), []int{3, 2}) || file.WritesOffset(-2) || !file.WritesOffset(-1) {
		t.Errorf("arities %v", file.Arities())
	}
}

func TestLongIsWidenedAsOnWindows(t *testing.T) {
	file := scanText(t, "a.c", `unsigned long a = 1L; long long b = 2LL; long double c; printf("%ld %lld %lf");`)
	const want = `unsigned long long a = 1LL; long long b = 2LL; long double c; printf("%lld %lld %lf");`
	if got := applyEdits(file.text, wideLongs(file)); got != want {
		t.Error(got)
	}
}

// A half-written file must not crash the scan, and no edit may move a line.
func TestAnyTextKeepsItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, language := range []string{"c", "cpp", "java", "go", "javascript"} {
		for _, form := range readForms(t, language) {
			if form.has("beside") {
				continue
			}
			for range 10 {
				words := strings.Split(form.text, " ")
				cut := random.IntN(len(words))
				words = slices.Delete(words, cut, min(len(words), cut+random.IntN(40)))
				file := scanText(t, form.name, strings.Join(words, " ")+"\n//last")
				p := &Program{File: file, wanted: form.wanted, called: file.candidates(form.wanted)}
				p.dialect = dialect{wideLongs: true, addReturns: true}
				files := file.language.generate(p)
				edited := files[file.copyName()]
				if _, unit, ok := strings.Cut(files[cUnit+file.language.extensions[0]], "#line 1"); ok {
					_, edited, _ = strings.Cut(unit, "\n")
				}
				before, _, kept := strings.Cut(edited, "//last")
				if kept && strings.Count(before, "\n") != strings.Count(file.text, "\n") {
					t.Fatalf("%s\nbecame\n%s", file.text, edited)
				}
			}
		}
	}
}
