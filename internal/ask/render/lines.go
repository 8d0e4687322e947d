package render

import (
	"math/big"
	"strconv"

	"github.com/horsewalk/horsewalk"
)

// The functions of this file append one line each. JSON is put together by hand, for speed:
// its strings hold only digits, letters and the signs ". / -", so none needs an escape.

// Count is the answer to one query.
type Count struct {
	Steps  string           // as the flag spells it: 10, 0..6, shortest or any
	Digits string           // of the count
	Chance *big.Rat         // nil unless it was asked for
	To     *horsewalk.Point // the target, for a line of a batch
}

// AppendText appends the count, or the chance as a reduced fraction.
func (c Count) AppendText(dst []byte) []byte {
	if c.Chance != nil {
		return append(appendFraction(dst, c.Chance), '\n')
	}
	return append(append(dst, c.Digits...), '\n')
}

// AppendJSON appends the answer as an object.
func (c Count) AppendJSON(dst []byte) []byte {
	dst = append(dst, '{')
	if c.To != nil {
		dst = append(appendPointJSON(append(dst, `"to":`...), *c.To), ',')
	}
	dst = append(dst, `"steps":"`+c.Steps+`","count":"`...)
	dst = append(append(dst, c.Digits...), '"')
	if c.Chance != nil {
		dst = appendFraction(append(dst, `,"probability":"`...), c.Chance)
		dst = append(dst, `","decimal":`+Decimal(c.Chance)...)
	}
	return append(dst, "}\n"...)
}

func appendFraction(dst []byte, r *big.Rat) []byte {
	dst = horsewalk.AppendDecimal(dst, r.Num())
	if r.IsInt() {
		return dst
	}
	return horsewalk.AppendDecimal(append(dst, '/'), r.Denom())
}

// AppendTerm appends a line of an OEIS b-file, "n a(n)", or with a comma for the space a row under [SequenceHeader].
func AppendTerm(dst []byte, n int64, separator byte, count string) []byte {
	dst = append(strconv.AppendInt(dst, n, 10), separator)
	return append(append(dst, count...), '\n')
}

// AppendTermJSON appends a term of a sequence as an object.
func AppendTermJSON(dst []byte, t horsewalk.DecimalTerm) []byte {
	dst = strconv.AppendInt(append(dst, `{"steps":"`...), t.Steps, 10)
	return append(append(append(dst, `","count":"`...), t.Count...), "\"}\n"...)
}

// AppendDistance appends a number of moves.
func AppendDistance(dst []byte, moves int) []byte { return append(appendInt(dst, moves), '\n') }

// AppendPairJSON appends the distance to a target as an object. It names the start if there is just one.
func AppendPairJSON(dst []byte, from []horsewalk.Point, to horsewalk.Point, moves int) []byte {
	dst = append(dst, '{')
	if len(from) == 1 {
		dst = append(appendPointJSON(append(dst, `"from":`...), from[0]), ',')
	}
	dst = appendPointJSON(append(dst, `"to":`...), to)
	return append(appendInt(append(dst, `,"distance":`...), moves), "}\n"...)
}

// Namer returns the name of a point, such as "c4".
type Namer func(horsewalk.Point) string

// AppendWalk appends the points of a walk, as x,y if name is nil.
func AppendWalk(dst []byte, walk []horsewalk.Point, name Namer) []byte {
	for i, p := range walk {
		if i > 0 {
			dst = append(dst, ' ')
		}
		if name != nil {
			dst = append(dst, name(p)...)
		} else {
			dst = appendInt(append(appendInt(dst, p.X), ','), p.Y)
		}
	}
	return append(dst, '\n')
}

// AppendWalkJSON appends a walk as an object, with the names of its points too unless name is nil.
func AppendWalkJSON(dst []byte, walk []horsewalk.Point, name Namer) []byte {
	dst = appendList(append(dst, `{"walk":`...), walk, appendPointJSON)
	if name != nil {
		dst = appendList(append(dst, `,"names":`...), walk, func(dst []byte, p point) []byte {
			return append(append(append(dst, '"'), name(p)...), '"')
		})
	}
	return append(dst, "}\n"...)
}

func appendSumJSON(dst []byte, s Sum) []byte {
	dst = append(appendTermFields(dst, s.Term), `,"terms":`...)
	dst = appendList(dst, s.Terms, func(dst []byte, t Term) []byte { return append(appendTermFields(dst, t), '}') })
	return append(dst, '}')
}

// appendTermFields leaves the object open.
func appendTermFields(dst []byte, t Term) []byte {
	dst = appendPointJSON(append(dst, `{"point":`...), t.At)
	return appendQuoted(append(dst, `,"count":`...), t.Count)
}

func appendList[T any](dst []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	dst = append(dst, '[')
	for i, item := range items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(dst, item)
	}
	return append(dst, ']')
}

func appendPointJSON(dst []byte, p point) []byte {
	dst = append(appendInt(append(dst, '['), p.X), ',')
	return append(appendInt(dst, p.Y), ']')
}

func appendQuoted(dst []byte, n *big.Int) []byte {
	return append(horsewalk.AppendDecimal(append(dst, '"'), n), '"')
}

// appendInt is strconv.AppendInt with a short cut for the coordinates and distances that fill long listings.
func appendInt(dst []byte, n int) []byte {
	u := uint(n)
	switch {
	case u < 10:
		return append(dst, digit(u))
	case u < 100:
		return append(dst, digit(u/10), digit(u))
	case u < 1000:
		return append(dst, digit(u/100), digit(u/10), digit(u))
	case u < 10000:
		return append(dst, digit(u/1000), digit(u/100), digit(u/10), digit(u))
	default:
		return strconv.AppendInt(dst, int64(n), 10)
	}
}

func digit(u uint) byte { return '0' + byte(u%10) }
