package render

import (
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/message"
)

// shade is one step of the heat map.
type shade struct {
	terminal int    // in the 256-colour palette
	fill     string // in SVG
	dark     bool   // it needs light text
}

// shades run from pale yellow through green to deep blue. Each is darker than the one before,
// so their order survives any colour blindness, and a grey print.
var shades = [...]shade{
	{230, "#fbfcd4", false},
	{193, "#e0f3b6", false},
	{151, "#b4e2b8", false},
	{115, "#7ecdbd", false},
	{73, "#4db4c4", false},
	{31, "#1f7db3", true},
	{25, "#22569f", true},
	{18, "#1b2f7a", true},
}

// heatScale spreads the shades from the least number of a drawing to its greatest.
type heatScale struct {
	kind      Kind
	low, high float64
}

func newHeatScale(kind Kind, cells []cell) heatScale {
	h := heatScale{kind, math.Inf(1), math.Inf(-1)}
	for _, c := range cells {
		if c.value != nil {
			level := h.level(c.value)
			h.low, h.high = min(h.low, level), max(h.high, level)
		}
	}
	return h
}

func (h heatScale) level(n *big.Int) float64 {
	switch h.kind {
	case Counts:
		dropped := max(n.BitLen()-53, 0)
		return float64(dropped) + math.Log2(float64(new(big.Int).Rsh(n, uint(dropped)).Uint64()))
	case Distances:
		return float64(n.Int64())
	default:
		return 0
	}
}

func (h heatScale) varies() bool { return h.low < h.high }

func (h heatScale) shade(n *big.Int) shade {
	if !h.varies() {
		return shades[2]
	}
	return shades[int(math.Round((h.level(n)-h.low)/(h.high-h.low)*float64(len(shades)-1)))]
}

// scaleLabels names the pale end and the dark end of the scale.
func (k Kind) scaleLabels() (pale, dark message.Format) {
	if k == Distances {
		return "near", "far"
	}
	return "few", "many"
}
