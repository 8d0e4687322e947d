package queryfile

import (
	"errors"
	"slices"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// A lone number on the first line may be the number of queries, or the first x. It is their number
//   - if the next line holds more than a y and a k, or has punctuation, so that it cannot go on from an x;
//   - if it is too large to be a coordinate on the board, so that as an x it would be an error;
//   - or if it is n, and the input ends after 3n more numbers. The reader cannot wait for that end, since a program
//     on the other side of a pipe may be waiting for an answer. So this holds only if they have all arrived.

// takeLeadingCount decides, by the second line, whether a lone number on the first is the number of queries.
func (r *Reader) takeLeadingCount(second string) {
	if r.rows != 2 || r.loneNumber == 0 {
		return
	}
	n, err := parse.Length(r.words[0].text)
	if err != nil {
		return
	}
	row, shape := r.splitLoose(second), r.problem.Shape
	switch numbers := int64(len(row.cells)); {
	case numbers > 2 || row.punctuated || n < parse.BlockSize && r.endsAfter(3*n-numbers):
		r.declared, r.words, r.loneNumber = declaredCount{n, r.loneNumber}, nil, 0
	case !shape.Unbounded() && n >= int64(max(shape.Width, shape.Height)) && r.maxTitles > 0:
		r.declared, r.words = declaredCount{n, r.loneNumber}, nil // loneNumber stays set, for the hint in a later error
	}
}

// endsAfter reports whether the input ends after so many more numbers, all of which have arrived.
// It waits only if they have. With the first number for an x, the last query would then be unfinished.
func (r *Reader) endsAfter(numbers int64) bool {
	arrived, _ := r.blocks.Arrived()
	for text := slices.Concat(r.text, arrived); len(text) > 0; {
		var line []byte
		line, text = parse.CutLine(text)
		numbers -= int64(len(splitLoose(parse.DecodeText(line), r.separator, nil).cells))
	}
	if numbers != 0 {
		return false
	}
	r.blocks.Wait()
	now, ended := r.blocks.Arrived()
	return ended && len(now) == len(arrived)
}

// withCountHint adds a hint to an error in the input, if a lone number on the first line may have been misread.
func (r *Reader) withCountHint(err error) error {
	switch _, isInput := errors.AsType[*horsewalk.InputError](err); {
	case !isInput || r.loneNumber == 0:
	case r.declared.line > 0:
		return message.Errorf("%v; line %d was taken for the number of queries, since as an x it is off the board", err, r.loneNumber)
	case r.queries > 0:
		return message.Errorf("%v; if line %d is the number of queries, it was misread as an x: remove it, or put a whole query on the next line",
			err, r.loneNumber)
	}
	return err
}
