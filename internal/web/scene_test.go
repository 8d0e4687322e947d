package web

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func (s testServer) scene(t *testing.T, query string) (got scene) {
	t.Helper()
	reply := s.get(t, "/page/scene?"+query)
	if err := json.Unmarshal([]byte(reply.body), &got); err != nil || got.Width == 0 || strings.Contains(reply.body, "null") {
		t.Fatalf("%s: got %s, %v", query, reply.body, err)
	}
	return got
}

func TestSceneOfASmallBoard(t *testing.T) {
	got := startServer(t, usualLimits()).scene(t, "board=3x3&to=1,2&steps=1e1&block=0,1&hole=1,0&hole=0,1")
	got.Moves = nil
	want := scene{
		Width: 3, Height: 3, Steps: 10, From: pair{0, 0}, To: pair{1, 2},
		Sources: []pair{{2, 0}}, Blocks: []pair{{0, 1}}, Holes: []pair{{1, 0}}, Pieces: []placedPiece{},
		Hobbled: []hobbledMove{{From: pair{0, 0}, Leg: pair{0, 1}, To: pair{1, 2}}},
		Untried: map[int][]pair{2: {{0, 0}, {0, 2}, {1, 1}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSceneFillsInWhatIsMissing(t *testing.T) {
	s := startServer(t, usualLimits())
	for query, want := range map[string][2]pair{
		"":                           {{0, 0}, {7, 7}},
		"board=5x20":                 {{0, 0}, {4, 7}},
		"fen=startpos":               {{1, 0}, {7, 7}},
		"fen=startpos&from=h9":       {{7, 9}, {7, 7}},
		"fen=n8/9/9/9/9/9/9/9/9/8N":  {{8, 0}, {7, 7}},
		"fen=n8/9/9/9/9/9/9/9/9/9":   {{0, 9}, {7, 7}},
		"fen=4k4/9/9/9/9/9/9/9/9/R8": {{1, 0}, {7, 7}},
	} {
		if got := s.scene(t, query); got.From != want[0] || got.To != want[1] || got.Steps != 10 {
			t.Errorf("%s: got %v to %v in %d, want %v", query, got.From, got.To, got.Steps, want)
		}
	}
}

func TestSceneOfAPosition(t *testing.T) {
	got := startServer(t, usualLimits()).scene(t, "fen=startpos_moves_h2e2&block=4,4")
	if len(got.Pieces) != 32 || !slices.Equal(got.Blocks, []pair{{4, 4}}) {
		t.Errorf("got %d pieces and the blocks %v", len(got.Pieces), got.Blocks)
	}
	if !slices.Contains(got.Pieces, placedPiece{pair{4, 2}, "C"}) {
		t.Error("the cannon has not moved")
	}
	if !slices.Contains(got.Hobbled, hobbledMove{pair{1, 0}, pair{2, 0}, pair{3, 1}}) {
		t.Error("the elephant does not hobble the horse")
	}
}

func TestSceneRefusesWhatThePageCannotDraw(t *testing.T) {
	s := startServer(t, usualLimits())
	for _, query := range []string{"board=41x3", "board=unbounded", "board=9999x9999", "from=any", "to=1,1&to=2,2", "steps=0..4", "steps=1e18", "fen=9/9"} {
		got := s.get(t, "/page/scene?"+query)
		got.mustRefuse(t, http.StatusOK, "")
		if name, _, _ := strings.Cut(query, "="); got.refusal().Parameter != name {
			t.Errorf("%s: got %s", query, got.body)
		}
	}
}
