package browsertest

import (
	"encoding/xml"
	"strings"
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

func TestBackUndoesAnEdit(t *testing.T) {
	p := open(t, "")
	p.place("block", "6,6")
	p.eval("history.back()")
	p.await(element("#count") + `.textContent === "515813"`)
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

	keys := `import("./page/LANG.js").then(({ LANG }) => [LANG, LANG.hints].map(Object.keys))`
	if en, zh := p.eval(strings.ReplaceAll(keys, "LANG", "en")), p.eval(strings.ReplaceAll(keys, "LANG", "zh")); en != zh {
		t.Errorf("the languages have different messages:\n%s\n%s", en, zh)
	}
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

func TestSlowReplyNeverOverwritesANewerOne(t *testing.T) {
	p := open(t, "")
	// The table for k = 4 is held back, and takes no notice of being aborted.
	p.eval(`(() => {
		const fetchNow = fetch;
		window.fetch = async (url, options) => {
			if (!url.includes("steps=3..4")) return fetchNow(url, options);
			const text = await (await fetchNow(url)).text();
			return { text: () => new Promise((resolve) => (window.release = () => resolve(text))) };
		};
	})()`)
	p.eval(`Object.assign(` + element("#slider") + `, { value: 4 }).dispatchEvent(new Event("input"))`)
	p.await("window.release")
	p.enter("#steps", "8")
	p.eval("release(), new Promise((resolve) => setTimeout(resolve, 50))")
	p.want("#command", "horsewalk 7 7 8")
	p.want("#count", p.shell("horsewalk 7 7 8"))
}

func TestCopyAndDownload(t *testing.T) {
	p := open(t, "?steps=40&block=6,6")
	p.eval(`navigator.clipboard.writeText = async (text) => (window.copied = text)`)
	for button, want := range map[string]string{
		"#copy-count":   p.shell("horsewalk 7 7 40 --block 6,6"),
		"#copy-table":   p.shell("horsewalk table -k 40 --block 6,6 --format csv") + "\n",
		"#copy-command": "horsewalk 7 7 40 --block 6,6",
		"#copy-link":    p.eval("location.href"),
	} {
		if p.click(button); p.eval("copied") != want {
			t.Errorf("%s copied %q, want %q", button, p.eval("copied"), want)
		}
	}

	p.enter("#steps", "10")
	picture := p.download()
	var parsed struct {
		XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		Title   string   `xml:"title"`
	}
	if err := xml.Unmarshal(picture, &parsed); err != nil || parsed.Title != p.text("#question") {
		t.Errorf("the picture has the title %q: %v", parsed.Title, err)
	}
	if text := string(picture); !strings.Contains(text, ">"+p.text("#count")+"<") || !strings.Contains(text, `fill="rgb(`) {
		t.Errorf("the picture lacks its count or its paint: %.500s", text)
	}
}
