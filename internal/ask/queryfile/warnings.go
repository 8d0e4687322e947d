package queryfile

import (
	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	// An occupied target gets a warning the first time that it is asked for, but only so many targets do.
	maxOccupiedTargets = 1000
	// A long file may be open to the same misreading on every line, and only so many get a warning.
	maxWarningsOfAKind = 10
)

func (l *lines) warn(line int64, text message.Text) {
	l.warnings = append(l.warnings, message.New("line %d: %v", line, text))
}

// warnOfMisreading warns that a line may not mean what it was taken for.
func (l *lines) warnOfMisreading(line int64, format message.Format, args ...any) {
	given := l.warningCounts[format] + 1
	switch {
	case given < maxWarningsOfAKind:
		l.warn(line, message.New(format, args...))
	case given == maxWarningsOfAKind:
		l.warn(line, message.New("%v; later lines like it get no warning", message.New(format, args...)))
	default:
		return
	}
	l.warningCounts[format]++
}

func (l *lines) warnOfSplitNumber(line int64, number string) {
	l.warnOfMisreading(line, "%s is read as two cells: if it is one number, write it with no comma or space",
		parse.Quote(number))
}

func (l *lines) warnOfRounding(line int64, number string) {
	note, rounded := parse.RoundingNote(number)
	if rounded {
		l.warn(line, note)
	}
}

// needsWarning reports whether a target on the board is occupied, and that has not been said yet.
func (l *lines) needsWarning(target horsewalk.Point) bool {
	if !l.problem.HasObstacles || len(l.occupiedTargets) >= maxOccupiedTargets {
		return false
	}
	return !l.problem.Board.IsFree(target) && !l.occupiedTargets[target]
}
