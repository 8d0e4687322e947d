package class

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/report"
)

// Each program in the archive is followed by the fix that it must get: its lines, and then the causes that it leaves.
// Only the first program is in the quick set.
func TestFixes(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/fixes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(archive.Files); i += 2 {
		program, want := archive.Files[i], string(archive.Files[i+1].Data)
		if i > 0 && os.Getenv("HORSEWALK_LONG_TESTS") == "" {
			break
		}
		t.Run(program.Name, func(t *testing.T) {
			// The file is saved as on Windows, and the fix must not show it.
			path := filepath.Join(t.TempDir(), program.Name)
			text := "\ufeff" + strings.ReplaceAll(string(program.Data), "\n", "\r\n")
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			checker := newChecker(t, "", path)
			defer checker.Runner.Close()
			checker.Suites.Default = horseSuite(t, parse.Flags{"steps": {"0..7"}})
			got := ""
			err := checker.Check(t.Context(), []string{path}, func(result Result) error {
				verdict := result.Verdict
				err := result.Suggest(t.Context())
				if result.Verdict != verdict {
					t.Errorf("the verdict went from %s to %s", verdict, result.Verdict)
				}
				got += describeFix(t, result.Report, strings.Split(string(program.Data), "\n"))
				return err
			})
			if err != nil || got != want {
				t.Errorf("got %v\n%swant\n%s", err, got, want)
			}
		})
	}
}

func describeFix(t *testing.T, r *report.Report, lines []string) string {
	t.Helper()
	if r.Fix == nil {
		return "none\n"
	}
	description := ""
	for _, e := range r.Fix.Edits {
		if e.Old != lines[e.Line-1] {
			t.Errorf("line %d is not %q", e.Line, e.Old)
		}
		description += fmt.Sprintf("%d %s\n", e.Line, strings.TrimSpace(e.New))
	}
	return description + fmt.Sprintf("causes %v, remaining %v\n", r.Causes(), r.Fix.Remaining)
}
