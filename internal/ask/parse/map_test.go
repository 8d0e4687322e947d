package parse

import (
	"errors"
	"io"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/horsewalk/horsewalk"
)

// drawing is what a map gives.
type drawing struct {
	Shape
	Blocks, Holes, Starts, Targets []horsewalk.Point
}

func readDrawing(r io.Reader) (*drawing, error) {
	m, err := readMap(r, 0)
	if err != nil {
		return nil, err
	}
	return &drawing{m.Shape, m.points(blockCell, 0), m.points(holeCell, 0), m.points(startCell, 0), m.points(targetCell, 0)}, nil
}

func mapForms() []string {
	return []string{
		"...T\n.x.#\nS..T\n",
		"\ufeff\r\n...T  \r\n\r\n.x.#\t\r\nK..T",
		"3 4\n...T\n.x.*\nS..T\n",
		"\n4,3,,\n.,.,.,T\n.,x,.,#\nS,.,.,T\n",
		"４×３\n  ...T\n  .x.#\n  S..T\n",
		"…t\r.X.#\rs..t\r",
		"  . . . T\n  . x . #\n  S . . T\n",
		".,.,.,T\n.,x,.,#\nS,.,.,T\n,,,\n",
		"., ., ., T,\n. ,x ,. ,#\n\"S\";\".\";\".\";\"T\";;\n",
		"．．．Ｔ\n．ｘ．＃\nＳ．．Ｔ\n",
		"\xff\xfe" + strings.Join(strings.Split("...T\r\n.x.#\r\nS..T", ""), "\x00") + "\x00",
	}
}

func TestMapForms(t *testing.T) {
	type points = []horsewalk.Point
	want := &drawing{Shape{4, 3}, points{pt(1, 1)}, points{pt(3, 1)}, points{pt(0, 0)}, points{pt(3, 0), pt(3, 2)}}
	for _, text := range mapForms() {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := readDrawing(r); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q: got %+v, %v", text, got, err)
			}
		}
	}
}

func TestMapRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		"\n \n":                "empty",
		"\r\n...\r\n\r\n..":    "line 4: this rank has 2 points, but line 2 has 3",
		"4 3\nS..\n..T\n":      "line 1: the size is given as 4 by 3, but the map has 2 ranks of 3 points",
		"3\nS..\n..T\n":        "line 1: the size is given as 3 by 3",
		"2 3 1\nS..\n..T\n":    "line 1: \"2 3 1\" is neither a rank nor the map's size",
		"2 3\n2 3\nS..\n..T\n": `line 2: "2"`,
		"2 3\n":                "empty",
		"...\n.o.\n":           `line 2: "o"`,
		"S. .\n. .T\n":         `line 1: " "`,
		"  S..\n ...\n..T\n":   "line 2: this rank is not indented as line 1 is",
		".,.,S,Remarks\n":      `line 1: "R"`,
		"S,,.\n.,.,T\n":        `line 1: ","`,
		"\x89PNG\x00\x00\n.":   "binary",
	} {
		_, err := readDrawing(strings.NewReader(text))
		wantError(t, text, err, cause)
	}
}

func TestMapLimits(t *testing.T) {
	longest := strings.Repeat(".", MaxLine)
	if m, err := readDrawing(strings.NewReader(longest + "\r\n" + longest)); err != nil || m.Shape != (Shape{MaxLine, 2}) {
		t.Errorf("lines of 1 MiB: got %v", err)
	}
	for _, text := range []string{longest + ".\n", strings.Repeat(longest+"\n", 17), "..\n" + strings.Repeat("\n", MaxLine+1)} {
		if _, err := readDrawing(strings.NewReader(text)); !isLimit(err) {
			t.Errorf("%d bytes: got %v, want a LimitError", len(text), err)
		}
	}
}

func TestOneNumberIsTheSideOfASquareMap(t *testing.T) {
	if m, err := readDrawing(strings.NewReader("2\nS.\n.T\n")); err != nil || m.Shape != (Shape{2, 2}) {
		t.Errorf("got %v, %v", m, err)
	}
}

// A dense map is refused by its estimate, and that covers what reading it allocates beside the lines' own text.
func TestMapMemory(t *testing.T) {
	for _, symbol := range []string{"x", "#", "T"} {
		text := strings.Repeat(strings.Repeat(symbol, 500)+"\n", 499) + strings.Repeat(".", 500)
		open := func(string) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
		flags := Flags{"map": {"m"}, "block": {"1,0"}, "max-memory": {"1MiB"}}
		_, err := ReadProblem(flags, open)
		limit, ok := errors.AsType[*horsewalk.LimitError](err)
		if !ok {
			t.Fatalf("%s: got %v, want a LimitError", symbol, err)
		}
		flags["max-memory"] = []string{limit.Remedies[0].Value}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err = ReadProblem(flags, open)
		runtime.ReadMemStats(&after)
		if got := int64(after.TotalAlloc - before.TotalAlloc); err != nil || got > limit.Estimate.Memory+int64(2*len(text)+4*BlockSize) {
			t.Errorf("%s: allocated %d bytes for an estimate of %d, with the error %v", symbol, got, limit.Estimate.Memory, err)
		}
	}
}

// Runs of free points are skipped, and few points are found in another way than many.
func TestAMapOfManyPagesHasItsPointsInOrder(t *testing.T) {
	const width, height = 173, 91
	for _, spacing := range []int{7, 211, pageSize} {
		text := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", height))
		var want []horsewalk.Point
		for x := range width {
			for y := range height {
				if row := height - 1 - y; (row*width+x)%spacing == 0 {
					text[row*(width+1)+x] = '#'
					want = append(want, horsewalk.Point{X: x, Y: y})
				}
			}
		}
		m, err := readMap(strings.NewReader(string(text)), 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := m.points(holeCell, 0); !slices.Equal(got, want) || m.size != width*height {
			t.Errorf("a hole every %d points: %d points, with the holes %v", spacing, m.size, got)
		}
	}
}
