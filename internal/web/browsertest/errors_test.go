package browsertest

import (
	"fmt"
	"net/url"
	"os"
	"os/signal"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp/kb"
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

	// Trailing fields only get a warning. The command line leaves them out, since a shell would change them.
	p := open(t, "?to=4,7&fen="+url.QueryEscape("startpos w "+markup+" it's $HOME"))
	p.wantPart("#command", "/RNBAKABNR --from 1,0")
	p.wantTrue("!" + element("main img"))
	p.wantPart("#warnings", markup)
	p.want("#count", p.shell(p.text("#command")+" 2>/dev/null"))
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
	p.wantPart("#board-error", "the start 0,0")
	p.place("block", "3,3")
	p.want("#count", p.shell("horsewalk 7 7 10 --from 3,3"))
	p.wantValue("#fen", "9/9")
	p.click("#reset")
	p.wantNoError()
}

func TestBadParameterLeavesTheRestOfTheURL(t *testing.T) {
	p := open(t, "?to=6,8&steps=10&board=10x9&piece=dragon")
	p.wantPart("#piece-error", "dragon")
	p.want("#count", "405766")
}

func TestErrorsNameFieldsAndFollowTheLanguage(t *testing.T) {
	p := open(t, "?board=40x40")
	count := p.text("#count")
	p.enter("#steps", "1e6")
	p.wantPart("#steps-error", "try k = ")
	p.want("#count", count)
	p.enter("#size", "9x10")
	p.enter("#to", "9,8")
	p.wantPart("#to-error", "“"+p.text("[for=size]")+"” = 10x9")
	p.click("#language")
	p.wantPart("#steps-error", "上限")
	p.wantPart("#to-error", "“"+p.text("[for=size]")+"”= 10x9")
}

func TestEscapeGivesUpAMistake(t *testing.T) {
	p := open(t, "")
	p.enter("#size", "big")
	p.press(kb.Escape)
	p.wantValue("#size", "9x10")
	p.want("#size-error", "")
}

func TestWarningsAreShown(t *testing.T) {
	open(t, "?fen=N3K4/9/9/9/9/9/9/9/9/3k5").wantPart("#warnings", "upside down")
}

func TestServerStopsOnASignalAndThePageSaysSo(t *testing.T) {
	if fromDisk() {
		t.Skip("the file has no server")
	}
	// Under nohup the server would inherit an ignored SIGHUP. One that is caught here has its default action there.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGHUP)
	defer signal.Stop(caught)
	for ending, want := range map[os.Signal]int{os.Interrupt: 130, syscall.SIGTERM: 143, syscall.SIGHUP: 129} {
		server, address, err := startServer()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { stopServer(server, os.Kill) })
		v := desktop
		v.expected = "ERR_CONNECTION"
		p := v.open(t, address)
		if code := stopServer(server, ending); code != want {
			t.Errorf("after %v the exit code is %d, want %d", ending, code, want)
		}
		p.place("to", "4,4")
		p.wantPart("#board-error", "does not answer")
		p.enter("#steps", "12")
		p.wantPart("#steps-error", "does not answer")
		p.choosePiece("king")
		p.wantPart("#piece-error", "does not answer")
		p.wantValue("#steps", "10")
		p.wantValue("#piece", "horse")
		p.want("#count", "515813")
	}
}
