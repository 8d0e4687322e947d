package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"testing"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

type svgText struct {
	X    float64 `xml:"x,attr"`
	Y    float64 `xml:"y,attr"`
	Text string  `xml:",chardata"`
}

type svgFile struct {
	XMLName xml.Name  `xml:"http://www.w3.org/2000/svg svg"`
	Width   float64   `xml:"width,attr"`
	Height  float64   `xml:"height,attr"`
	Title   string    `xml:"title"`
	Texts   []svgText `xml:"text"`
}

func drawSVG(t *testing.T, s *Scene, figures ...Figure) svgFile {
	t.Helper()
	var out bytes.Buffer
	if err := s.SVG(&out, figures, nil); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(out.Bytes(), []byte("NaN")) || bytes.Contains(out.Bytes(), []byte("Inf")) {
		t.Fatalf("a coordinate is not a number in\n%s", &out)
	}
	if bytes.ContainsFunc(out.Bytes(), func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("the picture is not ASCII:\n%s", &out)
	}
	var file svgFile
	if err := xml.Unmarshal(out.Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	for _, text := range file.Texts {
		if text.X <= 0 || text.X >= file.Width || text.Y <= 0 || text.Y >= file.Height {
			t.Errorf("%v is outside the picture", text)
		}
	}
	return file
}

func (f svgFile) find(text string) (svgText, bool) {
	i := slices.IndexFunc(f.Texts, func(t svgText) bool { return t.Text == text })
	if i < 0 {
		return svgText{}, false
	}
	return f.Texts[i], true
}

func TestSVGPutsEachNumberOnItsPoint(t *testing.T) {
	for _, layout := range []horsewalk.Layout{{Width: 9, Height: 10}, {Width: 10, Height: 9}, {Width: 1, Height: 1}} {
		scene := newScene(t, layout, point{}, point{})
		number := func(p point) int { return 1000 + 10*p.X + p.Y }
		file := drawSVG(t, scene, Figure{Extent: scene.Extent(), Value: func(p point) *big.Int { return big.NewInt(int64(number(p))) }})

		corner, _ := file.find("1000")
		for _, c := range scene.cells(Figure{}, scene.Extent()) {
			got, _ := file.find(strconv.Itoa(number(c.at)))
			if int(got.X-corner.X+0.5) != spacing*c.at.X || int(corner.Y-got.Y+0.5) != spacing*c.at.Y {
				t.Errorf("%v is drawn at %v, and 0,0 at %v", c.at, got, corner)
			}
		}
		if _, river := file.find("河"); river != (layout.Width == 9) {
			t.Errorf("on %dx%d, river: %v", layout.Width, layout.Height, river)
		}
	}
}

func TestSVGNumbersTheStopsOfARoute(t *testing.T) {
	scene := newScene(t, horsewalk.Layout{}, point{}, point{X: 2, Y: 1})
	route := []point{{}, {X: 1, Y: 2}, {}, {}, {X: 2, Y: 1}} // there and back, then a pass
	file := drawSVG(t, scene, Figure{Extent: scene.Extent(), Route: route})
	if _, ok := file.find("0,2,3"); !ok {
		t.Errorf("0,0 does not list its three visits: %v", file.Texts)
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const title = `</title><script>&"&#x41;马𠮷`
	scene := newScene(t, horsewalk.Layout{}, point{}, point{})
	file := drawSVG(t, scene, Figure{Title: message.Verbatim(title), Extent: scene.Extent()})
	if _, ok := file.find(title); !ok || file.Title != title {
		t.Errorf("the title became %q", file.Title)
	}
}

func TestSVGHoldsEveryBoard(t *testing.T) {
	scene := newScene(t, horsewalk.Layout{Width: 2, Height: 2}, point{}, point{})
	var figures []Figure
	for n := range 14 {
		figures = append(figures, Figure{Title: message.Verbatim("board " + strconv.Itoa(n)), Extent: scene.Extent()})
		file, places := drawSVG(t, scene, figures...), map[xy]bool{}
		for _, f := range figures {
			if title, ok := file.find(f.Title.String()); ok {
				places[xy{title.X, title.Y}] = true
			}
		}
		if len(places) != len(figures) {
			t.Errorf("%d boards stand in %d places", len(figures), len(places))
		}
	}
}

func TestOversizedPicturesAreRefused(t *testing.T) {
	const far = 1_000_000_000
	for _, c := range []struct {
		extent  Rect
		boards  uint64
		refused bool
	}{
		{Rect{Max: point{X: 99, Y: 99}}, 1, false},
		{Rect{Max: point{X: 99, Y: 100}}, 1, true},
		{Rect{Max: point{X: 99, Y: 99}}, 2, true},
		{Rect{}, 100, false},
		{Rect{}, 101, true},
		{Rect{}, 1 << 63, true},
		{Rect{point{X: -far, Y: -far}, point{X: far, Y: far}}, 1, true},
	} {
		if _, refused := errors.AsType[*horsewalk.LimitError](CheckPicture(c.extent, c.boards)); refused != c.refused {
			t.Errorf("%d boards of %v: refused is %v", c.boards, c.extent, refused)
		}
	}
}
