package api

import (
	"context"
	"encoding/json"
	"io"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// pageRoute returns one of the page's own routes, or nil. They give it every number that it shows,
// so that it needs no parser and no rules of its own.
func pageRoute(path string, limits Limits) route {
	switch path {
	case "/page/scene":
		return jsonRoute(newScene, limits)
	case "/page/cost":
		return jsonRoute(newCost, limits)
	}
	return nil
}

func jsonRoute[T any](answer func(context.Context, *problem) (T, error), limits Limits) route {
	return func(ctx context.Context, flags parse.Flags, out io.Writer) error {
		p, err := readProblem(ctx, flags)
		if err != nil {
			return err
		}
		if p.steps > maxSteps {
			return p.adviseOnSteps(ctx, errTooMuchWork, limits)
		}
		reply, err := answer(ctx, p)
		if err == nil {
			err = json.NewEncoder(out).Encode(reply)
		}
		if isTooMuchWork(err) {
			return p.adviseOnSteps(ctx, err, limits)
		}
		return err
	}
}
