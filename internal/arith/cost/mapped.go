package cost

import "sync/atomic"

// Mapped counts the memory that is taken straight from the system. Go's statistics of its heap leave that out,
// so the tests that hold memory to an estimate add it.
var Mapped struct {
	Held  atomic.Int64 // the bytes that are mapped now
	Total atomic.Int64 // the bytes that have ever been
}
