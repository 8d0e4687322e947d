package cli

import (
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

func TestAPowerThatLostItsCaretGetsAWarning(t *testing.T) {
	for _, c := range []struct{ flag, value, advice string }{
		{"mod", "232", `"2^32"`},
		{"mod", "263", `"2^63"`},
		{"mod", "109", `"10^9"`},
		{"mod", "1018", `"10^18"`},
		{"steps", "1018", `"10^18"`},
		{"steps", "0..106", `"10^6"`},
		{"mod", "109+7", `"10^9+7"`},
		{"mod", "231-1", `"2^31-1"`},
		{"mod", "2^32", ""},
		{"mod", "256", ""},
		{"mod", "100", ""},
		{"mod", "1000", ""},
		{"mod", "1009", ""},
		{"mod", "10007", ""},
		{"steps", "240", ""},
		{"seed", "1018", ""},
		{"answer", "1018", ""},
	} {
		warnings := caretWarnings(parse.Flags{c.flag: {c.value}})
		warned := len(warnings) == 1 && strings.Contains(warnings[0].String(), "write "+c.advice)
		if c.advice == "" && len(warnings) > 0 || c.advice != "" && !warned {
			t.Errorf("--%s %s: got %v, want the advice %q", c.flag, c.value, warnings, c.advice)
		}
	}
}
