package problem

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// ReadInput reads an input that a user typed, and holds it to the published limits. A word may hold several numbers
// with spaces between them, as when a line of input is pasted in quotes.
func (p *Problem) ReadInput(words []string) (Input, error) {
	var in Input
	typed := strings.Join(words, " ")
	fields := strings.Fields(parse.Fold(typed))
	if len(fields) != len(p.Params) {
		return in, parse.Errorf("", "%s is no input to %s, which takes %s: write it as in %s",
			parse.Quote(typed), p.Name, strings.Join(p.Names(), " "), p.Line(p.Samples[0].Input))
	}
	for i, param := range p.Params {
		value, err := parse.Number(strings.TrimSuffix(fields[i], ","))
		if err != nil {
			return in, parse.Errorf("", "%s: %v", param.Name, err)
		}
		if !value.IsInt64() || value.Int64() < param.Min || value.Int64() > param.Max {
			return in, parse.Errorf("", "in %s, %s runs from %d to %d, so it cannot be %s",
				p.Name, param.Name, param.Min, param.Max, parse.Quote(fields[i]))
		}
		in[i] = value.Int64()
	}
	if !p.Allows(in) {
		return in, parse.Errorf("", "%s is no input to %s, where %v", parse.Quote(typed), p.Name, p.Rule)
	}
	return in, nil
}
