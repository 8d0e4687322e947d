package browsertest

// What is refused is kept, so that it can be mended, and takes nothing else with it.

import (
	"regexp"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestRefusedTextIsAppliedOnceItsCauseIsMended(t *testing.T) {
	for _, c := range []struct {
		name, query, field, text string
		mend                     func(tab)
		want                     string
	}{
		{"a start on a block", "?block=3,3", "from", "3,3",
			func(p tab) { p.place("block", "3,3") }, "7 7 10 --from 3,3"},
		{"a target off the board", "?to=4,9", "to", "9,8",
			func(p tab) { p.enter("#size", "10x9") }, "9 8 10 --board 10x9"},
		{"a k too large for the board", "?moves=0,1+0,-1&board=1x40", "steps", "1e6",
			func(p tab) { p.enter("#size", "1x2") }, `0 1 1000000 --board 1x2 --moves "0,-1 0,1"`},
		{"a board too large for k", "?board=1x1&steps=1e6", "size", "40x40",
			func(p tab) { p.enter("#steps", "4") }, "0 0 4 --board 40x40"},
		{"a position too large for k", "?board=1x1&steps=1e6", "fen", "9/9/9/9/9/9/9/9/9/N8",
			func(p tab) { p.enter("#steps", "4") }, "0 0 4 --fen 9/9/9/9/9/9/9/9/9/N8 --from 0,0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := open(t, c.query)
			before := p.text("#command")
			p.enter("#"+c.field, c.text)
			p.want("#command", before)
			c.mend(p)
			p.want("#command", "horsewalk "+c.want)
			p.wantNoError()
			p.back()
			p.want("#command", before)
		})
	}
}

func TestRefusedTextKeepsATrueError(t *testing.T) {
	p := open(t, "?to=12,3")
	p.wantPart("#to-error", "9x10")
	p.enter("#size", "11x11")
	p.wantPart("#to-error", "11x11")
	p.enter("#size", "13x13")
	p.want("#command", "horsewalk 12 3 10 --board 13x13")
}

func TestRefusedEditAnnouncesNothing(t *testing.T) {
	p := open(t, "?board=1x40&moves=0,0&to=0,39&steps=1e6")
	p.enter("#fen", "9/9/9/9/9/9/9/9/9/N8")
	p.wantPart("#fen-error", "try k = ")
	p.want("#toast", "")
	p.enter("#steps", "4")
	p.wantPart("#toast", "moved to (0,9)")
}

func TestEnterSendsARefusedTextAgain(t *testing.T) {
	if fromDisk() {
		t.Skip("the file has no server to be busy")
	}
	p := open(t, "")
	p.eval(`(() => {
		const fetchNow = fetch;
		window.fetch = async () => {
			window.fetch = fetchNow;
			return Response.json({ error: "busy" });
		};
	})()`)
	p.enter("#steps", "12")
	p.want("#steps-error", "busy")
	p.press(kb.Enter)
	p.want("#command", "horsewalk 7 7 12")
	p.wantNoError()
}

func TestPositionMovesATargetThatIsOffItsBoard(t *testing.T) {
	p := open(t, "?board=19x19&to=12,12")
	p.enter("#fen", "startpos")
	p.wantNoError()
	p.want("#command", "horsewalk 8 8 10 --fen startpos --from 1,0") // a chariot stands on the corner
	p.wantPart("#toast", "moved to (8,8)")
	p.click("#language")
	p.back()
	p.enter("#size", "10x10")
	p.wantPart("#toast", "已移到 (9,9)")
}

func TestLinkLosesOnlyWhatIsRefused(t *testing.T) {
	for query, want := range map[string]struct{ command, place, leftOut string }{
		"?to=4,4&steps=6&hole=0,0&hole=2,2":           {"4 4 6 --hole 2,2", "#board-error", "hole=0,0"},
		"?from=3,3&block=3,3&block=1,1":               {"7 7 10 --from 3,3 --block 1,1", "#board-error", "block=3,3"},
		"?block=1,1&block=20,1&block=2,2":             {"7 7 10 --block 1,1 --block 2,2", "#board-error", "block=20,1"},
		"?block=x&block=1,1&hole=9,99&hole=2,2":       {"7 7 10 --block 1,1 --hole 2,2", "#board-error", "block=x"},
		"?steps=8&walk=random&seed=-1&view=前":         {"walks --to 7,7 --steps 8 --sample 1 --seed 0", "#walk-error", "seed=-1"},
		"?view=calls&steps=8&remember=maybe&call=1":   {"7 7 8", "#view-error", "remember=maybe"},
		"?view=calls&steps=700&call=" + deepCall(600): {"7 7 700", "#view-error", "call=1.6.1.6"},
	} {
		p := open(t, query)
		p.want("#command", "horsewalk "+want.command)
		p.wantPart(want.place, "The link’s "+want.leftOut)
		p.click("#language")
		p.wantPart(want.place, "已略去链接中的 "+want.leftOut)
	}
}

func TestAdvisedKFinishesInBothViews(t *testing.T) {
	advice := regexp.MustCompile(`try k = (\d+) or less`)
	for _, query := range []string{"?view=calls", "?view=calls&board=40x40&piece=king"} {
		p := open(t, query)
		p.enter("#steps", "1e6")
		stated := p.text("#steps-error")
		p.enter("#steps", "1e9")
		p.want("#steps-error", stated)
		k := advice.FindStringSubmatch(stated)
		if k == nil {
			t.Fatalf("%s: the error is %q", query, stated)
		}
		p.enter("#steps", k[1])
		p.wantPart(row(""), "f(7,7,"+k[1]+")")
		p.click("label:has(#view-table)")
		p.want("#count", p.shell(p.text("#command")))
		p.wantNoError()
	}
}

func TestShortestWalkNeedsNoK(t *testing.T) {
	p := open(t, "")
	p.enter("#steps", "1.5")
	p.click("#walk-random")
	p.want("#route", "")
	p.wantPart("#toast", "No walk was drawn")
	p.click("#walk-shortest")
	p.wantPart("#walk-progress", "/ 6")
	p.click("#walk-close")

	p.hold()
	p.typeOver("#steps", "x")
	p.click("#walk-shortest") // before the k has been refused
	p.release()
	p.wantPart("#route", "7,7")
}
