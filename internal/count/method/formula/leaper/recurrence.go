package leaper

// The sum of sums.go for every length up to k, in O(k²) operations on O(k) numbers, with no division.
//
// Write X_r for x^r + x^-r. Then U_a(j,l) is the coefficient of x^a in X_m^j·X_n^l. The Dickson polynomial D_r, which
// has integer coefficients and leads with 1, turns x + 1/x into X_r. So D_n(X_m) and D_m(X_n) are both X_mn. Multiply
// that equation by X_m^(j-n)·X_n^l, take the coefficient of x^a, and for j ≥ n it reads
//
//	U(j,l) = Σ D_m[i]·U(j-n, l+i) - Σ D_n[i]·U(j-n+i, l),    the first sum over i ≤ m and the second over i < n.
//
// Call the U with j+l = k row k. Since m < n, the right side lies in the n rows before, and each of its terms is one of
// those rows, shifted. The first n entries of a row come from the sum of binomials, which has at most one term for
// them. Pascal's triangle gives those binomials, and the C(k,j).
//
// For the knight, D_1(X) = X and D_2(X) = X² - 2, so U(j,l) = U(j-2,l+1) + 2·U(j-2,l): two steps of ±1 either make a
// step of ±2, or cancel in one of two ways. Thus U_0(2,2) = U_0(0,3) + 2·U_0(0,2) = 0 + 2·2.

import (
	"context"
	"math"
	"math/big"

	"github.com/horsewalk/horsewalk/internal/arith/cost"
	"github.com/horsewalk/horsewalk/internal/arith/modular"
	"github.com/horsewalk/horsewalk/internal/count/method"
	"github.com/horsewalk/horsewalk/internal/count/plan"
	"github.com/horsewalk/horsewalk/internal/message"
)

func (l piece) planRecurrence(q method.Question, goals []goal) method.TotalsPlan {
	sums := map[int64]bool{}
	var pairs, totals float64
	for _, g := range goals {
		_, count := g.lengths(q.Min, q.Max, q.Stride)
		sums[g.A], sums[g.B], pairs, totals = true, true, pairs+float64(g.pairs), totals+float64(count)
	}
	k, n, axes := float64(q.Max)+1, float64(l.N), float64(len(sums))
	updates, products := k*k/2*(axes*float64(l.M/2+l.N/2+1)+0.5), totals*(k+float64(q.Min))/2
	entries := (axes+1)*(n+1)*k + n*n
	// The Dickson coefficients have at most n bits, and each row's first entries take a few divisions.
	c := cost.Cost{Seconds: k * (n + 4) * axes * 2 * cost.TermSeconds, Bytes: cost.WithGarbage((axes + 2) * (n + 1) * cost.IntBytes(n))}
	var why message.Text
	if q.Mod != 0 {
		c = c.Then(q.HoldingCost(64)).Then(cost.Cost{
			Seconds: updates*cost.RowEntrySeconds + products*cost.WordProductSeconds,
			Bytes:   1.15 * 8 * entries,
		})
	} else { // half of the entries are 0, and the others have at most k bits
		bits := 3*k + math.Log2(pairs*k)
		c = c.Then(q.HoldingCost(bits)).Then(q.DecimalCost(bits)).Then(cost.Cost{
			Seconds: updates*(2+n/64)*cost.AddSeconds(k*2/3) + products*cost.ProductSeconds(k*2/3+64)/2,
			Bytes:   cost.WithGarbage(entries*cost.IntBytes(k+n) + 16*cost.IntBytes(bits)),
		})
		why = method.DigitsUpTo(bits)
	}
	counts := plan.New(c, func(context.Context) (method.Totals, error) {
		q.Report(method.Work{Method: "formula", Amount: math.Round(updates + products), Unit: "products",
			Detail: message.New("a recurrence for the walks along each axis")})
		if q.Mod != 0 {
			return newTriangles(residues{modular.New(q.Mod)}, l, q, goals), nil
		}
		return newTriangles(&integers{}, l, q, goals), nil
	})
	counts.Why = why
	return counts
}

// dickson returns the coefficients of x^r, x^(r-2) and so on in D_r. The t'th is (-1)^t·C(r-t,t)·r/(r-t).
func dickson(r int64) []*big.Int {
	coefficients := []*big.Int{big.NewInt(1)}
	for t := int64(0); 2*t+2 <= r; t++ {
		next := new(big.Int).Mul(coefficients[t], big.NewInt(-(r-2*t)*(r-2*t-1)))
		coefficients = append(coefficients, next.Quo(next, big.NewInt((t+1)*(r-t-1))))
	}
	return coefficients
}

// shiftedRow is a term of the recurrence: entry j of row k gains factor times entry j-n+shift of row k-back.
type shiftedRow[T any] struct {
	factor      T
	back, shift int64
}

// triangles holds the last n+1 rows of Pascal's triangle, and of the U_a for each a that is needed.
type triangles[T any] struct {
	piece
	arithmetic rowArithmetic[T]
	terms      []shiftedRow[T]
	k          int64     // the newest row
	pascal     window[T] // its rows are symmetric, so only their first halves are filled in
	firstRows  [][]T     // of Pascal's triangle: n of them
	u          map[int64]window[T]
}

// window is the last rows of a triangle.
type window[T any] [][]T

func (w window[T]) row(k int64) []T { return w[k%int64(len(w))][:k+1] }

func newTriangles[T any](arithmetic rowArithmetic[T], l piece, q method.Question, goals []goal) method.Totals {
	newWindow := func() window[T] {
		w := make(window[T], l.N+1)
		for i := range w {
			w[i] = make([]T, q.Max+1)
		}
		return w
	}
	t := &triangles[T]{piece: l, arithmetic: arithmetic, k: -1, pascal: newWindow(), u: map[int64]window[T]{}}
	for i, c := range dickson(l.M) {
		t.terms = append(t.terms, shiftedRow[T]{arithmetic.of(c), l.N - l.M + 2*int64(i), 0})
	}
	for i, c := range dickson(l.N)[1:] {
		back := 2 * int64(i+1)
		t.terms = append(t.terms, shiftedRow[T]{arithmetic.of(c.Neg(c)), back, l.N - back})
	}
	for _, g := range goals {
		for _, a := range [...]int64{g.A, g.B} {
			if t.u[a] == nil {
				t.u[a] = newWindow()
			}
		}
	}
	return func(ctx context.Context, minSteps, maxSteps int64) (method.Number, error) {
		total := new(big.Int)
		for t.k < maxSteps {
			if err := t.advance(ctx); err != nil {
				return method.Number{}, err
			}
			q.Progress.Report(math.Pow(float64(t.k)/float64(q.Max), 2))
			for _, g := range goals {
				if t.k >= max(minSteps, g.distance) && (t.k^g.distance)&1 == 0 && ctx.Err() == nil {
					walks := arithmetic.convolve(ctx, t.pascal.row(t.k), t.u[g.A].row(t.k), t.u[g.B].row(t.k))
					total.Add(total, walks.Mul(walks, new(big.Int).SetUint64(g.pairs)))
				}
			}
		}
		if q.Mod != 0 {
			total.Mod(total, new(big.Int).SetUint64(q.Mod))
		}
		return method.Big(total), ctx.Err()
	}
}

// advance works out the next row of each triangle.
func (t *triangles[T]) advance(ctx context.Context) error {
	t.k++
	k, n, arithmetic := t.k, t.N, t.arithmetic
	pascal, half := t.pascal.row(k), k/2
	pascal[0] = arithmetic.of(big.NewInt(1))
	if k > 0 {
		above := t.pascal.row(k - 1)
		arithmetic.add(pascal[1:half+1], above, above[1:])
		arithmetic.set(pascal[half+1:min(k, half+1)+1], pascal[k-half-1:]) // the next row may need one past the middle
	}
	if k < n {
		t.firstRows = append(t.firstRows, make([]T, half+1))
		arithmetic.set(t.firstRows[k], pascal)
	}
	for a, u := range t.u {
		row := u.row(k)
		for j := range min(n, k+1) {
			if s := t.signs(a, j, k-j); s.terms == 0 {
				arithmetic.set(row[j:j+1], make([]T, 1))
			} else {
				arithmetic.mul(&row[j], &t.firstRows[j][min(s.i, j-s.i)], &t.pascal.row(k - j)[min(s.h, k-j-s.h)])
			}
		}
		if k < n {
			continue
		}
		sum := u.row(k - t.terms[0].back) // its factor is 1, and there is always another
		for i := 1; i < len(t.terms) && ctx.Err() == nil; i++ {
			term := &t.terms[i]
			arithmetic.addMul(row[n:], sum, u.row(k - term.back)[term.shift:], &term.factor)
			sum = row[n:]
		}
	}
	return ctx.Err()
}
