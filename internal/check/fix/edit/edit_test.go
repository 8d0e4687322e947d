package edit

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/check/mistake"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

var horse = Hints{Width: 9, Height: 10, Modulus: 1_000_000_007, Limits: []int64{8, 9, 25}}

func texts(text string, changes []Change) []string {
	var changed []string
	for _, change := range changes {
		changed = append(changed, change.Apply(text))
	}
	return changed
}

// In each program, the part between « and ¦ is what the learner wrote, and the part up to » is what must be proposed.
func sides(marked string) (before, after string) {
	for i, part := range strings.FieldsFunc(" "+marked, func(r rune) bool { return r == '«' || r == '»' }) {
		wrong, right, isChange := strings.Cut(part, "¦")
		if i == 0 {
			wrong = wrong[1:]
		}
		if !isChange {
			right = wrong
		}
		before, after = before+wrong, after+right
	}
	return before, after
}

var slips = []struct {
	syntax token.Syntax
	marked string
}{
	{token.C, "int f(int a) { return a «>¦>=» 0; }"},
	{token.C, "int f(int a) { if (a «=¦==» 0) return 1; return 0; }"},
	{token.C, "#define N «8¦9»\nint t[N];"},
	{token.C, "int dx[] = {1, «2¦-2», -1};"},
	{token.C, "int dx[] = {1, «-2¦2», -1};"},
	{token.C, "int f(int n) { for (int i = 0; i < n; i«--¦++») n = n; }"},
	{token.C, "int f(int n) { for (int i = 0; i < n; i++) for (int j = 0; j < n; «i¦j»++) g(); }"},
	{token.C, "int dx[8], dy[8];\nint f(int y, int d) { return y + «dx¦dy»[d]; }"},
	{token.C, "int f(int a) { return a % «100000007¦1000000007»; }"},
	{token.C, "void f(int a) { if (a)«;¦» g(); }"},
	{token.Java, "class A { int f(int k) { int[] t = new int[«k¦k + 1»]; return t[k]; } }"},
	{token.Java, "class A { int f(int[][] t, int x, int y) { return t«[y][x]¦[x][y]»; } }"},
	{token.Go, "func f(t []int, s int) { t[s] «=¦+=» t[s-1] }"},
	{token.Go, "func f(t []int, s int) int { return t[«s-1¦s»] }"},
	{token.JavaScript, "const f = (a, b) => a < 0 «&&¦||» b < 0 ? «0n¦0n» : 1n;"},
	{token.JavaScript, "let t = Array(9).fill(«¦).map(() => »Array(10).fill(0));"},
	{token.Python, "def f(x, y):\n    if «¦not »inside(x, y):\n        return 0\n"},
	{token.Go, "func f(n int) { a := make([]int, n+«1¦2»)\n b := make([]int, n+«1¦2»)\n g(a, b, n+1) }"},
	{token.Python, "i = 0\ni «=+¦+=» 1\n"},
	{token.C, "int t[«16¦30»][«16¦30»], dx[8];"},
	{token.Java, "class A { static final int K = «20¦30»; long[] t = new long[K]; }"},
	{token.Python, "total = 0\nprint(«totl¦total»)\n"},
	{token.Python, "t = [[0] * 10«] * (k + 1)¦ for _ in range(k + 1)]»\n"},
}

func TestProposesTheUndoingOfEachSlip(t *testing.T) {
	for _, slip := range slips {
		before, after := sides(slip.marked)
		if !slices.Contains(texts(before, All(before, slip.syntax, horse)), after) {
			t.Errorf("no change gives\n%s", after)
		}
	}
}

func TestUndoesCauses(t *testing.T) {
	for _, c := range []struct {
		cause  mistake.Cause
		syntax token.Syntax
		marked string
	}{
		{mistake.AxesSwapped, token.C, "int t[«10¦9»][«9¦10»];\n" +
			"int f(int x, int y) { for (int d = 0; d < 8; d++) if (x > «9¦8» || y > «8¦9») return 0; }"},
		{mistake.AxesSwapped, token.Python, "LAST_X = «9¦8»\nLAST_Y = «8¦9»\n"},
		{mistake.AxesSwapped, token.Python, "def f(x, y, k):\n return x < «10¦9» and y < «9¦10»\nf(7, 7, 10)\n"},
		{mistake.AxesSwapped, token.C, "int main() { int x, y; cin >> «x >> y¦y >> x»; }"},
		{mistake.BoardStopsAtTarget, token.Java, "class A { int f(int x, int y) { " +
			"int[][] t = new int[«x + 1¦9»][«y + 1¦10»]; for (int i = 0; i <= «x¦8»; i++) g(); return t[x][y]; } }"},
		{mistake.LoopOrder, token.Python, "«for i in r¦for s in k»:\n «for j in q¦for i in r»:\n  «for s in k¦for j in q»:\n   g()\n"},
		{mistake.LoopOrder, token.Python, "«for i in r: # a file¦for s in k:»\n «for s in k:¦for i in r: # a file»\n  g()\n"},
		{mistake.LoopOrder, token.Go, "func f() { «for i := range []int{1}¦for s := range k» {\n«for s := range k¦for i := range []int{1}» {} } }"},
		{mistake.Int32Overflow, token.C, "int x, y«,¦; long long» t[9], sum«,¦; int» k;\n" +
			`int main() { sum += t[x]; printf("%d «%d¦%lld»", y, sum); }`},
		{mistake.Int32Overflow, token.C, "«int¦long long» f(int k) { vector<«int¦long long»> t(k); return k == 0 ? 1 : t[k]; }"},
		{mistake.Int32Overflow, token.Java, "class A { «int¦long» at(«int¦long»[] t, int x) { return x < 0 ? 0 : t[x]; }\n" +
			"«int¦long» f(int k) { «int¦long»[] u = new «int¦long»[k]; u[k] = at(u, k); return u[k]; } }"},
		{mistake.Int32Overflow, token.C, "«int¦long long» at(vector<«int¦long long»>&, int);\n" +
			"«int¦long long» f(int k) { vector<«int¦long long»> f(k); f[1] = at(f, 0); return f[1]; }\n" +
			"«int¦long long» at(vector<«int¦long long»>& t, int x) { return t[x]; }"},
		{mistake.Int32Overflow, token.C, "«int¦long long» at(int x, «int¦long long» ***t) { return t[x][x][x]; }\n" +
			"«int¦long long» f(int k) { «int¦long long» ***u = new «int¦long long» **[k * k]; return at(k, u); }"},
		{mistake.AxesSwapped, token.C, "int f(int x) { vector<Row> f(«10¦9», Row(«9¦10»)); return x < «10¦9»; }"},
		{mistake.Int32Overflow, token.C, "«int¦long long» f(int k) { vector<vector<vector<«int¦long long»>>> " +
			"t(9, vector<vector<«int¦long long»>>(10, vector<«int¦long long»>(k + 1))); return t[0][0][k]; }"},
		{mistake.Int32Overflow, token.Go, "func f(k int) «int32¦int64» { var t [9]«int32¦int64»; return t[k] }"},
	} {
		before, after := sides(c.marked)
		proposed := texts(before, ForCauses(before, c.syntax, horse, c.cause))
		if !slices.Contains(proposed, after) {
			t.Errorf("%s: want\n%s\namong\n%s", c.cause, after, strings.Join(proposed, "\n"))
		}
	}
}

func TestKnowsTheTestOfAMemo(t *testing.T) {
	const text = "int memo[9]; int f(int k) { if (k == 0) return 1; if (memo[k] != -1) return memo[k]; return f(k - 1); }"
	for _, change := range All(text, token.C, horse) {
		changed := change.Apply(text)
		if strings.Contains(changed, "memo[k] == -1") && !change.InMemoTest || strings.Contains(changed, "k != 0") && change.InMemoTest {
			t.Errorf("InMemoTest is %t for %s", change.InMemoTest, changed)
		}
	}
}

func TestTheMostNaturalFixComesFirst(t *testing.T) {
	const text = "int f(int s, int k) { return s < k; }"
	proposed := texts(text, All(text, token.C, horse))
	place := func(test string) int { return slices.Index(proposed, strings.Replace(text, "s < k", test, 1)) }
	if !slices.IsSorted([]int{0, place("s <= k"), place("s < k + 1"), place("s - 1 < k")}) {
		t.Errorf("the order is %q", proposed)
	}
}

func TestAWrongTestIsMendedAndNotSwitchedOff(t *testing.T) {
	const text = "int f(int m, int n) { return n < 2 || m < 1 || m < n || n > 9; }"
	proposed := texts(text, All(text, token.C, horse))
	place := func(tests string) int { return slices.Index(proposed, strings.Replace(text, "|| m < n", tests, 1)) }
	if !slices.IsSorted([]int{0, place("|| m > n"), place("&& m < n")}) || place("|| n < n") >= 0 {
		t.Errorf("the order is %q", proposed)
	}
}

// A learner's text may be anything that compiles, and the reading of it is light. So it must bear any text at all.
func TestKeepsTheLinesOfAnyText(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		slip := slips[r.IntN(len(slips))]
		text, _ := sides(slip.marked)
		other, _ := sides(slips[r.IntN(len(slips))].marked)
		text = text[:r.IntN(len(text)+1)] + "\n" + other[r.IntN(len(other)):]
		hints := horse
		hints.Endless = r.IntN(2) == 0
		for _, changed := range texts(text, All(text, slip.syntax, hints)) {
			if changed == text || strings.Count(changed, "\n") != strings.Count(text, "\n") {
				t.Fatalf("%q became %q", text, changed)
			}
		}
	}
}
