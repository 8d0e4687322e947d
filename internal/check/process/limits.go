package process

import "cmp"

const (
	// MaxMemory is how many bytes a run may hold, unless its job says otherwise.
	MaxMemory = 1 << 30
	// Stack is how many bytes of stack a judge gives. [Runner.StackOf] tells whether this system does.
	Stack = 256 << 20
)

// isOutOfMemory reports whether the processes of a run now hold more than the job allows.
//
// What counts is resident memory, as on most judges, and it is read once in each watchPeriod. The limits that a system
// enforces by itself count addresses. They would stop Java, Go and Node.js as they start, and any program that declares
// a large array and uses little of it.
func (job Job) isOutOfMemory(group *processGroup) bool {
	return group.memory() > cmp.Or(job.MaxMemory, MaxMemory)
}
