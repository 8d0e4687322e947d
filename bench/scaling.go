package main

import (
	"context"
	"fmt"
	"math"
	"strconv"
)

// series is a job at sizes that grow tenfold.
type series struct {
	name, about string
	first, last int // powers of ten
	at          func(power int) job
}

func (s series) String() string { return s.name }

func allSeries() []series {
	withSteps := func(args string) func(int) job {
		return func(power int) job { return job{args: args + " --steps 1e" + strconv.Itoa(power)} }
	}
	boards := map[int]string{4: "80x125", 5: "250x400", 6: "800x1250", 7: "2500x4000"}
	return []series{
		{"exact", "k, exact, on 9x10", 4, 8, withSteps("--to 7,7 --max-memory 16GiB")},
		{"modular", "k, modular, 100,000 lines", 16, 18, func(power int) job {
			return job{withPrime, batch{1e5, 9, 10, int64(math.Pow10(power))}}
		}},
		{"grid", "k, modular, on 1000x1000", 3, 5, withSteps("--board 1000x1000 --to 500,500" + withPrime)},
		{"board", "points, modular, any to any, k = 1000", 4, 7, func(power int) job {
			return job{args: "--from any --to any --steps 1000 --board " + boards[power] + withPrime}
		}},
		{"batch", "lines, k to 20", 4, 7, func(power int) job { return job{batch: smallBatch(int(math.Pow10(power)))} }},
		{"modular-batch", "lines, modular, k to 10^18", 4, 6, func(power int) job {
			return job{withPrime, hugeBatch(int(math.Pow10(power)))}
		}},
	}
}

func (b *bench) scaling(ctx context.Context, names []string) error {
	return tabulate(ctx, b, allSeries(), names, b.timeSeries, "What grows", "To", "Time", "Growth", "Peak memory")
}

func (b *bench) timeSeries(ctx context.Context, s series) error {
	about, before := s.about, 0.0
	for power := s.first; power <= s.last; power++ {
		j := s.at(power)
		seconds, mib, err := b.measure(ctx, b.prepare("job", b.horsewalk(j.args), j.batch.text()))
		if err != nil {
			return err
		}
		growth := ""
		if power > s.first {
			growth = showRatio(seconds / before)
		}
		b.row(about, fmt.Sprint("10^", power), showSeconds(seconds), growth, showMiB(mib))
		about, before = "", seconds
	}
	return nil
}
