package horsewalk_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/big"

	"github.com/horsewalk/horsewalk"
)

func ExampleWays() {
	n, err := horsewalk.Ways(7, 7, 10)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(n)
	// Output: 515813
}

func ExampleBoard_Count() {
	board, err := horsewalk.NewBoard(horsewalk.Layout{Width: 8, Height: 8, Piece: horsewalk.Knight()})
	if err != nil {
		log.Fatal(err)
	}
	corner := horsewalk.At(horsewalk.Pt(7, 7))
	for _, q := range []horsewalk.Query{
		{To: corner, Steps: horsewalk.Shortest()},
		{To: horsewalk.Anywhere(), Steps: horsewalk.Between(0, 1e9), Mod: 1 << 32},
	} {
		fmt.Println(board.Count(context.Background(), q))
	}
	// Output:
	// 108 <nil>
	// 3029072459 <nil>
}

// A block beside the horse hobbles it, so moves can be one-way.
func ExampleBoard_ExplainZero() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{Blocks: []horsewalk.Point{{X: 0, Y: 1}}})
	q := horsewalk.Query{To: horsewalk.At(horsewalk.Pt(1, 2)), Steps: horsewalk.Exactly(1)}
	reason, _ := board.ExplainZero(context.Background(), q)
	fmt.Println(reason)
	// Output: hobbled: a knight would get there, but the piece at 0,1 stops the move from 0,0 to 1,2
}

func ExampleBoard_Probability() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{Width: 3, Height: 3})
	chance, count, _ := board.Probability(context.Background(), horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.Exactly(2)})
	fmt.Println(count, "walks stay on the board: a chance of", chance)
	// Output: 4 walks stay on the board: a chance of 1/16
}

func ExampleCounter_Residues() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{})
	counter, _ := board.Counter(horsewalk.Query{Mod: 1e9 + 7})
	to := horsewalk.Pt(7, 7)
	fmt.Println(counter.Residues(context.Background(), nil, []horsewalk.Goal{{To: to, Steps: 10}, {To: to, Steps: 1e18}}))
	// Output: [515813 278479614] <nil>
}

func ExampleBoard_Table() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{})
	for layer, err := range board.Table(context.Background(), horsewalk.Query{Steps: horsewalk.Exactly(2)}) {
		if err != nil {
			log.Fatal(err)
		}
		for p, count := range layer.All() {
			if count.Int64() > 1 {
				fmt.Println(count, "ways to", p)
			}
		}
	}
	// Output:
	// 2 ways to 0,0
	// 2 ways to 3,3
}

func ExampleBoard_Sequence() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{Unbounded: true})
	q := horsewalk.Query{To: horsewalk.At(horsewalk.Pt(0, 0)), Steps: horsewalk.Between(0, 6)}
	for term, err := range board.Sequence(context.Background(), q, 2) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(term.Steps, term.Count)
	}
	// Output:
	// 0 1
	// 2 8
	// 4 168
	// 6 5840
}

func ExampleBoard_Recurrence() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{Width: 8, Height: 8})
	r, _ := board.Recurrence(context.Background(), horsewalk.Query{To: horsewalk.Anywhere()})
	fmt.Printf("%v, growing by %.4f\n", r.Coefficients, r.Growth)
	// Output: [3 27 -29 -162 42 276 16 -96], growing by 6.0107
}

func ExampleBoard_Distances() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{Width: 3, Height: 3})
	distances, _ := board.Distances(context.Background(), horsewalk.Query{})
	fmt.Println(distances.At(horsewalk.Pt(2, 2)), distances.At(horsewalk.Pt(1, 1)))
	// Output: 4 -1
}

func ExampleBoard_Walks() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{})
	q := horsewalk.Query{To: horsewalk.At(horsewalk.Pt(2, 3)), Steps: horsewalk.Exactly(3)}
	for walk, err := range board.Walks(context.Background(), q, big.NewInt(2)) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(walk)
	}
	// Output:
	// [0,0 2,1 0,2 2,3]
	// [0,0 2,1 4,2 2,3]
}

func ExampleLimitError() {
	board, _ := horsewalk.NewBoard(horsewalk.Layout{})
	_, err := board.Count(context.Background(), horsewalk.Query{To: horsewalk.Anywhere(), Steps: horsewalk.Exactly(1e18)})
	if limit, ok := errors.AsType[*horsewalk.LimitError](err); ok {
		fmt.Println("try", limit.Remedies[0].Field, limit.Remedies[0].Value)
	}
	// Output: try Mod 1000000007
}
