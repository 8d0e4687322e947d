package browsertest

import (
	"fmt"
	"net/url"
	"os"
	"strings"
	"syscall"
	"testing"
)

const markup = `<img src=x onerror=alert(1)>`

func TestMarkupInAFENStaysText(t *testing.T) {
	const tag = `<img/src=x>`
	typed := open(t, "")
	typed.enter("#fen", tag)
	for _, p := range []tab{typed, open(t, "?fen="+url.QueryEscape(tag)), open(t, "?lang=zh&fen="+url.QueryEscape(tag))} {
		p.wantPart("#fen-error", tag)
		p.want("#count", "515813")
		p.wantTrue(fmt.Sprintf(`%s.value === %q && !%s`, element("#fen"), tag, element("main img")))
	}

	// Trailing fields are accepted unread, and so reach the command line.
	p := open(t, "?to=4,7&fen="+url.QueryEscape("startpos w "+markup+" it's $HOME"))
	p.wantPart("#command", markup)
	p.wantTrue("!" + element("main img"))
	p.want("#count", p.shell(p.text("#command")))
}

func TestErrorShowsBesideItsCauseAndLosesNothing(t *testing.T) {
	p := open(t, "?block=3,3")
	count, address := p.text("#count"), p.eval("location.href")
	for id, text := range map[string]string{"steps": "1.5", "size": "9y10", "from": "3,3", "to": "9,8", "fen": "9/9"} {
		p.enter("#"+id, text)
		p.wantPart("#"+id+"-error", text)
		p.want("#count", count)
		if p.value("#"+id) != text || p.eval("location.href") != address {
			t.Errorf("the mistake in %s lost its text or the address", id)
		}
	}
	p.place("block", "0,0")
	p.wantPart("#board-error", "occupied")
	p.place("block", "3,3")
	p.want("#count", "515813")
	p.wantTrue(element("#fen") + `.value === "9/9"`)
	p.enter("#fen", "")
	p.wantTrue(`[...document.querySelectorAll(".error")].every((error) => !error.textContent)`)
}

func TestBadParameterLeavesTheRestOfTheURL(t *testing.T) {
	p := open(t, "?to=6,8&steps=10&board=10x9&piece=dragon")
	p.wantPart("#piece-error", "dragon")
	p.want("#count", "405766")
}

func TestLimitShowsBesideTheSteps(t *testing.T) {
	v := desktop
	v.expected = "status of 422"
	p := v.open(t, site+"?lang=zh&board=40x40")
	count := p.text("#count")
	p.enter("#steps", "1e6")
	p.wantPart("#steps-error", "上限")
	p.want("#count", count)
}

func TestEnglishErrorsNameNoFlag(t *testing.T) {
	v := desktop
	v.expected = "status of 422"
	p := v.open(t, site+"?board=40x40")
	p.enter("#steps", "1e6")
	p.wantPart("#steps-error", "try k = ")
	p.enter("#steps", "10")
	p.place("block", "0,0")
	p.wantPart("#board-error", "occupied")
	p.wantTrue(`[...document.querySelectorAll(".error")].every((error) => !error.textContent.includes("--"))`)
}

func TestErrorsAreTranslated(t *testing.T) {
	p := open(t, "")
	var manyMoves string
	for i := range 257 {
		manyMoves += fmt.Sprintf("1,%d+", i)
	}
	for _, query := range []string{
		"to=9,9", "to=9,8", "block=20,1", "to=a10", "board=5x5&to=a1", "to=here", "to=1,x", "to=any", "block=0,0", "fen=startpos&from=0,0",
		"board=big", "board=0x5", "board=1.5x5", "board=99x99", "piece=dragon", "moves=1", "moves=1,2+1,2", "moves=" + manyMoves,
		"steps=ten", "steps=1.5", "steps=1.000", "steps=-1", "steps=1,000",
		"fen=9/9", "fen=9/9/9/9/9/9/9/9/9/8", "fen=9/9/9/9/9/9/9/9/9/8Z", "fen=position", "fen=startpos+x", "fen=startpos+w+h2e2",
		"fen=startpos+moves+h2", "fen=startpos+moves+h2e12", "fen=startpos+moves+e4e5",
	} {
		got := p.eval(fmt.Sprintf(`(async () => {
			const [{ fetchScene }, { blank }, { zh }] = await Promise.all(["api", "state", "zh"].map((name) => import("./page/" + name + ".js")));
			const state = { ...blank, ...Object.fromEntries(new URLSearchParams(%q)) };
			return fetchScene(state, new AbortController().signal).catch((error) => zh.error(error.message));
		})()`, query))
		if !strings.ContainsAny(got, "。？") || strings.Contains(got, "无法完成") || strings.Contains(got, "undefined") {
			t.Errorf("%.40s: %s", query, got)
		}
	}
}

func TestServerStopsOnASignalAndThePageSaysSo(t *testing.T) {
	for signal, want := range map[os.Signal]int{os.Interrupt: 130, syscall.SIGTERM: 143, syscall.SIGHUP: 129} {
		server, address, err := startServer()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { stopServer(server, os.Kill) })
		v := desktop
		v.expected = "ERR_CONNECTION"
		p := v.open(t, address)
		if code := stopServer(server, signal); code != want {
			t.Errorf("after %v the exit code is %d, want %d", signal, code, want)
		}
		p.place("to", "4,4")
		p.wantPart("#board-error", "does not answer")
		p.want("#count", "515813")
	}
}
