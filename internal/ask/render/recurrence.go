package render

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// RecurrenceJSON returns a recurrence as a line.
func RecurrenceJSON(r *horsewalk.Recurrence) []byte {
	dst := appendList([]byte(`{"numerator":`), r.Numerator, appendQuoted)
	dst = appendList(append(dst, `,"denominator":`...), r.Denominator, appendQuoted)
	dst = appendList(append(dst, `,"coefficients":`...), r.Coefficients, appendQuoted)
	dst = appendList(append(dst, `,"initial":`...), r.Initial, appendQuoted)
	dst = strconv.AppendFloat(append(dst, `,"growth":`...), r.Growth, 'g', -1, 64)
	return append(dst, "}\n"...)
}

const (
	gpWidth   = 80
	gpComment = `\\ `
	gpIndent  = "  "
)

// gpTerm defines a(n) by long division, which holds one remainder at a time. The power series holds all n terms at
// once, and overflows GP's default stack by a(5000). So does raising x to a power modulo the denominator, on a larger
// board.
const gpTerm = `a(n) = {
  my(p = numerator(gf), q = denominator(gf), term = 0);
  for(i = 0, n, term = polcoef(p, 0) / polcoef(q, 0); p = (p - term*q) \ 'x);
  term;
}
`

// RecurrenceText returns a recurrence as text that people can read and PARI/GP can run: the prose is in comments,
// and the code defines the generating function gf and the terms a(n). The subject says what a(n) counts.
func RecurrenceText(r *horsewalk.Recurrence, subject message.Text, printer message.Printer) []byte {
	var b strings.Builder
	comment := func(format message.Format, args ...any) {
		writeLines(&b, gpComment, Wrap(printer.Sprintf(format, args...), gpWidth-len(gpComment)))
	}
	formula := func(pieces []string) {
		writeLines(&b, gpComment+gpIndent, fill(pieces, " ", gpWidth-len(gpComment+gpIndent)))
	}

	comment("a(n) is the number of %v.", subject)
	order := len(r.Coefficients)
	switch {
	case order > 0:
		comment("The shortest recurrence has order %d. For n >= %d,", order, len(r.Initial))
		formula(append([]string{"a(n) ="}, linear(r.Coefficients, earlierTerm)...))
	case len(r.Initial) > 0:
		comment("The walks die out: a(n) = 0 for n >= %d.", len(r.Initial))
	default:
		comment("There is no such walk: a(n) = 0 for every n.")
	}
	if len(r.Initial) > 0 {
		comment("The terms start, from a(0),")
		formula(commaSeparated(r.Initial))
	}
	comment("Growth per move: %.10g", r.Growth)
	comment("The generating function, in lowest terms, for PARI/GP:")

	// Braces let a statement run over several lines. In GP, 'x is the formal variable even if x has a value.
	b.WriteString("{\n" + gpIndent + "my(x = 'x);\n")
	writeLines(&b, gpIndent, fill(enclose("gf = (", linear(r.Numerator, powerOfX), ")"), " ", gpWidth-len(gpIndent)))
	writeLines(&b, gpIndent, fill(enclose("/ (", linear(r.Denominator, powerOfX), ");"), " ", gpWidth-len(gpIndent)))
	b.WriteString("}\n" + gpTerm)
	return []byte(b.String())
}

func earlierTerm(i int) string { return "a(n-" + strconv.Itoa(i+1) + ")" }

func powerOfX(i int) string {
	switch i {
	case 0:
		return ""
	case 1:
		return "x"
	default:
		return "x^" + strconv.Itoa(i)
	}
}

// linear returns the terms of the sum of coefficients[i] times symbol(i), each with its sign: "1", "- 3*x", "+ x^2".
func linear(coefficients []*big.Int, symbol func(int) string) []string {
	var terms []string
	for i, c := range coefficients {
		if c.Sign() == 0 {
			continue
		}
		term := string(horsewalk.AppendDecimal(nil, new(big.Int).Abs(c)))
		s := symbol(i)
		if s != "" {
			term = strings.TrimPrefix(term+"*"+s, "1*")
		}
		first := len(terms) == 0
		switch {
		case c.Sign() < 0 && first:
			term = "-" + term
		case c.Sign() < 0:
			term = "- " + term
		case !first:
			term = "+ " + term
		}
		terms = append(terms, term)
	}
	if len(terms) == 0 {
		return []string{"0"}
	}
	return terms
}

func enclose(opening string, pieces []string, closing string) []string {
	pieces = slices.Clone(pieces)
	pieces[0] = opening + pieces[0]
	pieces[len(pieces)-1] += closing
	return pieces
}

func commaSeparated(numbers []*big.Int) []string {
	pieces := make([]string, len(numbers))
	for i, n := range numbers {
		pieces[i] = string(horsewalk.AppendDecimal(nil, n))
		if i < len(numbers)-1 {
			pieces[i] += ","
		}
	}
	return pieces
}
