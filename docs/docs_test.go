// Package docs_test holds the manual to the product. Each command in a console block must print what the block shows,
// and every command that we show must mean the same in cmd.exe, PowerShell, bash and zsh.
package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// pages returns the text of each page of the manual, by its path.
func pages(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, pattern := range []string{"../README*.md", "../CHANGELOG.md", "*.md", "../bench/*.md"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			texts[name] = strings.ReplaceAll(string(text), "\r\n", "\n")
		}
	}
	return texts
}

// fenced matches a block of code. Its groups are the name of a file, the block's tag, and its lines.
// A block is a file if the sentence before it ends in that file's name, in code type, and a colon.
var fenced = regexp.MustCompile("(?s)(?:`([\\w-]+\\.\\w+)`[:：]\n\n)?```(\\w*)\n(.*?)```")

// prose returns a page without its blocks of code.
func prose(page string) string { return fenced.ReplaceAllString(page, "") }

func TestLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]+)(#[^)]*)?\)`)
	for name, text := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(prose(text), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(name), found[1])); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

// The comments may differ, since a page may translate them.
func TestLessonsQuoteTheExamples(t *testing.T) {
	withoutComments := func(code string) string { return regexp.MustCompile(` *//.*`).ReplaceAllString(code, "") }
	for _, name := range []string{"lesson.md", "lesson.zh-CN.md"} {
		blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(pages(t)[name], -1)
		for i, example := range []string{"recursion", "table"} {
			program, err := os.ReadFile(filepath.Join("..", "examples", example, "main.go"))
			if err != nil || i >= len(blocks) || !strings.Contains(withoutComments(string(program)), withoutComments(blocks[i][1])) {
				t.Errorf("%s does not quote examples/%s as it is (%v)", name, example, err)
			}
		}
	}
}
