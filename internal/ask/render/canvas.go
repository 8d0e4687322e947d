package render

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// The colours of a picture. Each sign also has its own shape or letter, for readers who cannot tell colours apart.
const (
	white       = "#ffffff"
	black       = "#1f2328"
	grey        = "#636c76"
	accent      = "#c8420b"
	boardColour = "#f4e3c1"
	lineColour  = "#9a7447"
	riverColour = "#dce9e6"
	lightSquare = "#fafaf7"
	darkSquare  = "#ebebe6"
	paleGrey    = "#c9cbc7"
)

// charWidth is a generous width for a digit or an average letter, in units of the font's size.
const charWidth = 0.62

// xy is a place in a picture, in pixels from the top left.
type xy struct{ x, y float64 }

func (a xy) plus(b xy) xy       { return xy{a.x + b.x, a.y + b.y} }
func (a xy) minus(b xy) xy      { return xy{a.x - b.x, a.y - b.y} }
func (a xy) times(s float64) xy { return xy{a.x * s, a.y * s} }
func (a xy) unit() xy           { return a.times(1 / math.Hypot(a.x, a.y)) }
func (a xy) perpendicular() xy  { return xy{-a.y, a.x} }
func (a xy) String() string     { return px(a.x) + " " + px(a.y) }

func px(v float64) string { return strconv.FormatFloat(math.Round(v*10)/10, 'f', -1, 64) }

// canvas collects SVG elements. They use no style sheet, marker or id, so a picture can be pasted
// into a page beside others, and imported by slide programs that know only the core of SVG.
type canvas struct{ strings.Builder }

func (c *canvas) printf(format string, args ...any) { fmt.Fprintf(c, format+"\n", args...) }

func filled(colour string) string { return ` fill="` + colour + `"` }

func stroked(colour string, width float64) string {
	return ` stroke="` + colour + `" stroke-width="` + px(width) + `"`
}

const (
	hollow      = ` fill="none"`
	dashed      = ` stroke-dasharray="4 3"`
	bold        = ` font-weight="bold"`
	leftAligned = ` text-anchor="start"`
)

func (c *canvas) circle(centre xy, radius float64, style string) {
	c.printf(`<circle cx="%s" cy="%s" r="%s"%s/>`, px(centre.x), px(centre.y), px(radius), style)
}

func (c *canvas) box(centre, size xy, rounding float64, style string) {
	corner := centre.minus(size.times(0.5))
	if rounding > 0 {
		style = ` rx="` + px(rounding) + `"` + style
	}
	c.printf(`<rect x="%s" y="%s" width="%s" height="%s"%s/>`,
		px(corner.x), px(corner.y), px(size.x), px(size.y), style)
}

// lines draws a segment between each pair of ends.
func (c *canvas) lines(style string, ends ...xy) {
	var path strings.Builder
	for i := 0; i < len(ends); i += 2 {
		fmt.Fprintf(&path, "M%vL%v", ends[i], ends[i+1])
	}
	c.printf(`<path d="%s"%s/>`, path.String(), style)
}

// text writes a line whose middle is at the given height.
func (c *canvas) text(at xy, size float64, style, text string) {
	c.printf(`<text x="%s" y="%s" font-size="%s"%s>%s</text>`,
		px(at.x), px(at.y+0.36*size), px(size), style, xmlText(text))
}

// xmlText escapes text, and writes whatever is not ASCII as character references. So a picture survives a shell
// that recodes what it redirects, as Windows PowerShell 5.1 does.
func xmlText(text string) string {
	var escaped strings.Builder
	for _, r := range html.EscapeString(text) {
		if r > unicode.MaxASCII {
			fmt.Fprintf(&escaped, "&#x%X;", r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// fitted writes a line at the given size, or smaller if it would be wider than room.
func (c *canvas) fitted(at xy, size, room float64, style, text string) {
	c.text(at, min(size, room/(charWidth*float64(len(text)))), style, text)
}

// arrow draws an arrow between two points, and stays clear of each by its gap. It bows to its own right by bend,
// so that a move and its reverse do not hide each other.
func (c *canvas) arrow(from, to xy, fromGap, toGap, bend float64) {
	const headLength, headWidth = 10, 5
	control := from.plus(to).times(0.5).plus(to.minus(from).unit().perpendicular().times(bend))
	leaving, arriving := control.minus(from).unit(), to.minus(control).unit()
	tail, tip := from.plus(leaving.times(fromGap)), to.minus(arriving.times(toGap))
	headBase, halfHead := tip.minus(arriving.times(headLength)), arriving.perpendicular().times(headWidth)
	if bend == 0 {
		control = tail
	}
	c.printf(`<path d="M%vQ%v %v"%s/>`, tail, control, headBase, hollow+stroked(accent, 2.5))
	c.printf(`<path d="M%vL%vL%vZ"%s/>`, tip, headBase.plus(halfHead), headBase.minus(halfHead), filled(accent))
}
