package parse

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Errorf returns a [*horsewalk.InputError] about a flag. With no flag, its reason stands alone.
func Errorf(flag string, format message.Format, args ...any) error {
	t := message.New(format, args...)
	return message.Attach(&horsewalk.InputError{Field: flag, Reason: t.String()}, t)
}

// forFlag blames a flag for the error that reading its value gave. With no flag, it blames none. A limit stays a limit.
func forFlag(flag string, err error) error {
	if _, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return err
	}
	if input, ok := err.(*horsewalk.InputError); ok { //nolint:errorlint // one that is wrapped has words around it
		return Errorf(flag, "%v", reason(input, input.Reason))
	}
	return Errorf(flag, "%v", err)
}

// LimitErrorf returns a [*horsewalk.LimitError] with no remedies.
func LimitErrorf(format message.Format, args ...any) error {
	t := message.New(format, args...)
	return message.Attach(&horsewalk.LimitError{Reason: t.String()}, t)
}

// Quote returns a value as a message shows it: in quotes, printable, and cut short if it is long.
func Quote(text string) string { return quote(text, 40) }

// QuotePath is [Quote] for a file's name, which may well be longer, and keeps its backslashes single.
func QuotePath(name string) string { return strings.ReplaceAll(quote(name, 200), `\\`, `\`) }

func quote(text string, most int) string {
	front := fmt.Sprintf("%.*s", most, text)
	if front != text { // the precision counts characters
		text = front + "..."
	}
	return strconv.Quote(text)
}
