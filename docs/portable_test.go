package docs_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/shell"
	"github.com/horsewalk/horsewalk/internal/cli"
)

// command is a line that cmd.exe, PowerShell, bash and zsh all run alike: a program, and perhaps an echo into it.
type command struct {
	echoed []string // the words after echo, as they were typed
	words  []string // the program and its arguments, without their quotes
}

// parseCommand refuses a line that is not a command in all four shells.
func parseCommand(line string) (c command, err error) {
	typed := splitWords(line)
	if pipe := slices.Index(typed, "|"); pipe > 1 && typed[0] == "echo" {
		c.echoed, typed = typed[1:pipe], typed[pipe+1:]
	}
	if len(typed) == 0 || typed[0] != "horsewalk" && typed[0] != "go" {
		return c, errors.New("only horsewalk and go are programs on every system")
	}
	if _, err := unquote(c.echoed); err != nil {
		return c, err
	}
	c.words, err = unquote(typed)
	return c, err
}

func splitWords(line string) []string {
	return regexp.MustCompile(`("[^"]*"|\S)+`).FindAllString(line, -1)
}

// unquote returns the words that a program gets, or an error if the four shells would disagree on one.
func unquote(typed []string) (words []string, err error) {
	for _, word := range typed {
		inner := strings.TrimSuffix(strings.TrimPrefix(word, `"`), `"`)
		isQuoted := len(inner) == len(word)-2 && inner != "" // Windows PowerShell 5.1 drops an empty word
		if !shell.SurvivesBare(word) && (!isQuoted || !shell.SurvivesDoubleQuotes(inner)) {
			return nil, fmt.Errorf("some shell changes %s: put it in double quotes, or do without it", word)
		}
		words = append(words, inner)
	}
	return words, nil
}

// inputs returns what echo sends down the pipe in each kind of shell, or one empty input if there is no echo.
func (c command) inputs() []string {
	if c.echoed == nil {
		return []string{""}
	}
	words, _ := unquote(c.echoed) // parseCommand has checked them
	return []string{
		strings.Join(words, " ") + "\n",       // bash and zsh
		strings.Join(c.echoed, " ") + " \r\n", // cmd.exe keeps the quotes, and the space before the pipe
		// PowerShell gives each word a line, and each part of a bare word with commas.
		strings.Join(powerShellItems(c.echoed), "\r\n") + "\r\n",
	}
}

func powerShellItems(typed []string) (items []string) {
	for _, word := range typed {
		if strings.HasPrefix(word, `"`) {
			items = append(items, strings.Trim(word, `"`))
		} else {
			items = append(items, strings.Split(word, ",")...)
		}
	}
	return items
}

func TestLinesThatSomeShellChangesAreRefused(t *testing.T) {
	for _, line := range []string{
		"horsewalk --mod 2^32", "horsewalk --mod 10**9+7", "horsewalk --moves '1,2 2,1'", "horsewalk --to (7,7)",
		"horsewalk 7 7 10 # a remark", "horsewalk table -k 4 > table.svg", "horsewalk < queries.txt", `horsewalk 7 7 \`,
		"horsewalk walks 7 7 10 | head", `printf "7 7 10" | horsewalk`, "cat board.txt", "LANG=zh horsewalk",
		`horsewalk -k "$k"`, "horsewalk -k0..6", "go build && go test", "echo 7 7 10^3 | horsewalk",
	} {
		if _, err := parseCommand(line); err == nil {
			t.Errorf("%s is taken for a command of every shell", line)
		}
	}
}

// A block that is tagged with one shell's name is for that shell alone.
func TestCommandsOnThePagesSuitEveryShell(t *testing.T) {
	inline := regexp.MustCompile("`([^`\n]+)`")
	for name, page := range pages(t) {
		var lines []string
		for _, block := range fenced.FindAllStringSubmatch(page, -1) {
			for line := range strings.Lines(block[3]) {
				typed, hasPrompt := strings.CutPrefix(line, "$ ")
				if hasPrompt || block[2] == "sh" || block[2] == "" && strings.HasPrefix(line, "horsewalk ") {
					lines = append(lines, typed)
				}
			}
		}
		for _, span := range inline.FindAllStringSubmatch(prose(page), -1) {
			switch first, _, _ := strings.Cut(span[1], " "); {
			case first == "horsewalk" || first == "go" || first == "echo":
				lines = append(lines, span[1])
			case strings.HasPrefix(first, "--"):
				lines = append(lines, "horsewalk "+span[1])
			}
		}
		for _, line := range lines {
			if _, err := parseCommand(line); err != nil {
				t.Errorf("%s: %s: %v", name, strings.TrimSpace(line), err)
			}
		}
	}
}

func TestExamplesInTheHelpSuitEveryShell(t *testing.T) {
	example := regexp.MustCompile(`(?m)^  (\S+( \S+)*)`) // two spaces part it from its remark
	root := cli.Root()
	for _, cmd := range append(root.Commands(), root) {
		if cmd.Name() == "completion" { // it has an example for each shell
			continue
		}
		examples := example.FindAllStringSubmatch(cmd.Example, -1)
		if len(examples) == 0 && cmd.Name() != "help" {
			t.Errorf("%s has no examples", cmd.Name())
		}
		for _, found := range examples {
			c, err := parseCommand(found[1])
			if err != nil {
				t.Errorf("%s: %v", found[1], err)
			} else if c.echoed != nil {
				wantOneOutput(t, c)
			}
		}
	}
}

// wantOneOutput checks that a command prints the same whichever shell's echo feeds it.
func wantOneOutput(t *testing.T, c command) {
	s := newSession(t, "")
	var outputs []string
	for _, input := range c.inputs() {
		outputs = append(outputs, s.run(c.words, input))
	}
	if len(slices.Compact(outputs)) > 1 {
		t.Errorf("%v prints %q in different shells", c, outputs)
	}
}

// The Chinese catalogue holds every message in both languages.
func TestAdviceInMessagesSuitsEveryShell(t *testing.T) {
	unsafe := regexp.MustCompile(strings.Join([]string{
		`(--[a-z-]+|such as|as in|写成) ([\w.+]+(, | or |、| 或 ))*\w+(\^|\*\*)\d`, // a power with no quotes
		`horsewalk [\w ./,%-]*( '| [<>] | \| | && )`,                           // single quotes, a redirection or a pipe
	}, "|"))
	paths, _ := filepath.Glob("../internal/message/zh/*.go")
	if len(paths) == 0 {
		t.Fatal("the catalogue was not found")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, advice := range unsafe.FindAll(text, -1) {
			t.Errorf("%s: some shell changes %s", path, advice)
		}
	}
}
