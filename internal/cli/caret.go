package cli

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// caretWarnings returns a warning for each number that looks like a power without its ^. Windows' cmd.exe drops
// a ^ that is not in quotes, so that 2^32 arrives as 232, which is a valid number too.
func caretWarnings(flags parse.Flags) (warnings []message.Text) {
	for _, name := range slices.Sorted(maps.Keys(flags)) {
		kind, _ := option.KindOf(name)
		if kind != option.Number || name == "seed" {
			continue
		}
		for number := range strings.SplitSeq(strings.Join(flags[name], ".."), "..") {
			power := powerWithoutCaret(number, name == "mod")
			if power != "" {
				warnings = append(warnings, message.New(
					`%v: if you typed %s, cmd.exe has dropped the ^ and left %s: write "%s", with the quotes`,
					message.Flag{Name: name}, power, number, power))
			}
		}
	}
	return warnings
}

// powerWithoutCaret returns the power that a number may have been typed as, or "" if that is unlikely.
//
// A modulus is seldom a small number other than 256, and often a power of 2 or 10. Other flags often have values
// such as 240, so for them only a large power of 10 is suspected. A sum such as 109+7 is no number without a ^.
func powerWithoutCaret(number string, isModulus bool) string {
	match := regexp.MustCompile(`^(2|10)([1-9][0-9]?)([-+][0-9]+)?$`).FindStringSubmatch(number)
	if match == nil {
		return ""
	}
	base, addend := match[1], match[3]
	exponent, _ := strconv.Atoi(match[2]) // the pattern has only digits there
	switch {
	case addend != "",
		base == "10" && 6 <= exponent && exponent <= 18,
		base == "10" && isModulus && 2 <= exponent && exponent <= 19,
		base == "2" && isModulus && 8 <= exponent && exponent <= 64 && number != "256":
		return base + "^" + match[2] + addend
	}
	return ""
}
