package option

import (
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/count/engine"
)

func TestTheMethodsAreThoseOfTheEngine(t *testing.T) {
	offered, listed := slices.Sorted(slices.Values(Choices("count", "method")[1:])), slices.Sorted(slices.Values(engine.Names()))
	if !slices.Equal(offered, listed) {
		t.Errorf("--method offers %v, and the engine lists %v", offered, listed)
	}
}

func TestRowsAgree(t *testing.T) {
	for i, f := range flags {
		if (f.Kind == Switch) != (f.Value == "") {
			t.Errorf("--%s: a switch, and only a switch, has no word for its value", f.Name)
		}
		for _, earlier := range flags[:i] {
			if earlier.Name == f.Name && (slices.ContainsFunc(strings.Fields(f.Commands), func(name string) bool { return strings.Contains(earlier.Commands, name) }) || earlier.Kind != f.Kind || earlier.Short != f.Short) {
				t.Errorf("the rows of --%s must be for different commands, and have one kind and one short name", f.Name)
			}
		}
	}
}
