package browsertest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "a `folder` in which TestLayouts saves each layout's screen")

func TestLayouts(t *testing.T) {
	for _, c := range []struct {
		name, query string
		visitor
	}{
		{"page", "?view=calls&call=1.6", desktop},
		{"page-zh", "?view=calls&call=1.6&lang=zh", desktop},
		{"page-table", "", desktop},
		{"memo-dark", "?view=calls&remember=1&call=3.4.3&block=6,6&theme=dark", desktop},
		{"stepping-zh", "?view=calls&to=2,2&steps=4&call=2.0&line=notFree&remember=1", visitor{width: 1280, height: 720, language: "zh-CN", scheme: "light"}},
		{"phone", "", phone},
		{"phone-calls-zh-dark", "?view=calls&to=1,2&steps=3&call=5.3&lang=zh&theme=dark", phone},
		{"filling", "?view=calls&to=1,2&steps=3&remember=1&call=5.5&line=store", desktop},
		{"phone-stepping", "?view=calls&to=1,2&steps=3&remember=1&call=2.6.2&line=base", phone},
		{"tablet-calls", "?view=calls&block=6,6&call=1.2", visitor{width: 820, height: 1100, language: "en", scheme: "light"}},
		{"laptop-calls", "?view=calls&call=2.5", visitor{width: 1024, height: 768, language: "en", scheme: "light"}},
		{"hobbled", "?to=4,4&steps=6&block=5,5&hole=1,4&theme=dark", desktop},
		{"small-board", "?board=3x4&steps=5&lang=zh&moves=0,0+1,0+0,1", desktop},
		{"desktop-zh-dark", "?fen=startpos&to=4,5&steps=6", visitor{width: 1280, height: 720, language: "zh-CN", scheme: "dark"}},
		{"projector-walk", "?block=2,2&hole=5,2&walk=random&seed=5&move=7", visitor{width: 1920, height: 1080, language: "zh-CN", scheme: "light"}},
		{"tablet-king", "?board=8x8&piece=king&to=4,4&steps=40", visitor{width: 820, height: 1100, language: "en", scheme: "light"}},
		{"wide-board", "?board=40x25&from=20,12&to=22,12&steps=8", desktop},
		{"phone-en-dark", "?steps=60", visitor{width: 320, height: 640, language: "en", scheme: "dark"}},
		{"phone-zh", "?block=6,6&hole=3,3", visitor{width: 390, height: 844, language: "zh-CN", scheme: "light"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := c.open(t, site+c.query)
			p.wantTrue("document.documentElement.scrollWidth <= innerWidth")
			p.wantNoError()
			if *screenshots == "" {
				return
			}
			p.eval(`scrollTo(0, 0), document.activeElement.blur()`)
			capture := chromedp.CaptureScreenshot()
			if c.width < c.height {
				capture = chromedp.FullScreenshot(100)
			}
			picture, err := chromedp.Run(p.ctx, capture)
			p.must(picture, err)
			p.must(nil, os.WriteFile(filepath.Join(*screenshots, c.name+".png"), picture, 0o644))
		})
	}
}
