package batch

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/parse"
)

// readAll returns the queries that the reader finds, without answering them.
func readAll(in io.Reader) (queries []query, err error) {
	r := newReader(false, func(q query) error {
		queries = append(queries, q)
		return nil
	}, func(int64, string) {})
	for block, err := range parse.Blocks(in, 16) {
		for len(block) > 0 && err == nil {
			var line []byte
			line, block = parse.CutLine(block)
			err = r.read(line)
		}
		if err != nil {
			return queries, err
		}
	}
	return queries, r.finish()
}

// FuzzReader checks that the way in which input arrives changes nothing, that each error is a short one with a line,
// and that input of nothing but digits and white space is read as scanf would read it.
func FuzzReader(f *testing.F) {
	for _, text := range acceptedForms() {
		f.Add(text)
	}
	for _, c := range badForms() {
		f.Add(c.text[:min(len(c.text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		queries, err := readAll(strings.NewReader(text))
		slowly, slowErr := readAll(iotest.OneByteReader(strings.NewReader(text)))
		if !slices.Equal(queries, slowly) || (outcome{err: err}).String() != (outcome{err: slowErr}).String() {
			t.Fatalf("at once: %v, %v; a byte at a time: %v, %v", queries, err, slowly, slowErr)
		}
		if err != nil {
			_, isInput := errors.AsType[*horsewalk.InputError](err)
			message := parse.Describe(err)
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
		"7 7 10\n", "7,7,000\r\n7", "1000000000;0;9223372036854775807\r", "1\t2\t12345678\n", "1 2 1234567890123456\n\n\n\n\n\n\n\n",
		"18446744073709551617 1 1\n", "1 1 18446744073709551617\n", "1 1 9223372036854775808\n", "1 1 1\xfa\n1234567", "7 1,000\n",
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		goal, size := readPlain(text)
		if size == 0 {
			return
		}
		_, rest := parse.CutLine(text)
		queries, err := readAll(bytes.NewReader(text[:size]))
		if size != len(text)-len(rest) || err != nil || !slices.Equal(queries, []query{{Goal: goal, line: 1}}) {
			t.Fatalf("readPlain gave %v in %d bytes, and the reader %v, %v", goal, size, queries, err)
		}
	})
}

// FuzzFastPaths repeats some lines often enough for the memo to learn them, and compares all that comes of it.
func FuzzFastPaths(f *testing.F) {
	f.Add("", "1 2 1\n2,1,3\r\n0 0 2 # two\n", false)
	f.Add("k,x,y,note\n", "1,1,2,\n3,2,1,\"a\n1,1,2,\n\"\n", true)
	f.Add("90\n", "1 2 3\n1\n2 1\n2 2 200\r", true)
	f.Fuzz(func(t *testing.T, start, lines string, modular bool) {
		flags := parse.Flags{"board": {"3x3"}, "hole": {"2,2"}, "max-memory": {"1MiB"}}
		if modular {
			flags["mod"] = []string{"1009"}
		}
		input := start + strings.Repeat(lines, 2*memoWarmsUp)
		queries, _ := readAll(strings.NewReader(input))
		if modular || !slices.ContainsFunc(queries, func(q query) bool { return q.Steps > 1000 }) {
			samePaths(t, flags, []byte(input), Options{})
		}
	})
}
