package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"strconv"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// walkChoice is the values of --steps and --seed that draw the walk on show. The zero value is no walk.
type walkChoice struct{ steps, seed string }

// readWalk reads the parameters walk and seed.
func (p *problem) readWalk() (walkChoice, error) {
	kind, err := p.flags.Text("walk")
	if kind == "" {
		return walkChoice{}, err
	}
	choice := walkChoice{steps: strconv.FormatInt(p.steps, 10), seed: "0"}
	if kind == "shortest" {
		choice.steps = kind
	}
	seed, err := p.flags.Number("seed")
	if seed != nil {
		choice.seed = seed.String()
	}
	return choice, err
}

// walk draws a walk. It asks the command walks, so that the command line which the page shows prints the same one.
func (p *problem) walk(ctx context.Context, choice walkChoice, distance int) ([]pair, error) {
	switch {
	case choice == walkChoice{}:
		return []pair{}, nil
	case distance < 0:
		return nil, parse.Errorf("walk", "no walk reaches the target")
	}
	flags := maps.Clone(p.flags)
	for _, own := range []string{"walk", "view", "remember", "call", "open"} {
		delete(flags, own)
	}
	flags["to"] = []string{p.to.String()}
	flags["steps"] = []string{choice.steps}
	flags["sample"] = []string{"1"}
	flags["seed"] = []string{choice.seed}

	var line bytes.Buffer
	err := commandRoute("walks")(ctx, flags, &line)
	if limit, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return nil, blamed{error: tooLongToDraw(limit), parameter: "walk"}
	}
	if err != nil {
		return nil, err
	}
	if line.Len() == 0 {
		return nil, parse.Errorf("walk",
			"no walk ends on the target at k = %d: choose another k, or a shortest walk", p.steps)
	}
	var drawn struct{ Walk []pair }
	err = json.Unmarshal(line.Bytes(), &drawn)
	return drawn.Walk, err
}

// tooLongToDraw words the refusal of a walk. Drawing one needs more layers at once than the scene does, so it can be
// refused at a k whose counts are on show.
func tooLongToDraw(limit *horsewalk.LimitError) error {
	k := remedySteps(limit)
	if k == 0 {
		return errTooMuchWork
	}
	return parse.LimitErrorf("the page cannot draw so long a walk: try k = %d or less, or the horsewalk command", k)
}
