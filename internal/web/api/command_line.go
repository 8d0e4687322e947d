package api

import (
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/shell"
)

// commandLine returns the command that prints the scene's count, or its walk if it has one.
//
// The page cannot know into which shell it will be pasted, and no quotes keep every character safe in all of them.
// So the values are written afresh from what was read, and not as they were typed.
func (s *scene) commandLine(p *problem, walk walkChoice) string {
	words := []string{"horsewalk"}
	add := func(flag, value string) { words = append(words, "--"+flag, value) }
	if walk.steps == "" {
		words = append(words, strconv.Itoa(p.to.X), strconv.Itoa(p.to.Y), strconv.FormatInt(p.steps, 10))
	} else {
		words = append(words, "walks")
		add("to", p.to.String())
		add("steps", walk.steps)
		add("sample", "1")
		add("seed", walk.seed)
	}

	if p.Pieces != nil {
		add("fen", p.positionText())
	} else if s.Width != xiangqiFiles || s.Height != xiangqiRanks {
		add("board", strconv.Itoa(s.Width)+"x"+strconv.Itoa(s.Height))
	}
	if s.Piece == customPiece {
		moves := make([]string, len(p.moves))
		for i, move := range p.moves {
			moves[i] = move.String()
		}
		add("moves", strings.Join(moves, " "))
	} else if s.Piece != "horse" {
		add("piece", s.Piece)
	}
	if p.Pieces != nil || p.from != (horsewalk.Point{}) {
		add("from", p.from.String())
	}
	for _, block := range s.Blocks {
		add("block", horsewalk.Pt(block[0], block[1]).String())
	}
	for _, hole := range s.Holes {
		add("hole", horsewalk.Pt(hole[0], hole[1]).String())
	}
	return shell.Join(words)
}

// positionText returns the FEN as it was typed, which may be as short as startpos, unless a shell would change it.
func (p *problem) positionText() string {
	typed := p.flags["fen"][0]
	if shell.SurvivesDoubleQuotes(typed) {
		return typed
	}
	return writeFEN(p.Pieces)
}

// writeFEN writes a position's ranks from Black's side down. A digit stands for so many empty points.
func writeFEN(pieces parse.Position) string {
	var ranks []string
	for y := xiangqiRanks - 1; y >= 0; y-- {
		var rank []rune
		for x := range xiangqiFiles {
			letter, occupied := pieces[horsewalk.Pt(x, y)]
			_, followsPiece := pieces[horsewalk.Pt(x-1, y)]
			switch {
			case occupied:
				rank = append(rank, letter)
			case x == 0 || followsPiece:
				rank = append(rank, '1')
			default:
				rank[len(rank)-1]++
			}
		}
		ranks = append(ranks, string(rank))
	}
	return strings.Join(ranks, "/")
}
