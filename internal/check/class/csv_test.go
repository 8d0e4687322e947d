package class_test

import (
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/check/class"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/run"
)

func TestCSVHasAByteOrderMarkOnlyIfACellIsNotASCII(t *testing.T) {
	const start = "file,function,verdict,passed,cases,causes\nA.java,ways,AC,0,0,\n"
	for _, c := range []struct{ file, function, want string }{
		{"B.java", "ways", start + "B.java,ways,AC,0,0,\n"},
		{"张三.java", "ways", "\uFEFF" + start + "张三.java,ways,AC,0,0,\n"},
		{"b.py", "走法", "\uFEFF" + start + "b.py,走法,AC,0,0,\n"},
	} {
		var out strings.Builder
		err := class.WriteCSV(&out, []*report.Report{
			{File: "A.java", Function: "ways", Verdict: run.Accepted},
			{File: c.file, Function: c.function, Verdict: run.Accepted},
		})
		if err != nil || out.String() != c.want {
			t.Errorf("got %q and %v, want %q", &out, err, c.want)
		}
	}
}
