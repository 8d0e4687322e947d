package render

import (
	"math/big"
	"slices"
	"strconv"
)

const (
	smallDisc  = 20 // a radius that lets the board show, for numbers of up to three digits
	largeDisc  = 27
	discDigits = 7 // the most that stay legible on a large disc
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

	p.radius = smallDisc
	if slices.ContainsFunc(cells, func(c cell) bool { return c.value != nil && c.value.Cmp(big.NewInt(999)) > 0 }) {
		p.radius = largeDisc
	}
	scale := newHeatScale(f.Kind, cells)
	p.shaded = p.shaded || scale.varies()
	for _, c := range cells {
		p.used.add(c)
		centre := p.centre(c.at)
		switch {
		case c.block:
			p.drawBlock(centre, smallDisc-2)
		case c.hole:
			p.drawHole(centre, smallDisc-2)
		case c.value != nil:
			p.drawValue(centre, c, scale.shade(c.value))
		}
	}
	for _, sum := range f.Sums {
		p.drawTerms(f, sum)
	}
	p.drawMoves(f.Route)
	if f.Value == nil {
		p.drawMoveNumbers(f.Route)
	}
	for _, c := range cells {
		p.drawStartOrTarget(c)
	}
}

// drawValue draws a shaded disc with its number.
func (p *picture) drawValue(centre xy, c cell, s shade) {
	text, exact := p.kind.shorten(c.value, p.discDigits())
	p.used.shortened = p.used.shortened || !exact
	p.circle(centre, p.radius, filled(s.fill)+stroked(grey, 0.6))
	style := ""
	if s.dark {
		style = filled(white)
	}
	p.fitted(centre, 19, 2*p.radius-4, style, text)
}

// discDigits is how many digits a disc shows. Part of a residue means nothing, so there is room for one modulo 10^9+7.
func (p *picture) discDigits() int {
	if p.kind == Residues {
		return 10
	}
	return discDigits
}

func (c *canvas) drawBlock(centre xy, radius float64) {
	arm := xy{radius, radius}.times(0.38)
	c.circle(centre, radius, filled("#3d434a"))
	other := arm.perpendicular()
	c.lines(stroked(white, radius/7), centre.minus(arm), centre.plus(arm), centre.minus(other), centre.plus(other))
}

func (c *canvas) drawHole(centre xy, radius float64) {
	c.circle(centre, radius, filled(white)+stroked(grey, 1.5)+dashed)
}

// drawStartOrTarget draws a ring round a start or a target, and its letter on top, where no horse's arrow passes.
func (p *picture) drawStartOrTarget(c cell) {
	centre := p.centre(c.at)
	top, apart := centre.minus(xy{0, p.radius + 1}), xy{}
	if c.start && c.target {
		apart.x = 9
	}
	if c.target {
		p.circle(centre, p.radius, hollow+stroked(accent, 3))
		p.drawBadge(top.plus(apart), accent, "T")
	} else if c.start {
		p.circle(centre, p.radius, hollow+stroked(black, 3))
	}
	if c.start {
		p.drawBadge(top.minus(apart), black, "S")
	}
}

func (c *canvas) drawBadge(centre xy, colour, letter string) {
	c.circle(centre, 8.5, filled(colour))
	c.text(centre, 11.5, bold+filled(white), letter)
}

// drawTerms points to the target from each point that feeds its sum, and tags that with its count in the layer before.
func (p *picture) drawTerms(f Figure, sum Sum) {
	for _, term := range sum.Terms {
		if !p.extent.holds(term.At) {
			continue
		}
		centre, gap := p.centre(term.At), 0.0
		tag := centre
		c := p.cell(f, term.At)
		if c.value != nil || c.start || c.target { // the tag moves off the disc, and out of the arrow's way
			gap = p.radius
			tag.y += p.radius
			if term.At.Y > sum.At.Y && !c.start && !c.target {
				tag.y -= 2 * p.radius
			}
		}
		if term.At != sum.At {
			p.arrow(centre, p.centre(sum.At), gap, p.radius+2, 0)
		}
		text, exact := p.kind.shorten(term.Count, p.discDigits())
		p.used.term, p.used.shortened = true, p.used.shortened || !exact
		p.drawTag(tag, text)
	}
}

func (c *canvas) drawTag(centre xy, text string) {
	width := min(charWidth*13*float64(len(text))+12, spacing-2)
	c.box(centre, xy{width, 20}, 5, filled(white)+stroked(accent, 1.5))
	c.fitted(centre, 13, width-6, bold+filled(accent), text)
}

// drawMoves draws an arrow for each move of a route.
func (p *picture) drawMoves(route []point) {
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
		p.arrow(p.centre(m.from), p.centre(m.to), p.radius, p.radius+1, bend)
	}
}

// drawMoveNumbers writes on each point of a route the numbers of the moves that end there.
func (p *picture) drawMoveNumbers(route []point) {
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
		p.used.route = true
		p.circle(p.centre(at), smallDisc, filled(white)+stroked(accent, 1.5))
		lines := fill(numbers, ",", 5)
		if len(lines) > 2 {
			lines = []string{lines[0], "..."}
		}
		size := 17.0 - 6*float64(len(lines)-1)
		for i, line := range lines {
			offset := xy{0, size * (float64(i) - float64(len(lines)-1)/2)}
			p.fitted(p.centre(at).plus(offset), size, 2*smallDisc-7, bold, line)
		}
	}
}
