package browsertest

// Every action takes one path, and so sees the edits before it. Each test here acts while replies are held back.

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
)

func (p tab) choosePiece(name string) {
	p.Helper()
	p.eval(fmt.Sprintf(`Object.assign(%s, { value: %q }).dispatchEvent(new Event("change"))`, element("#piece"), name))
	p.do()
}

func (p tab) catchCopies() {
	p.eval(`window.copied = "", navigator.clipboard.writeText = async (text) => (window.copied = text)`)
}

func TestCopyWaitsForWhatWasTyped(t *testing.T) {
	p := open(t, "?block=6,6")
	p.catchCopies()
	for i, c := range []struct{ button, want string }{
		{"#copy-count", "horsewalk 7 7 40 --block 6,6"},
		{"#copy-table", "horsewalk table -k 42 --block 6,6 --format csv"},
		{"#copy-command", "echo horsewalk 7 7 44 --block 6,6"},
		{"#copy-link", "echo '" + site + "?block=6,6&from=0,0&to=7,7&steps=46'"},
	} {
		p.hold()
		p.typeOver("#steps", fmt.Sprint(40+2*i))
		p.click(c.button)
		p.release()
		if got, want := strings.TrimSpace(p.eval("copied")), p.shell(c.want); got != want {
			t.Errorf("%s copied %q, want %q", c.button, got, want)
		}
	}

	// On a phone, a tap leaves the focus in the field.
	p.choosePiece("custom")
	p.hold()
	p.typeOver("#moves", "1,0 0,1")
	p.eval(element("#copy-command") + ".click()")
	p.release()
	p.wantTrue(`copied === 'horsewalk 7 7 46 --moves "0,1 1,0" --block 6,6'`)

	p.catchCopies()
	p.typeOver("#steps", "1.5")
	p.click("#copy-count")
	p.wantPart("#toast", "Nothing was copied")
	p.wantTrue(`copied === ""`)
}

func TestDownloadsWaitForWhatWasTyped(t *testing.T) {
	p := open(t, "")
	save := func(button, k, name string) []byte {
		return p.saved(name, func() {
			p.hold()
			p.typeOver("#steps", k)
			p.click(button)
			p.release()
		})
	}
	if got := string(save("#download-table", "12", "horsewalk-k12.csv")); got != p.shell("horsewalk table -k 12 --format csv")+"\n" {
		t.Errorf("the table is %.200s", got)
	}
	picture := save("#download", "8", "horsewalk-k8.svg")
	p.wantTitle(picture, "Walks from (0,0) to (7,7) in exactly 8 moves")
	if text := string(picture); !strings.Contains(text, ">"+p.text("#count")+"<") || !strings.Contains(text, `fill="rgb(`) {
		t.Errorf("the picture lacks its count or its paint: %.500s", text)
	}
	p.click("#walk-shortest")
	p.wantTitle(p.saved("horsewalk-k6.svg", func() { p.click("#download") }), "A shortest walk from (0,0) to (7,7), in 6 moves")
}

func (p tab) wantTitle(picture []byte, want string) {
	p.Helper()
	var parsed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Title   string   `xml:"title"`
	}
	if err := xml.Unmarshal(picture, &parsed); err != nil || parsed.Title != want {
		p.Errorf("the picture has the title %q, want %q: %v", parsed.Title, want, err)
	}
}

func TestPositionOutlastsTheSize(t *testing.T) {
	p := open(t, "?fen=startpos&to=4,7")
	command := p.text("#command")
	p.enter("#size", "9x100")
	p.wantPart("#size-error", "too large")
	p.hold()
	p.enter("#size", "9x10")
	p.release()
	p.want("#command", command)
	p.want("#size-error", "")

	count := p.text("#count")
	p.enter("#size", "10x10")
	p.wantPart("#toast", "became blocks")
	p.wantTrue(`document.querySelectorAll("#picture .block").length === 31`)
	p.enter("#size", "9x10")
	p.want("#count", count)
	p.back()
	p.back()
	p.want("#command", command)
}

func TestBackUndoesOneOfSeveralQuickClicks(t *testing.T) {
	p := open(t, "")
	p.hold()
	for _, point := range []string{"3,3", "4,4", "5,5", "6,6"} {
		p.place("block", point)
	}
	p.back() // before any reply has come
	p.release()
	p.want("#command", "horsewalk 7 7 10 --block 3,3 --block 4,4 --block 5,5")
	for _, blocks := range []string{" --block 3,3 --block 4,4", " --block 3,3", ""} {
		p.back()
		p.want("#command", "horsewalk 7 7 10"+blocks)
	}
}

func TestClickDuringPlay(t *testing.T) {
	p := open(t, "?steps=1000") // it has hours to play
	const playing = `document.querySelector("#play").ariaPressed === "true"`
	p.hold()
	p.click("#play")
	p.place("block", "3,3")
	p.place("block", "4,4")
	p.release()
	p.await(element("#steps") + ".value > 1001")
	p.wantPart("#command", "--block 3,3 --block 4,4")
	reached := p.value("#steps")
	p.back()
	p.wantTrue(element("#steps") + ".value >= " + reached)
	p.wantTrue(playing + ` && ` + element("#command") + `.textContent.endsWith("--block 3,3")`)
	p.back()
	p.wantTrue(playing + ` && !` + element("#command") + `.textContent.includes("--block")`)
	p.back()
	p.wantTrue("!(" + playing + ")")
	p.want("#command", "horsewalk 7 7 1000")
}

func TestBackRestoresKAndKeepsTheLanguage(t *testing.T) {
	p := open(t, "")
	p.hold()
	p.enter("#steps", "12")
	p.click("#language")
	p.click("#theme")
	p.release()
	p.hold() // one drag of the slider is one edit
	p.eval(`[13, 14, 15, 16].forEach((value) => Object.assign(` + element("#slider") + `, { value }).dispatchEvent(new Event("input")))`)
	p.release()
	p.want("#command", "horsewalk 7 7 16")
	p.back()
	p.wantValue("#steps", "12")
	p.back()
	p.want("#question", "从 (0,0) 恰好走 10 步到 (7,7) 的走法数")
	p.wantTrue(`location.search === "?lang=zh&theme=dark"`)
}

func TestBackSkipsAnEditThatChangedNothing(t *testing.T) {
	p := open(t, "")
	p.place("to", "4,4")
	p.place("to", "4,4")
	p.back()
	p.await(element("#count") + `.textContent === "515813"`)
}

func TestErrorStaysAtItsOwnField(t *testing.T) {
	p := open(t, "")
	p.hold()
	p.typeOver("#size", "9y10")
	p.click("#walk-random")
	p.release()
	p.wantPart("#size-error", "9y10")
	p.wantValue("#size", "9y10")
	p.want("#walk-error", "")
	p.want("#route", "")
}

func TestControlsShowWhatIsDrawnWhileNoAnswerComes(t *testing.T) {
	p := open(t, "")
	p.hold()
	p.choosePiece("king")
	p.enter("#steps", "12")
	p.await(element("#toast") + `.textContent.includes("Still working")`)
	p.wantValue("#piece", "horse")
	p.wantValue("#steps", "10")
	p.want("#count", "515813")
	p.release()
	p.wantValue("#piece", "king")
	p.wantValue("#steps", "12")
	p.want("#count", p.shell("horsewalk 7 7 12 --piece king"))
	p.want("#toast", "")
}

func TestNewerRequestEndsAnOlderOne(t *testing.T) {
	p := open(t, "")
	// The scene for k = 4 never comes, and the worker that is asked for it counts as busy until it is ended.
	p.eval(`(() => {
		const [fetchNow, postNow, terminateNow] = [fetch, Worker.prototype.postMessage, Worker.prototype.terminate];
		const isStuck = (url) => String(url).includes("steps=4&") && (window.stuck = true);
		window.fetch = (url, { signal }) => !isStuck(url) ? fetchNow(url, { signal }) :
			new Promise((_, fail) => signal.addEventListener("abort", () => { window.stuck = false; fail(); }));
		Worker.prototype.postMessage = function (message) { isStuck(message) || postNow.call(this, message); };
		Worker.prototype.terminate = function () { window.stuck = false; terminateNow.call(this); };
	})()`)
	p.eval(`Object.assign(` + element("#slider") + `, { value: 4 }).dispatchEvent(new Event("input"))`)
	p.await("window.stuck")
	p.eval(`Object.assign(` + element("#steps") + `, { value: 8 }).dispatchEvent(new Event("change"))`)
	p.do()
	p.want("#count", p.shell("horsewalk 7 7 8"))
	p.wantTrue("!stuck")
}

func TestPositionBringsTheHorse(t *testing.T) {
	p := open(t, "")
	p.choosePiece("knight")
	p.want("#picture .walker", "♞")
	p.hold()
	p.choosePiece("king")
	p.click("#opening")
	p.release()
	p.wantValue("#piece", "horse")
	p.want("#picture .walker", "馬")
	p.want("#count", p.shell("horsewalk 4 7 10 --fen startpos --from b0"))
}
