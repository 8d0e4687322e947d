package fix

import "fmt"

// work counts what a search has done. Each step has a fixed price, which is about the milliseconds that it takes on one
// core. Only the steps are counted, so the total does not grow on a slow or a busy machine.
type work int

const (
	maxWork work = 60_000

	buildWork   work = 1500 // to start a compiler, for one draft or for a batch
	variantWork work = 15   // to compile a change of a short file in a batch, and to run it on a small case
	runWork     work = 1    // to run it on one more
	// A change that never ends costs its time limit. In a virtual machine or an interpreter, it also costs a new start.
	nativeTimeoutWork work = 60
	hostedTimeoutWork work = 250

	// shortFile is the most bytes for which variantWork is the price. A longer file costs more in proportion.
	shortFile = 1500
	// A run costs one more for each entriesPerWork entries of the table that a plain solution would fill.
	entriesPerWork = 5000
)

func (s *search) spend(w work) {
	s.work += w
	s.progress(0.99 * min(1, float64(s.work)/float64(maxWork)))
}

// log writes a line for --verbose.
func (s *search) log(format string, args ...any) {
	if s.Options.Log != nil {
		s.Options.Log("fix: " + fmt.Sprintf(format, args...))
	}
}
