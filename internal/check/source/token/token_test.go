package token

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func texts(l List) string {
	var words []string
	for _, t := range l {
		words = append(words, t.Text)
	}
	return strings.Join(words, "·")
}

func TestScan(t *testing.T) {
	for _, test := range []struct {
		syntax     Syntax
		text, want string
	}{
		{C, "a>=1'000&&b<<=1e-5; // c\n/* d */ '\\''", `a·>=·1'000·&&·b·<<=·1e-5·;·'\''`},
		{C, "#if 0\nit's off\n#endif\nx\n#define N \\\n 9\ny", "x·y"},
		{Java, "s = \"\"\"\n\"a\"\"b\n\"\"\"; 步数++", "s·=·\"\"\"\n\"a\"\"b\n\"\"\"·;·步数·++"},
		{Go, "x := `a\\`+y", "x·:=·`a\\`·+·y"},
		{JavaScript, "#!node\nthis.#a = b / c / d; f(/[(/]'/g) !== `${x}`",
			"this·.·#a·=·b·/·c·/·d·;·f·(·/[(/]'/·g·)·!==·`${x}`"},
		{Python, "a //= 2 # it's\nf'{b}#' + '''c\n'd''' ** bar", "a·//=·2·f'{b}#'·+·'''c\n'd'''·**·bar"},
	} {
		if code, _ := Scan(test.text, test.syntax); texts(code) != test.want {
			t.Errorf("%q: got %s, want %s", test.text, texts(code), test.want)
		}
	}
}

func TestDirectivesAreKeptApart(t *testing.T) {
	_, directives := Scan("#include <a.h> // b\nint c;\n  # define S(x) \\\n #x", C)
	if len(directives) != 2 || texts(directives[0]) != "#·include·<·a·.·h·>" ||
		texts(directives[1]) != "#·define·S·(·x·)·#·x" {
		t.Errorf("got %v", directives)
	}
}

func TestTokensOfAnyTextLieInIt(t *testing.T) {
	pieces := strings.Split("a 1 ( ) { } [ ] \" ' ` / * # \\ \n 马 \xff .", " ")
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var text string
		for range random.IntN(20) {
			text += pieces[random.IntN(len(pieces))]
		}
		code, directives := Scan(text, Syntax(random.IntN(5)))
		for _, l := range append(directives, code) {
			for i, token := range l {
				if text[token.Offset:token.End()] != token.Text || token.Partner < i || token.Partner >= len(l) {
					t.Fatalf("%q: token %d is %+v", text, i, token)
				}
			}
		}
	}
}

func TestFindMatchesWholeTokens(t *testing.T) {
	code, _ := Scan(`fputs("a"); puts("puts(b)"); puts(c); long long`, C)
	for pattern, want := range map[string][]Span{`puts \( "" \)`: {{5, 9}}, `long`: {{15, 16}, {16, 17}}, `put`: nil} {
		if got := code.Find(pattern); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", pattern, got, want)
		}
	}
}

func TestSplitKnowsTemplates(t *testing.T) {
	code, _ := Scan("(map<int, set<int>> a, int b[2, 3])", C)
	if got := fmt.Sprint(code.Split(0, true)); got != "[{1 10} {11 18}]" {
		t.Error(got)
	}
}
