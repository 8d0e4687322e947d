package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestReloadKeepsTheState(t *testing.T) {
	p := open(t, "")
	p.enter("#size", "10x9")
	p.place("from", "1,1")
	p.place("to", "6,8")
	p.place("block", "2,1")
	p.place("hole", "4,4")
	p.enter("#steps", "12")
	p.click("#language")
	p.click("#theme")
	p.click("#walk-random")
	p.click("#walk-next")
	p.await("document.getAnimations().length === 0")

	const everything = `[document.querySelector("#notes").innerText, document.querySelector("#picture").innerHTML, getComputedStyle(document.body).color,
		...[...document.querySelectorAll("input:not([type=radio]), select")].map((input) => input.value)].join("\n")`
	before := p.eval(everything)
	p.do(chromedp.Reload())
	if after := p.eval(everything); after != before {
		t.Errorf("before the reload:\n%s\nafter it:\n%s", before, after)
	}
	p.want("#count", p.shell("horsewalk 6 8 12 --board 10x9 --from 1,1 --block 2,1 --hole 4,4"))
}

// The walks are those that the released page showed for these links.
func TestReleasedLinksOpenToTheSameState(t *testing.T) {
	for query, want := range map[string]struct{ count, route, marked string }{
		"?from=0,0&to=7,7&steps=10&block=2,2&hole=5,2&walk=random&seed=5&move=7&lang=zh&theme=dark": {
			"197234", "0,0 1,2 2,4 0,5 1,3 2,5 0,6 2,5 4,4 6,5 7,7", "2,5"},
		"?fen=startpos&from=1,0&to=4,7&steps=9&walk=shortest&seed=481516&move=2": {
			"0", "1,0 2,2 4,1 5,3 6,5 4,4 3,6 2,8 4,7", "4,1"},
		"?board=8x8&piece=king&to=3,3&steps=6&walk=random": {
			"980", "0,0 1,1 2,2 2,3 3,2 4,2 3,3", "0,0"},
	} {
		p := open(t, query)
		p.want("#count", want.count)
		p.want("#route", strings.ReplaceAll(want.route, " ", " → "))
		p.want("#route mark", want.marked)
	}
}

// The counts and the calls are those that the released page showed for these links.
func TestReleasedLinksOpenToTheSameCall(t *testing.T) {
	for query, want := range map[string]struct{ count, call, line string }{
		"?view=calls&from=0,0&to=7,7&steps=10&call=1.6&open=0&open=1": {"515813", "f(7,7,8) = 10487", "return total"},
		"?view=calls&to=1,2&steps=3&remember=1&call=5.5&line=store":   {"8", "f(3,6,1)", "memo[x, y, k] = total"},
	} {
		p := open(t, query)
		p.wantNoError()
		p.want("#count", want.count)
		p.wantPart(chosenRow, want.call)
		p.wantPart("#code [aria-current]", want.line)
	}
}

func TestTheFileFetchesNothing(t *testing.T) {
	if !fromDisk() {
		t.Skip("the served page asks its server")
	}
	var requests atomic.Int32
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		http.ServeFile(w, r, strings.TrimPrefix(site, "file://"))
	}))
	defer host.Close()
	for _, address := range []string{site, host.URL + "/any/folder/horse.html"} {
		p := desktop.open(t, address+"?view=calls")
		p.want("#count", "515813")
		p.place("to", "6,8")
		p.want("#count", "495278")
		p.wantTrue(`location.href === "` + address + `?view=calls&from=0,0&to=6,8&steps=10"`)
		p.wantTrue(`performance.getEntriesByType("resource").every(({ name }) => /^(blob|data):/.test(name))`)
		p.wantPart("#licences", "The Go Authors")
	}
	if requests.Load() != 1 {
		t.Errorf("a static host got %d requests", requests.Load())
	}
}

func TestLanguage(t *testing.T) {
	chinese := desktop
	chinese.language = "zh-CN,en"
	p := chinese.open(t, site)
	p.want("#question", "从 (0,0) 恰好走 10 步到 (7,7) 的走法数")
	p.wantTrue(`document.documentElement.lang === "zh-Hans" && !document.body.innerHTML.includes("undefined")`)
	p.click("#language")
	p.want("#question", "Walks from (0,0) to (7,7) in exactly 10 moves")
	p.wantTrue(`!/undefined|[一-鿿]/.test(document.querySelector("#notes").innerText)`)
	p.want("#count", "515813")
}

func TestDarkFollowsTheSystem(t *testing.T) {
	const background = "getComputedStyle(document.body).backgroundColor"
	light := open(t, "").eval(background)
	night := desktop
	night.scheme = "dark"
	p := night.open(t, site)
	p.wantTrue(background + ` !== "` + light + `"`)
	p.click("#theme")
	p.wantTrue(background + ` === "` + light + `"`)
}
