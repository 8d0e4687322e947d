package render

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// The limits of a picture, past which nobody could read it.
const (
	maxPicturePoints = 10_000 // over all its boards
	maxPictureBoards = 100
	maxRouteMoves    = 1000
)

// The measures of a picture, in pixels.
const (
	spacing    = 64 // from one point to the next
	margin     = 20 // of the picture, and between its boards
	axisRoom   = 28
	lineHeight = 22
	titleSize  = 18
	noteSize   = 14
	leastWidth = 460 // of a board with its text
)

// fonts names Simplified Chinese ones too, or a viewer may draw the Japanese forms of the characters.
const fonts = "Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

// CheckPicture returns a [*horsewalk.LimitError] if so many boards of this extent are too much for one picture.
func CheckPicture(extent Rect, boards uint64) error {
	columns, rows := extent.size()
	if columns > maxListedPoints/rows { // the other formats may be refused too
		return pastLimit(
			"a picture of %dx%d points is past the limit of %d points: draw a smaller board, or closer points",
			columns, rows, maxPicturePoints)
	}
	if columns > maxPicturePoints/rows {
		return pastLimit("a picture of %dx%d points is past the limit of %d points: use another %v",
			columns, rows, maxPicturePoints, formatFlag)
	}
	most := min(maxPicturePoints/(columns*rows), maxPictureBoards)
	if boards > uint64(most) {
		return pastLimit("one picture holds at most %v of %dx%d points: ask for fewer, or use another %v",
			message.Plural(most, "%d board", "%d boards"), columns, rows, formatFlag)
	}
	return nil
}

// CheckRoute returns a [*horsewalk.LimitError] if a walk of so many moves is too long to draw.
func CheckRoute(moves int64) error {
	if moves > maxRouteMoves {
		return pastLimit("a route of %d moves is past the limit of %d for a picture: use another %v",
			moves, maxRouteMoves, formatFlag)
	}
	return nil
}

var formatFlag = message.Flag{Name: "format"}

func pastLimit(format message.Format, args ...any) error {
	text := message.New(format, args...)
	return message.Attach(&horsewalk.LimitError{Reason: text.String()}, text)
}

// SVG draws one figure or more, all of one kind and extent, side by side over one legend.
// The axes carry numbers, or if name is not nil, the letters and digits of the points' names.
func (s *Scene) SVG(w io.Writer, figures []Figure, name Namer) error {
	if err := CheckPicture(figures[0].Extent, uint64(len(figures))); err != nil {
		return err
	}
	p := &picture{Scene: s, name: name, kind: figures[0].Kind, extent: figures[0].Extent}
	p.rankRoom = axisRoom + charWidth*noteSize*float64(labelWidth(p.extent.Min.Y, p.extent.Max.Y)-1)
	p.panelWidth = max(p.rankRoom+p.boardSize().x+axisRoom, leastWidth)

	across := panelsAcross(len(figures))
	width := margin + float64(across)*(p.panelWidth+margin)
	y := float64(margin)
	for row := range slices.Chunk(figures, across) {
		y = p.drawRow(row, y) + margin/2
	}
	height := p.drawLegend(y, width) + margin

	var file canvas
	size := fmt.Sprintf(`width="%s" height="%s"`, px(math.Ceil(width)), px(math.Ceil(height)))
	file.printf(`<svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %s %s" role="img" font-family="%s"`+
		` text-anchor="middle" fill="%s">`, size, px(math.Ceil(width)), px(math.Ceil(height)), fonts, black)
	file.printf(`<title>%s</title>`, xmlText(s.printer.Print(figures[0].Title)))
	file.printf(`<rect %s fill="%s"/>`, size, white)
	file.printf(`%s</svg>`, p.String())
	_, err := io.WriteString(w, file.String())
	return err
}

// panelsAcross makes the picture about as wide as a slide.
func panelsAcross(panels int) int {
	if panels <= 3 {
		return panels
	}
	rows := int(math.Round(math.Sqrt(float64(panels) / 1.7)))
	return (panels + rows - 1) / rows
}

// picture is an SVG being drawn.
type picture struct {
	canvas
	*Scene
	name                 Namer
	kind                 Kind
	extent               Rect
	rankRoom, panelWidth float64

	origin xy      // the centre of the top left point of the board being drawn
	radius float64 // of its discs
	used   usedSigns
	shaded bool
}

func (p *picture) boardSize() xy {
	return xy{float64(p.extent.columns()), float64(p.extent.rows())}.times(spacing)
}

func (p *picture) centre(at point) xy {
	return p.origin.plus(xy{float64(at.X - p.extent.Min.X), float64(p.extent.Max.Y - at.Y)}.times(spacing))
}

// charsAcross is how many Latin characters of this size fit the width of a panel. A Chinese one takes the room of two.
func (p *picture) charsAcross(size float64) int { return int(p.panelWidth / (0.56 * size)) }

// drawRow draws figures side by side from the height top, with their boards level, and returns where they end.
func (p *picture) drawRow(figures []Figure, top float64) (bottom float64) {
	titleLines := 0
	for _, f := range figures {
		titleLines = max(titleLines, len(p.wrap(f.Title, p.charsAcross(titleSize))))
	}
	boardTop := top + float64(titleLines)*lineHeight + 18
	for i, f := range figures {
		middle := margin + float64(i)*(p.panelWidth+margin) + p.panelWidth/2
		p.paragraph(xy{middle, top}, titleSize, bold, p.wrap(f.Title, p.charsAcross(titleSize)))
		left := middle - (p.boardSize().x+axisRoom-p.rankRoom)/2
		p.origin = xy{left, boardTop}.plus(xy{spacing / 2, spacing / 2})
		p.drawFigure(f)
		bottom = max(bottom, p.drawCaption(f, xy{middle, boardTop + p.boardSize().y + axisRoom + 8}))
	}
	return bottom
}

func (p *picture) drawCaption(f Figure, at xy) (bottom float64) {
	for _, sum := range f.Sums {
		at.y = p.paragraph(at, noteSize, "", p.wrap(sum.heading(), p.charsAcross(noteSize)))
		if len(sum.Terms) > 0 {
			pieces, exact := sum.equation()
			p.used.shortened = p.used.shortened || !exact
			at.y = p.paragraph(at, noteSize+1, bold+filled(accent), fill(pieces, " ", p.charsAcross(noteSize+2)))
		}
		for _, h := range sum.Hobbled {
			at.y = p.paragraph(at, noteSize, "", p.wrap(h.sentence(), p.charsAcross(noteSize)))
		}
	}
	for _, note := range f.notes() {
		at.y = p.paragraph(at, noteSize, "", p.wrap(note, p.charsAcross(noteSize)))
	}
	return at.y
}

// paragraph writes centred lines downwards from a place, and returns where they end.
func (p *picture) paragraph(at xy, size float64, style string, lines []string) (bottom float64) {
	for _, line := range lines {
		p.text(xy{at.x, at.y + lineHeight/2}, size, style, line)
		at.y += lineHeight
	}
	return at.y
}
