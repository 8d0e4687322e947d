package batch

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/queryfile"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	chunkSize  = 128 << 10 // bytes of answers that fill a chunk
	hugeChunk  = 1 << 20   // a chunk of more bytes is written before the next is started
	maxChunks  = 16
	maxNotes   = 1 << 12               // more than most inputs have in all, since each chunk may cost a sweep
	writeDelay = 30 * time.Millisecond // the longest that an answer waits for others to be written with
)

// chunk is a run of answers: first those that are written out, and then those that are still goals.
type chunk struct {
	goals []horsewalk.Goal
	lines []int64 // of the goals
	notes []message.Text

	// A chunk whose goals may be served by one sweep takes as many as it can, and is worked on alone.
	// Other chunks are small, and each has a core of its own.
	forSweep bool
	span     span // of the input

	mu   sync.Mutex // guards text while the goals are worked on
	text []byte
	full chan struct{} // says that text should be written now
	done chan error    // says that the goals are answered, or as many as could be
}

// room returns how many more goals the chunk takes.
func (c *chunk) room() int {
	if c.forSweep {
		return 1<<17 - len(c.goals)
	}
	return 1<<12 - len(c.goals)
}

func (c *chunk) add(q queryfile.Query) {
	c.goals, c.lines = append(c.goals, q.Goal), append(c.lines, q.Line)
}

// addPlain adds the goals of as many plain lines as are at hand and fit.
func (c *chunk) addPlain(r *queryfile.Reader) {
	most := min(c.room(), len(r.Buffered())/len("0 0 0\n")+1)
	if len(c.goals)+most > cap(c.goals) {
		// The slices grow to their full size in one step, since fresh memory costs nothing until it is touched.
		size := len(c.goals) + c.room()
		c.goals = append(make([]horsewalk.Goal, 0, size), c.goals...)
		c.lines = append(make([]int64, 0, size), c.lines...)
	}
	var line int64
	c.goals, line = r.AppendPlain(c.goals, most)
	for ; len(c.lines) < len(c.goals); line++ {
		c.lines = append(c.lines, line)
	}
}

// pipeline carries chunks from the goroutine that fills them to the one that writes them. They are few and reused,
// so a reader that gets ahead has to wait, and memory does not grow with the input.
type pipeline struct {
	work func(context.Context, *chunk) error // answers a chunk's goals

	open       *chunk // being filled
	sent, free chan *chunk
	end        error // why the filling ended; set before sent is closed
}

func newPipeline(work func(context.Context, *chunk) error) *pipeline {
	chunks := min(runtime.GOMAXPROCS(0)+2, maxChunks)
	p := &pipeline{work: work, sent: make(chan *chunk, chunks), free: make(chan *chunk, chunks)}
	for range chunks {
		p.free <- &chunk{full: make(chan struct{}), done: make(chan error, 1)}
	}
	p.open = <-p.free
	return p
}

// run calls fill on a goroutine of its own, and writes the chunks that it sends. It returns the first error in the
// order of the input, and does not wait for a Read that blocks.
func (p *pipeline) run(ctx context.Context, options Options, fill func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		err := fill(ctx)
		p.end = cmp.Or(err, p.send(ctx))
		close(p.sent)
	}()
	var spare []byte
	for {
		var next *chunk
		select {
		case next = <-p.sent:
		case <-ctx.Done():
			return ctx.Err()
		}
		if next == nil {
			return p.end
		}
		if next.forSweep {
			p.start(ctx, next)
		}
		if err := next.write(options, &spare); err != nil {
			return err
		}
		next.empty()
		p.free <- next
	}
}

func (p *pipeline) start(ctx context.Context, c *chunk) { go func() { c.done <- p.work(ctx, c) }() }

// sendIfFull sends the open chunk if it has no room for another answer.
func (p *pipeline) sendIfFull(ctx context.Context) error {
	c := p.open
	if len(c.text) >= chunkSize || c.room() <= 0 || len(c.notes) >= maxNotes {
		return p.send(ctx)
	}
	return nil
}

// send passes on the open chunk, unless it is empty, and opens another.
func (p *pipeline) send(ctx context.Context) error {
	sent := p.open
	if len(sent.text)+len(sent.goals)+len(sent.notes) == 0 {
		return ctx.Err()
	}
	// The filling goes on when so many chunks are free. It waits for a huge chunk to be written, and for the chunks
	// before a sweep, so that few large ones are in memory at a time.
	wanted := 1
	if len(sent.text) > hugeChunk {
		wanted = cap(p.free)
	} else if sent.forSweep {
		wanted = cap(p.free) - 1
	}
	if len(sent.goals) > 0 && !sent.forSweep {
		p.start(ctx, sent)
	}
	p.sent <- sent

	p.open = new(chunk) // if the wait is cancelled, the caller must not touch the chunk that was sent
	chunks := make([]*chunk, 0, maxChunks)
	for len(chunks) < wanted {
		select {
		case c := <-p.free:
			chunks = append(chunks, c)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	// The chunk with the most room for goals is opened, so that the others need not grow too.
	roomiest := slices.MaxFunc(chunks, func(a, b *chunk) int { return cap(a.goals) - cap(b.goals) })
	for _, c := range chunks {
		if c != roomiest {
			p.free <- c
		}
	}
	p.open = roomiest
	return ctx.Err()
}

// put adds to the text of a chunk that is being worked on. It waits for the writer if that makes the text long.
func (c *chunk) put(ctx context.Context, appendTo func([]byte) []byte) {
	c.mu.Lock()
	c.text = appendTo(c.text)
	isFull := len(c.text) >= chunkSize
	c.mu.Unlock()
	if isFull {
		select {
		case c.full <- struct{}{}:
		case <-ctx.Done():
		}
	}
}

// write writes a chunk's text, its goals' answers as they come, and then its notes.
// While the goals are worked on, it swaps the text with spare, so that one buffer is filled while the other is written.
func (c *chunk) write(options Options, spare *[]byte) (workErr error) {
	if len(c.goals) == 0 {
		if err := writeAny(options.Out, c.text); err != nil {
			return err
		}
	}
	for working := len(c.goals) > 0; working; {
		select {
		case workErr = <-c.done: // the work obeys the context
			working = false
		case <-c.full:
		case <-time.After(writeDelay):
		}
		c.mu.Lock()
		c.text, *spare = (*spare)[:0], c.text
		c.mu.Unlock()
		if err := writeAny(options.Out, *spare); err != nil {
			return err
		}
		if cap(*spare) > hugeChunk {
			*spare = nil
		}
	}
	for _, note := range c.notes {
		options.Note(options.Printer.Print(note))
	}
	return workErr
}

func writeAny(out io.Writer, text []byte) (err error) {
	if len(text) > 0 {
		_, err = out.Write(text)
	}
	return err
}

func (c *chunk) empty() {
	if cap(c.text) > hugeChunk {
		c.text = nil
	}
	c.text, c.goals, c.lines, c.notes, c.forSweep = c.text[:0], c.goals[:0], c.lines[:0], nil, false
}

func (c *chunk) note(line int64, text message.Text) {
	c.notes = append(c.notes, message.New("line %d: %v", line, text))
}
