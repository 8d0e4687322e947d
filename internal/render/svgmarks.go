package render

import (
	"strconv"
)

const (
	discRadius = 27
	stopRadius = 19 // of a point on a route
	discDigits = 7  // the most that stay legible on a disc
)

// drawFigure draws a board at the picture's origin, from the back to the front.
func (p *picture) drawFigure(f Figure) {
	cells := p.cells(f, p.extent)
	if p.xiangqi() {
		p.drawXiangqiBoard()
	} else {
		p.drawSquares(cells)
	}
	p.drawAxes()

	heat := newHeat(f.Kind, cells)
	p.shaded = p.shaded || heat.varies()
	for _, c := range cells {
		p.key.add(c)
		switch centre := p.centre(c.at); {
		case c.block:
			p.drawBlock(centre, stopRadius)
		case c.hole:
			p.drawHole(centre, stopRadius)
		case c.value != nil:
			p.drawValue(centre, c, heat.shade(c.value))
		}
	}
	for _, sum := range f.Sums {
		p.drawTerms(f, sum)
	}
	radius := float64(discRadius)
	if f.Value == nil {
		radius = stopRadius
	}
	p.drawMoves(f.Route, radius)
	if f.Value == nil {
		p.drawStops(f.Route)
	}
	for _, c := range cells {
		p.drawEnds(c, radius)
	}
}

// drawValue draws a shaded disc with its number.
func (p *picture) drawValue(centre xy, c cell, s shade) {
	text, exact := p.kind.shorten(c.value, p.discDigits())
	p.key.shortened = p.key.shortened || !exact
	p.circle(centre, discRadius, filled(s.fill)+stroked(grey, 0.6))
	style := ""
	if s.dark {
		style = filled(paper)
	}
	p.fitted(centre, 20, 2*discRadius-3, style, text)
}

// discDigits leaves room for the residues of the usual moduli, which are of no use in part.
func (p *picture) discDigits() int {
	if p.kind == Residues {
		return 10
	}
	return discDigits
}

func (c *canvas) drawBlock(centre xy, radius float64) {
	arm := xy{radius, radius}.times(0.38)
	c.circle(centre, radius, filled("#3d434a"))
	c.lines(stroked(paper, radius/7), centre.minus(arm), centre.plus(arm), centre.minus(arm.turned()), centre.plus(arm.turned()))
}

func (c *canvas) drawHole(centre xy, radius float64) {
	c.circle(centre, radius, filled(paper)+stroked(grey, 1.5)+dashed)
}

// drawEnds rings a start or a target, and pins its letter to the ring.
func (p *picture) drawEnds(c cell, radius float64) {
	centre, corner := p.centre(c.at), 0.72*radius+2
	if c.start {
		p.circle(centre, radius, hollow+stroked(ink, 3))
	}
	if c.target {
		p.circle(centre, radius, hollow+stroked(accent, 3))
		p.drawBadge(centre.plus(xy{corner, -corner}), accent, "T")
	}
	if c.start {
		p.drawBadge(centre.plus(xy{-corner, -corner}), ink, "S")
	}
}

func (c *canvas) drawBadge(centre xy, colour, letter string) {
	c.circle(centre, 9, filled(colour))
	c.text(centre, 12, bold+filled(paper), letter)
}

// drawTerms tags each point that feeds a sum with its count in the layer before, and points from it to the target.
func (p *picture) drawTerms(f Figure, sum Sum) {
	for _, term := range sum.Terms {
		if !p.extent.holds(term.At) {
			continue
		}
		p.key.term = true
		centre := p.centre(term.At)
		if p.cell(f, term.At).value != nil { // the point has a count in this layer too
			p.drawMoves([]point{term.At, sum.At}, discRadius)
			centre.y += discRadius - 5
		} else if term.At != sum.At {
			p.arrow(centre, p.centre(sum.At), 0, discRadius+2, 0)
		}
		text, exact := p.kind.shorten(term.Count, p.discDigits())
		p.key.shortened = p.key.shortened || !exact
		p.drawTag(centre, text)
	}
}

func (c *canvas) drawTag(centre xy, text string) {
	width := min(charWidth*13*float64(len(text))+12, pitch-2)
	c.box(centre, xy{width, 20}, 5, filled(paper)+stroked(accent, 1.5))
	c.fitted(centre, 13, width-6, bold+filled(accent), text)
}

// drawMoves draws an arrow for each move of a route, between discs of the given radius.
func (p *picture) drawMoves(route []point, radius float64) {
	type move struct{ from, to point }
	made := map[move]bool{}
	for i := 1; i < len(route); i++ {
		made[move{route[i-1], route[i]}] = true
	}
	drawn := map[move]bool{}
	for i := 1; i < len(route); i++ {
		m := move{route[i-1], route[i]}
		if m.from == m.to || drawn[m] {
			continue
		}
		drawn[m] = true
		bend := 0.0
		if made[move{m.to, m.from}] {
			bend = 16
		}
		p.arrow(p.centre(m.from), p.centre(m.to), radius, radius+1, bend)
	}
}

// drawStops writes on each point of a route the numbers of the moves that end there.
func (p *picture) drawStops(route []point) {
	visits := map[point][]string{}
	for i, at := range route {
		visits[at] = append(visits[at], strconv.Itoa(i))
	}
	for _, at := range route {
		numbers, pending := visits[at]
		if !pending {
			continue
		}
		delete(visits, at)
		p.key.route = true
		p.circle(p.centre(at), stopRadius, filled(paper)+stroked(accent, 1.5))
		lines := fill(numbers, ",", 5)
		if len(lines) > 2 {
			lines = []string{lines[0], "..."}
		}
		size := 17.0 - 6*float64(len(lines)-1)
		for i, line := range lines {
			offset := xy{0, size * (float64(i) - float64(len(lines)-1)/2)}
			p.fitted(p.centre(at).plus(offset), size, 2*stopRadius-7, bold, line)
		}
	}
}
