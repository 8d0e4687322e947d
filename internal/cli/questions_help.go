package cli

const tableHelp = `Draw the number of walks to every point: the table that the dynamic programme
fills in, with rank 0 at the bottom, and as a heat map on a terminal.

--steps K draws one layer, and A..B each layer in turn. With --to, the terms of
the layer before that sum to the target are shown too. What does not fit the
screen is shortened, with a note; CSV and JSON hold every digit of every point.`

const tableExamples = `  horsewalk table -k 4
  horsewalk table 7 7 10
  horsewalk table --fen startpos --from b0 -k 0..3
  horsewalk table -k 100 --format csv > table.csv
  horsewalk table 4 4 6 --format svg > table.svg`

const sequenceHelp = `List the number of walks to the target for each length from A to B.

The text is an OEIS b-file: a line "n a(n)" for each term, with n rising by 1.
CSV and JSON give the number of moves instead of n. Terms are written as they
are found, so a range may be as long as you care to wait for.`

const sequenceExamples = `  horsewalk sequence 7 7 0..20
  horsewalk sequence --board chess --to any --steps 0..1000 > b025599.txt
  horsewalk sequence --board unbounded --to 0,0 --steps 0..40 --stride 2
  horsewalk sequence --to any --steps 1..30 --format csv`

const recurrenceHelp = `Derive the shortest linear recurrence of the counts to the target, with their
generating function in lowest terms and their growth per move. The result is
proved over the integers, not guessed from a few terms.

The text can be pasted whole into PARI/GP, where it defines gf and a(n).`

const recurrenceExamples = `  horsewalk recurrence 7 7
  horsewalk recurrence --board chess --to any
  horsewalk recurrence --board 4x4 --to 0,0 > walks.gp
  horsewalk recurrence --to any --format json`

const distanceHelp = `Find the fewest moves from the start to the target, or -1 if no walk leads
there. With no target, find the fewest moves to every point of the board.`

const distanceExamples = `  horsewalk distance 7 7
  horsewalk distance --fen startpos --from b0
  horsewalk distance --board unbounded --to 100,-50
  horsewalk distance --board 400x400 --format csv > distances.csv
  horsewalk distance --to 8,9 --format svg > route.svg`

const walksHelp = `List the walks to the target, one a line, sorted by length and then point by
point. They are written as they are found, so the list may be of any size; on a
terminal it stops after a screenful, unless you give --limit.

SVG draws the first walk, or with --limit or --sample, each on its own board.`

const walksExamples = `  horsewalk walks 2 3 3
  horsewalk walks --to h7 --steps shortest --names
  horsewalk walks 7 7 50 --skip 1e30 --limit 1
  horsewalk walks 7 7 10 --sample 5 --seed 1
  horsewalk walks 7 7 6 --limit 3 --format svg > walks.svg`
