package render

import "github.com/horsewalk/horsewalk/internal/message"

// legendItem is a sign and what it means.
type legendItem struct {
	signWidth float64
	drawSign  func(centre xy)
	meaning   string
}

const legendSize, legendGap = 13, 18

func (item legendItem) width() float64 { return item.signWidth + 6 + textWidth(item.meaning) }

func textWidth(text string) float64 { return 0.52 * legendSize * float64(Width(text)) }

func (p *picture) legendItems() []legendItem {
	var items []legendItem
	add := func(used bool, signWidth float64, drawSign func(xy), meaning message.Format) {
		if used {
			items = append(items, legendItem{signWidth, drawSign, p.printer.Print(meaning)})
		}
	}
	add(p.used.start, 18, func(at xy) { p.drawBadge(at, black, "S") }, "start")
	add(p.used.target, 18, func(at xy) { p.drawBadge(at, accent, "T") }, "target")
	add(p.used.block, 18, func(at xy) { p.drawBlock(at, 9) }, "block")
	add(p.used.hole, 18, func(at xy) { p.drawHole(at, 9) }, "hole")
	add(p.used.term, 20, func(at xy) { p.drawTag(at, "n") }, "count one move earlier")
	add(p.used.route, 20, func(at xy) {
		p.circle(at, 10, filled(white)+stroked(accent, 1.5))
		p.text(at, 12, bold, "n")
	}, "here after n moves")

	const swatch = 12.0
	pale, dark := p.kind.scaleLabels()
	rampWidth := textWidth(p.printer.Print(pale)) + 6 + swatch*float64(len(shades))
	add(p.shaded, rampWidth, func(at xy) {
		p.text(at.minus(xy{rampWidth / 2, 0}), legendSize, leftAligned+filled(grey), p.printer.Print(pale))
		for i, s := range shades {
			p.box(at.plus(xy{rampWidth/2 - swatch*(float64(len(shades)-i)-0.5), 0}), xy{swatch, 14}, 0, filled(s.fill))
		}
	}, dark)
	return items
}

// drawLegend explains the signs that were used, in centred rows from the height top, and returns where it ends.
func (p *picture) drawLegend(top, width float64) (bottom float64) {
	for items := p.legendItems(); len(items) > 0; top += lineHeight + 4 {
		n, rowWidth := 1, items[0].width()
		for ; n < len(items) && rowWidth+legendGap+items[n].width() <= width-2*margin; n++ {
			rowWidth += legendGap + items[n].width()
		}
		at := xy{(width - rowWidth) / 2, top + lineHeight/2}
		for _, item := range items[:n] {
			item.drawSign(at.plus(xy{item.signWidth / 2, 0}))
			p.text(at.plus(xy{item.signWidth + 6, 0}), legendSize, leftAligned+filled(grey), item.meaning)
			at.x += item.width() + legendGap
		}
		items = items[n:]
	}
	if p.used.shortened {
		note := p.wrap(p.shortenedNote(p.kind), int((width-2*margin)/textWidth("n")))
		return p.paragraph(xy{width / 2, top}, legendSize, filled(grey), note)
	}
	return top
}
