package parse

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// read reads flags written as in an address, with one map to hand.
func read(t *testing.T, query string) (*Problem, error) {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"m": {Data: []byte("....T...x\n" + strings.Repeat(".........\n", 8) + ".S......#\n")}}
	return ReadProblem(Flags(values), func(name string) (io.ReadCloser, error) { return files.Open(name) })
}

const loneHorse = "3k5/9/9/9/9/9/9/9/9/N3K4"

func TestProblems(t *testing.T) {
	for query, want := range map[string]string{
		"":                                    "9x10 from [0,0] to [] blocks [] holes []",
		"from=b0&from=1,0&from=a1&to=H7":      "9x10 from [0,1 1,0] to [7,7] blocks [] holes []",
		"board=8x8&block=a2&hole=h8&to=b3":    "8x8 from [0,0] to [1,2] blocks [0,1] holes [7,7]",
		"board=unbounded&to=-3,-4&block=-1,0": "unbounded from [0,0] to [-3,-4] blocks [-1,0] holes []",
		"map=m":                               "9x10 from [1,0] to [4,9] blocks [8,9] holes [8,0]",
		"map=m&from=c2&to=d3&block=b0":        "9x10 from [2,2] to [3,3] blocks [1,0 8,9] holes [8,0]",
		"fen=" + loneHorse:                    "9x10 from [0,0] to [] blocks [3,9 4,0] holes []",
		"from=c2&hole=a1&fen=" + loneHorse:    "9x10 from [2,2] to [] blocks [0,0 3,9 4,0] holes [0,1]",
	} {
		p, err := read(t, query)
		if err != nil {
			t.Errorf("%s: %v", query, err)
			continue
		}
		l := p.Board.Layout()
		got := fmt.Sprint(p.Shape, " from ", p.Query.From.List(), " to ", p.Query.To.List(), " blocks ", l.Blocks, " holes ", l.Holes)
		if got != want || len(p.Notes) > 0 {
			t.Errorf("%s: got %s with the notes %q, want %s", query, got, p.Notes, want)
		}
	}
}

func TestQueryFields(t *testing.T) {
	p, err := read(t, "from=any&to=any&to=1,1&steps=1e1&steps=10&mod=2^32&method=Jump&max-memory=1MiB&max-time=1s")
	if err != nil {
		t.Fatal(err)
	}
	q := p.Query
	if !p.FromAnywhere || !p.ToAnywhere || !p.HasTarget() || q.To.List() != nil || q.Steps != horsewalk.Exactly(10) ||
		q.Mod != 1<<32 || q.Method != horsewalk.MethodJump || q.MaxMemory != 1<<20 || q.MaxTime != time.Second {
		t.Errorf("got %+v", p)
	}
}

func TestOnlyTheNameChessBringsTheKnight(t *testing.T) {
	for query, want := range map[string]horsewalk.Piece{
		"board=chess": horsewalk.Knight(), "board=8x8": horsewalk.Horse(), "board=chess&piece=horse": horsewalk.Horse(),
	} {
		if p, err := read(t, query); err != nil || !samePiece(p.Board.Layout().Piece, want) {
			t.Errorf("%s: got %+v, %v", query, p, err)
		}
	}
}

func TestProblemRefusals(t *testing.T) {
	for query, cause := range map[string]string{
		"board=9x10&map=m":                  "--board: it cannot be used together with --map",
		"board=9x10&fen=startpos":           "--board: it cannot be used together with --fen",
		"map=m&fen=startpos":                "--map: it cannot be used together with --fen",
		"piece=king&moves=1,2":              "--piece: it cannot be used together with --moves",
		"input=q&to=1,2":                    "--input: it cannot be used together with --to",
		"input=q&steps=1":                   "--input: it cannot be used together with --steps",
		"probability&mod=7":                 "--probability: it cannot be used together with --mod",
		"board=unbounded&from=any":          "--from: an unbounded board",
		"board=unbounded&method=jump":       "--method: ",
		"moves=1,2 (1, 2)":                  "--moves: the move 1,2 is given twice",
		"moves=":                            "--moves: the piece has no move",
		"steps=6..0":                        "--steps: the range 6..0 runs backwards",
		"to=any&to=9,9":                     "--to: the target 9,9 is off",
		"fen=startpos&from=b0&from=h0":      "one start",
		"fen=startpos&from=any":             "one start",
		"fen=startpos":                      "--from to b0, b9, h0 or h9",
		"fen=startpos&from=a0":              "is R, not a horse",
		"fen=3k5/9/9/9/9/9/9/9/9/4K4":       "place one on an empty point",
		"block=0,0":                         "--from: the start 0,0 is on a block",
		"hole=1,1&from=1,1":                 "is on a hole",
		"to=9,8":                            "use --board 10x9",
		"board=3x5&block=4,0":               "use --board 5x3",
		"map=m&to=9,8":                      "write 8,9",
		"block=1,1 2,2":                     "repeat --block",
		"mod=7&mod=11":                      `--mod: it is given both as "7" and as "11"`,
		"piece=horse&piece=knight":          "give it once",
		"method=fast":                       "use auto, recursion, table",
		"probability=perhaps":               "neither true nor false",
		"steps=" + strings.Repeat("9", 1e5): `9..." is out of range`,
	} {
		_, err := read(t, query)
		if _, ok := errors.AsType[*horsewalk.InputError](err); !ok {
			t.Errorf("%.80s: got %v, want an InputError", query, err)
		}
		wantError(t, query, err, cause)
	}
}

func TestMapFileErrors(t *testing.T) {
	if _, err := read(t, "map=absent"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
	_, err := ReadProblem(Flags{"map": {"m"}}, nil)
	wantError(t, "no opener", err, "no file can be read")
}

func TestNotes(t *testing.T) {
	for query, want := range map[string]string{
		"block=1,2&to=1,2":                            "the target 1,2 (b2) is occupied",
		"steps=0..1.23457E%2B17":                      "123457000000000000",
		"fen=N3K4/9/9/9/9/9/9/9/9/3k5":                "upside down",
		"fen=" + loneHorse + "_w_-_-_0_1_C2.5_H8%2B7": `"C2.5 H8+7" is ignored`,
		"fen=" + loneHorse + "_w_炮二平五":                `"炮二平五" is ignored`,
	} {
		p, err := read(t, query)
		if err != nil || !slices.EqualFunc(p.Notes, []string{want}, func(note message.Text, want string) bool { return strings.Contains(note.String(), want) }) {
			t.Errorf("%s: got %+v, %v", query, p, err)
		}
	}
}

func TestPrinterNamesFlags(t *testing.T) {
	limit := &horsewalk.LimitError{Reason: "too long", Remedies: []horsewalk.Remedy{{Field: "Mod", Value: "97"}, {Field: "MaxTime", Value: "2h"}}}
	for err, want := range map[error]string{
		message.Errorf("line %d: %v", 3, limit):                   "line 3: too long; try --mod 97, or --max-time 2h",
		&horsewalk.InputError{Field: "Blocks", Reason: "too far"}: "--block: too far",
		&horsewalk.InputError{Reason: "bad"}:                      "bad",
		io.ErrClosedPipe:                                          io.ErrClosedPipe.Error(),
	} {
		if got := Printer(English).Print(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
