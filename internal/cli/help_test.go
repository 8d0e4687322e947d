package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
)

func TestEveryHelpPageFitsAndIsTranslated(t *testing.T) {
	englishPhrase := regexp.MustCompile(`\b(the|of|is|for|and|or|default) `)
	for _, language := range []string{parse.English, parse.Chinese} {
		a := newApp("")
		a.printer = newPrinter(language)
		root := a.rootCommand()
		for _, cmd := range append(root.Commands(), root) {
			var page strings.Builder
			cmd.SetOut(&page)
			a.writeHelp(cmd, nil)
			if !strings.Contains(page.String(), "--lang") {
				t.Errorf("the help of %s lacks --lang:\n%s", cmd.Name(), &page)
			}
			for line := range strings.SplitSeq(page.String(), "\n") {
				if render.Width(line) > helpWidth || language == parse.Chinese && englishPhrase.MatchString(line) {
					t.Errorf("the help of %s in %s has the line %q", cmd.Name(), language, line)
				}
			}
		}
	}
}
