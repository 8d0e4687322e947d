package report

import (
	"strings"
	"testing"
)

func TestWrapCutsNoWord(t *testing.T) {
	for _, c := range []struct {
		text    string
		columns int
		want    string
	}{
		{"counts in 32-bit integers", 12, "counts in|32-bit|integers"},
		{"程序崩溃了，请检查数组大小。", 18, "程序崩溃了，|请检查数组大小。"},
		{"改用 --board 10x9，再试一次", 14, "改用 --board|10x9，再试一次"},
		{"有错（见上，下同。）请改正", 14, "有错（见上，|下同。）请改正"},
		{"一句很长很长的话", 8, "一句很长|很长的话"},
	} {
		if got := strings.Join(wrap(c.text, c.columns), "|"); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
