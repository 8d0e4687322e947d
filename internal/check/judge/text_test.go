package judge

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestProgramsOutputStaysText(t *testing.T) {
	output := "\x1b[2J\xff\u202e" + strings.Repeat("é", 1<<12)
	report := check(t, "to=7,7;steps=10", prints(output, nil))
	if got := text(t, report); strings.ContainsAny(got, "\x1b\u202e") || len(got) > 1000 {
		t.Errorf("report %q", got)
	}
	var line strings.Builder
	if err := report.WriteJSON(&line); err != nil || !json.Valid([]byte(line.String())) || !strings.Contains(line.String(), `"causes":[]`) {
		t.Errorf("JSON %s, error %v", &line, err)
	}
}
