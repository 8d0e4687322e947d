package parse

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
	"github.com/horsewalk/horsewalk/internal/message/zh"
)

// The values of --lang.
const (
	English = "en"
	Chinese = "zh"
)

// Printer returns the printer for a language. It words the library's errors in terms of flags.
func Printer(language string) message.Printer {
	p := message.Printer{Reword: inFlags}
	if language == Chinese {
		p.Translate = zh.Translate
	}
	return p
}

// inFlags rewords an error of the library with a [message.Flag] for each field that it names.
func inFlags(value any) (message.Text, bool) {
	switch e := value.(type) {
	case *horsewalk.InputError:
		if e.Field == "" {
			return reason(e, e.Reason), true
		}
		return message.New("%v: %v", message.Flag{Name: FlagFor(e.Field)}, reason(e, e.Reason)), true
	case *horsewalk.LimitError:
		return WordLimit(e, RemedyFlag), true
	}
	return message.Text{}, false
}

// WordLimit words a refusal, with each of its remedies as the given function words it.
func WordLimit(e *horsewalk.LimitError, word func(horsewalk.Remedy) message.Text) message.Text {
	if len(e.Remedies) == 0 {
		return reason(e, e.Reason)
	}
	remedies := make([]message.Text, len(e.Remedies))
	for i, remedy := range e.Remedies {
		remedies[i] = word(remedy)
	}
	return message.New("%v; try %v", reason(e, e.Reason), message.Join("%v, or %v", remedies...))
}

// RemedyFlag words a remedy as a flag with its value.
func RemedyFlag(r horsewalk.Remedy) message.Text {
	return message.New("%v", message.Flag{Name: FlagFor(r.Field), Value: r.Value})
}

func reason(err error, english string) message.Text {
	return cmp.Or(message.SourceOf(err), message.Verbatim(english))
}

// FlagFor returns the name of the flag that sets a field of the library, such as max-time for MaxTime.
func FlagFor(field string) string {
	switch field {
	case "Width", "Height", "Unbounded":
		return "board"
	case "Blocks", "Holes":
		field = strings.TrimSuffix(field, "s")
	}
	var name []rune
	for i, r := range field {
		if i > 0 && unicode.IsUpper(r) {
			name = append(name, '-')
		}
		name = append(name, unicode.ToLower(r))
	}
	return string(name)
}
