package main

// The table of jobs. To measure something new, add a job or a group here.

import (
	"fmt"
	"math"
	"slices"

	"github.com/horsewalk/horsewalk/internal/arith/simd"
)

func families() []family {
	return []family{
		{"questions", questions()},
		{"full-size", publishedProblems()},
		{"scaling", scaling()},
		{"neighbours", neighbours()},
		{"widths", widths()},
		{"check", checks()},
	}
}

// questions has one of each kind, at a size that takes some work.
func questions() []group {
	within := func(name, args string, seconds, mib float64) group {
		return alone(name, job{args: args, seconds: seconds, mib: mib})
	}
	return []group{
		within("range", "--board 24x24 --to 23,23 --steps 0..1e9 --mod 1000007", 1, 256),
		within("blocked", "7 7 1e18 --block 1,0 --block 4,4 --block 6,7"+withPrime, 1, 256),
		within("prime", "7 7 1e18 --board 100x100"+withPrime, 1, 256),
		within("composite", "7 7 1e18 --board 100x100 --mod 1e18", 1, 256),
		within("stream", "sequence 7 7 0..1e7"+withPrime, 4, 32),
		within("sequence", "sequence --board unbounded --to 0,0 --steps 0..400 --stride 2", 10, 1024),
		within("recurrence", "recurrence --board 20x20 --to 19,19", 2, 512),
		within("any", `--board 2000x2000 --moves "1,2 1,-2 2,1 2,-1" --to 1999,1997 --steps any`+withPrime, 1, 256),
		within("distance", "distance --board 4096x4096 --to 4095,4095 --hole 2000,2000", 2, 512),
		within("strip", "--board 5e6x8 --to 4999999,7 --hole 100,3 --steps shortest"+withPrime, 4, 32),
		within("long-moves", "distance --board 1e9x1e9 --piece 1000,2001 --to 60020,60020 --hole 1000,2001", 1, 256),
		within("sample", "walks 7 7 1e4 --sample 3", 4, 128),
		// The same memory for both shows that it does not grow with the number of walks.
		{name: "walks", jobs: []job{
			{args: "walks 7 7 20 --limit 1e6", seconds: 1, mib: 32},
			{args: "walks 7 7 20 --limit 4e6", seconds: 4, mib: 32},
		}},
	}
}

// scaling has jobs at sizes that grow tenfold.
func scaling() []group {
	series := func(name, about string, first, last int, at func(size int64) job) group {
		g := group{name: name}
		for power := first; power <= last; power++ {
			j := at(int64(math.Pow10(power)))
			j.about = fmt.Sprintf(about, fmt.Sprint("10^", power))
			g.jobs = append(g.jobs, j)
		}
		return g
	}
	withSteps := func(args string) func(int64) job {
		return func(steps int64) job { return job{args: fmt.Sprint(args, " --steps ", steps)} }
	}
	boards := map[int64]string{1e4: "80x125", 1e5: "250x400", 1e6: "800x1250", 1e7: "2500x4000"}
	return []group{
		series("exact", "k = %s, exact, on 9x10", 4, 8, withSteps("--to 7,7 --max-memory 16GiB")),
		series("modular", "k to %s, modular, 100,000 lines", 16, 18, func(steps int64) job {
			return job{args: withPrime, input: batch{1e5, 9, 10, steps}.text}
		}),
		series("grid", "k = %s, modular, on 1000x1000", 3, 5, withSteps("--board 1000x1000 --to 500,500"+withPrime)),
		series("board", "%s points, modular, any to any, k = 1000", 4, 7, func(points int64) job {
			return job{args: "--from any --to any --steps 1000 --board " + boards[points] + withPrime}
		}),
		series("batch", "%s lines, k to 20", 4, 7, func(lines int64) job {
			return job{input: smallBatch(int(lines)).text}
		}),
		series("modular-batch", "%s lines, modular, k to 10^18", 4, 6, func(lines int64) job {
			return job{args: withPrime, input: hugeBatch(int(lines)).text}
		}),
	}
}

// neighbours has the problems that differ a little from a workload of the comparison, each after that workload.
func neighbours() []group {
	near := func(name string, others ...job) group {
		for i := range others {
			others[i].overFirst = 3
		}
		return group{name: name, jobs: append([]job{workloadNamed(name).job("the workload")}, others...)}
	}
	otherPrime := job{about: "another prime", args: "--mod 998244353", input: hugeBatch(1e5).text}
	return []group{
		near("batch", nearBatch("", smallBatch(1e6))...),
		near("modular", append(nearBatch(withPrime, hugeBatch(1e5)), otherPrime)...),
		near("exact-1e6", nearExact(1e6)...),
		near("exact-1e7", nearExact(1e7)...),
		near("grid-centre", nearGrid("500,500", 1000)...),
		near("grid-corner", nearGrid("0,0", 2000)...),
	}
}

func nearBatch(args string, q batch) []job {
	return []job{
		{about: "10x9", args: "--board 10x9" + args, input: batch{q.lines, 10, 9, q.maxSteps}.text},
		{about: "8x11", args: "--board 8x11" + args, input: batch{q.lines, 8, 11, q.maxSteps}.text},
		{about: "another start", args: "--from 2,3" + args, input: q.text},
	}
}

// The neighbours of one query all have the right parity, so that none is answered with 0 at once.
func nearExact(steps int) []job {
	return []job{
		{about: "10x9", args: fmt.Sprintf("7 7 %d --board 10x9", steps)},
		{about: "8x11", args: fmt.Sprintf("7 7 %d --board 8x11", steps)},
		{about: "another start", args: fmt.Sprintf("7 7 %d --from 1,3", steps)},
		{about: "another target", args: fmt.Sprintf("2 8 %d", steps)},
		{about: "odd k", args: fmt.Sprintf("7 6 %d", steps+1)},
	}
}

func nearGrid(start string, steps int) []job {
	const square, middle = "1000x1000", "500,500"
	const blocks = " --block 300,420 --block 505,498 --block 640,700 --block 90,15"
	grid := func(about, board, from, to string, steps int, more string) job {
		return job{about: about, args: fmt.Sprintf("--board %s --from %s --to %s --steps %d%s", board, from, to, steps, more)}
	}
	return []job{
		grid("990x1010", "990x1010", start, middle, steps, withPrime),
		grid("another start", square, "480,510", middle, steps, withPrime),
		grid("another target", square, start, "510,484", steps, withPrime),
		grid("another start and target", square, "480,510", "510,484", steps, withPrime),
		grid("odd k", square, start, "500,501", steps+1, withPrime),
		grid("another prime", square, start, middle, steps, " --mod 998244353"),
		grid("four blocks", square, start, middle, steps, withPrime+blocks),
	}
}

// widths has some workloads with each set of kernels that this machine runs, from the widest down.
func widths() []group {
	narrowing := map[simd.Width]string{simd.AVX2: "cpu.avx512f=off", simd.Plain: "cpu.avx2=off"}
	var groups []group
	for _, name := range []string{"board-batch", "modular", "exact-1e6", "sequence", "grid-general", "paths"} {
		g := group{name: name, sameOutput: true}
		for _, width := range slices.Backward(simd.Widths()) {
			j := workloadNamed(name).job(width.String())
			j.environment = []string{"GODEBUG=" + narrowing[width]}
			g.jobs = append(g.jobs, j)
		}
		groups = append(groups, g)
	}
	return groups
}

// checks has the jobs of the command check. Each fails unless the verdict is as expected.
func checks() []group {
	var family []job
	for _, name := range familyFiles() {
		family = append(family, job{about: code(name), args: "check", files: familyFile(name), seconds: 10})
	}
	return []group{
		{name: "java", jobs: []job{
			{about: "`check -- java Main`, on a right program", args: "check", files: javaCommand},
			{about: "`check Main.java`", args: "check", files: javaFile, overFirst: 0.25},
		}},
		alone("class", job{about: "30 submissions in six languages", args: "check", files: class, seconds: 120}),
		{name: "family", jobs: family},
		alone("unexplained", job{
			about: "A wrong Java program that no model explains", args: "check --suggest=false",
			files: familyFile(unexplainedFile), status: 1, seconds: 10,
		}),
	}
}
