package ask

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/queryfile"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/ask/verbose"
	"github.com/horsewalk/horsewalk/internal/message"
)

// distanceInput answers each line of --input. At the first bad line it stops, and has written every earlier answer.
func (j *job) distanceInput(ctx context.Context) error {
	if j.format != formatText && j.format != formatJSON {
		return parse.Errorf("format", "with --input, each line gets an answer in text or json, and not in %s", j.format)
	}
	in, err := j.env.Open(j.input)
	if err != nil {
		return err
	}
	defer in.Close()
	if j.HasTarget() {
		j.note("with --input, each line has its own target, which replaces the map's")
	}
	reader := queryfile.NewPairReader(in, j.Problem)
	var pairs []queryfile.Pair
	var line []byte
	for {
		// The input may pause, and whoever sends it may be waiting for these answers.
		if err := j.out.Flush(); err != nil {
			return err
		}
		if err := reader.Fill(); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var warnings []message.Text
		var readErr error
		pairs, warnings, readErr = reader.ReadBuffered(pairs[:0])
		for _, pair := range pairs {
			if line, err = j.answerPair(ctx, pair, line[:0]); err != nil {
				return err
			}
		}
		for _, warning := range warnings {
			j.note("%v", warning)
		}
		if readErr != nil {
			return readErr
		}
	}
}

// answerPair writes the answer to one line. It formats the answer in the buffer, and returns that for the next line.
func (j *job) answerPair(ctx context.Context, pair queryfile.Pair, buffer []byte) ([]byte, error) {
	var began time.Time
	if j.verbose {
		began = time.Now()
	}
	q := j.Query
	q.To = horsewalk.At(pair.To)
	if pair.HasFrom {
		q.From = horsewalk.At(pair.From)
	}
	moves, err := j.Board.Distance(ctx, q)
	if err != nil {
		return nil, queryfile.AtLine(pair.Line, err)
	}
	if j.format == formatJSON {
		buffer = render.AppendPairJSON(buffer, q.From.List(), pair.To, moves)
	} else {
		buffer = render.AppendDistance(buffer, moves)
	}
	err = j.write(buffer)
	if j.verbose {
		work := verbose.WorkLines(j.work, time.Since(began))
		j.note("line %d: %v", pair.Line, message.Join("%v; %v", work...))
		j.work = nil
	}
	return buffer, err
}
