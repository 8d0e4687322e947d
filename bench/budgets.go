package main

import (
	"context"
	"fmt"
)

// budget is the time and the memory that a command may take on two cores.
type budget struct {
	name, args   string
	seconds, mib float64
}

func (u budget) String() string { return u.name }

func allBudgets() []budget {
	return []budget{
		{"range", "--board 24x24 --to 23,23 --steps 0..1e9 --mod 1000007", 1, 256},
		{"blocked", "7 7 1e18 --block 1,0 --block 4,4 --block 6,7" + withPrime, 1, 256},
		{"prime", "7 7 1e18 --board 100x100" + withPrime, 1, 256},
		{"composite", "7 7 1e18 --board 100x100 --mod 1e18", 1, 256},
		{"stream", "sequence 7 7 0..1e7" + withPrime, 4, 32},
		{"sample", "walks 7 7 1e4 --sample 3", 4, 128},
		{"any", `--board 2000x2000 --moves "1,2 1,-2 2,1 2,-1" --to 1999,1997 --steps any` + withPrime, 1, 256},
		{"distance", "distance --board 4096x4096 --to 4095,4095 --hole 2000,2000", 2, 512},
		{"recurrence", "recurrence --board 20x20 --to 19,19", 2, 512},
		{"sequence", "sequence --board unbounded --to 0,0 --steps 0..400 --stride 2", 10, 1024},
		// The same memory for both shows that it does not grow with the number of walks.
		{"walks", "walks 7 7 20 --limit 1e6", 1, 32},
		{"more-walks", "walks 7 7 20 --limit 4e6", 4, 32},
	}
}

func (b *bench) budgets(ctx context.Context, names []string) error {
	return tabulate(ctx, b, allBudgets(), names, b.timeBudget, "Command", "Time", "Budget", "Peak memory", "Budget")
}

func (b *bench) timeBudget(ctx context.Context, u budget) error {
	seconds, mib, err := b.measure(ctx, b.prepare("job", b.horsewalk(u.args), nil))
	if err != nil {
		return err
	}
	b.row(code(u.args), b.judged(showSeconds(seconds), seconds > u.seconds), fmt.Sprint(u.seconds, " s"),
		b.judged(showMiB(mib), mib > u.mib), showMiB(u.mib))
	return nil
}
