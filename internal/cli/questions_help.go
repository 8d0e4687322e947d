package cli

var countHelp = helpPage{
	use:     "count [X Y K]",
	summary: "Count the walks (the default command)",
	about: `Count the walks from the start to the target.

X Y K is short for --to X,Y --steps K. With neither a target nor steps, count
reads "x y k" queries from standard input or --input, as plain text or CSV, and
prints an answer for each as it comes.`,
	examples: []example{
		{line: "horsewalk count 7 7 10"},
		{line: "horsewalk count --to any --steps 0..6 --board chess"},
		{line: "horsewalk count --to 7,7 --steps shortest"},
		{line: "horsewalk count --fen startpos --from b0 --to e4 -k 5"},
		{line: "horsewalk count --board 3x3 --to any -k 2 --probability"},
		{line: "horsewalk count --input queries.csv --mod 1e9+7"},
	},
}

var tableHelp = helpPage{
	use:     "table [X Y K]",
	summary: "Draw the count at every point",
	about: `Draw the number of walks to every point: the table that the dynamic programme
fills in, with rank 0 at the bottom, and as a heat map on a terminal.

--steps K draws one layer, and A..B each layer in turn. With --to, the terms of
the layer before that sum to the target are shown too. What does not fit the
screen is shortened, with a note; CSV and JSON hold every digit of every point.`,
	examples: []example{
		{line: "horsewalk table -k 4"},
		{line: "horsewalk table 7 7 10"},
		{line: "horsewalk table --fen startpos --from b0 -k 0..3"},
		{line: "horsewalk table -k 100 --format csv -o table.csv"},
		{line: "horsewalk table 4 4 6 --format svg -o table.svg"},
	},
}

var sequenceHelp = helpPage{
	use:     "sequence [X Y A..B]",
	summary: "List the counts for a range of lengths",
	about: `List the number of walks to the target for each length from A to B.

The text is an OEIS b-file: a line "n a(n)" for each term, with n rising by 1.
CSV and JSON give the number of moves instead of n. Terms are written as they
are found, so a range may be as long as you care to wait for.`,
	examples: []example{
		{line: "horsewalk sequence 7 7 0..20"},
		{line: "horsewalk sequence --board chess --to any --steps 0..1000 -o b025599.txt"},
		{line: "horsewalk sequence --board unbounded --to 0,0 --steps 0..40 --stride 2"},
		{line: "horsewalk sequence --to any --steps 1..30 --format csv"},
	},
}

var recurrenceHelp = helpPage{
	use:     "recurrence [X Y]",
	summary: "Derive the recurrence and the generating function",
	about: `Derive the shortest linear recurrence of the counts to the target, with their
generating function in lowest terms and their growth per move. The result is
proved over the integers, not guessed from a few terms.

The text can be pasted whole into PARI/GP, where it defines gf and a(n).`,
	examples: []example{
		{line: "horsewalk recurrence 7 7"},
		{line: "horsewalk recurrence --board chess --to any"},
		{line: "horsewalk recurrence --board 4x4 --to 0,0 -o walks.gp"},
		{line: "horsewalk recurrence --to any --format json"},
	},
}

var distanceHelp = helpPage{
	use:     "distance [X Y]",
	summary: "Find the fewest moves to a point, or to all",
	about: `Find the fewest moves from the start to the target, or -1 if no walk leads
there. With no target, find the fewest moves to every point of the board.

With --input, each line is a target, or a start and a target: "7 7", "0 0 7 7",
"e4" or "e2 e4". An answer is printed for each line as it comes.`,
	examples: []example{
		{line: "horsewalk distance 7 7"},
		{line: "horsewalk distance --fen startpos --from b0"},
		{line: "horsewalk distance --board unbounded --to 1e9,-50"},
		{line: `echo "e2 e4" | horsewalk distance --board chess --input -`},
		{line: "horsewalk distance --board 400x400 --format csv -o distances.csv"},
		{line: "horsewalk distance --to 8,9 --format svg -o route.svg"},
	},
}

var walksHelp = helpPage{
	use:     "walks [X Y K]",
	summary: "List, sample or draw the walks themselves",
	about: `List the walks to the target, one a line, sorted by length and then point by
point. They are written as they are found, so the list may be of any size; on a
terminal it stops after a screenful, unless you give --limit.

SVG draws the first walk, or with --limit or --sample, each on its own board.`,
	examples: []example{
		{line: "horsewalk walks 2 3 3"},
		{line: "horsewalk walks --to h7 --steps shortest --names"},
		{line: "horsewalk walks 7 7 50 --skip 1e30 --limit 1"},
		{line: "horsewalk walks 7 7 10 --sample 5 --seed 1"},
		{line: "horsewalk walks 7 7 6 --limit 3 --format svg -o walks.svg"},
	},
}
