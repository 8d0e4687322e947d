package browsertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const chosenRow = "#tree [aria-selected=true]"

func row(path string) string { return fmt.Sprintf("#tree [data-path=%q]", path) }

func TestOpeningAndChoosingCalls(t *testing.T) {
	p := open(t, "")
	calls := p.text("#calls")
	p.click("label:has(#view-calls)")
	p.want("#tree-calls", calls)
	p.want(row(""), "f(7,7,10) = 515813")
	p.want(row("7"), "f(9,8,9) = 0 off the board")

	p.hold()
	p.click(row("0") + " .twisty")
	p.click(row("1") + " .twisty")
	p.release()
	p.click(row("0.7"))
	p.want(chosenRow, "f(7,7,8) = "+p.shell("horsewalk 7 7 8"))
	p.wantPart("#narration", " 6 times") // there and back, by each of six moves
	p.wantTrue(`[...document.querySelectorAll("#tree .repeat")].map((row) => row.dataset.path).join() === "1.6"`)
	p.want(row("2")+" mark", "×1")
	p.wantTrue(element("#picture .chosen-call") + `.dataset.call === "7,7"`)

	p.click("#remember")
	p.want(row("1.6"), p.text(row("0.7"))+" remembered")
	p.wantTrue(element(row("1.6")) + ".ariaExpanded === null")
	p.wantPart("#tree-note", "of the table’s 900 cells")

	before := p.text("#calls-view")
	p.do(chromedp.Reload())
	p.want("#calls-view", before)
	p.back()
	p.want("#tree-calls", calls)
}

func TestWhyACallReturns(t *testing.T) {
	p := open(t, "?view=calls&to=1,2&steps=1&block=2,3&hole=3,1")
	for path, want := range map[string]string{
		"0": "f(-1,1,0) = 0 off the board",
		"2": "f(0,0,0) = 1 the start",
		"3": "f(0,4,0) = 0 not the start",
		"5": "f(2,4,0) hobbled at (2,3)",
		"6": "f(3,1,0) = 0 occupied",
	} {
		p.want(row(path), want)
	}
	p.click(row("5"))
	p.want("#code [aria-current]", "      continue\n")
	p.click("#language")
	p.wantPart("#narration", "蹩住了马腿")
	p.wantTrue(`!document.body.innerText.includes("undefined")`)
}

func TestTreeByKeyboard(t *testing.T) {
	p := phone.open(t, site+"?view=calls")
	p.eval(element("#tree") + ".focus()")
	p.hold()
	p.press(kb.ArrowDown + kb.ArrowDown + kb.ArrowRight + kb.ArrowRight + kb.ArrowDown)
	p.release()
	p.wantPart(chosenRow, "f(3,9,8)")
	p.press(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowDown)
	p.wantPart(chosenRow, "f(6,5,9)")
	p.press(kb.End)
	p.wantPart(chosenRow, "f(9,8,9)")
	p.wantTrue(`document.activeElement.id === "tree" && document.documentElement.scrollWidth <= innerWidth`)
}

// plainTrace runs the page's code for a piece that moves right or passes, and lists each stop: its call and its line.
func plainTrace(remember bool) (stops []string) {
	memo := map[[3]int]bool{}
	var f func(x, y, k int, entry string)
	f = func(x, y, k int, entry string) {
		stop := func(line string) { stops = append(stops, fmt.Sprintf("f(%d,%d,%d) %s", x, y, k, line)) }
		stop(entry)
		switch {
		case x < 0 || y < 0:
			stop("return 0")
		case k == 0:
			stop("return int((x, y) == (0, 0))")
		case memo[[3]int{x, y, k}]:
			stop("return memo[x, y, k]")
		default:
			stop("total = 0")
			for _, move := range [][2]int{{1, 0}, {0, 0}} {
				f(x-move[0], y-move[1], k-1, "total += f(x-dx, y-dy, k-1)")
			}
			if memo[[3]int{x, y, k}] = remember; remember {
				stop("memo[x, y, k] = total")
			}
			stop("return total")
		}
	}
	f(1, 0, 3, "def f(x, y, k):")
	return stops
}

func TestSteppingFollowsTheRealRun(t *testing.T) {
	for _, remember := range []bool{false, true} {
		p := open(t, fmt.Sprintf("?view=calls&board=2x1&moves=1,0+0,0&to=1,0&steps=3&remember=%t", remember))
		step := func(button string) string {
			p.eval(element(button) + ".click()")
			p.do()
			return p.text(chosenRow+" .call") + " " + strings.TrimSpace(p.text("#code [aria-current]"))
		}
		want, calls := plainTrace(remember), 1
		for i, stop := range want {
			if got := step("#step-next"); got != stop {
				t.Fatalf("step %d is %s, want %s", i, got, stop)
			}
			calls += strings.Count(stop, "+=")
		}
		p.want("#tree-calls", fmt.Sprint(calls))
		p.want(chosenRow, "f(1,0,3) = 3")
		for i, stop := range slices.Backward(want[:len(want)-1]) {
			if got := step("#step-back"); got != stop {
				t.Fatalf("going back, step %d is %s, want %s", i, got, stop)
			}
		}
	}
}

func TestSmallCase(t *testing.T) {
	p := open(t, "?view=calls")
	p.click("#small-case")
	p.wantValue("#steps", "3")
	p.want("#code [aria-current]", "def f(x, y, k):\n")
	p.click("#step-play")
	p.await(element(chosenRow) + `.dataset.path !== ""`)
	p.click("#step-play")
	for range 5 { // enough to finish the deepest call and each one above it
		p.click("#step-out")
	}
	p.wantPart(chosenRow, " = "+p.text("#count"))
}

func TestTheMemoFillsTheBoard(t *testing.T) {
	// At k = 1, the run stores the cell at 0,0 and then that at 1,0.
	const query = "?view=calls&board=2x1&moves=1,0+0,0&to=1,0&steps=2"
	for place, want := range map[string]string{
		"&remember=1&call=0&line=begin":  "",
		"&remember=1&call=0&line=store":  "1",
		"&remember=1&call=1.0&line=base": "1",
		"&remember=1&call=1&line=return": "1,1",
		"&call=1&line=return":            "",
	} {
		p := open(t, query+place)
		if got := p.eval(`[...document.querySelectorAll("#picture :is(.heat, .zero) text")].map((text) => text.textContent)`); got != want {
			t.Errorf("%s: the board has the counts %q, want %q", place, got, want)
		}
	}
}

func TestPhoneShowsTheRunOnOneScreen(t *testing.T) {
	p := phone.open(t, site+"?view=calls&block=6,6&remember=1&call=1.0&line=store")
	p.eval(element("#run") + ".scrollIntoView()")
	for range 3 {
		for _, part := range []string{chosenRow + " .call", "#thumbnail .chosen-call", "#step-next", "#code [aria-current]"} {
			p.wantInSight(part)
		}
		p.eval(element("#step-next") + ".click()")
		p.do()
	}
}

func TestLargeBoardFollowsTheChosenCall(t *testing.T) {
	p := open(t, "?view=calls&board=40x40&moves=30,30&from=5,5&to=35,35&steps=1")
	p.wantInSight(`[data-point="35,35"]`)
	p.click(row("0"))
	p.wantInSight(`[data-point="5,5"]`)
}

// deepCall returns the path of the call f(7,7,k-depth), which an even number of moves there and back leads to.
func deepCall(depth int) string { return "1.6" + strings.Repeat(".1.6", depth/2-1) }

func TestRepeatsComeBeforeALongValue(t *testing.T) {
	for language, want := range map[string]string{
		"en": "The whole recursion makes this call 6 times",
		"zh": "整个递归中，这个调用出现 6 次",
	} {
		p := phone.open(t, site+"?view=calls&steps=1000&call=1.6&lang="+language)
		got := p.text("#narration")
		if !strings.HasPrefix(got, want) || !strings.Contains(got, p.shell("horsewalk 7 7 998")) {
			t.Errorf("the narration is %s", got)
		}
	}
	p := open(t, "?view=calls&steps=1000&call=1.6&line=return")
	p.wantPart("#narration", "The total of f(5,8,999) is now")
	p.wantTrue(element("#narration") + ".scrollHeight <= " + element("#narration") + ".clientHeight")
}

func TestHobbledCallIsDotted(t *testing.T) {
	for query, solid := range map[string]int{
		"&to=2,3&steps=3&block=1,2&call=0":   0,
		"&to=1,3&steps=3&block=0,2&call=0":   0, // from off the board
		"&to=4,4&steps=3&block=1,2&call=0.0": 1,
	} {
		p := open(t, "?view=calls"+query)
		p.wantPart(chosenRow, "hobbled")
		p.wantTrue(fmt.Sprintf(`document.querySelectorAll("#picture .arrow").length === %d`, solid))
		p.wantTrue(`getComputedStyle(` + element("#picture .call-chain .hobbled") + `).strokeDasharray !== "none"`)
	}
}

func TestEveryNameInTheCodeIsExplained(t *testing.T) {
	for query, names := range map[string]string{
		"":                              "MOVES,free",
		"&block=3,3&remember=1&lang=zh": "MOVES,free,hobbled,memo",
	} {
		p := open(t, "?view=calls"+query)
		p.wantTrue(`[...document.querySelectorAll("#names dt")].map((dt) => dt.textContent).join() === "` + names + `"`)
		p.wantPart("#names dd", "(2,1) (2,-1) (1,2)") // f(7,7,10) calls f(5,6,9), f(5,8,9) and f(6,5,9) first
	}
}
