package problem

import "math/big"

// Case is an input with its right answer.
type Case struct {
	Input  Input
	Want   *big.Int
	Size   int64 // as Problem.Size gives it
	NoMove bool  // it asks about walks of no move at all

	problem *Problem
}

// NewCase returns the case that has an input and a right answer.
func (p *Problem) NewCase(in Input, want *big.Int) Case {
	return Case{Input: in, Want: want, Size: p.Size(in), NoMove: p.Bind(in).Steps == 0, problem: p}
}

// Line returns the input as a program reads it, without the end of the line.
func (c Case) Line() string { return c.problem.Line(c.Input) }

// Expected returns the right answer in decimal.
func (c Case) Expected() string { return c.problem.Format(c.Want) }

// Accepts reports whether an output, with no space round it, is right.
func (c Case) Accepts(output string) bool { return c.problem.Accepts(output, c.Expected()) }

// HasWalk reports whether the right answer is other than 0.
func (c Case) HasWalk() bool { return c.Want.Sign() != 0 }

// SampleCase returns a sample of a problem of the family, with its published answer.
func (p *Problem) SampleCase(sample Sample) Case {
	if p.IsReal() {
		return p.NewCase(sample.Input, ParseChance(sample.Answer))
	}
	want, _ := new(big.Int).SetString(sample.Answer, 10)
	return p.NewCase(sample.Input, want)
}
