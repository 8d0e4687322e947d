package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	barDelay    = time.Second // work that is done sooner, or that keeps printing, shows no bar
	barInterval = 100 * time.Millisecond
	eraseLine   = "\r\x1b[K"
)

// progressBar shows, on the last line of a terminal, how far a long job has come. A nil bar shows nothing.
type progressBar struct {
	terminal io.Writer
	width    func() int

	mu         sync.Mutex
	timer      *time.Timer // nil between jobs
	done       float64
	began      time.Time // of the job
	lastOutput time.Time
	shown      bool
	midLine    bool // output stands on the line where the bar would go
	stopped    bool
}

// update records the fraction of the job that is done. At 1 the job is over, and a lower value starts another.
func (b *progressBar) update(done float64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.done = done
	switch {
	case done >= 1:
		b.endJob()
	case b.timer == nil && !b.stopped:
		b.began = time.Now()
		b.timer = time.AfterFunc(barDelay, b.tick)
	}
}

func (b *progressBar) tick() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.timer == nil {
		return
	}
	elapsed := time.Since(b.began)
	if elapsed >= barDelay && time.Since(b.lastOutput) >= barDelay && !b.midLine {
		fmt.Fprint(b.terminal, eraseLine+drawBar(b.done, elapsed, b.width()))
		b.shown = true
	}
	b.timer.Reset(barInterval)
}

// drawBar returns a line narrower than the terminal, so that it cannot wrap. It is ASCII, which is narrow in every
// font, and has no words, so it serves every language.
func drawBar(done float64, elapsed time.Duration, width int) string {
	if !(done > 0) { // this is true of NaN too
		done = 0
	}
	seconds := int(elapsed.Seconds())
	line := fmt.Sprintf("%3d%% %d:%02d", int(100*done), seconds/60, seconds%60)
	cells := min(40, width-len(line)-4)
	if cells > 0 {
		filled := int(done * float64(cells))
		line = "[" + strings.Repeat("#", filled) + strings.Repeat("-", cells-filled) + "] " + line
	}
	return line[:min(len(line), width-1)]
}

// hideDuring takes the bar off the terminal, and keeps it off until the text is written and resume is called.
func (b *progressBar) hideDuring(text []byte) (resume func()) {
	if b == nil || len(text) == 0 {
		return func() {}
	}
	b.mu.Lock()
	b.erase()
	return func() {
		b.lastOutput, b.midLine = time.Now(), text[len(text)-1] != '\n'
		b.mu.Unlock()
	}
}

// stop takes the bar away for good.
func (b *progressBar) stop() {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stopped = true
	b.endJob()
}

func (b *progressBar) endJob() {
	if b.timer != nil {
		b.timer.Stop()
		b.timer = nil
	}
	b.erase()
}

func (b *progressBar) erase() {
	if b.shown {
		fmt.Fprint(b.terminal, eraseLine)
		b.shown = false
	}
}
