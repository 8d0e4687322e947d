package run

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Form is a way of writing out the numbers of an input.
type Form struct {
	Phrase message.Format // completes "The program expects its input ..."
	prefix string
	gap    string // after each number but the last two
	last   string // before the last number
}

// Plain is the form that the problems prescribe.
var Plain = Form{gap: " ", last: " "}

// OtherForms lists the forms that programs often expect instead.
func OtherForms() []Form {
	return []Form{
		{Phrase: "with commas between the numbers", gap: ",", last: ","},
		{Phrase: "with each number on a line of its own", gap: "\n", last: "\n"},
		{Phrase: "with the last number on a line of its own", gap: " ", last: "\n"},
		{Phrase: "to begin with a line that gives the number of cases", prefix: "1\n", gap: " ", last: " "},
	}
}

// Write returns the text that a program reads for some numbers.
func (f Form) Write(numbers []string) string {
	end := len(numbers) - 1
	if end == 0 {
		return f.prefix + numbers[0] + "\n"
	}
	return f.prefix + strings.Join(numbers[:end], f.gap) + f.last + numbers[end] + "\n"
}
