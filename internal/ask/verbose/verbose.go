// Package verbose words what --verbose tells of an answer, for a single question and for each line of a batch.
package verbose

import (
	"context"
	"errors"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/message"
)

// WorkLines returns each method with its work, and then the time.
func WorkLines(work []horsewalk.Work, elapsed time.Duration) (lines []message.Text) {
	for _, w := range work {
		lines = append(lines, method(w), amount(w))
	}
	if elapsed < time.Second {
		return append(lines, message.New("time: %.2f ms", elapsed.Seconds()*1000))
	}
	return append(lines, message.New("time: %.2f s", elapsed.Seconds()))
}

func method(w horsewalk.Work) message.Text {
	detail := message.SourceOf(w)
	if detail.IsEmpty() {
		return message.New("method: %v", w.Method)
	}
	return message.New("method: %v (%v)", w.Method, detail)
}

func amount(w horsewalk.Work) message.Text {
	format, known := map[string]message.Format{
		"calls": "work: %.0f calls", "cells": "work: %.0f cells", "products": "work: %.0f products",
		"terms": "work: %.0f terms", "leaps": "work: %.0f leaps", "recursions": "work: %.0f recursions",
	}[w.Unit]
	if !known {
		return message.New("work: %.0f %s", w.Amount, w.Unit)
	}
	return message.New(format, w.Amount)
}

// WhyZero returns the reason for a count of 0, as the context's printer shows it.
// If finding the reason passes a limit, it says that instead, since the answer is right without it.
func WhyZero(ctx context.Context, board *horsewalk.Board, q horsewalk.Query) (string, error) {
	reason, err := board.ExplainZero(ctx, q)
	if _, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		return message.PrinterOf(ctx).Sprintf("finding the reason was refused: %v", err), nil
	}
	return reason, err
}
