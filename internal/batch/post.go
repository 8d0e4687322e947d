package batch

import (
	"context"
	"io"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/render"
)

const (
	parcelSize    = 128 << 10 // bytes of answers that fill a parcel
	hugeParcel    = 1 << 20   // one of more is written before the next is started
	maxParcels    = 16
	maxQuota      = 4096                   // goals in a parcel
	parallelQuota = 64                     // goals so quick that this many fit in a parcel need little memory, and get cores of their own
	goodPace      = 100 * time.Millisecond // for the goals of a parcel
)

// parcel is a run of answers: first those that are written out, and then those that are still goals.
type parcel struct {
	text  []byte
	goals []horsewalk.Goal
	lines []int64 // of the goals
	notes []string

	residues []uint64
	worked   []byte     // the answers to the goals
	ready    chan error // says that the goals are worked out, or as many as could be
}

func (p *parcel) add(goal horsewalk.Goal, line int64) {
	p.goals, p.lines = append(p.goals, goal), append(p.lines, line)
}

// post carries parcels from the goroutine that fills them to the one that writes them. They are few and reused,
// so a reader that gets ahead has to wait, and memory does not grow with the input.
type post struct {
	counter *horsewalk.Counter
	json    bool

	open       *parcel // being filled
	sent, free chan *parcel
	end        error // why the filling ended; set before sent is closed

	// quota is how many goals a parcel may hold. It follows their cost, so that slow ones still stream.
	quota atomic.Int64
}

func newPost(counter *horsewalk.Counter, json bool) *post {
	parcels := min(runtime.GOMAXPROCS(0)+2, maxParcels)
	p := &post{counter: counter, json: json, sent: make(chan *parcel, parcels), free: make(chan *parcel, parcels)}
	for range parcels {
		p.free <- &parcel{ready: make(chan error, 1)}
	}
	p.open = <-p.free
	p.quota.Store(1)
	return p
}

func (p *post) full() bool {
	const maxNotes = 100
	return len(p.open.text) >= parcelSize || int64(len(p.open.goals)) >= p.quota.Load() || len(p.open.notes) >= maxNotes
}

// pace sets the quota by the time that some goals took. It grows by steps, since the next may be slower.
func (p *post) pace(goals int, began time.Time) {
	fitting := int64(goals) * int64(goodPace) / max(1, int64(time.Since(began)))
	p.quota.Store(max(1, min(fitting, 8*p.quota.Load(), maxQuota)))
}

// send posts the open parcel, unless it is empty, and opens another.
func (p *post) send(ctx context.Context) error {
	sent := p.open
	if len(sent.text)+len(sent.goals)+len(sent.notes) == 0 {
		return ctx.Err()
	}
	wanted := 1
	if len(sent.text) > hugeParcel {
		wanted = cap(p.free)
	}
	p.sent <- sent
	if len(sent.goals) > 0 && p.quota.Load() >= parallelQuota {
		go p.work(ctx, sent)
	} else {
		p.work(ctx, sent)
	}

	p.open = new(parcel) // in case of an error
	parcels := make([]*parcel, 0, maxParcels)
	for len(parcels) < wanted {
		select {
		case parcel := <-p.free:
			parcels = append(parcels, parcel)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	p.open = parcels[0]
	for _, parcel := range parcels[1:] {
		p.free <- parcel
	}
	return ctx.Err()
}

// work answers a parcel's goals.
func (p *post) work(ctx context.Context, parcel *parcel) {
	var err error
	if len(parcel.goals) > 0 {
		began := time.Now()
		parcel.residues, err = p.counter.Residues(ctx, slices.Grow(parcel.residues[:0], len(parcel.goals)), parcel.goals)
		p.pace(len(parcel.goals), began)
		parcel.worked = p.appendResidues(parcel.worked, parcel.goals, parcel.residues)
	}
	if err != nil {
		err = atLine(parcel.lines[min(len(parcel.residues), len(parcel.lines)-1)], err)
	}
	parcel.ready <- err
}

func (p *post) appendResidues(text []byte, goals []horsewalk.Goal, residues []uint64) []byte {
	text = slices.Grow(text, len(residues)*len("1000000006\n"))
	for i, residue := range residues {
		if p.json {
			text = appendAnswer(text, goals[i], render.Count{Digits: strconv.FormatUint(residue, 10)}, true)
		} else {
			text = append(strconv.AppendUint(text, residue, 10), '\n')
		}
	}
	return text
}

// close posts the last parcel, and then the reason why there are no more: nil, or an error.
func (p *post) close(ctx context.Context, err error) {
	if sendErr := p.send(ctx); err == nil {
		err = sendErr
	}
	p.end = err
	close(p.sent)
}

// deliver writes the parcels as they become ready, and returns the first error in the order of the input.
func (p *post) deliver(ctx context.Context, options Options) error {
	for {
		var next *parcel
		select {
		case next = <-p.sent:
		case <-ctx.Done():
			return ctx.Err()
		}
		if next == nil {
			return p.end
		}
		if err := next.write(options); err != nil {
			return err
		}
		next.empty()
		p.free <- next
	}
}

// write writes a parcel's text at once, and its goals' answers when they are ready.
func (p *parcel) write(options Options) error {
	if err := writeAny(options.Out, p.text); err != nil {
		return err
	}
	workErr := <-p.ready // the work obeys the context
	if err := writeAny(options.Out, p.worked); err != nil {
		return err
	}
	for _, note := range p.notes {
		options.Note(note)
	}
	return workErr
}

func writeAny(out io.Writer, text []byte) (err error) {
	if len(text) > 0 {
		_, err = out.Write(text)
	}
	return err
}

func (p *parcel) empty() {
	if cap(p.text) > hugeParcel {
		p.text = nil
	}
	p.text, p.worked, p.goals, p.lines, p.notes = p.text[:0], p.worked[:0], p.goals[:0], p.lines[:0], nil
}
