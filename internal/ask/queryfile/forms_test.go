package queryfile

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

const threeQueries = "7 7 10\n6 8 10\n0 9 5\n"

func mustRead(t testing.TB, flags parse.Flags) *parse.Problem {
	t.Helper()
	problem, err := parse.ReadProblem(flags, nil)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

// outcome is all that an input gives: its queries as clean lines, and its warnings.
type outcome struct {
	out, notes string
	err        error
}

func (o outcome) String() string { return fmt.Sprintf("%snotes: %serror: %v", o.out, o.notes, o.err) }

// readAll reads an input to its end or its first error. If fast, it offers each line to AppendPlain first.
func readAll(r *Reader, fast bool) (queries []Query, notes string, err error) {
	for err == nil {
		if len(r.Buffered()) == 0 {
			err = r.Fill()
			continue
		}
		if fast {
			goals, line := r.AppendPlain(nil, 3)
			for i, goal := range goals {
				queries = append(queries, Query{goal, line + int64(i)})
			}
			if len(goals) > 0 {
				continue
			}
		}
		var line Line
		line, err = r.ReadLine()
		queries = append(queries, line.Queries...)
		for _, warning := range line.Warnings {
			notes += warning.String() + "\n"
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return queries, notes, err
}

func read(t testing.TB, in io.Reader) (o outcome) {
	t.Helper()
	var queries []Query
	queries, o.notes, o.err = readAll(NewReader(in, mustRead(t, nil), false), true)
	for _, q := range queries {
		o.out += fmt.Sprintln(q.To.X, q.To.Y, q.Steps)
	}
	return o
}

func encode(e encoding.Encoding, text string) string {
	encoded, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return encoded
}

func acceptedForms() map[string]string {
	const chinese = "第三次作业\nx，y，步数\n７，７，１０\n6、8、10\n0　9　5 # 最后\n"
	return map[string]string{
		"clean":                   "7 7 10\n6 8 10\n0 9 5\n",
		"CRLF, no last end":       "7 7 10\r\n6 8 10\r\n0 9 5",
		"CR":                      "7 7 10\r6 8 10\r0 9 5\r",
		"separators":              "7\t7;10\n6, 8 ,10\n 0\u00a09\u20035 \n",
		"points":                  "(7,7) 10\n[6, 8], 10\n【0，9】 5\n",
		"spellings":               "+7 07 1e1\n6.0 2^3 1_0\n0 9 2^3-3\n",
		"quotes":                  "\"7\",\"7\",\"10\"\n\"6,8\",10\n\"0 9 5\"\n",
		"comments and blanks":     "# mine\n\n7 7 10  # one\n,,,\n\"\",\"\"\n\"# a, b\",,\n6 8 10#two\n;;\n0 9 5\n\n\x1a",
		"empty columns":           ",7,7,10,,\n,6,8,10,,\n,0,9,5,,\n",
		"scanf":                   "7\n7\n10\n6 8 10 0\n9 5\n",
		"one line":                "7 7 10 6 8 10 0 9 5",
		"scanf, one then two":     "7\n7 10\n6 8\n10\n0 9 5\n",
		"count":                   "3\n7 7 10\n6 8 10\n0 9 5\n",
		"count in a sheet":        "# cases\n3,,\n7,7,10\n6,8,10\n0,9,5\n",
		"count, shared line":      "3\n7 7 10 6 8 10\n0\n9\n5\n",
		"sep":                     "sep=;\n7;7;10\n6;8;10\n0;9;5\n",
		"odd sep":                 "\ufeff\"sep=|\"\nk|a, b|y|x\n10|c;d|7|7\n10||8|6\n5|e|9|0\n",
		"header":                  "X Y Steps\n7 7 10\n6 8 10\n0 9 5\n",
		"header, other order":     "步數\ty\tx\n10\t7\t7\n10 8 6\n5,9,0\n",
		"header, scanf":           "k x y # order\n10 7 7 10 6 8\n5\n0 9\n",
		"header, points":          "x,y,k\n(7,7) 10\n(6,8),10\n0,9,5,the last, at last\n",
		"header, legend":          "x,y,k,note (x=file y=rank)\n7,7,10,\n6,8,10,\n0,9,5,\n",
		"header, index":           ",x,y,k\n0,7,7,10\n1,6,8,10\n2,0,9,5\n",
		"header, remarks":         "Item #,name,x,y,k\n1,C# fan,7,7,10 # a, b\n,\"a \"\"b\"\", c\",6,8,10\n# left out\n,#3 好，很好,0,9,5\n",
		"header, long remark":     "x,y,note,k\n7,7,\"one\n\n# two, \"\"2\"\"\nthree\",10\n6,8,5\" wide,10\n0,9,,5\n",
		"header, spaces":          "id x y k note\n1 7 7 10 two words\n2 6 8 10\n3 0 9 5 -\n",
		"header, semicolons":      "x;y;share;k\n7;7;0,5;10\n6;8;1,25;10\n0;9;;5\n",
		"column called #":         "Homework\n#,k,x,y\n1,10,7,7\n2,10,6,8\n3,5,0,9\n",
		"column called #, tabs":   "#\tx\ty\tk\n1\t7\t7\t10\n2\t6\t8\t10\n3\t0\t9\t5\n",
		"comment like a header":   "#\tx\ty\tk\n7\t7\t10\n6\t8\t10\n0\t9\t5\n",
		"row commented out":       "x,y,k\n7,7,10\n#1,1,1\n6,8,10\n0,9,5\n",
		"header with line breaks": "k,\"Your\nname\",x,y,\"Your\nanswer\"\r\n10,a,7,7,\r\n10,b,6,8,\r\n5,c,0,9,\r\n",
		"labelled":                "x = 7, y = 7, k = 10\nk=10 x=6 y=8\nY：９；X：０；步数：５ # last\n",
		"labelled, counted":       "3\nx= 7 y=7 k=10\nx 6 y 8 steps 10\n0 9 5\n",
		"Markdown":                "# Homework\n\n| x | y | k |\n|---|:-:|--:|\n| 7 | 7 | 10 |\n|6|8|10\n| | | |\n0 | 9 | 5\n",
		"Markdown, remarks":       "Table 1\n| # | a, b | **k** | `x` | $y$ |\n|-|-|-|-|-|\n| 1 | \"open, 1\\|2 | 10 | 7 | 7 |\n| | | **10** | 6 | 8 |\n3 | #1 | 5 | 0 | 9\n",
		"comment after a quote":   "x,y,k\n7,7,\"10\" # one\n\"6,8\" 10\n0,9,5\n",
		"padded with zeros":       "007 007 010 006 008 010 000 009 005\n",
		"header again":            "x,y,k\n7,7,10\n\ufeffx,y,k\n6,8,10\n0,9,5\n",
		"twenty titles":           strings.Repeat("Title, with \"a quote\n\n", 20) + "x,y,k\n7,7,10\n6,8,10\n0,9,5\n",
		"titles with numbers":     "2024\n2024-01-05\nClass 7 2\nx y k\n7 7 10\n6 8 10\n0 9 5\n",
		"title naming columns":    "Homework on x, y and k\nby the class\nk,y,x\n10,7,7\n10,8,6\n5,9,0\n",
		"Latin-1 beside UTF-8":    "Caf\xe9\nnote,x,y,k\nd\xe9j\xe0,7,7,10\n,６,８,１０ # \xe9t\xe9\n,0,9,5\n",
		"UTF-8 with a mark":       "\ufeff" + chinese,
		"UTF-16, little-endian":   encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), chinese),
		"UTF-16, big-endian":      encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), chinese),
		"GB18030":                 encode(simplifiedchinese.GB18030, chinese),
		"GB18030 with a mark":     encode(simplifiedchinese.GB18030, "\ufeff7 7 10\n6\u00a08 10\n0 9 5\n"),
	}
}

func TestEveryFormGivesTheSameQueries(t *testing.T) {
	for name, text := range acceptedForms() {
		for _, in := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := read(t, in); got != (outcome{out: threeQueries}) {
				t.Errorf("%s: got %q, notes %q, error %v", name, got.out, got.notes, got.err)
			}
		}
	}
}

func TestCountAboveSpreadQueries(t *testing.T) {
	for _, text := range []string{"3\n7 7\n10\n6 8\n10\n0 9\n5\n", "\ufeff3\r\n\r\n7\r\n7\r\n1e1\r\n6 8 10 0 9 5"} {
		for _, in := range []io.Reader{strings.NewReader(text), iotest.DataErrReader(strings.NewReader(text))} {
			if got := read(t, in); got != (outcome{out: threeQueries}) {
				t.Errorf("%q: got %+v", text, got)
			}
		}
	}
	// What looked like a count is an x after all, since more follows.
	in := io.MultiReader(strings.NewReader("1\n2\n1\n7\n"), strings.NewReader("7\n10\n"))
	if got := read(t, in); got != (outcome{out: "1 2 1\n7 7 10\n"}) {
		t.Errorf("in two pieces: got %+v", got)
	}
}

func TestInputWithoutQueries(t *testing.T) {
	for _, text := range []string{"", "\n\n", "\ufeff", "\xff\xfe", "# nothing\n", "0\n", "Title\nx,y,k\n"} {
		if got := read(t, strings.NewReader(text)); got != (outcome{}) {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}

func TestQuotedThousands(t *testing.T) {
	want := outcome{out: "7 7 1000000\n"}
	for _, text := range []string{`7,7,"1,000,000"`, `7 7 "1,000,000.00"`, "k;x;y\n\"1,000,000\";7;7"} {
		if got := read(t, strings.NewReader(text)); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestDoubtfulLinesGetAWarning(t *testing.T) {
	const first = "7 7 10\n"
	for _, c := range []struct{ text, queries, warning string }{
		{"id,x,y,k\n#1,6,8,10\n3,7,7,10\n", first, "line 2: a row that starts with # is a comment"},
		{"# k x y\n7 7 10\n", first, "line 1: this is a comment, so the queries are read as x y k"},
		{"x,y,k,note\n7,7,1,000\n", "7 7 1\n", `line 2: "1,000" is read as two cells`},
		{"x,y,k,note\n7,7,2,500\n", "7 7 2\n", `line 2: "2,500" is read as two cells`},
		{"x y k note\n7,7,1,000\n", "7 7 1\n", `line 2: "1,000" is read as two cells`},
		{"x y k note\n7 7 1 000\n", "7 7 1\n", `line 2: "1 000" is read as two cells`},
		{"k,x,y,note\n1,000,7,7\n", "0 7 1\n", `line 2: "1,000" is read as two cells`},
		{"x,y,k,note\n7,7,10,\"\n6,8,10,\"\n", first, "line 2: a quoted cell runs on to line 3"},
		{"note,x,y,k\n\",6,8,10\n\",7,7,10\n", first, "line 2: a quoted cell runs on to line 3"},
		{"x,y,note,k\n7,7,\"a\n6 8 10\nb\",10\n", first, "line 2: a quoted cell runs on to line 4"},
		{"k,y,note,x\n10,7,\"draft,6\n10,8,5\",7\n", first, "line 2: a quoted cell runs on to line 3"},
		{"k y x note\n1 000 7 7\n", "7 0 1\n", `line 2: "1 000" is read as two cells`},
		{"x,y,k,\"note\n6,8,10,5\"\n7,7,10\n", first, "line 1: "},
		{"Homework\n6,8,10\nx,y,k\n7,7,10\n", first, "line 2: this looks like a query, but gets no answer"},
		{"Example: x = 6, y = 8, k = 10\nx,y,k\n7,7,10\n", first, "line 1: this looks like a query"},
		{"6,8,1O\nx,y,k\n7,7,10\n", first, "line 1: this looks like a query"},
		{"x y k note\n7 7 10 + 7\n", first, `line 2: "10 +" is read as two cells`},
		{"x y k 7 7 10\n", "", "line 1: this looks like a query"},
	} {
		got := read(t, strings.NewReader(c.text))
		if got.out != c.queries || got.err != nil || !strings.HasPrefix(got.notes, c.warning) {
			t.Errorf("%q: got %v", c.text, got)
		}
	}
}

func TestWarningsOfOneKindAreFew(t *testing.T) {
	got := read(t, strings.NewReader("x,y,k,answer\n"+strings.Repeat("7,7,6,163\n", 100)))
	if got.err != nil || strings.Count(got.notes, "\n") != maxWarningsOfAKind || !strings.HasSuffix(got.notes, "get no warning\n") {
		t.Errorf("got %v", got)
	}
}

func TestCountAboveManySpreadQueries(t *testing.T) {
	const query = "7 7    \n10     \n"
	const count = parse.BlockSize/len(query) + 100
	got := read(t, strings.NewReader(strconv.Itoa(count)+"\n"+strings.Repeat(query, count)))
	if got != (outcome{out: strings.Repeat("7 7 10\n", count)}) {
		t.Errorf("got %d queries, and %v", strings.Count(got.out, "\n"), got.err)
	}
}

type badForm struct{ text, queries, message string }

func badForms() []badForm {
	const first = "7 7 10\n"
	return []badForm{
		{"7 7 10\n7 seven 10\n0 9 5\n", first, `line 2: for y, "seven" is not a number`},
		{"7 7 10\r\n\r\n7 7 -1\r\n", first, `line 3: for k, "-1" is out of range`},
		{"7 7 10\r\r7 7 2^63", first, `line 3: for k, "2^63" is out of range`},
		{"7 7 10\n7 7 9223372036854775808\n", first, "line 2: for k"},
		{"7 7 10\n7 7 18446744073709551626\n", first, "line 2: for k"},
		{"7 7 10\n9 8 7\n", first, "line 2: the target 9,8 is off the 9x10 board"},
		{"9 8 7\nx y k\n", "", "use --board 10x9"},
		{"7 7 10\n6 8\n0 9 5\n", first, `line 2: the query "6 8" has lost a number`},
		{"7 7 10\n6 8\n", first, "line 2: the query"},
		{"7 7 10 6\n8 10 0 9 5\n", "", `line 1: "6" is left over`},
		{"   x  y   k\n0  7  7  10\n", "", `line 2: "10" is left over`},
		{"7 7 10\n6 8 10 9 9 9\n", first, "line 2: the target 9,9"},
		{"7 7 10 6\n8 ten\n", first, `line 2: for k, "ten"`},
		{"12\n7\n10\n", "", "line 1 was taken for the number of queries"},
		{"9\n8\n7\n", "", "use --board 10x9"},
		{"x = 7, y = 7, k = 10\nx = 6, y = 8\n", first, `line 2: "x = 6, y = 8" is not one labelled query`},
		{"x = 7, y = 7, k =\n", "", "line 1: \"x = 7, y = 7, k =\" is not one labelled"},
		{"x = 7, y = 7, k = 1,000\n", "", "line 1: \"x = 7, y = 7, k = 1,000\" is not one labelled"},
		{"x = 7, x = 7, k = 10\n", "", "not one labelled query"},
		{"Case 1: x = 7, y = 7, k = 10\nCase 2: x = 6, y = 8, k = 10\n", "", "line 1: \"Case 1"},
		{"x = 7, y = 7, k = ten\n", "", `line 1: for k, "ten"`},
		{"x is 7, y is 7 and k is 10\nx is 6, y is 8 and k is 10\n", "", `line 1: "x is 7, y is 7 and k is 10" is not one labelled`},
		{"2\n7 7 10 6\n6 8 10\n", "", `line 2: "6" is left over`},
		{"x = 7\ny = 7\nk = 10\n", "", "not one labelled query"},
		{"|x|y|k|\n|-|-|-|\n|7|7|10|\n|-|-|-|\n", first, `line 4: for x, "-"`},
		{"|x|y|k|\n|-|-|-|\n|7|7|\n", "", "line 3: the row has no k"},
		{"x,y,k,note\n7,7,10,\"draft\n6,8,10,ok\n0,9,5,see \"A\n4,4,4,ok\n", "", "line 2: a quote is opened here, and text follows"},
		{"x,y,k\n7,7,\"1\"0\n", "", "line 2: a quote is opened here, and text follows"},
		{"7 7 10\n6\n8,10\n", first, "line 2: the query"},
		{"7,7\n10\n", "", `line 1: the query "7,7" has lost a number`},
		{"7,7,10,6,8,10\n", "", "one query on each line"},
		{"7 7 1,000,000,000\n", "", "no comma or space"},
		{"7 7 1 000 000 000\n", "", "no comma or space"},
		{"7 7 10\n7\t7\t1\u202f000\n", first, "no comma or space"},
		{"2\n7 7\n10\n", "2 7 7\n", "if line 1 is the number of queries"},
		{"x,y,\"k\n7,7,10\n", "", "line 1: a quote is opened and not closed"},
		{"7 1,000\n", "", "no comma or space"},
		{"7;7;1.000\n", "", `"1.000" is ambiguous`},
		{"7,7,\"1,00\"\n", "", `"1,00" is not a number`},
		{"7,\"1,5\"\n", "", `"1,5" is not a number`},
		{"7,7,\"1\"0\n", "", "line 1:"},
		{"7,7,10,mine\n", "", "need a header"},
		{"3\n7 7 10\n", first, "line 1: the number of queries is given as 3, but the input ends after 1"},
		{"1\n7 7 10\n6 8 10\n", first, "line 3: this query is one too many"},
		{"0\n7 7 10\n", "", "line 2: this query is one too many"},
		{"3\n", "", "line 1: the query"},
		{"\nHomework\nClass 2\n7 7 10\n", "", `line 2: "Homework" is neither a query nor a header`},
		{strings.Repeat("Title\n", 21) + "x y k\n7 7 10\n", "", `line 1: "Title"`},
		{"7 7 10\nx y k\n", first, `line 2: for x, "x"`},
		{"x,y,k,steps\n7,7,10,3\n", "", "line 1: the header has two columns for k"},
		{"x,y,k\n7,7,1,000\n", "", "line 2: the row has 4 cells"},
		{"k,y,x\n1,000,7,-7\n", "", "line 2: the row has 4 cells"},
		{"name id k x y\nLi Lei 1 10 7 -7\n", "", "line 2: the row has 6 cells"},
		{"x,y,k,note\n7,7,1,000,\n", "", "line 2: the row has 5 cells"},
		{"x y k answer\n7 7 1,000\n", "", "line 2: \"7 7 1,000\" is ambiguous"},
		{"x;y;k\n7;7;1,000\n", "", `line 2: for k, "1,000"`},
		{"x,y,k,n\n7,7,10,1\n7,,10,3\n", first, "line 3: the row has no y"},
		{"x,y,k\n7,7,10\n###,7,10\n", first, `line 3: for x, "###"`},
		{"7;7;10\n###;7;10\n", first, `line 2: for x, "###"`},
		{"x,y,k\n7,7,#N/A\n", "", `line 2: for k, "#N/A"`},
		{"x,y,k\n7,7,10\n#N/A,7,10\n", first, `line 3: for x, "#N/A"`},
		{"7,7,10\n#DIV/0!,7,10\n", first, `line 2: for x, "#DIV/0!"`},
		{"x,y,moves\n7,7,10\n", "", `line 1: "x,y,moves" is neither a query nor a header that names x, y and k`},
		{"x,y,k\n7,seven,10\nx,y,k\n7,7,10\n", "", `line 2: for y`},
		{"x,y,k,note\n7,7,10,\n6,8,10,\"open\n0,9,5,\n", first, "line 3: a quote is opened and not closed"},
		{"7\x00 \x007\x00", "", "UTF-16 without its mark"},
		{"PK\x03\x04\x14\x00", "", "save it as CSV"},
		{"7 7 \x1b[2J" + strings.Repeat("9", 5000), "", `line 1:`},
	}
}

func TestBadInputStopsAtItsLine(t *testing.T) {
	for _, c := range badForms() {
		got := read(t, iotest.OneByteReader(strings.NewReader(c.text)))
		if _, ok := errors.AsType[*horsewalk.InputError](got.err); !ok {
			t.Errorf("%.60q: got %+v, want an InputError", c.text, got)
			continue
		}
		message := parse.Printer(parse.English).Print(got.err)
		if got.out != c.queries || !strings.Contains(message, c.message) || len(message) > 300 || strings.Contains(message, "\x1b") {
			t.Errorf("%.60q: got %q and %q, want %q and %q", c.text, got.out, message, c.queries, c.message)
		}
	}
}
