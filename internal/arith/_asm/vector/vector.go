// Package vector gives the generators a vector width, so that one of them writes both the AVX2 and the AVX-512 kernels.
// It is run once for each, with the flag -avx512 or without it. Package simd chooses between them at run time.
package vector

import (
	"flag"
	"iter"
	"log"
	"os"
	"regexp"
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
)

var wide = flag.Bool("avx512", false, "write kernels for 64-byte vectors")

// Generate calls kernels, and writes what they emit to the files that the flags -out and -stubs name.
func Generate(kernels func()) {
	flag.Parse()
	build.ConstraintExpr("amd64,!purego")
	kernels()
	build.Generate()
	// When avo runs out of the 16 registers of AVX2, it goes on silently with those of AVX-512.
	assembly, err := os.ReadFile(flag.Lookup("out").Value.String())
	if err != nil {
		log.Fatal(err)
	}
	if found := regexp.MustCompile(`\b([XY](1[6-9]|[23]\d)|[ZK]\d+)\b|AVX512`).Find(assembly); found != nil && !Wide() {
		log.Fatalf("an AVX2 kernel uses %s", found)
	}
}

// Wide reports whether the kernels are for AVX-512.
func Wide() bool { return *wide }

// Bytes returns the size of a vector.
func Bytes() int {
	if Wide() {
		return 64
	}
	return 32
}

// New returns a fresh vector register.
func New() reg.VecVirtual {
	if Wide() {
		return build.ZMM()
	}
	return build.YMM()
}

// Name returns the name of a kernel at this width, such as sumAVX2.
func Name(kernel string) string {
	if Wide() {
		return kernel + "AVX512"
	}
	return kernel + "AVX2"
}

// Pipeline emits the work on n vectors as a software pipeline. The work on one vector is a chain of stages, each of
// which needs the result of the one before, and it calls wait between them. In that order, the stages that cannot start
// yet would fill the processor's queues. So each vector starts two stages after the one before, and they take turns.
func Pipeline(n int, work func(v int, wait func())) {
	var unfinished []func() (struct{}, bool)
	for turn := 0; turn < 2*n || len(unfinished) > 0; turn++ {
		if turn%2 == 0 && turn < 2*n {
			stage, _ := iter.Pull(func(yield func(struct{}) bool) { work(turn/2, func() { yield(struct{}{}) }) })
			unfinished = append(unfinished, stage)
		}
		unfinished = slices.DeleteFunc(unfinished, func(stage func() (struct{}, bool)) bool {
			_, more := stage()
			return !more
		})
	}
}
