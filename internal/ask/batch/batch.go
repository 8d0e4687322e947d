// Package batch answers a stream of queries, in order and in bounded memory.
//
// One goroutine reads lines and fills chunks. A short query is answered at once, and its line goes into the
// [lineCache], from which any repeat of it is answered without being parsed. A longer query goes into the chunk as a
// goal, and so do all that follow it: the library plans a chunk's goals together, so that they cost no more than one
// table.
// The caller's goroutine writes the chunks in order. A chunk is sent off when it is full or the input pauses.
package batch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/queryfile"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Options says how to answer, and where. Out and Note are required.
type Options struct {
	JSON        bool
	Probability bool
	Verbose     bool
	Interactive bool // a person is typing, so a bad line is not taken for a title

	Out      io.Writer
	Printer  message.Printer    // shows the notes
	Note     func(string)       // gets warnings and the lines of --verbose
	Progress func(done float64) // is told of the whole input if Size is known, and else of each long query
	Size     int64              // of the input in bytes, or 0

	plain bool // take no fast path, for the tests that compare them with the general one
}

// Run answers the queries in the input, on the problem's board. It stops at the first that fails, with an error that
// names its line, and by then has written every earlier answer. It does not wait for a Read that blocks.
func Run(ctx context.Context, problem *parse.Problem, in io.Reader, options Options) error {
	a, err := newAnswerer(problem, in, options)
	if err != nil {
		return err
	}
	return a.pipeline.run(ctx, options, a.answerAll)
}

// answerAll reads the input to its end, or to the first error.
func (a *answerer) answerAll(ctx context.Context) error {
	r := queryfile.NewReader(a.progress, a.problem, a.Interactive)
	for block := 0; ; {
		if err := a.fill(ctx, r, block); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		block = len(r.Buffered())
		a.progress.startBlock(block, a.pipeline.open.forSweep)
		for len(r.Buffered()) > 0 {
			err := a.advance(ctx, r)
			a.pipeline.open.span.to = a.progress.at(len(r.Buffered()))
			if err != nil {
				return err
			}
		}
	}
}

const (
	// A block of this many bytes comes from a file or a program that buffers, so more may be on its way.
	bufferedBlock = 2 << 10
	// If no input comes for this long, its sender may be waiting for answers.
	pause = 20 * time.Millisecond
	// While the input trickles in, a goal waits at most this long for others to share its sweep.
	longestWait = time.Second
)

// fill waits for more input. It first sends off the open chunk, unless more goals are likely to join its sweep.
// Then the chunk is sent only if the input pauses.
func (a *answerer) fill(ctx context.Context, r *queryfile.Reader, lastBlock int) error {
	if !a.pipeline.open.forSweep || lastBlock < bufferedBlock || time.Since(a.firstGoalAt) > longestWait {
		if err := a.pipeline.send(ctx); err != nil {
			return err
		}
		return r.Fill()
	}
	sent := make(chan error, 1)
	timer := time.AfterFunc(pause, func() { sent <- a.pipeline.send(ctx) }) // Fill does not touch the pipeline
	err := r.Fill()
	if !timer.Stop() {
		return cmp.Or(<-sent, err)
	}
	return err
}

// advance answers one buffered line or more, by the quickest path that takes them.
func (a *answerer) advance(ctx context.Context, r *queryfile.Reader) error {
	if err := a.pipeline.sendIfFull(ctx); err != nil {
		return err
	}
	c, text := a.pipeline.open, r.Buffered()
	fast := !a.plain && !a.Verbose
	switch {
	case fast && len(c.goals) == 0:
		var size int
		var lines int64
		c.text, size, lines = a.cache.replay(c.text, text, r.Skippable())
		r.Skip(size, lines)
	case fast:
		c.addPlain(r)
	}
	if len(r.Buffered()) < len(text) {
		return nil
	}

	line, readErr := a.readLine(r, fast)
	size := len(text) - len(r.Buffered())
	a.line = span{a.progress.at(len(text)), a.progress.at(len(text) - size)}
	c.notes = append(c.notes, line.Warnings...)
	for _, q := range line.Queries {
		if err := a.answer(ctx, q); err != nil {
			return err
		}
	}
	if fast && line.Repeatable && a.lastAnswer != nil {
		a.cache.store(text[:size], a.lastAnswer)
	}
	return readErr
}

func (a *answerer) readLine(r *queryfile.Reader, fast bool) (queryfile.Line, error) {
	if fast {
		var room [1]horsewalk.Goal
		goals, line := r.AppendPlain(room[:0], 1)
		if len(goals) == 1 {
			a.plainQuery[0] = queryfile.Query{Goal: goals[0], Line: line}
			return queryfile.Line{Queries: a.plainQuery[:], Repeatable: true}, nil
		}
	}
	return r.ReadLine()
}
