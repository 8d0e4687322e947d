package horsewalk_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/horsewalk/horsewalk"

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func TestLibraryImportsNothingHeavy(t *testing.T) {
	for _, dependency := range goList(t, "-deps", ".") {
		if strings.Contains(dependency, "spf13") || strings.Contains(dependency, "x/text") || strings.HasPrefix(dependency, "net") {
			t.Errorf("the library imports %s", dependency)
		}
	}
}

// layers are the folders of the diagram in docs/architecture.md, from the top down. The root is the empty name.
var layers = []string{"cli", "web", "check", "ask", "", "count", "arith", "message"}

// layerOf returns the place in layers of a package of this module, or -1 if it has none.
func layerOf(path string) int {
	inside := strings.TrimPrefix(strings.TrimPrefix(path, module), "/internal/")
	folder, _, _ := strings.Cut(inside, "/")
	return slices.Index(layers, folder)
}

// A package imports only from its own folder and those below it. The folders above the root reach those below it
// only through the root, except for message.
func TestImportsRunOneWay(t *testing.T) {
	root := slices.Index(layers, "")
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".", "./internal/...") {
		paths := strings.Fields(line)
		from := layerOf(paths[0])
		if from < 0 {
			t.Errorf("%s has no place in the architecture", paths[0])
		}
		for _, path := range paths[1:] {
			if !strings.HasPrefix(path, module) {
				continue
			}
			to := layerOf(path)
			goesRoundRoot := from < root && root < to && layers[to] != "message"
			if to < from || goesRoundRoot {
				t.Errorf("%s imports %s", paths[0], path)
			}
		}
	}
}
