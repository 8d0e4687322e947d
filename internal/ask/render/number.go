package render

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// precision is in bits. Each product in powerOfTen rounds, and this many leave the first 53 right.
const precision = 128

// Decimal returns a fraction from 0 to 1 as a JSON number, to about the precision of a float64 but without
// its least exponent: the chance of a long walk prints as 2.5e-400, not as 0.
func Decimal(r *big.Rat) string {
	const leastNormal = 0x1p-1022
	num := new(big.Float).SetPrec(precision).SetInt(r.Num())
	x := num.Quo(num, new(big.Float).SetPrec(precision).SetInt(r.Denom()))
	f, _ := x.Float64()
	if r.Sign() == 0 || f >= leastNormal {
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	return scientific(x, 15)
}

// Shorten returns the digits of n ≥ 0 if there is room for them, and otherwise n rounded, as 1.23e45.
// A rounded number keeps one digit and its exponent, even if that takes more room.
func Shorten(n *big.Int, room int) (text string, exact bool) {
	if n.BitLen() <= 4*room { // a longer one cannot fit, and may be slow to print
		text = n.String()
		if len(text) <= room {
			return text, true
		}
	}
	x := new(big.Float).SetPrec(precision).SetInt(n)
	for digits := min(max(room-5, 2), 12); ; digits-- {
		text = scientific(x, digits)
		if len(text) <= room || digits == 1 {
			return text, false
		}
	}
}

// Approximate is [Shorten] for a sentence: a number that was rounded has "about" before it.
func Approximate(n *big.Int, room int) message.Text {
	text, exact := Shorten(n, room)
	if exact {
		return message.Verbatim(text)
	}
	return message.New("about %s", text)
}

// shorten is [Shorten] for a number of this kind. A rounded residue would mean nothing, so it is cut instead.
func (k Kind) shorten(n *big.Int, room int) (text string, exact bool) {
	if k != Residues {
		return Shorten(n, room)
	}
	text = n.String()
	if len(text) <= room {
		return text, true
	}
	return text[:max(room-2, 1)] + "..", false
}

// shortenedNote tells the reader of a figure that some of its numbers are not exact.
func (s *Scene) shortenedNote(kind Kind) message.Text {
	note := message.New("Numbers with an e are rounded to fit")
	if kind == Residues {
		note = message.New("Numbers that end in .. are cut to fit")
	}
	return s.withListingAdvice("%v; --format csv has every digit.", note)
}

// scientific rounds x > 0 to so many significant digits. Unlike x.Text, it takes no longer for a huge exponent,
// since it first divides by a power of ten that brings x near 1.
func scientific(x *big.Float, digits int) string {
	exponent := int(float64(x.MantExp(nil)) * math.Log10(2))
	near, _ := new(big.Float).Quo(x, powerOfTen(exponent)).Float64()
	mantissa, rest, _ := strings.Cut(strconv.FormatFloat(near, 'e', digits-1, 64), "e")
	carry, _ := strconv.Atoi(rest)
	return mantissa + "e" + strconv.Itoa(exponent+carry)
}

func powerOfTen(exponent int) *big.Float {
	power := new(big.Float).SetPrec(precision).SetInt64(1)
	square := new(big.Float).SetPrec(precision).SetInt64(10)
	if exponent < 0 {
		square.Quo(power, square)
		exponent = -exponent
	}
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			power.Mul(power, square)
		}
		square.Mul(square, square)
	}
	return power
}

// Moves returns "1 move" or "2 moves".
func Moves(n int64) message.Text { return message.Plural(n, "%d move", "%d moves") }
