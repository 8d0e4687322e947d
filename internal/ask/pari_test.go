package ask

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// The text of a recurrence is pasted into a real PARI/GP, in which its variables already have values.
func TestRecurrenceRunsInPARI(t *testing.T) {
	if _, err := exec.LookPath("gp"); err != nil {
		t.Skip("PARI/GP is not installed")
	}
	for i, problem := range append(problems(), "--to 7,7", "--board 5x5 --moves 1,2 2,1 --to any") {
		if strings.Contains(problem, "unbounded") {
			continue
		}
		var script, want strings.Builder
		script.WriteString("x = 3; a = 4; n = 5; p = 6; q = 7; i = 8; term = 9; gf = 10;\n")
		language := []string{parse.English, parse.Chinese}[i%2]
		if err := run(t.Context(), "recurrence "+problem, Env{Out: &script, Printer: parse.Printer(language)}); err != nil {
			t.Fatal(err)
		}
		script.WriteString(`print("terms");` + "\n")
		for _, n := range []string{"0", "1", "2", "10", "5000"} {
			script.WriteString("print(a(" + n + "));\n")
			want.WriteString(output(t, "count "+problem+" --steps "+n))
		}
		script.WriteString("print([a(-1), x, n, p, q, i, term]);\n")
		want.WriteString("[0, 3, 5, 6, 7, 8, 9]\n")

		gp := exec.CommandContext(t.Context(), "gp", "--quiet", "--fast") // --fast ignores any stack size in a .gprc
		gp.Stdin = strings.NewReader(script.String())
		out, err := gp.CombinedOutput()
		if got := strings.ReplaceAll(string(out), "\r", ""); err != nil || got != "terms\n"+want.String() {
			t.Errorf("%s: gp printed %.400s (%v)", problem, got, err)
		}
	}
}
