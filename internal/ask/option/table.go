package option

// flags is the table. Each help page lists its rows in this order, so a command's own flags come first.
var flags = []Flag{
	{"function", "", Single, "NAME", check, "test only the function or method NAME of a source file", nil},
	{"allow", "", Repeated, "CAUSE", check, "accept the failures that CAUSE explains, such as axes-swapped or int32-overflow; repeatable", nil},
	{"timeout", "", Single, "TIME", check, "stop the program after TIME on one case (default 2s)", nil},
	{"format", "", Single, "F", check, "output format: text (the default), json or csv", []string{"text", "json", "csv"}},
	{"answer", "", Single, "N", check, "explain the number N, a program's answer to X Y K", nil},
	{"write-tests", "", Path, "DIR", check, "write the cases into DIR, as NAME.in and NAME.out", nil},
	{"cases", "", Single, "N", check, "with --write-tests, keep only the N most telling cases", nil},

	{"stride", "", Number, "S", sequence, "take every Sth length (default 1)", nil},
	{"offset", "", Number, "N", sequence, "number the b-file's lines from N (default A/S, rounded down)", nil},

	{"limit", "", Number, "N", walks, "stop after N walks", nil},
	{"skip", "", Number, "N", walks, "pass over the first N walks, without listing them", nil},
	{"sample", "", Number, "N", walks, "draw N walks at random, uniformly and with replacement", nil},
	{"seed", "", Number, "S", walks, "the number S makes a sample repeatable", nil},
	{"names", "", Switch, "", walks, "write points as a0 b2 c4, on the 9x10 and 8x8 boards", nil},

	{"addr", "", Single, "ADDR", serve, "listen on ADDR: a host, a port or host:port (default 127.0.0.1, a free port)", nil},

	{"no-descriptions", "", Switch, "", completion, "offer only the names, without their descriptions", nil},

	{"board", "", Single, "B", problems, "the board: WxH, xiangqi (9x10, the default), chess or unbounded", []string{"xiangqi", "chess", "unbounded", "10x9"}},
	{"from", "", Repeated, "P", problems, "the start: x,y, a name such as b0, or any; repeatable (default 0,0)", []string{"any"}},
	{"to", "", Repeated, "P", questions, "the target: x,y, a name such as h7, or any; repeatable", []string{"any"}},
	{"to", "", Repeated, "P", check, "try only the target P; repeatable", nil},
	{"steps", "k", Number, "S", counting + walks, "the number of moves: K, a range A..B, shortest or any", []string{"shortest", "any"}},
	{"steps", "k", Number, "S", check, "the numbers of moves to try: K or A..B (default: while answers fit 64 bits, at most 0..100)", nil},
	{"mod", "", Number, "M", counting + check, "count modulo M, any number from 1 to 2^63", []string{"1000000007", "998244353"}},

	{"piece", "", Single, "NAME", problems, "the piece: horse (the default), knight, king, camel, zebra, giraffe, or M,N for any leaper",
		[]string{"horse", "knight", "king", "camel", "zebra", "giraffe"}},
	{"moves", "", Single, "LIST", problems, `a piece with just the moves in LIST, such as "1,2 2,-1"`, nil},
	{"block", "", Repeated, "P", problems, "a piece stands on P, and hobbles the horse; repeatable", nil},
	{"hole", "", Repeated, "P", problems, "nothing lands on P, but it hobbles nothing; repeatable", nil},
	{"map", "", Path, "FILE", problems, "read the board from FILE: . free, # hole, x block, S start, T target", nil},
	{"fen", "", Single, "FEN", problems, "a Xiangqi position; all other pieces are blocks", []string{"startpos"}},

	{"probability", "", Switch, "", count, "print the chance that random moves end on the target", nil},
	{"input", "", Path, "FILE", count, "read the queries from FILE, not standard input", nil},
	{"input", "", Path, "FILE", distance, "read a target, or a start and a target, from each line of FILE; - is standard input", nil},
	{"format", "", Single, "F", count + recurrence, "output format: text (the default) or json", []string{"text", "json"}},
	{"format", "", Single, "F", table + distance, "output format: text (the default), json, csv or svg", []string{"text", "json", "csv", "svg"}},
	{"format", "", Single, "F", sequence, "output format: text (the default), json or csv", []string{"text", "json", "csv"}},
	{"format", "", Single, "F", walks, "output format: text (the default), json or svg", []string{"text", "json", "svg"}},
	{"output", "o", Path, "FILE", problems, "write the results to FILE, not standard output", nil},

	{"method", "", Single, "NAME", counting + check, "the method: auto (the default), recursion, table, jump or formula",
		[]string{"auto", "recursion", "table", "jump", "formula"}},
	{"max-memory", "", Single, "SIZE", problems, "refuse a job that needs more than SIZE (default 4GiB, or less on a small machine)", nil},
	{"max-time", "", Single, "TIME", problems, "refuse a job that needs more than TIME (default 10m)", nil},
	{"verbose", "v", Switch, "", questions, "tell how the answer was reached, on standard error", nil},
	{"verbose", "v", Switch, "", check, "list each run and its time, on standard error", nil},
	{"lang", "", Single, "L", every, "the language: en for English, zh for 中文 (default: your locale's)", []string{"en", "zh"}},
	{"version", "", Switch, "", root, "print the version", nil},
}
