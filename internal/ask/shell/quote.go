// Package shell writes the command lines that messages show, so that they can be pasted into cmd.exe, PowerShell,
// bash and zsh alike.
package shell

import (
	"runtime"
	"strings"
	"unicode"
)

// Join returns the command line that gives a program these words.
func Join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = quote(word, runtime.GOOS == "windows")
	}
	return strings.Join(quoted, " ")
}

// quote leaves a word bare if it can, and otherwise puts it in double quotes, the only quotes that cmd.exe knows.
// A word that some shell would change even there is quoted for the shells of this system alone.
func quote(word string, onWindows bool) string {
	switch {
	case SurvivesBare(word):
		return word
	case SurvivesDoubleQuotes(word):
		return `"` + word + `"`
	case !onWindows:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	case strings.ContainsAny(word, "$`“”„"): // only PowerShell changes these, and not within single quotes
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	}
	return windowsQuote(word)
}

// SurvivesBare reports whether all four shells pass a word on as it is typed.
func SurvivesBare(word string) bool {
	if word == "" || strings.ContainsFunc(word, isSpecial) {
		return false
	}
	// zsh replaces =name by a program's path. PowerShell takes a comma at either end for an unfinished list.
	if word[0] == '=' || word[0] == ',' || word[len(word)-1] == ',' || strings.Contains(word, ",,") {
		return false
	}
	// PowerShell cuts a word such as -Dname.part in two at its dot or colon.
	isShortFlag := len(word) > 1 && word[0] == '-' && unicode.IsLetter(rune(word[1]))
	return !isShortFlag || !strings.ContainsAny(word, ".:")
}

func isSpecial(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-+=,.:/", r)
}

// SurvivesDoubleQuotes reports whether all four shells pass a word on as it stands between double quotes.
func SurvivesDoubleQuotes(word string) bool {
	const expanded = "$`%!" // these start a variable, a command or a word from the history
	const closing = `"“”„`  // PowerShell takes curly quotes for straight ones
	escapes := strings.Contains(word, `\\`) || strings.HasSuffix(word, `\`)
	return !strings.ContainsAny(word, expanded+closing+"\r\n") && !escapes
}

// windowsQuote quotes a word as a Windows program reads its command line. There a backslash escapes a quote, so
// the backslashes that stand just before a quote are doubled.
func windowsQuote(word string) string {
	parts := strings.Split(word, `"`)
	for i, part := range parts {
		backslashes := part[len(strings.TrimRight(part, `\`)):]
		parts[i] = part + backslashes
	}
	return `"` + strings.Join(parts, `\"`) + `"`
}
