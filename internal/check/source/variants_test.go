package source

import (
	"slices"
	"testing"
)

func TestFindsTheVariantsAtFault(t *testing.T) {
	const output = "v3.horsewalk_copy.cpp:7:12: error: no match for 'operator+='\n" +
		"v4.horsewalk_copy.cpp:2:5: note: candidate: 'int at(int)'\n" +
		"ld: unit.o: in function `horsewalk_v9::f(int)':\n" +
		"unit.cpp:(.text+0x861): undefined reference to `horsewalk_v9::at(long long*, int)'\n" +
		"unit.c:(.text+0x24): undefined reference to `at_v12'\n" +
		"unit.c:(.text+0x91): relocation truncated to fit: R_X86_64_PC32 against symbol `table_v20'\n"
	if got, want := variantsAtFault(output), []int{3, 9, 12}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
