package parse

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk"
)

func fenForms() []string {
	return []string{
		openingFEN, openingFEN + " w - - 0 1", openingFEN + " r", openingFEN + " B", openingFEN + "[]_w_-_-_0_1", openingFEN + " [] w",
		"startpos", "position startpos", "position fen " + openingFEN + " w - - 0 1 moves", "  position " + openingFEN + "\n",
		"startpos moves b0c2 C2-B0", "startpos_moves_b0c2_c2b0",
		`[FEN "` + openingFEN + ` w - - 0 1"]`, "[FEN " + openingFEN + "[] w]", `"` + openingFEN + ` w"`, "'" + openingFEN + "'", "“" + openingFEN + "”",
		"FEN " + openingFEN, "fen:" + openingFEN, `FEN： "` + openingFEN + `"`, strings.ReplaceAll(openingFEN, "/", " / ") + " w",
		`position fen "` + openingFEN + `" moves b0c2 c2b0`,
	}
}

func TestFENForms(t *testing.T) {
	want, _ := FEN(openingFEN)
	if len(want) != 32 || want[pt(0, 0)] != 'R' || want[pt(1, 7)] != 'c' || want[pt(4, 9)] != 'k' {
		t.Fatalf("the opening is %v", want)
	}
	for _, text := range fenForms() {
		if got, err := FEN(text); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestFENLettersAndMoves(t *testing.T) {
	position, err := FEN("hemsg4/9/9/9/9/9/9/9/9/N2GMSE1H w moves a0a9")
	if want := []horsewalk.Point{pt(0, 9), pt(8, 0)}; err != nil || !slices.Equal(position.Horses(), want) || position[pt(0, 9)] != 'N' || len(position) != 10 {
		t.Errorf("got %v, %v", position, err)
	}
}

func TestFENRefusals(t *testing.T) {
	for text, cause := range map[string]string{
		"position fen": "holds no position",
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w":                 "has 8",
		strings.Replace(openingFEN, "1c5c1", "1c4c1", 1):                `rank 7 (part 3 of the FEN), "1c4c1": it covers 8 points`,
		strings.Replace(openingFEN, "RNBAK", "RNBAQ", 1):                `rank 0 (part 10 of the FEN), "RNBAQABNR": "Q" is no piece`,
		openingFEN + "[P] w":                                            `"[" is no piece`,
		openingFEN + " x":                                               "side to move",
		openingFEN + " w - - 0 1 h2e2":                                  "would not be played",
		openingFEN + " w move h2e2":                                     "would not be played",
		openingFEN + " w a1a5,e9e8":                                     `"a1a5" would not be played`,
		openingFEN + " w 1.H2-E2;H9-G7":                                 "would not be played",
		openingFEN + " w moves:b2xb9":                                   "would not be played",
		openingFEN + " w h2 e2":                                         "would not be played",
		`[FEN "` + openingFEN + ` w"] 1. h2e2`:                          "would not be played",
		openingFEN + " w - - 0 1" + openingFEN + " w":                   "a second position",
		openingFEN + " w " + strings.ReplaceAll(openingFEN, "/", " / "): "a second position",
		"startpos position startpos":                                    "a second position",
		"startpos moves h3e3":                                           "empty point h3; ranks run from 0",
		"startpos moves h2e2 h10g8":                                     `move 2, "h10g8", cannot be played`,
		"startpos moves 炮二平五":                                           "as in h2e2",
	} {
		_, err := FEN(text)
		wantError(t, text, err, cause)
	}
}
