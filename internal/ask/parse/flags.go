// Package parse reads what people type: numbers, points, boards, pieces, maps and positions.
// The command line and the web page share it, so both accept the same spellings and give the same errors.
//
// [ReadProblem] turns a set of [Flags] into a board and a query. The readers of single values, such as [Number],
// return errors that quote the value; [Value] and ReadProblem turn those into a [*horsewalk.InputError]
// whose Field is the flag's name. A [Printer] words any of them for the user.
package parse

import (
	"math/big"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Flags maps a flag's name, without dashes, to its values as they were typed. It converts from url.Values.
type Flags map[string][]string

// Has reports whether the flag was given.
func (f Flags) Has(name string) bool { return len(f[name]) > 0 }

// Value reads a flag that takes one value, and returns otherwise if it was not given.
// The flag may be repeated only with the same value.
func Value[T comparable](f Flags, name string, otherwise T, read func(string) (T, error)) (T, error) {
	return single(f, name, otherwise, read, func(a, b T) bool { return a == b })
}

// single is [Value] for a type whose values are compared by a function.
func single[T any](
	f Flags, name string, otherwise T, read func(string) (T, error), equal func(a, b T) bool,
) (T, error) {
	result := otherwise
	for i, text := range f[name] {
		value, err := read(text)
		if err != nil {
			return otherwise, forFlag(name, err)
		}
		if i > 0 && !equal(value, result) {
			return otherwise, Errorf(name, "it is given both as %s and as %s: give it once",
				Quote(f[name][0]), Quote(text))
		}
		result = value
	}
	return result, nil
}

// Text returns a flag's value as it was typed, or "" if the flag was not given.
func (f Flags) Text(name string) (string, error) {
	return Value(f, name, "", func(text string) (string, error) { return text, nil })
}

// Bool reports whether a switch is on. An empty value, as in the address ?probability, turns it on.
func (f Flags) Bool(name string) (bool, error) {
	return Value(f, name, false, func(text string) (bool, error) {
		switch keyword(text) {
		case "", "true", "1", "yes", "on":
			return true, nil
		case "false", "0", "no", "off":
			return false, nil
		}
		return false, message.Errorf("%s is neither true nor false", Quote(text))
	})
}

// Choice returns which of the choices a flag names, in any case, or the first if the flag was not given.
func (f Flags) Choice(name string, choices ...string) (string, error) {
	return Value(f, name, choices[0], func(text string) (string, error) {
		choice := keyword(text)
		if slices.Contains(choices, choice) {
			return choice, nil
		}
		return "", message.Errorf("%s is not a choice here: use %v", Quote(text), message.Or(choices...))
	})
}

// Int returns a flag's number, which must lie from least to most, or otherwise if the flag was not given.
func (f Flags) Int(name string, otherwise, least, most int64) (int64, error) {
	return Value(f, name, otherwise, func(text string) (int64, error) { return Int(text, least, most) })
}

// Number returns a flag's number, of any size or sign, or nil if the flag was not given.
func (f Flags) Number(name string) (*big.Int, error) {
	return single(f, name, nil, Number, func(a, b *big.Int) bool { return a.Cmp(b) == 0 })
}

// keyword returns text in the form in which it is compared with words such as "any".
func keyword(text string) string { return strings.ToLower(Fold(text)) }
