package api

import (
	"context"
	"io"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask"
	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// commandRoute returns the route that answers as a command does with --format json, or nil if there is no such command.
func commandRoute(name string) route {
	command, known := ask.Lookup(name)
	if !known {
		return nil
	}
	return func(ctx context.Context, flags parse.Flags, out io.Writer) error {
		if _, err := flags.Choice("format", "json"); err != nil {
			return err
		}
		restorePlusSigns(flags)
		flags["format"] = []string{"json"}
		return command.Run(ctx, flags, ask.Env{Out: out}) // with no Open, no file can be read
	}
}

// restorePlusSigns mends numbers such as 1e9+7, whose plus a URL turns into a space. No number has a space there.
func restorePlusSigns(flags parse.Flags) {
	for name, values := range flags {
		kind, _ := option.KindOf(name)
		for i, text := range values {
			mended := strings.ReplaceAll(text, " ", "+")
			if kind == option.Number && mended != text && !isNumbers(text) && isNumbers(mended) {
				values[i] = mended
			}
		}
	}
}

// isNumbers reports whether text is a number, or a range A..B.
func isNumbers(text string) bool {
	for _, part := range strings.SplitN(text, "..", 2) {
		if _, err := parse.Number(part); err != nil {
			return false
		}
	}
	return true
}

// CommandNames lists the commands that have a route under /api/.
func CommandNames() (names []string) {
	for _, command := range ask.Commands() {
		names = append(names, command.Name)
	}
	return names
}
