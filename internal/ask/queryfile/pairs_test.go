package queryfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

func readPairs(r *PairReader) (o outcome) {
	for o.err == nil {
		if o.err = r.Fill(); o.err != nil {
			break
		}
		var pairs []Pair
		var warnings []message.Text
		pairs, warnings, o.err = r.ReadBuffered(nil)
		for _, pair := range pairs {
			if pair.HasFrom {
				o.out += pair.From.String() + ">"
			}
			o.out += pair.To.String() + " "
		}
		for _, warning := range warnings {
			o.notes += warning.String() + "\n"
		}
	}
	if errors.Is(o.err, io.EOF) {
		o.err = nil
	}
	return o
}

func acceptedPairs() []string {
	const chinese = "# 第三题\n７，７\n（１，２）、（４，４）\n"
	return []string{
		"7 7\n1 2 4 4\n", "7,7\r\n1,2 4,4", "h7\rB2 e4\r", "2\n\n7\t7 # one\n(1, 2) (4, 4)\n,,,\n", "2,,,\n7,7,,\n1,2,4,4\n",
		"sep=|\n7|7\n1|2|4|4\n", "\"7,7\"\n\"1,2\",\"4,4\"\n", "\"7\",\"7\"\nb2 4 4\n", "007 007\n+1 2.0 2^2 4e0\n",
		"\ufeff" + chinese, encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), chinese), encode(simplifiedchinese.GB18030, chinese),
	}
}

func TestEveryFormGivesTheSamePairs(t *testing.T) {
	for _, text := range acceptedPairs() {
		if got := readPairs(NewPairReader(strings.NewReader(text), mustRead(t, nil))); got != (outcome{out: "7,7 1,2>4,4 "}) {
			t.Errorf("%q: got %v", text, got)
		}
	}
	far := "-1000000000 5 0 1000000000\n\"1,000\",\"-2,000\"\n1,500 2,500\n"
	got := readPairs(NewPairReader(strings.NewReader(far), mustRead(t, parse.Flags{"board": {"unbounded"}, "hole": {"2,500"}})))
	if got.out != "-1000000000,5>0,1000000000 1000,-2000 1,500>2,500 " || got.err != nil || !strings.HasPrefix(got.notes, "line 3: the target 2,500 is occupied") {
		t.Errorf("got %v", got)
	}
}

func TestGroupedDigitsInASpreadsheetsPairGetAWarning(t *testing.T) {
	for text, number := range map[string]string{"1,500\t2,700\n": "1,500", "1 500;2 700\n": "1 500"} {
		got := readPairs(NewPairReader(strings.NewReader(text), mustRead(t, parse.Flags{"board": {"unbounded"}})))
		if got.out != "1,500>2,700 " || !strings.HasPrefix(got.notes, `line 1: "`+number+`" is read as two cells`) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestBadPairStopsAtItsLine(t *testing.T) {
	problem := mustRead(t, parse.Flags{"block": {"3,3"}})
	for text, want := range map[string]string{
		"7 7\n1 2 3\n":       `line 2: the x "3" has no y`,
		"7 7\n5\n":           `line 2: the x "5" has no y`,
		"7 7\n1 2 3 4 5 6\n": "line 2: \"1 2 3 4 5 6\" has more than two points",
		"7 7\nx y\n":         `line 2: "x" is not a number`,
		"7 7\na10\n":         "ranks run from 0 to 9",
		"7 7\n9 8\n":         "use --board 10x9",
		"7 7\n-1 0 1 2\n":    "line 2: the start -1,0 is off",
		"7 7\n3 3 1 2\n":     "line 2: the start 3,3 is on a block",
		"7 7\n1,000 2,000\n": "is ambiguous",
		"7 7\n1 000\n":       "is ambiguous",
		"1\n7 7\n1 2\n":      "line 3: this query is one too many",
		"2\n7 7\n":           "line 1: the number of queries is given as 2",
	} {
		got := readPairs(NewPairReader(strings.NewReader(text), problem))
		_, isInput := errors.AsType[*horsewalk.InputError](got.err)
		if shown := parse.Printer(parse.English).Print(got.err); got.out != "7,7 " || !isInput || !strings.Contains(shown, want) {
			t.Errorf("%q: got %q and %s", text, got.out, shown)
		}
	}
}

func TestARowWithAnEmptyCellIsNotReadAsAnotherQuestion(t *testing.T) {
	const between, earlier = "has an empty cell between two values", "which line 1 fills"
	for _, c := range []struct{ first, second, want string }{
		{"0,0,7,7", "1,,,7", between},
		{"0,0,7,7", `1,"", ,7`, between},
		{"0 0 7 7", "1;;;7", between},
		{"0 0 7 7", "1\t\t\t7", between},
		{"0 0 7 7", "１，，，７", between},
		{"0 0 7 7", "(1,) (,7)", between},
		{"0 0 7 7", `"1,,,7"`, between},
		{"0,0,7,7", "1,2,,", "leaves cell 3 empty, " + earlier},
		{"0,0,7,7", ",,1,2", "leaves cell 1 empty, " + earlier},
		{"0,0,7,7", "1,2,,,# no target", earlier},
		{"0;0;7;7", "1;2;;", earlier},
		{"0\t0\t7\t7", "1\t2\t\t", earlier},
		{"0\t0\t7\t7", "\t\t1\t2", earlier},
		{"0,0\t7,7", "1,2\t", earlier},
		{"a0,h7", "b2,", earlier},
		{"a0,h7", `"1,2",`, earlier},
		{`"0,0","7,7"`, `,"1,2"`, earlier},
		{"sep=|\n0|0|7|7", "1|2||", "which line 2 fills"},
	} {
		text := c.first + "\r\n" + c.second + "\r\n"
		got := readPairs(NewPairReader(strings.NewReader(text), mustRead(t, nil)))
		badLine := fmt.Sprintf("line %d: ", strings.Count(text, "\n"))
		if shown := fmt.Sprint(got.err); got.out != "0,0>7,7 " || !strings.HasPrefix(shown, badLine) || !strings.Contains(shown, c.want) {
			t.Errorf("%q: got %q and %s", text, got.out, shown)
		}
	}
}

func TestCellsThatNoRowFillsMayBeEmpty(t *testing.T) {
	for _, text := range []string{
		"0,0,7,7\n1,2\n", "0,0,7,7,,\n,,,,,\n1,2\n", ",,0,0,7,7\n,,1,2\n", "0 0 7 7\n\t1 2\t\n", "0,\t0,\t7,\t7\n1,\t2\n",
		"0\t0\t7\t7\t\t# far\n1\t2\t# near\n", "2,,,\n0,0,7,7\n1,2\n", "\"0,0\",\"7,7\",\n1,2,\n",
	} {
		if got := readPairs(NewPairReader(strings.NewReader(text), mustRead(t, nil))); got != (outcome{out: "0,0>7,7 1,2 "}) {
			t.Errorf("%q: got %v", text, got)
		}
	}
}
