package queryfile

import (
	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	maxOccupiedTargets = 1000 // that get a warning, each the first time that it is asked for
	maxWarningsOfAKind = 10   // warnings of one kind about how lines were read; a long file may have a cause on every line
)

func (l *lines) warn(line int64, text message.Text) {
	l.warnings = append(l.warnings, message.New("line %d: %v", line, text))
}

// warnOfMisreading warns that a line may not mean what it was taken for.
func (l *lines) warnOfMisreading(line int64, format message.Format, args ...any) {
	switch given := l.warningCounts[format] + 1; {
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
	l.warnOfMisreading(line, "%s is read as two cells: if it is one number, write it with no comma or space", parse.Quote(number))
}

func (l *lines) warnOfRounding(line int64, number string) {
	if note, rounded := parse.RoundingNote(number); rounded {
		l.warn(line, note)
	}
}

// needsWarning reports whether a target on the board is occupied, and that has not been said yet.
func (l *lines) needsWarning(target horsewalk.Point) bool {
	return l.problem.HasObstacles && len(l.occupiedTargets) < maxOccupiedTargets && !l.problem.Board.IsFree(target) && !l.occupiedTargets[target]
}
