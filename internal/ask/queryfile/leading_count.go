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
	row := r.splitLoose(second)
	numbers := int64(len(row.cells))
	isCertain := numbers > 2 || row.punctuated || n < parse.BlockSize && r.endsAfter(3*n-numbers)

	shape := r.problem.Shape
	isOffBoard := !shape.Unbounded() && n >= int64(max(shape.Width, shape.Height))
	isFromFile := r.maxTitles > 0 // a person at a terminal is better told at once that the x is off the board
	if isCertain || isOffBoard && isFromFile {
		r.declared = declaredCount{n, r.loneNumber}
		r.words = nil
	}
	if isCertain { // otherwise a later error gets a hint that this line may have been misread
		r.loneNumber = 0
	}
}

// endsAfter reports whether exactly so many more numbers have arrived, and the input ends after them.
//
// It waits for the input only if just those numbers have arrived. The sender then has more to send or is
// about to end, since if the first number were an x, the last query would still lack two numbers.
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
	_, isInput := errors.AsType[*horsewalk.InputError](err)
	switch {
	case !isInput || r.loneNumber == 0:
	case r.declared.line > 0:
		return message.Errorf("%v; line %d was taken for the number of queries, since as an x it is off the board",
			err, r.loneNumber)
	case r.queries > 0:
		return message.Errorf("%v; if line %d is the number of queries, it was misread as an x: "+
			"remove it, or put a whole query on the next line",
			err, r.loneNumber)
	}
	return err
}
