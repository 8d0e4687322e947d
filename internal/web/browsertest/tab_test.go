package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tab is the page, as a user works it. Each action returns when the page has settled.
type tab struct {
	*testing.T
	ctx context.Context
}

// visitor is who opens the page.
type visitor struct {
	width, height int64
	language      string
	scheme        string
	// expected is part of the console errors that do not fail the test.
	expected string
}

var desktop = visitor{width: 1440, height: 900, language: "en-GB", scheme: "light"}
var phone = visitor{width: 375, height: 667, language: "en-GB", scheme: "light"}

func open(t *testing.T, query string) tab { return desktop.open(t, site+query) }

// open loads a URL in a new tab. Any error or warning in its console fails the test.
func (v visitor) open(t *testing.T, url string) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			harmless := message.Type == chromedp.ConsoleDebug || v.expected != "" && strings.Contains(message.Text, v.expected)
			if err == nil && !harmless {
				t.Errorf("console: %v (%s:%d)", message, message.URL, message.Line+1)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); cancel(); <-read })

	p := tab{t, ctx}
	p.must(chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: v.language}))
	p.must(chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: v.scheme}},
	}))
	p.do(chromedp.EmulateViewport(v.width, v.height), chromedp.Navigate(url))
	return p
}

func (p tab) must(_ any, err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.must(nil, chromedp.Do(p.ctx, actions...))
	p.await(`window.held || !document.querySelector("[aria-busy=true]")`)
}

// hold delays every reply until release, whichever way it travels. Meanwhile, actions return at once.
func (p tab) hold() {
	p.Helper()
	p.eval(`(() => {
		const [fetchNow, postNow] = [fetch, Worker.prototype.postMessage];
		const promise = new Promise((resolve) => (window.held = { resolve }));
		window.fetch = (url, { signal }) => new Promise((answer, fail) => {
			signal.addEventListener("abort", fail);
			promise.then(() => fetchNow(url, { signal })).then(answer, fail);
		});
		Worker.prototype.postMessage = function (message) { promise.then(() => postNow.call(this, message)); };
	})()`)
}

func (p tab) release() {
	p.Helper()
	p.eval("held.resolve(), held = undefined")
	p.do()
}

// back presses the browser's Back button.
func (p tab) back() {
	p.Helper()
	p.eval(`new Promise((resolve) => { addEventListener("popstate", resolve, { once: true }); history.back(); })`)
	p.do()
}

// saved returns a file that the browser saves while some actions run.
func (p tab) saved(name string, actions func()) []byte {
	p.Helper()
	folder := p.TempDir()
	p.must(chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
	actions()
	for ; p.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if file, err := os.ReadFile(filepath.Join(folder, name)); err == nil && len(file) > 0 {
			return file
		}
	}
	p.Fatalf("%s was not saved", name)
	return nil
}

// await waits for a condition to hold. It polls from outside, since the page's policy lets no script be made of a string.
func (p tab) await(condition string) {
	p.Helper()
	for end := time.Now().Add(time.Minute); p.eval("Boolean("+condition+")") != "true"; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(end) {
			p.Fatalf("this never came true: %s", condition)
		}
	}
}

func (p tab) eval(expression string) string {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	p.must(value, err)
	return value
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (p tab) text(selector string) string {
	p.Helper()
	return p.eval(element(selector) + ".textContent")
}
func (p tab) value(selector string) string { p.Helper(); return p.eval(element(selector) + ".value") }
func (p tab) click(selector string)        { p.Helper(); p.do(chromedp.Click(chromedp.CSS(selector))) }
func (p tab) press(keys string)            { p.Helper(); p.do(chromedp.KeyEvent(keys)) }

// place picks a tool, and clicks a point with it.
func (p tab) place(tool, point string) {
	p.Helper()
	p.click(fmt.Sprintf("#tools label:has([value=%s])", tool))
	p.click(fmt.Sprintf("[data-point=%q]", point))
}

// enter types over a field's text, and presses Enter.
func (p tab) enter(selector, text string) { p.Helper(); p.typeOver(selector, text+kb.Enter) }

func (p tab) typeOver(selector, text string) {
	p.Helper()
	p.eval(fmt.Sprintf("%s.focus(), %[1]s.select()", element(selector)))
	p.press(kb.Backspace + text)
}

func (p tab) want(selector, text string) {
	p.Helper()
	if got := p.text(selector); got != text {
		p.Errorf("%s is %q, want %q", selector, got, text)
	}
}

func (p tab) wantValue(selector, value string) {
	p.Helper()
	if got := p.value(selector); got != value {
		p.Errorf("%s holds %q, want %q", selector, got, value)
	}
}

func (p tab) wantPart(selector, part string) {
	p.Helper()
	if got := p.text(selector); !strings.Contains(got, part) {
		p.Errorf("%s is %q, want %q in it", selector, got, part)
	}
}

func (p tab) wantTrue(condition string) {
	p.Helper()
	if p.eval("Boolean("+condition+")") != "true" {
		p.Errorf("this is not so: %s", condition)
	}
}

func (p tab) wantNoError() {
	p.Helper()
	shown := p.eval(`[...document.querySelectorAll(".error")].map((error) => error.textContent).join("")`)
	if shown != "" {
		p.Errorf("the page shows the error %q", shown)
	}
}

// wantInSight checks that the middle of an element is in the window, and that nothing hides it.
func (p tab) wantInSight(selector string) {
	p.Helper()
	p.wantTrue(`((part, { x, y, width, height } = part.getBoundingClientRect()) =>
		(part.closest("svg") ?? part).contains(document.elementFromPoint(x + width / 2, y + height / 2)))(` + element(selector) + `)`)
}

// shell runs a command line in which horsewalk is the command under test, and returns all that it prints.
func (p tab) shell(line string) string {
	p.Helper()
	output, err := exec.Command("sh", "-c", `horsewalk() { "$0" "$@"; }; `+line, binary).CombinedOutput()
	if err != nil {
		p.Fatalf("%s: %v\n%s", line, err, output)
	}
	return strings.TrimSpace(string(output))
}
