package parse

import (
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/horsewalk/horsewalk"
)

func mapForms() []string {
	return []string{
		"...T\n.x.#\nS..T\n",
		"\ufeff\r\n...T  \r\n\r\n.x.#\t\r\nK..T",
		"…t\r.X.#\rs..t\r",
		"  . . . T\n  . x . #\n  S . . T\n",
		".,.,.,T\n.,x,.,#\nS,.,.,T\n,,,\n",
		"．．．Ｔ\n．ｘ．＃\nＳ．．Ｔ\n",
		"\xff\xfe" + strings.Join(strings.Split("...T\r\n.x.#\r\nS..T", ""), "\x00") + "\x00",
	}
}

func TestMapForms(t *testing.T) {
	type points = []horsewalk.Point
	want := &Map{Shape{4, 3}, points{pt(1, 1)}, points{pt(3, 1)}, points{pt(0, 0)}, points{pt(3, 0), pt(3, 2)}}
	for _, text := range mapForms() {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got, err := ReadMap(r); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%q: got %+v, %v", text, got, err)
			}
		}
	}
}

func TestMapRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		"\n \n":              "empty",
		"\r\n...\r\n\r\n..":  "line 4 has 2 points, but line 2 has 3",
		"...\n.o.\n":         `line 2: "o"`,
		"S. .\n. .T\n":       `line 1: " "`,
		"  S..\n ...\n..T\n": "line 2 is not indented as line 1 is",
		"S,,.\n.,.,T\n":      `line 1: ","`,
		"\x89PNG\x00\x00\n.": "binary",
	} {
		_, err := ReadMap(strings.NewReader(text))
		wantError(t, text, err, cause)
	}
}

func TestMapLimits(t *testing.T) {
	longest := strings.Repeat(".", MaxLine)
	if m, err := ReadMap(strings.NewReader(longest + "\r\n" + longest)); err != nil || m.Shape != (Shape{MaxLine, 2}) {
		t.Errorf("lines of 1 MiB: got %v", err)
	}
	for _, text := range []string{longest + ".\n", strings.Repeat(longest+"\n", 17), "..\n" + strings.Repeat("\n", MaxLine+1)} {
		if _, err := ReadMap(strings.NewReader(text)); !isLimit(err) {
			t.Errorf("%d bytes: got %v, want a LimitError", len(text), err)
		}
	}
}
