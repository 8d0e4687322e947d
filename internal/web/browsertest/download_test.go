package browsertest

import (
	"os"
	"path/filepath"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// download presses the button, and returns the file that the browser saves.
func (p tab) download() []byte {
	p.Helper()
	folder := p.TempDir()
	p.must(chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
	p.click("#download")
	for ; p.ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if file, err := os.ReadFile(filepath.Join(folder, "horsewalk-k"+p.value("#steps")+".svg")); err == nil && len(file) > 0 {
			return file
		}
	}
	p.Fatal("nothing was saved")
	return nil
}
