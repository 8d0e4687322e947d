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

	calls, _ := new(big.Int).SetString(p.shell("horsewalk --from any --to 7,7 --steps 0..1999"), 10)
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
		p.wantTrue(fmt.Sprintf(`%s.children.length === %d && document.querySelectorAll(".term.hobbled").length === %[2]d`, element("#picture .hobbled-moves"), hobbled))
	}
	p.place("hole", "6,6")
	p.want("#count", "515813")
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

	// Recursion back from the target is the command's recursion from it, where every move can be made both ways.
	if work := p.shell("horsewalk 0 0 10 --from 7,7 --method recursion -v"); !strings.Contains(work, " "+p.text("#calls")+" calls") {
		t.Errorf("the page counts %s calls, but the command says\n%s", p.text("#calls"), work)
	}
	p.enter("#steps", "1000")
	p.wantTrue(`[...document.querySelectorAll("#plot text")].every((text) =>
		text.getBoundingClientRect().right <= ` + element("#plot") + `.getBoundingClientRect().right)`)
}

func TestButtonsForK(t *testing.T) {
	p := open(t, "?to=1,2&steps=4")
	p.hold()
	p.click("#steps-next")
	p.click("#steps-next")
	p.click("#steps-back")
	p.release()
	p.want("#command", "horsewalk 1 2 5")

	p.hold()
	p.click("#play")
	p.click("#play") // while the next layer is on its way
	p.release()
	p.want("#command", "horsewalk 1 2 5")

	p.eval(`window.seen = [], new MutationObserver(() => seen.push(` + element("#command") + `.textContent)).observe(` + element("#command") + `, { childList: true })`)
	p.click("#play")
	p.await(`seen.includes("horsewalk 1 2 7")`)
	p.wantTrue(`seen[0] === "horsewalk 1 2 6"`)
}

func TestATermNamesItsK(t *testing.T) {
	p := open(t, "?to=6,8")
	p.eval(element(`[data-point="5,7"]`) + ".focus()")
	p.press(kb.ArrowLeft)
	p.want("#readout", "(4,7): 129011 at k = 9, and 0 at k = 10")
}

func TestPhoneShowsTheAnswerAndLegibleCounts(t *testing.T) {
	for _, query := range []string{"", "?steps=12", "?steps=40", "?piece=king"} {
		p := phone.open(t, site+query)
		p.eval(element("#readout") + ".scrollIntoView({ block: 'center' })")
		p.click(`[data-point="2,0"]`)
		p.wantInSight("#count")
		p.wantTrue(`[...document.querySelectorAll("#picture :is(.heat, .tag) text")].every((text) => text.getAttribute("font-size") * text.getScreenCTM().a >= 11)`)
	}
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
	p.press(strings.Repeat(kb.Tab, 4) + kb.ArrowRight) // three buttons, the slider
	p.want("#count", "515813")
	p.wantTrue(element(`[data-point="7,7"]`) + `.ariaLabel === "(7,7) Target: 515813"`)
}

func TestTheProblemIsStatedFirst(t *testing.T) {
	for _, v := range []visitor{desktop, phone} {
		p := v.open(t, site)
		p.wantInSight("#problem")
		p.wantPart("#problem", "A Xiangqi horse jumps 2 points one way and 1 point across")
		p.wantPart("#problem", "f(x,y,k) counts")
		p.choosePiece("zebra")
		p.wantPart("#problem", "3 points one way and 2 across")
		p.click("#language")
		p.wantPart("#problem", "横 2 格竖 3 格")
		p.wantPart("#problem", "用 f(x,y,k) 表示")
	}
}

func TestFieldsShowEveryDigit(t *testing.T) {
	narrow := phone
	narrow.width = 320
	const whole = `[...document.querySelectorAll("#steps, #size, #from, #to")]
		.every((input) => input.scrollWidth <= input.clientWidth)`
	for _, v := range []visitor{desktop, narrow} {
		p := v.open(t, site+"?board=40x40&from=39,39&to=38,38&steps=0")
		p.typeOver("#steps", "20000")
		p.wantTrue(whole)
		p = v.open(t, site+"?board=1x1&steps=1e6")
		p.wantValue("#steps", "1000000")
		p.wantTrue(whole + " && document.documentElement.scrollWidth <= innerWidth")
	}
}

func TestDigitsThatFitDoNotScroll(t *testing.T) {
	const scrolls = `(part) => getComputedStyle(part).overflowY !== "visible" && part.scrollHeight > part.clientHeight`
	for _, query := range []string{"?lang=zh", "?lang=zh&steps=30"} {
		open(t, query).wantTrue(`![...document.querySelectorAll(".digits")].some(` + scrolls + `)`)
	}
}
