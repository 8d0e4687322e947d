package render

import (
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

func newScene(t *testing.T, layout horsewalk.Layout, start, target point) *Scene {
	t.Helper()
	board, err := horsewalk.NewBoard(layout)
	if err != nil {
		t.Fatal(err)
	}
	return NewScene(board, horsewalk.At(start), horsewalk.At(target), message.Printer{})
}

func drawText(t *testing.T, s *Scene, f Figure, screen Screen) string {
	t.Helper()
	var out strings.Builder
	if err := s.Text(&out, f, screen); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// readGrid reads a text board back, as a person would: each cell by the labels on its row and its column.
func readGrid(t *testing.T, text string) map[point]string {
	t.Helper()
	above, below, _ := strings.Cut(text, "+-")
	files := strings.Fields(strings.Split(below, "\n")[1])
	files = files[:len(files)-1] // the axis's name
	cells := map[point]string{}
	for line := range strings.Lines(above) {
		rank, row, isRow := strings.Cut(line, "|")
		if !isRow {
			continue
		}
		labels := strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(" \n()[]{}", r) })
		if len(labels) != len(files) {
			t.Fatalf("%d cells over %d files in\n%s", len(labels), len(files), text)
		}
		y, _ := strconv.Atoi(strings.TrimSpace(rank))
		for i, label := range labels {
			x, _ := strconv.Atoi(files[i])
			cells[point{X: x, Y: y}] = label
		}
	}
	return cells
}

func TestTextFitsAndOwnsUpToWhatItLeavesOut(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		width, height := 1+random.IntN(1+random.IntN(60)), 1+random.IntN(1+random.IntN(90))
		anywhere := func() point { return point{X: random.IntN(width), Y: random.IntN(height)} }
		target := anywhere()
		scene := newScene(t, horsewalk.Layout{Width: width, Height: height}, anywhere(), target)
		scale := power(3, random.Int64N(1+random.Int64N(1+random.Int64N(300))))
		value := func(p point) *big.Int { return new(big.Int).Mul(scale, big.NewInt(int64(1+p.X+7*p.Y))) }
		screen := Screen{Width: 40 + random.IntN(100)}
		text := drawText(t, scene, Figure{Title: message.Verbatim("Title"), Extent: scene.Extent(), Value: value}, screen)

		for line := range strings.SplitSeq(text, "\n") {
			if len(line) > screen.Width {
				t.Fatalf("a line is wider than %d in\n%s", screen.Width, text)
			}
		}
		cells, rounded := readGrid(t, text), false
		for p, label := range cells {
			if label == value(p).String() {
				continue
			}
			shown, _ := strconv.ParseFloat(label, 64)
			want, _ := value(p).Float64()
			if rounded = true; !strings.Contains(label, "e") || math.Abs(shown/want-1) > 0.34 {
				t.Fatalf("%v shows %s for %v in\n%s", p, label, value(p), text)
			}
		}
		cropped := len(cells) < width*height
		if cells[target] == "" || rounded != strings.Contains(text, "rounded") || cropped != strings.Contains(text, "Only") {
			t.Fatalf("the target is missing, or the notes are wrong (rounded: %v, cropped: %v) in\n%s", rounded, cropped, text)
		}
	}
}

func TestColourAddsOnlyShadesThatDarkenWithTheCount(t *testing.T) {
	scene := newScene(t, horsewalk.Layout{Width: len(shades), Height: 1}, point{}, point{X: 1})
	f := Figure{Title: message.Verbatim("Title"), Extent: scene.Extent(), Value: func(p point) *big.Int { return power(3, int64(p.X)) }}
	plain, coloured := drawText(t, scene, f, Screen{Width: 80}), drawText(t, scene, f, Screen{Width: 80, Colour: true})

	if got := regexp.MustCompile(`\x1b\[[0-9;]*m| (\x1b\[0m)(\n)`).ReplaceAllString(coloured, "$2"); got != plain {
		t.Errorf("without its colours it is\n%s\nwant\n%s", got, plain)
	}
	backgrounds := regexp.MustCompile(`48;5;(\d+)m`).FindAllStringSubmatch(coloured, -1)
	if len(backgrounds) != len(shades) {
		t.Fatalf("%d cells are shaded, want %d", len(backgrounds), len(shades))
	}
	brightness := math.Inf(1)
	for _, background := range backgrounds {
		code, _ := strconv.Atoi(background[1])
		code -= 16
		levels := []float64{0, 95, 135, 175, 215, 255} // of the 6x6x6 colour cube
		next := 0.2126*levels[code/36] + 0.7152*levels[code/6%6] + 0.0722*levels[code%6]
		if next >= brightness {
			t.Errorf("colour %s is no darker than the one before", background[1])
		}
		brightness = next
	}
}
