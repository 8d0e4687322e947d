package ask

import (
	"context"
	"io"
	"runtime"
	"slices"

	"github.com/horsewalk/horsewalk/internal/ask/batch"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// File is an open map or file of queries.
type File struct {
	io.ReadCloser
	Size     int64 // in bytes, or 0 if that is not known
	Terminal bool  // a person types it
}

// standardInput is the name of standard input in --map and --input.
const standardInput = "-"

// findInput decides whether the job answers a file of queries, and which. That is the file of --input, or
// standard input for a count that has neither a target nor steps. It runs before the map is read, since a map
// would use up standard input.
func (j *job) findInput() (err error) {
	mapOnStandardInput := slices.Contains(j.flags["map"], standardInput)
	switch {
	case j.flags.Has("input") && j.env.Open == nil:
		return parse.Errorf("input", "no file can be read here: ask for one target at a time")
	case j.flags.Has("input"):
		j.hasInput = true
		j.input, err = j.flags.Text("input")
		if j.input == standardInput && mapOnStandardInput {
			return parse.Errorf("map",
				"standard input cannot hold both the map and the queries: put one of them in a file")
		}
	case j.name == "count" && j.env.Open != nil && !j.flags.Has("to") && !j.flags.Has("steps"):
		j.hasInput, j.input = true, standardInput
		if mapOnStandardInput {
			return parse.Errorf("map",
				"standard input cannot hold both the map and the queries: add --steps, or --input FILE")
		}
	}
	return err
}

// mapOpener returns what opens the file of --map, or nil if no file can be read.
func (env Env) mapOpener() parse.Opener {
	if env.Open == nil {
		return nil
	}
	return func(name string) (io.ReadCloser, error) { return env.Open(name) }
}

// countInput answers each query of the job's input.
func (j *job) countInput(ctx context.Context, probability bool) error {
	if j.HasTarget() {
		j.note("with no --steps, queries are read, and their targets replace the map's")
	}
	in, err := j.env.Open(j.input)
	if err != nil {
		return err
	}
	defer in.Close()
	if in.Terminal {
		j.note("Type x y k, such as 7 7 10, and press Enter. %s ends; --help tells more.", endOfInputKey())
	}

	// A batch has its own buffers, and reports its own work and progress.
	problem := *j.Problem
	problem.Query = j.unreportedQuery()
	return batch.Run(ctx, &problem, in, batch.Options{
		JSON:        j.format == formatJSON,
		Probability: probability,
		Verbose:     j.verbose,
		Interactive: in.Terminal,
		Size:        in.Size,
		Out:         j.env.Out,
		Printer:     j.env.Printer,
		Note:        func(line string) { j.note("%v", line) },
		Progress:    j.env.Progress,
	})
}

func endOfInputKey() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z"
	}
	return "Ctrl-D"
}
