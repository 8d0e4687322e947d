package ask

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/queryfile"
	"github.com/horsewalk/horsewalk/internal/ask/render"
	"github.com/horsewalk/horsewalk/internal/message"
)

// distanceInput answers each line of --input. At the first bad line it stops, and has written every earlier answer.
func (j *job) distanceInput(ctx context.Context) error {
	in, err := j.openInput()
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
		if err := j.out.Flush(); err != nil { // the input may pause, and whoever sends it may be waiting for these answers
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

func (j *job) openInput() (io.ReadCloser, error) {
	name, err := j.flags.Text("input")
	switch {
	case err != nil:
		return nil, err
	case j.env.Open == nil:
		return nil, parse.Errorf("input", "no file can be read here: ask for one target at a time")
	case j.format != formatText && j.format != formatJSON:
		return nil, parse.Errorf("format", "with --input, each line gets an answer in text or json, and not in %s", j.format)
	case name == "-" && slices.Contains(j.flags["map"], "-"):
		return nil, parse.Errorf("map", "standard input cannot hold both the map and the queries: put one of them in a file")
	}
	return j.env.Open(name)
}

// answerPair writes the answer to one line, by way of the buffer, which it returns.
func (j *job) answerPair(ctx context.Context, pair queryfile.Pair, buffer []byte) ([]byte, error) {
	var began time.Time
	if j.verbose {
		began = time.Now()
	}
	q := j.Query
	if q.To = horsewalk.At(pair.To); pair.HasFrom {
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
	if err = j.write(buffer); j.verbose {
		j.note("line %d: %v", pair.Line, message.Join("%v; %v", WorkLines(j.work, time.Since(began))...))
		j.work = nil
	}
	return buffer, err
}
