package queryfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// FuzzReader checks that neither AppendPlain nor the way in which input arrives changes anything,
// that each error is a short one with a line,
// and that input of nothing but digits and white space is read as scanf would read it.
func FuzzReader(f *testing.F) {
	for _, text := range acceptedForms() {
		f.Add(text)
	}
	for _, c := range badForms() {
		f.Add(c.text[:min(len(c.text), 200)])
	}
	plane := mustRead(f, parse.Flags{"board": {"unbounded"}, "hole": {"6,8"}})
	f.Fuzz(func(t *testing.T, text string) {
		r := NewReader(strings.NewReader(text), plane, false)
		queries, notes, err := readAll(r, true)
		slowReader := NewReader(iotest.OneByteReader(strings.NewReader(text)), plane, false)
		slowly, slowNotes, slowErr := readAll(slowReader, false)
		// Only a count above a query that spans lines depends on what has arrived.
		if slowReader.loneNumber == r.loneNumber && (!slices.Equal(queries, slowly) || fmt.Sprint(notes, err) != fmt.Sprint(slowNotes, slowErr)) {
			t.Fatalf("at once: %v, %v; a byte at a time: %v, %v", queries, err, slowly, slowErr)
		}
		if err != nil {
			_, isInput := errors.AsType[*horsewalk.InputError](err)
			message := parse.Printer(parse.English).Print(err)
			if !isInput || !strings.HasPrefix(message, "line ") || len(message) > 700 || strings.ContainsFunc(message, unicode.IsControl) {
				t.Fatalf("the error is %q", message)
			}
			return
		}
		if strings.Trim(text, "0123456789 \t\r\n") != "" {
			return
		}
		numbers := strings.Fields(text)
		if numbers = numbers[len(numbers)%3:]; len(numbers) != 3*len(queries) {
			t.Fatalf("got %d queries from %d numbers", len(queries), len(numbers))
		}
		for i, number := range numbers {
			q := queries[i/3]
			if want, _ := strconv.ParseInt(number, 10, 64); want != []int64{int64(q.To.X), int64(q.To.Y), q.Steps}[i%3] {
				t.Fatalf("number %d is %s, but its query is %v", i, number, q)
			}
		}
	})
}

// FuzzPlain checks that the reader agrees with whatever readPlain accepts.
func FuzzPlain(f *testing.F) {
	for _, text := range []string{
		"7 7 10\n", "7 7 10 \r\n", "7 7 10 ", "7,7,000\r\n7", "1000000000;0;9223372036854775807\r", "1\t2\t12345678\n", "1 2 1234567890123456\n\n\n\n\n\n\n\n",
		"18446744073709551617 1 1\n", "1 1 18446744073709551617\n", "1 1 9223372036854775808\n", "1 1 1\xfa\n1234567", "7 1,000\n",
	} {
		f.Add([]byte(text))
	}
	plane := mustRead(f, parse.Flags{"board": {"unbounded"}})
	f.Fuzz(func(t *testing.T, text []byte) {
		goal, size := readPlain(text)
		if size == 0 {
			return
		}
		_, rest := parse.CutLine(text)
		queries, _, err := readAll(NewReader(bytes.NewReader(text[:size]), plane, false), false)
		if size != len(text)-len(rest) || err != nil || !slices.Equal(queries, []Query{{goal, 1}}) {
			t.Fatalf("readPlain gave %v in %d bytes, and the reader %v, %v", goal, size, queries, err)
		}
	})
}

// FuzzPairs checks that the way in which input arrives changes nothing,
// and that the general path agrees with whatever readPlainPoints accepts.
func FuzzPairs(f *testing.F) {
	for _, text := range append(acceptedPairs(), "1,000 2\n", "-0 -1000000000 1000000001 5\n", "1 2 3\n", "1 2;3\t-4\r5 6 7 8 9\n") {
		f.Add(text)
	}
	plane := mustRead(f, parse.Flags{"board": {"unbounded"}, "hole": {"7,7"}})
	f.Fuzz(func(t *testing.T, text string) {
		got := readPairs(NewPairReader(strings.NewReader(text), plane))
		slowly := readPairs(NewPairReader(iotest.OneByteReader(strings.NewReader(text)), plane))
		if got.String() != slowly.String() || got.err != nil && !strings.HasPrefix(got.err.Error(), "line ") {
			t.Fatalf("at once: %v; a byte at a time: %v", got, slowly)
		}
		if fast, _, size := readPlainPoints(nil, []byte(text)); size > 0 {
			r := NewPairReader(nil, plane)
			r.text = []byte(text)
			if general, err := r.readLine(); err != nil || !slices.Equal(fast, general) || len(r.text) != len(text)-size {
				t.Fatalf("readPlainPoints gave %v in %d bytes, and the reader %v, %v", fast, size, general, err)
			}
		}
	})
}
