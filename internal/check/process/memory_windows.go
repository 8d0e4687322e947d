package process

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const watchPeriod = 20 * time.Millisecond

// These are called through LazyProc.Call, which keeps in place the memory that its arguments point to.
var (
	kernel32             = windows.NewLazySystemDLL("kernel32.dll")
	queryJob             = kernel32.NewProc("QueryInformationJobObject")
	getProcessMemoryInfo = kernel32.NewProc("K32GetProcessMemoryInfo")
)

// processList is JOBOBJECT_BASIC_PROCESS_ID_LIST. If a job has more processes, Windows lists those that fit.
type processList struct {
	_, listed uint32
	ids       [64]uintptr
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	size, _       uint32
	_, workingSet uintptr
	_             [6]uintptr
}

// memory returns the resident bytes of the processes in the job.
func (g *processGroup) memory() int64 {
	list := new(processList)
	_, _, _ = queryJob.Call(uintptr(g.job), windows.JobObjectBasicProcessIdList,
		uintptr(unsafe.Pointer(list)), unsafe.Sizeof(*list), 0)
	var total int64
	for _, id := range list.ids[:list.listed] {
		total += workingSet(uint32(id))
	}
	return total
}

// workingSet returns the resident bytes of a process, or 0 if it has just ended.
func workingSet(pid uint32) int64 {
	handle, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, pid)
	if err != nil {
		return 0
	}
	defer closeHandle(handle)
	counters := memoryCounters{size: uint32(unsafe.Sizeof(memoryCounters{}))}
	_, _, _ = getProcessMemoryInfo.Call(uintptr(handle), uintptr(unsafe.Pointer(&counters)), uintptr(counters.size))
	return int64(counters.workingSet)
}
