package parse

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk"
)

// Errorf returns a [*horsewalk.InputError] about a flag. With no flag, its reason stands alone.
func Errorf(flag, format string, args ...any) error {
	return &horsewalk.InputError{Field: flag, Reason: fmt.Sprintf(format, args...)}
}

// forFlag blames a flag for the error that reading its value gave. A limit stays a limit.
func forFlag(flag string, err error) error {
	if _, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return err
	}
	return Errorf(flag, "%v", err)
}

// LimitErrorf returns a [*horsewalk.LimitError] with no remedies.
func LimitErrorf(format string, args ...any) error {
	return &horsewalk.LimitError{Reason: fmt.Sprintf(format, args...)}
}

// Describe words an error in terms of flags. Whatever was wrapped around it, such as a line number, is kept.
func Describe(err error) string {
	message := err.Error()
	if input, ok := errors.AsType[*horsewalk.InputError](err); ok {
		return strings.Replace(message, input.Error(), describeInput(input), 1)
	}
	if limit, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return strings.Replace(message, limit.Error(), describeLimit(limit), 1)
	}
	return message
}

func describeInput(e *horsewalk.InputError) string {
	flag := flagFor(e.Field)
	if flag == "" || strings.HasPrefix(e.Reason, flag) {
		return e.Reason
	}
	return flag + ": " + e.Reason
}

func describeLimit(e *horsewalk.LimitError) string {
	if len(e.Remedies) == 0 {
		return e.Reason
	}
	remedies := make([]string, len(e.Remedies))
	for i, r := range e.Remedies {
		remedies[i] = strings.TrimSpace(flagFor(r.Field) + " " + r.Value)
	}
	return e.Reason + "; try " + strings.Join(remedies, ", or ")
}

// flagFor returns the flag that sets a field of the library, such as --max-time for MaxTime, or "" for no field.
func flagFor(field string) string {
	switch field {
	case "":
		return ""
	case "Width", "Height", "Unbounded":
		return "--board"
	case "Blocks", "Holes":
		field = strings.TrimSuffix(field, "s")
	}
	flag := []rune("--")
	for i, r := range field {
		if i > 0 && unicode.IsUpper(r) {
			flag = append(flag, '-')
		}
		flag = append(flag, unicode.ToLower(r))
	}
	return string(flag)
}

// Quote returns a value as a message shows it: in quotes, printable, and cut short if it is long.
func Quote(text string) string { return quote(text, 40) }

// QuotePath is [Quote] for a file's name, which may well be longer, and keeps its backslashes single.
func QuotePath(name string) string { return strings.ReplaceAll(quote(name, 200), `\\`, `\`) }

func quote(text string, most int) string {
	shown := 0
	for i := range text {
		if shown++; shown > most {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}

// list joins words as a sentence does: "a, b or c".
func list(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
