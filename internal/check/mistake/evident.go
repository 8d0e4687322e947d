package mistake

// The mistakes in this file have no model. They are seen in a program's times, or in the text that it reads or writes.

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/problem"
	"github.com/horsewalk/horsewalk/internal/message"
)

// Exponential returns the mistake of trying every walk.
func Exponential() *Mistake {
	return &Mistake{
		Cause: ExponentialTime,
		Does: message.New("takes several times longer with each extra move, as plain recursion does: " +
			"it works out the same result again and again"),
		Fix: message.New("Store each result in a table, and look it up before you compute it; mark an empty entry " +
			"with -1, since 0 is an answer. Or fill the table one move at a time, from the start."),
	}
}

// Labels returns the mistake of printing text round the answer.
func Labels() *Mistake {
	return &Mistake{
		Cause: ExtraOutput,
		Does:  message.New("prints more than the number, such as a prompt or a label"),
		Fix: message.New("Print the answer alone, since a judge compares all the output. " +
			"Other text can go to standard error."),
	}
}

// OtherFormat returns the mistake of expecting the input in another form, which a phrase describes.
func OtherFormat(p *problem.Problem, form message.Text) *Mistake {
	return &Mistake{
		Cause: InputFormat,
		Does:  message.New("expects its input %v", form),
		Fix: message.New("The input is one line, %s, with spaces between the numbers and nothing before them. "+
			"In Python, read it with map(int, input().split()); in C, with one %%d for each number and no commas.",
			strings.Join(p.Names(), " ")),
	}
}
