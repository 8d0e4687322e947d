package browsertest

// The user's place in the call tree is kept for as long as the problem is.

import (
	"strings"
	"testing"
)

func TestPlaceOutlastsTheTableAndAWalk(t *testing.T) {
	for _, place := range []string{"&open=0&open=1&call=5.3", "&call=5.3.1&line=begin&open=5.3.1"} {
		p := open(t, "?view=calls"+place)
		before := p.text("#calls-view")
		p.click("label:has(#view-table)")
		p.click("#walk-shortest")
		p.click("#walk-close")
		p.click("label:has(#view-calls)")
		p.want("#calls-view", before)
		p.wantInSight(chosenRow + " .call")

		p.click("#steps-next")
		p.wantPart(chosenRow, "f(7,7,11) = 0")
	}
}

func TestRunGoesOnWhenTheMemoIsSwitched(t *testing.T) {
	// The call at 1.6 repeats the one at 0.7.
	for place, want := range map[string]string{
		"call=0.7&line=begin&open=0.7":            "f(7,7,8) total = 0",
		"call=1.6&line=begin&open=1.6":            "f(7,7,8) return memo[x, y, k]",
		"call=1.6.0&line=call":                    "f(7,7,8) return memo[x, y, k]",
		"remember=1&call=1.6&line=recall":         "f(7,7,8) total += f(x-dx, y-dy, k-1)",
		"remember=1&call=0.7&line=store&open=0.7": "f(7,7,8) return total",
	} {
		p := open(t, "?view=calls&"+place)
		p.click("#remember")
		if got := p.text(chosenRow+" .call") + " " + strings.TrimSpace(p.text("#code [aria-current]")); got != want {
			t.Errorf("from %s the run is at %s, want %s", place, got, want)
		}
		p.wantTrue(`new URLSearchParams(location.search).has("line") && ` + element("#tree .ahead"))
	}
}

func TestRunGoesOnWhenAnotherCallIsOpened(t *testing.T) {
	p := open(t, "?view=calls&call=1&line=call")
	narration := p.text("#narration")
	p.click(row("0") + " .twisty")
	p.wantPart(row("0.7"), "f(7,7,8)")
	p.want("#narration", narration)
	p.click(row("0.7"))
	p.wantTrue("!" + element("#tree .ahead"))
}
