package render

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	for _, c := range []struct {
		text    string
		columns int
		want    string
	}{
		{"use  --max-time\n2h or less", 10, "use|--max-time|2h or less"},
		{"马走日，象走田。", 6, "马走|日，象|走田。"},
		{"递推（取模）表", 6, "递推|（取|模）表"},
		{"改用 --board 10x9，再试一次", 12, "改用 --board|10x9，再试一|次"},
		{"答案515813正确", 4, "答案|515813|正确"},
		{"cafe\u0301 au lait", 7, "cafe\u0301 au|lait"},
	} {
		if got := strings.Join(Wrap(c.text, c.columns), "|"); got != c.want {
			t.Errorf("%q in %d columns is %q, want %q", c.text, c.columns, got, c.want)
		}
	}
}

func TestChineseLinesUp(t *testing.T) {
	if got, want := Hang(Pad("原因", 6), "坐标写反了", 12), "原因  坐标写\n      反了"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
