package render

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Screen is where text is shown. A board is drawn in ASCII, since box-drawing characters have no fixed width in CJK
// terminals.
type Screen struct {
	Width, Height int // in characters
	Colour        bool
}

// The sizes of a text board. The width of a cell includes the gap after its number, or the brackets round it.
const (
	maxRows       = 64
	croppedRows   = 32 // of a board that has more
	narrowestCell = 3
	roundedCell   = 7  // the narrowest that holds 1.2e34
	croppedCell   = 10 // the widest, if not all the columns fit anyway
)

// textBoard is the part of a figure that fits a screen.
type textBoard struct {
	Screen
	kind      Kind
	view      Rect
	cells     []cell
	cellWidth int
	rankWidth int
	used      usedSigns
}

// Text draws a figure with rank 0 at the bottom. What does not fit the screen is shortened or left out, and a note says
// so.
func (s *Scene) Text(w io.Writer, f Figure, screen Screen) error {
	g := s.fit(f, screen)
	var b strings.Builder
	writeLines(&b, "", s.wrap(f.Title, screen.Width))
	g.writeBoard(&b)
	b.WriteString("\n")
	writeLines(&b, "", fill(g.legend(s.printer), "   ", screen.Width))

	var sums strings.Builder
	for _, sum := range f.Sums {
		sums.WriteString("\n")
		if !sum.writeText(&sums, s, screen.Width) {
			g.used.shortened = true
		}
	}
	for _, note := range append(s.omissions(g, f.Extent), f.notes()...) {
		writeLines(&b, "", s.wrap(note, screen.Width))
	}
	_, err := io.WriteString(w, b.String()+sums.String())
	return err
}

// fit chooses the view and the width of its cells. If rounding the numbers lets every column fit, it rounds them.
// If not, it shows fewer columns, with more digits in each.
func (s *Scene) fit(f Figure, screen Screen) *textBoard {
	focus := slices.Concat(s.targets, s.starts)
	g := &textBoard{Screen: screen, kind: f.Kind}
	rows := maxRows
	_, all := f.Extent.size()
	if all > maxRows {
		rows = croppedRows
	}
	g.view = f.Extent.crop(max(screen.Width/narrowestCell, 1), rows, focus)
	g.cells = s.cells(f, g.view)
	g.rankWidth = labelWidth(g.view.Min.Y, g.view.Max.Y)

	room := screen.Width - g.rankWidth - len(" |") - len("x")
	share := room / g.view.columns()
	least, whole := g.cellWidths()
	if share >= least {
		g.cellWidth = min(whole+1, share)
	} else {
		g.cellWidth = max(least, min(whole, croppedCell))
		g.view = g.view.crop(max(room/g.cellWidth, 1), rows, focus)
		g.cells = s.cells(f, g.view)
	}
	return g
}

// cellWidths returns the least width at which the cells can be read, and the least at which they are all exact.
func (g *textBoard) cellWidths() (least, whole int) {
	least = max(narrowestCell, labelWidth(g.view.Min.X, g.view.Max.X)+1)
	whole = least
	for _, c := range g.cells {
		if c.value == nil {
			continue
		}
		opening, closing := c.brackets()
		frame := len(opening + closing)
		rounded, _ := g.kind.shorten(c.value, roundedCell-frame)
		least = max(least, len(rounded)+frame)
		text, exact := Shorten(c.value, g.Width)
		if exact {
			whole = max(whole, len(text)+frame)
		} else {
			whole = g.Width
		}
	}
	if whole > least {
		least = max(least, roundedCell)
	}
	return least, whole
}

func labelWidth(low, high int) int { return max(len(strconv.Itoa(low)), len(strconv.Itoa(high))) }

func (c cell) brackets() (opening, closing string) {
	switch {
	case c.start && c.target:
		return "{", "}"
	case c.start:
		return "(", ")"
	case c.target:
		return "[", "]"
	default:
		return "", " "
	}
}

func (g *textBoard) writeBoard(b *strings.Builder) {
	scale := newHeatScale(g.kind, g.cells)
	fmt.Fprintf(b, "\n%*s\n", g.rankWidth, "y")
	for row := range slices.Chunk(g.cells, g.view.columns()) {
		line := fmt.Appendf(nil, "%*d |", g.rankWidth, row[0].at.Y)
		for _, c := range row {
			text := fmt.Sprintf("%*s", g.cellWidth, g.label(c))
			if g.Colour && c.value != nil {
				text = scale.shade(c.value).paint(text)
			}
			line = append(line, text...)
		}
		b.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
	indent := strings.Repeat(" ", g.rankWidth+1)
	b.WriteString(indent + "+" + strings.Repeat("-", g.view.columns()*g.cellWidth) + "\n" + indent + " ")
	for x := g.view.Min.X; x <= g.view.Max.X; x++ {
		fmt.Fprintf(b, "%*d ", g.cellWidth-1, x)
	}
	b.WriteString("x\n")
}

// label returns the text of a cell, and adds its signs to those used.
func (g *textBoard) label(c cell) string {
	g.used.add(c)
	opening, closing := c.brackets()
	text := "."
	switch {
	case c.block:
		text = "X"
	case c.hole:
		text = "#"
	case c.value != nil:
		var exact bool
		text, exact = g.kind.shorten(c.value, g.cellWidth-len(opening+closing))
		g.used.shortened = g.used.shortened || !exact
	}
	return opening + text + closing
}

func (s shade) paint(text string) string {
	foreground := 16 // black and white from the colour cube, which themes leave alone
	if s.dark {
		foreground = 231
	}
	return fmt.Sprintf("\x1b[38;5;%d;48;5;%dm%s\x1b[0m", foreground, s.terminal, text)
}

func (g *textBoard) legend(printer message.Printer) []string {
	var items []string
	add := func(used bool, item message.Format) {
		if used {
			items = append(items, printer.Print(item))
		}
	}
	marked := func(start, target bool) bool {
		return slices.ContainsFunc(g.cells, func(c cell) bool { return c.start == start && c.target == target })
	}
	add(marked(true, false), "( ) start")
	add(marked(false, true), "[ ] target")
	add(marked(true, true), "{ } start and target")
	add(g.used.block, "X block")
	add(g.used.hole, "# hole")
	add(g.used.blank && g.kind != Distances, ". zero")
	add(g.used.blank && g.kind == Distances, ". unreachable")
	return items
}

// omissions returns the notes on what the board leaves out.
func (s *Scene) omissions(g *textBoard, extent Rect) (notes []message.Text) {
	if g.view != extent {
		note := message.New("Only x %d..%d and y %d..%d fit here",
			g.view.Min.X, g.view.Max.X, g.view.Min.Y, g.view.Max.Y)
		notes = append(notes, s.withListingAdvice("%v; --format csv has every point.", note))
	}
	if g.used.shortened {
		notes = append(notes, s.shortenedNote(g.kind))
	}
	return notes
}
