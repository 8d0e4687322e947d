package ask

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
)

var update = flag.Bool("update", false, "rewrite the output in the transcripts")

// run asks a question written as "walks --to 2,3 --steps 3 --names". A value runs to the next flag, and needs no quotes.
func run(ctx context.Context, line string, env Env) error {
	parts := strings.Split(line, " --")
	command, ok := Lookup(parts[0])
	if !ok {
		return fmt.Errorf("no command %q", parts[0])
	}
	flags := parse.Flags{}
	for _, part := range parts[1:] {
		name, value, _ := strings.Cut(part, " ")
		flags[name] = append(flags[name], value)
	}
	return command.Run(ctx, flags, env)
}

// output returns the results of a question that must succeed.
func output(t *testing.T, line string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), line, Env{Out: &out}); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return out.String()
}

// TestTranscripts replays testdata/*.txt. There, "$ " opens a question whose output goes to a file, "% " one at a small
// terminal, and "## " a comment. Notes and errors follow a label, in their place among the results.
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := replay(t.Context(), string(want))
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			compareLines(t, got, string(want))
		})
	}
}

func replay(ctx context.Context, transcript string) string {
	var out strings.Builder
	english := parse.Printer(parse.English)
	// How the work is done, how long it takes and how a zero is explained are not this package's to fix.
	varying := regexp.MustCompile(`^(method|work|time|(?:why 0|why -1|no walk): [a-z ]+): .*`)
	for line := range strings.Lines(transcript) {
		prompt, question, _ := strings.Cut(strings.TrimSpace(line), " ")
		env := Env{Out: &out, Note: func(note string) { fmt.Fprintln(&out, "[note]", varying.ReplaceAllString(note, "$1: ...")) }}
		switch prompt {
		case "##":
			out.WriteString(line)
		case "%":
			env.Terminal = render.Screen{Width: 50, Height: 10}
			fallthrough
		case "$":
			out.WriteString(line)
			err := run(ctx, question, env)
			if _, bad := errors.AsType[*horsewalk.InputError](err); bad {
				fmt.Fprintln(&out, "[bad input]", english.Print(err))
			} else if isLimit(err) {
				fmt.Fprintln(&out, "[past a limit]", english.Print(err))
			} else if err != nil {
				fmt.Fprintln(&out, "[failed]", err)
			}
			out.WriteString("\n")
		}
	}
	return out.String()
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"(the end)", "\n"), strings.Split(want+"(the end)", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("line %d is\n%s\nwant\n%s\nIf the change is meant, run go test with -update.", i+1, gotLines[i], wantLines[i])
		}
	}
}
