package render

import "strconv"

// xiangqi reports whether the board has the size of a Xiangqi board, and so is drawn as one:
// with its pieces on the crossings of lines, not in squares.
func (s *Scene) xiangqi() bool { return s.layout.Width == 9 && s.layout.Height == 10 }

func (p *picture) boardCentre() xy {
	return p.centre(p.extent.Min).plus(p.centre(p.extent.Max)).times(0.5)
}

func (p *picture) drawXiangqiBoard() {
	at := func(x, y int) xy { return p.centre(point{X: x, Y: y}) }
	middle := p.boardCentre()
	p.box(middle, p.boardSize(), 8, filled(boardColour))
	p.box(middle, xy{8 * spacing, spacing}, 0, filled(riverColour))

	var ends []xy
	for y := 1; y <= 8; y++ {
		ends = append(ends, at(0, y), at(8, y))
	}
	for x := 1; x <= 7; x++ { // the inner files stop at the river
		ends = append(ends, at(x, 0), at(x, 4), at(x, 5), at(x, 9))
	}
	for _, y := range []int{0, 7} { // the palaces
		ends = append(ends, at(3, y), at(5, y+2), at(5, y), at(3, y+2))
	}
	p.lines(stroked(lineColour, 1.2), ends...)
	p.box(middle, xy{8 * spacing, 9 * spacing}, 0, hollow+stroked(lineColour, 2.5))

	// The river's name, "Chu river, Han border", stands between the files, where no piece covers it.
	const serif = ` font-family="KaiTi, STKaiti, 'Noto Serif CJK SC', serif"`
	for i, character := range []string{"楚", "河", "漢", "界"} {
		offset := []float64{-2.5, -1.5, 1.5, 2.5}[i]
		p.text(middle.plus(xy{offset * spacing, 0}), 26, serif+filled(lineColour), character)
	}
}

func (p *picture) drawSquares(cells []cell) {
	p.box(p.boardCentre(), p.boardSize(), 0, filled(lightSquare))
	for _, c := range cells {
		if (c.at.X+c.at.Y)%2 == 0 {
			p.box(p.centre(c.at), xy{spacing, spacing}, 0, filled(darkSquare))
		}
	}
	border := hollow + stroked(grey, 1.5)
	if p.layout.Unbounded {
		border = hollow + stroked(paleGrey, 1.5) + dashed
	}
	p.box(p.boardCentre(), p.boardSize(), 0, border)
}

func (p *picture) drawAxes() {
	const offset, italic = spacing/2 + axisRoom/2, ` font-style="italic"`
	low, high := p.extent.Min, p.extent.Max
	for x := low.X; x <= high.X; x++ {
		file, _ := p.coordinates(point{X: x, Y: low.Y})
		p.fitted(p.centre(point{X: x, Y: low.Y}).plus(xy{0, offset}), noteSize, spacing-6, filled(grey), file)
	}
	for y := low.Y; y <= high.Y; y++ {
		_, rank := p.coordinates(point{X: low.X, Y: y})
		p.text(p.centre(point{X: low.X, Y: y}).minus(xy{spacing/2 + p.rankRoom/2, 0}), noteSize, filled(grey), rank)
	}
	if p.name == nil {
		p.text(p.centre(point{X: high.X, Y: low.Y}).plus(xy{spacing/2 + 4, offset}), noteSize, filled(grey)+italic, "x")
		p.text(p.origin.minus(xy{spacing/2 + p.rankRoom/2, spacing / 2}), noteSize, filled(grey)+italic, "y")
	}
}

// coordinates returns what the two axes call a point.
func (p *picture) coordinates(at point) (file, rank string) {
	if p.name == nil {
		return strconv.Itoa(at.X), strconv.Itoa(at.Y)
	}
	name := p.name(at)
	return name[:1], name[1:]
}
