package api

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestOnlyThePageHearsOfFields(t *testing.T) {
	const query = "to=9,8&steps=1"
	if got := refusal(t, NewRequest("/api/count", query, UsualLimits())); !strings.Contains(got.Error, "--board 10x9") || got.Wordings != nil {
		t.Errorf("the API says %v", got)
	}
	got := refusal(t, NewRequest("/page/scene", query+"&lang=zh", UsualLimits()))
	if !strings.Contains(got.Error, "“大小”= 10x9") || !strings.Contains(got.Wordings["en"], "“Size” = 10x9") {
		t.Errorf("the page is told %v", got)
	}
}

func TestPageErrorsAreTranslatedAndNameNoFlag(t *testing.T) {
	var manyMoves strings.Builder
	for i := range 257 {
		manyMoves.WriteString("1," + strconv.Itoa(i) + "+")
	}
	english := regexp.MustCompile(`(?i)\b(the|is|are|or|and|of|not|has|use|give|try)\b`)
	for _, query := range []string{
		"to=9,9", "to=9,8", "block=20,1", "to=a10", "board=5x5&to=a1", "to=哪", "to=1,x", "to=1,1+2,2", "to=any", "block=0,0", "fen=startpos&from=0,0",
		"board=大", "board=0x5", "board=1.5x5", "board=99x99", "board=5x5&fen=startpos", "piece=龙", "piece=king&moves=1,1",
		"moves=1", "moves=1,2+1,2", "moves=1,2e9", "moves=" + manyMoves.String(),
		"steps=十", "steps=1.5", "steps=1.000", "steps=-1", "steps=1,000", "steps=1&steps=2", "board=40x40&steps=1e6", "steps=1e30",
		"fen=9/9", "fen=9/9/9/9/9/9/9/9/9/8", "fen=9/9/9/9/9/9/9/9/9/8Z", "fen=position", "fen=startpos+x", "fen=startpos+w+h2e2",
		"fen=startpos+moves+h2", "fen=startpos+moves+h2e12", "fen=startpos+moves+e4e5", "fen=startpos&from=any",
		"walk=random&steps=9", "walk=shortest&board=2x2", "walk=random&seed=-1", "walk=random&seed=1e30", "view=树",
	} {
		got := refusal(t, NewRequest("/page/scene", query, UsualLimits())).Wordings
		if strings.Contains(got["en"]+got["zh"], "--") || english.MatchString(got["zh"]) {
			t.Errorf("%.40s: %v", query, got)
		}
	}
}
