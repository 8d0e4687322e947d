package browsertest

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTheClassicCount(t *testing.T) {
	p := open(t, "?to=1,2&steps=1")
	p.want("#count", "1")
	p.place("to", "7,7")
	p.enter("#steps", "10")
	p.want("#count", "515813")
	p.wantPart("#picture", "515813")
	p.want("#command", "horsewalk 7 7 10")
	p.wantTrue(`document.querySelectorAll("#picture .arrow").length === 6`)
	p.wantSum()
}

// wantSum checks that the terms which are written out add up to the count.
func (p tab) wantSum() {
	p.Helper()
	sum := new(big.Int)
	for term := range strings.SplitSeq(p.eval(`[...document.querySelectorAll(".term:not(.total) b")].map((b) => b.textContent)`), ",") {
		n, ok := new(big.Int).SetString(term, 10)
		if !ok {
			p.Fatalf("%q is not a term", term)
		}
		sum.Add(sum, n)
	}
	p.want("#count", sum.String())
}

func TestLargeCountsAreExact(t *testing.T) {
	p := open(t, "")
	p.enter("#steps", "2e3")
	p.want("#count", p.shell("horsewalk 7 7 2000"))
	p.wantSum()

	calls, _ := new(big.Int).SetString(p.shell("horsewalk --to any --steps 0..1999"), 10)
	p.want("#calls", calls.Lsh(calls, 3).Add(calls, big.NewInt(1)).String())
}

func TestBlocksAndHoles(t *testing.T) {
	p := open(t, "")
	for _, tool := range []string{"block", "hole"} {
		p.place(tool, "6,6")
		p.want("#count", p.shell(fmt.Sprintf("horsewalk 7 7 10 --%s 6,6", tool)))
		if p.text("#count") == "515813" {
			t.Errorf("a %s changed nothing", tool)
		}
		p.wantSum()
		hobbled := map[string]int{"block": 2}[tool]
		p.wantTrue(fmt.Sprintf(`%s.children.length === %d && document.querySelectorAll(".term.hobbled").length === %[2]d`, element("#hobbled"), hobbled))
	}
	p.place("hole", "6,6")
	p.want("#count", "515813")
}

func TestQuickClicksAreAllKept(t *testing.T) {
	p := open(t, "")
	p.click("#tools label:has([value=block])")
	p.eval(`["3,3", "4,4", "5,5"].forEach((point) => document.querySelector('[data-point="' + point + '"]').click())`)
	p.do()
	p.want("#command", "horsewalk 7 7 10 --block 3,3 --block 4,4 --block 5,5")
}

func TestPosition(t *testing.T) {
	p := open(t, "")
	p.enter("#fen", "startpos moves h2e2")
	p.place("to", "4,7")
	p.want("#count", p.shell(`horsewalk 4 7 10 --fen "startpos moves h2e2" --from b0`))
	p.wantPart("#picture", "帥")

	p.place("block", "2,0") // takes up the elephant
	p.want("#count", p.shell("horsewalk 4 7 10 --fen rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RN1AKABNR --from b0"))
	p.want("#count", p.shell(p.text("#command")))
}

func TestPastedPositionAppliesAtOnce(t *testing.T) {
	p := open(t, "?board=10x9&block=4,4")
	p.eval(`Object.assign(` + element("#fen") + `, { value: "4k4/9/9/9/9/9/9/9/4P4/3NK4 w" }).dispatchEvent(new Event("paste"))`)
	p.await(element("#from") + `.value === "3,0"`)
	p.want("#command", `horsewalk 7 7 10 --fen "4k4/9/9/9/9/9/9/9/4P4/3NK4 w" --from 3,0`)
}

func TestSizeAndPiece(t *testing.T) {
	p := open(t, "?block=8,8&block=1,1")
	p.enter("#size", "6x5")
	p.eval(element("#piece") + ".focus()")
	p.press(kb.ArrowDown + kb.ArrowDown)
	p.want("#command", "horsewalk 5 4 10 --board 6x5 --piece king --block 1,1")
	p.want("#count", p.shell(p.text("#command")))
	p.wantSum()

	p.press(kb.End)
	p.enter("#moves", "-1,0 1,0 0,1 0,0")
	p.want("#count", p.shell(`horsewalk 5 4 10 --board 6x5 --block 1,1 --moves "-1,0 1,0 0,1 0,0"`))
	p.want("#count", p.shell(p.text("#command")))
}

func TestRecursionAgainstTable(t *testing.T) {
	p := open(t, "")
	p.want("#cells", "900")
	p.wantPart("#overflows", "int32 at k\u00a0=\u00a014, and int64 at k\u00a0=\u00a026")
	p.wantPart("#plot", "int32int64")

	for _, query := range []string{"?steps=6", "?fen=startpos&to=4,5&steps=8", "?block=1,1&block=3,2&hole=2,1&to=3,3&steps=6", "?piece=king&steps=7"} {
		p = open(t, query)
		if work := p.shell(p.text("#command") + " --method recursion -v"); !strings.Contains(work, " "+p.text("#calls")+" calls") {
			t.Errorf("%s: the page counts %s calls, but the command says\n%s", query, p.text("#calls"), work)
		}
	}
}

func TestPlayBuildsTheTable(t *testing.T) {
	p := open(t, "?to=1,2")
	p.click("#play")
	p.await(element("#steps") + `.value === "1"`)
	p.click("#play")
	p.wantTrue(element("#play") + `.ariaPressed === "false"`)
	p.want("#count", p.shell("horsewalk 1 2 "+p.value("#steps")))
}

func TestWalks(t *testing.T) {
	p := open(t, "?block=2,2")
	for button, moves := range map[string]int{"#walk-random": 10, "#walk-shortest": 6} {
		p.click(button)
		p.await(`new URLSearchParams(location.search).get("move") > 0`)
		walk := strings.Fields(p.shell(p.text("#command")))
		if p.want("#route", strings.Join(walk, " → ")); len(walk) != moves+1 {
			t.Errorf("%s gave %v", button, walk)
		}
		p.eval(element("#walk-slider") + ".focus()")
		p.press(kb.End)
		p.want("#route mark", "7,7")
		p.click("#walk-back")
		p.want("#route mark", walk[moves-1])
		p.click("#walk-close")
		p.want("#route", "")
	}
	p.enter("#steps", "9")
	p.click("#walk-random")
	p.wantPart("#walk-error", "k = 9")
}

func TestKeyboardAlone(t *testing.T) {
	p := open(t, "?to=6,8&steps=9")
	p.press(strings.Repeat(kb.Tab, 4)) // the two switches, the tools, the board
	p.press(kb.ArrowRight + kb.ArrowDown + kb.Enter)
	p.press(kb.Tab + kb.Tab + kb.ArrowRight) // play, the slider
	p.want("#count", "515813")
	p.wantTrue(element(`[data-point="7,7"]`) + `.ariaLabel === "(7,7) Target: 515813"`)
}
