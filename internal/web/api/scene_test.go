package api

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func sceneOf(t *testing.T, query string) scene {
	t.Helper()
	return answer[scene](t, "/page/scene", query)
}

func TestSceneOfASmallBoard(t *testing.T) {
	got := sceneOf(t, "board=2x3&to=1,2&steps=1e0&block=0,1&hole=1,0&hole=0,1")
	got.Moves = nil
	want := scene{
		Width: 2, Height: 3, Piece: "horse", Blocks: []pair{{0, 1}}, Holes: []pair{{1, 0}}, Pieces: []placedPiece{},
		Hobbled: []hobbledMove{{From: pair{0, 0}, Leg: pair{0, 1}, To: pair{1, 2}}},
		Answer: cell{
			Point: pair{1, 2}, Steps: 1, Sources: []pair{},
			Layer:  [][2]string{{"0,0", "0"}, {"0,2", "0"}, {"1,1", "0"}, {"1,2", "0"}},
			Before: [][2]string{{"0,0", "1"}, {"0,2", "0"}, {"1,1", "0"}, {"1,2", "0"}},
		},
		Notes: []wordings{}, Distance: -1, Walk: []pair{},
		Command: "horsewalk 1 2 1 --board 2x3 --block 0,1 --hole 1,0",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSceneFillsInWhatIsMissing(t *testing.T) {
	for query, want := range map[string][2]pair{
		"":                           {{0, 0}, {7, 7}},
		"board=5x20":                 {{0, 0}, {4, 7}},
		"fen=startpos":               {{1, 0}, {7, 7}},
		"fen=startpos&from=h9":       {{7, 9}, {7, 7}},
		"fen=n8/9/9/9/9/9/9/9/9/8N":  {{8, 0}, {7, 7}},
		"fen=n8/9/9/9/9/9/9/9/9/9":   {{0, 9}, {7, 7}},
		"fen=4k4/9/9/9/9/9/9/9/9/R8": {{1, 0}, {7, 7}},
	} {
		if got := sceneOf(t, query); got.From != want[0] || got.Answer.Point != want[1] || got.Answer.Steps != 10 {
			t.Errorf("%s: got %v to %v in %d, want %v", query, got.From, got.Answer.Point, got.Answer.Steps, want)
		}
	}
}

func TestSceneNamesThePiece(t *testing.T) {
	for query, want := range map[string]string{"": "horse", "board=chess": "knight", "piece=1,2": "knight", "piece=King": "king", "piece=2,5": "custom"} {
		if got := sceneOf(t, query).Piece; got != want {
			t.Errorf("%s: got %s, want %s", query, got, want)
		}
	}
}

func TestSceneOfAPosition(t *testing.T) {
	got := sceneOf(t, "fen=startpos_moves_h2e2&block=4,4")
	if len(got.Pieces) != 32 || !slices.Equal(got.Blocks, []pair{{4, 4}}) {
		t.Errorf("got %d pieces and the blocks %v", len(got.Pieces), got.Blocks)
	}
	if !slices.Contains(got.Pieces, placedPiece{pair{4, 2}, "C"}) {
		t.Error("the cannon has not moved")
	}
	if !slices.Contains(got.Hobbled, hobbledMove{pair{1, 0}, pair{2, 0}, pair{3, 1}}) {
		t.Error("the elephant does not hobble the horse")
	}
	if notes := sceneOf(t, "fen=N3K4/9/9/9/9/9/9/9/9/3k5").Notes; len(notes) != 1 || !strings.Contains(notes[0]["en"], "upside down") {
		t.Errorf("got the notes %v", notes)
	}
}

func TestSceneDrawsTheWalkThatTheCommandDoes(t *testing.T) {
	for page, command := range map[string]string{
		"walk=random&seed=5&view=calls&call=1": "steps=10&seed=5",
		"walk=random":                          "steps=10&seed=0",
		"walk=shortest&seed=9":                 "steps=shortest&seed=9",
	} {
		want := answer[struct{ Walk []pair }](t, "/api/walks", "to=7,7&sample=1&"+command).Walk
		if got := sceneOf(t, page).Walk; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", page, got, want)
		}
	}
}

func TestPageRefusesWhatItCannotDraw(t *testing.T) {
	for _, query := range []string{
		"board=41x3", "board=unbounded", "board=9999x9999", "board=1e9x1e9", "board=2^16x2^16", "board=2^32x2^32", "board=1x1e99",
		"from=any", "to=1,1&to=2,2", "steps=0..4", "steps=1e18", "fen=9/9",
	} {
		for _, path := range []string{"/page/scene", "/page/cost"} {
			got := refusal(t, NewRequest(path, query, UsualLimits()))
			if name, _, _ := strings.Cut(query, "="); got.Parameter != name {
				t.Errorf("%s?%s: got %v", path, query, got)
			}
		}
	}
}

func TestRefusalNamesOnlyTheObstaclesAtFault(t *testing.T) {
	for query, want := range map[string]string{
		"hole=0,0&hole=1,1":                         "hole: 0,0",
		"from=3,3&block=3,3&block=4,4":              "block: 3,3",
		"fen=startpos&block=4,4&block=b0":           "block: b0",
		"block=1,1&block=20,1&block=2,2&block=x":    "block: 20,1 x",
		"block=1,1&hole=2,2&hole=2,10":              "hole: 2,10",
		"block=1,1&block=20,1&to=9,9":               "to: ",
		"block=1,1&block=20,1&fen=startpos&from=a0": "from: ",
	} {
		refused := refusal(t, NewRequest("/page/scene", query, UsualLimits()))
		if got := refused.Parameter + ": " + strings.Join(refused.Values, " "); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}
