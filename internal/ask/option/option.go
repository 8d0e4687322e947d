// Package option is the one table of flags. The command's parser, help and completion and the server's parameters
// all come from it, so a new flag is a row in table.go, its translation, and the code that reads its value.
package option

import (
	"strings"

	"github.com/horsewalk/horsewalk/internal/message"
)

// Flag is a row of the table. A flag that differs from one command to another has a row for each form.
type Flag struct {
	Name, Short string // without dashes
	Kind        Kind
	Value       string // the word that stands for the value in the help
	Commands    string // their names, each with a space after it
	Help        message.Format
	Choices     []string // what the shell offers; for --format and --method these are all the values, the default first
}

// Kind says what a flag's value is. Values are kept as they were typed, and package parse reads them.
type Kind int

// The kinds of flag.
const (
	Single   Kind = iota // one value
	Number               // one value that is a number of any size, or a range of them
	Path                 // the name of a file or a folder
	Repeated             // a value each time that it is given
	Switch               // no value
)

// The commands, and sets of them. The name horsewalk stands for no command at all, which counts, and so has the
// flags of count.
const (
	count, table, sequence, recurrence = "count horsewalk ", "table ", "sequence ", "recurrence "
	distance, walks, check, serve      = "distance ", "walks ", "check ", "serve "
	completion, root                   = "completion ", "horsewalk "

	counting  = count + table + sequence
	questions = counting + recurrence + distance + walks
	problems  = questions + check
	every     = problems + serve + completion + "help "
)

// Of returns the flags of a command, in the order of its help.
func Of(command string) (rows []Flag) {
	for _, f := range flags {
		if strings.Contains(f.Commands, command+" ") {
			rows = append(rows, f)
		}
	}
	return rows
}

// Choices returns the choices of a command's flag.
func Choices(command, name string) []string {
	for _, f := range Of(command) {
		if f.Name == name {
			return f.Choices
		}
	}
	return nil
}

// KindOf returns the kind of the flag that has that name or short name, in whichever command.
func KindOf(name string) (kind Kind, found bool) {
	for _, f := range flags {
		if name != "" && (f.Name == name || f.Short == name) {
			return f.Kind, true
		}
	}
	return 0, false
}
