package api

import (
	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

// wordings is a text in each of the page's languages, by the value of lang.
type wordings map[string]string

// wordForPage shows an error or a note to the page's user, who has fields to fill in and knows of no flags.
func wordForPage(value any) wordings {
	w := wordings{}
	for _, language := range []string{parse.English, parse.Chinese} {
		printer := parse.Printer(language)
		printer.Reword = inFields
		w[language] = printer.Print(value)
	}
	return w
}

// inFields rewords flags, and the advice of a refused job. An input error needs nothing: the page shows it beside its field.
func inFields(value any) (message.Text, bool) {
	switch value := value.(type) {
	case message.Flag:
		return nameField(value), true
	case *horsewalk.LimitError:
		if value.Estimate != (horsewalk.Estimate{}) {
			return message.SourceOf(errTooMuchWork), true
		}
		if reason := message.SourceOf(value); !reason.IsEmpty() {
			return reason, true
		}
		return message.Verbatim(value.Reason), true
	}
	return message.Text{}, false
}

// fieldLabels are the labels in page/en.js.
var fieldLabels = map[string]message.Format{
	"board": "Size", "piece": "Piece", "moves": "Moves", "from": "Start", "to": "Target", "fen": "Position", "block": "Block", "hole": "Hole",
}

func nameField(flag message.Flag) message.Text {
	label, hasField := fieldLabels[flag.Name]
	switch {
	case !hasField: // it can be set in the page's address alone
		return message.Verbatim(flag.Name)
	case flag.Value == "":
		return message.New("“%v”", label)
	}
	return message.New("“%v” = %s", label, flag.Value)
}
