package ask

import (
	"cmp"
	"context"
	"math"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
)

func (j *job) sequence(ctx context.Context) error {
	if err := cmp.Or(j.needTarget(), j.needSteps("0..20")); err != nil {
		return err
	}
	stride, n, err := j.numbering()
	if err != nil {
		return err
	}
	var line []byte
	if j.format == formatCSV {
		line = []byte(render.SequenceHeader) // it goes out with the first term, so a refusal writes nothing
	}
	for term, err := range j.Board.SequenceDecimal(ctx, j.Query, stride) {
		if err != nil {
			return err
		}
		switch j.format {
		case formatText:
			line = render.AppendTerm(line, n, ' ', term.Count)
		case formatCSV:
			line = render.AppendTerm(line, term.Steps, ',', term.Count)
		case formatJSON:
			line = render.AppendTermJSON(line, term)
		}
		if err := j.write(line); err != nil {
			return err
		}
		line, n = line[:0], n+1
	}
	return nil
}

// numbering returns the moves between terms, and the first n of the b-file.
func (j *job) numbering() (stride, offset int64, err error) {
	first, last, isRange := j.Query.Steps.Range()
	if !isRange {
		return 0, 0, parse.Errorf("steps", "a sequence has a term for each length, so %q will not do: "+
			"give a range, as in 0..20",
			j.Query.Steps)
	}
	if stride, err = j.flags.Int("stride", 1, 1, math.MaxInt64); err != nil {
		return 0, 0, err
	}
	if offset, err = j.flags.Int("offset", first/stride, math.MinInt64, math.MaxInt64); err != nil {
		return 0, 0, err
	}
	if offset > math.MaxInt64-(last-first)/stride {
		return 0, 0, parse.Errorf("offset",
			"from %d, the last n would pass 2^63-1: lower the offset, or shorten the range", offset)
	}
	if j.flags.Has("offset") && j.format != formatText {
		j.note("%v numbers the lines of a b-file, and changes nothing in %s, which gives the steps",
			flagNamed("offset"), j.format)
	}
	return stride, offset, nil
}
