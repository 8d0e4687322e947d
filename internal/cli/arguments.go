package cli

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/option"
)

// The flag parser takes -3 for a flag. So a negative number is hidden behind a byte that no argument can hold
// until the flags have been parsed.
const numberMask = "\x00"

// scanArguments does what must come before the flag parser. It hides the negative numbers, and it finds the values of
// --lang, which the parser's own errors need.
func scanArguments(args []string) (masked, languages []string) {
	masked = append([]string{}, args...) // never nil, for which cobra would read os.Args
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		arg := args[i]
		switch {
		case len(arg) > 1 && arg[0] == '-' && '0' <= arg[1] && arg[1] <= '9':
			masked[i] = numberMask + arg
		case strings.HasPrefix(arg, "--lang="):
			languages = append(languages, arg[len("--lang="):])
		case awaitsValue(arg):
			i++
			if arg == "--lang" && i < len(args) {
				languages = append(languages, args[i])
			}
		}
	}
	return masked, languages
}

func unmaskNegatives(args []string) {
	for i, arg := range args {
		args[i] = strings.TrimPrefix(arg, numberMask)
	}
}

// awaitsValue reports whether arg is a flag, of any command, that takes the next argument as its value.
func awaitsValue(arg string) bool {
	if len(arg) < 2 || arg[0] != '-' {
		return false
	}
	name, long := strings.CutPrefix(arg, "--")
	if long {
		return takesValue(name)
	}
	// Short flags may be joined, as in -vk. The first that takes a value has the rest of the word, if there is any.
	letters := arg[1:]
	first := strings.IndexFunc(letters, func(letter rune) bool { return takesValue(string(letter)) })
	return first == len(letters)-1
}

func takesValue(name string) bool {
	kind, found := option.KindOf(name)
	return found && kind != option.Switch
}
