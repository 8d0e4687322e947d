package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const (
	hugeBoard = " --board 1000000000x1000000000"
	openPlane = " --board unbounded"
	twoMoves  = ` --moves "1,2 2,1"`
)

// publishedProblems has problems at the largest size that their sources allow, and others of the same kinds.
func publishedProblems() []group {
	var rocks string
	for i := 1; i <= 10; i++ {
		rocks += fmt.Sprintf(" --hole %d,%d", 9_000_000*i+3, 9_000_000*i)
	}
	withInput := func(name, args, input, answer string, seconds float64) group {
		about := code(strings.Replace(args, rocks, " --hole ...", 1))
		text := func() []byte { return []byte(input) }
		return alone(name, job{about: about, args: args, input: text, answer: answer, seconds: seconds, mib: 256})
	}
	problem := func(name, args, answer string) group { return withInput(name, args, "", answer, 2) }
	targets, distances := farKnightDistances(100_000)
	return []group{
		problem("abc145-d", "--board 1e6x1e6 --to 999999,999999 -k any"+twoMoves+withPrime, "151840682"),
		problem("wrong-length", "999999 999999 666665"+openPlane+twoMoves+withPrime, "0"),
		problem("endless-knight", "--board 1e8x1e8 --to 99999999,99999999 -k any --mod 10007"+twoMoves+rocks, "8620"),
		problem("two-long-moves", `--moves "500,-499 -499,500" --to 500,500 -k any`+openPlane+withPrime, "159835829"),
		problem("two-moves-exact", "--to 30000,30003 -k any"+openPlane+twoMoves, "685080f83812e32c"),
		problem("two-moves-composite", "196605 196605 131070 --mod 1e18"+openPlane+twoMoves, "514219695120384000"),

		problem("luogu-p2060", "distance --from 1,1 --to 10000000,9999998"+openPlane, "6666666"),
		problem("uva-11852", "distance --to 1000000000,-999999999"+openPlane, "666666667"),
		problem("knights-marathon", "distance --to 999999999,999999999"+hugeBoard, "666666666"),
		problem("huge-corner", "distance --to 1,1"+hugeBoard, "4"),
		problem("far-zebra", "distance --piece zebra --to 987654321,1"+openPlane, "329218108"),
		problem("far-one-way", `distance --moves "1,2 2,-1 -3,1" --to=-500000001,700000000`+openPlane, "471428579"),
		problem("far-unreachable", "distance --to 900000000,300000000"+openPlane+twoMoves, "-1"),
		withInput("uva-439", "distance --board chess --input -", "e2 e4\na1 b2\nb2 c3\na1 h8\n", "2 4 2 6", 2),
		withInput("cses-3218", "distance --input -"+hugeBoard, targets, digest(distances), 0.3),

		problem("a254129", "sequence --to 0,0 --steps 0..1100 --stride 2"+openPlane, "0dfd33b487cedf12"),
		problem("a253974", "0 0 1104 --piece giraffe"+openPlane, "c303a29a6c4c3d64"),
		problem("plane-composite", "3 5 10000 --mod 6000000042"+openPlane, "1116286002"),
		problem("plane-shortest", "--to 5000,5000 -k shortest"+openPlane+withPrime, "132609054"),
		problem("long-leaper", "0 0 4 --piece 1000,2001"+openPlane, "168"),

		problem("short-walk", "1 2 3 --board 99999x99999", "8"),
		problem("out-of-reach", "1 0 1e5 --board 200x200 --piece camel", "0"),
	}
}

// farKnightDistances returns random targets and their distances from 0,0, by the well-known formula for far points:
// the least number that is at least x/2, y/2 and (x+y)/3, and has the parity of x+y.
func farKnightDistances(lines int) (targets, distances string) {
	var in, out strings.Builder
	random := rand.New(rand.NewPCG(1, 1))
	for range lines {
		x, y := 5+random.Int64N(1e9-5), random.Int64N(1e9)
		least := max((x+1)/2, (y+1)/2, (x+y+2)/3)
		fmt.Fprintln(&in, x, y)
		fmt.Fprintln(&out, least+(least+x+y)%2)
	}
	return in.String(), out.String()
}
