package batch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

func mustRead(t testing.TB, flags parse.Flags) *parse.Problem {
	t.Helper()
	problem, err := parse.ReadProblem(flags, nil)
	if err != nil {
		t.Fatal(err)
	}
	return problem
}

// outcome is all that a run gives.
type outcome struct {
	out, notes string
	err        error
}

func run(t testing.TB, flags parse.Flags, in io.Reader, options Options) outcome {
	t.Helper()
	var out, notes strings.Builder
	options.Out, options.Note = &out, func(note string) { notes.WriteString(note + "\n") }
	err := Run(t.Context(), mustRead(t, flags), in, options)
	return outcome{out.String(), notes.String(), err}
}

func (o outcome) String() string { return fmt.Sprintf("%snotes: %serror: %v", o.out, o.notes, o.err) }

// samePaths runs a batch with the fast paths and without, and returns what both give.
func samePaths(t *testing.T, flags parse.Flags, input []byte, options Options) outcome {
	t.Helper()
	fast := run(t, flags, bytes.NewReader(input), options)
	options.plain = true
	plain := run(t, flags, bytes.NewReader(input), options)
	got, want := strings.Split(fast.String(), "\n"), strings.Split(plain.String(), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("line %d of the outcome is %q by the fast paths, and %q by the reader", i+1, got[i], want[i])
		}
	}
	return fast
}

func TestFastPathsMatchTheGeneralOne(t *testing.T) {
	const lines = 12_000 // more than a block
	for name, c := range map[string]struct {
		flags          parse.Flags
		header, format string
		most           int64
		options        Options
	}{
		"small":           {nil, "", "%d %d %d\n", 20, Options{}},
		"long answers":    {parse.Flags{"board": {"10x9"}}, "", "%d,%d,%d\r\n", 120, Options{}},
		"CR":              {nil, "", "%d\t%d\t%d\r", 9, Options{}},
		"counted":         {nil, "12000\n", "%d %d %d\n", 9, Options{}},
		"other order":     {nil, "y x k\n", "%[2]d %[1]d %[3]d\n", 9, Options{}},
		"spread":          {nil, "", "%d %d\n%d\n", 9, Options{}},
		"blocks, JSON":    {parse.Flags{"block": {"1,1", "4,4"}, "board": {"8x11"}}, "", "%d %d %d\n", 9, Options{JSON: true}},
		"probability":     {parse.Flags{"board": {"4x3"}}, "", "%d %d %d\n", 3, Options{Probability: true, JSON: true}},
		"modular, small":  {parse.Flags{"mod": {"97"}}, "", "%d %d %d\n", 20, Options{}},
		"modular, mixed":  {parse.Flags{"mod": {"2^63"}, "hole": {"2,2"}, "board": {"4x5"}}, "", "%d %d %d\n", 140, Options{JSON: true}},
		"exact, swept":    {parse.Flags{"board": {"5x6"}, "max-memory": {"4MiB"}}, "", "%d %d %d\n", 400, Options{}},
		"modular, swept":  {parse.Flags{"mod": {"1e9"}, "board": {"40x30"}, "block": {"2,2"}}, "", "%d %d %d\n", 300, Options{}},
		"modular, huge k": {parse.Flags{"mod": {"1e9+7"}, "board": {"3x4"}}, "", "%d %d %d\n", 1<<63 - 2, Options{}},
	} {
		t.Run(name, func(t *testing.T) {
			lines := lines
			if c.most > 200 && os.Getenv("HORSEWALK_LONG_TESTS") != "1" { // the general path is slow on long queries
				lines = 2000
			}
			input := append([]byte(c.header), randomLines(lines, c.format, mustRead(t, c.flags).Shape, c.most)...)
			got := samePaths(t, c.flags, append(input, "99 99 9\n1 1 1\n"...), c.options)
			last := fmt.Sprintf("line %d: ", len(strings.FieldsFunc(string(input), func(r rune) bool { return r == '\r' || r == '\n' }))+1)
			if strings.Count(got.out, "\n") != lines || got.err == nil || !strings.HasPrefix(got.err.Error(), last) {
				t.Errorf("got %d answers and the error %v, want %d and one at %s", strings.Count(got.out, "\n"), got.err, lines, last)
			}
		})
	}
}

func TestCacheKeepsTheNumberOfQueries(t *testing.T) {
	got := samePaths(t, nil, []byte("1000\n"+strings.Repeat("7 7 10\n", 2000)), Options{})
	if got.out != strings.Repeat("515813\n", 1000) || got.err == nil || !strings.HasPrefix(got.err.Error(), "line 1002: ") {
		t.Errorf("got %d answers and %v", strings.Count(got.out, "\n"), got.err)
	}
}

func TestFullCacheKeepsWhatItHas(t *testing.T) {
	var m lineCache
	line := func(i int) []byte { return fmt.Appendf(nil, "1 2 %d\n", i) }
	for i := range 2 * maxEntries {
		m.store(line(i), fmt.Appendf(nil, "%d\n", i))
	}
	for i, want := range map[int]string{1000: "1000\n", maxEntries - 1: fmt.Sprintln(maxEntries - 1), 2*maxEntries - 1: ""} {
		if got, _, _ := m.replay(nil, append(line(i), make([]byte, keySize)...), 1000); string(got) != want {
			t.Errorf("line %d: got %q, want %q", i, got, want)
		}
	}
}

func TestFormatsAndNotes(t *testing.T) {
	for _, c := range []struct {
		flags      parse.Flags
		options    Options
		text, want string
		notes      []string
	}{
		{nil, Options{JSON: true}, "7 7 10", `{"to":[7,7],"steps":"10","count":"515813"}` + "\n", nil},
		{nil, Options{Probability: true}, "1 2 1\n1 2 2\n0 0 0", "1/8\n0\n1\n", nil},
		{parse.Flags{"board": {"unbounded"}}, Options{}, "1 2 1\n-3 −4 9", "1\n1070244\n", nil},
		{parse.Flags{"hole": {"1,2"}}, Options{}, "2 1 1\n1 2 1\n1 2 3", "1\n0\n0\n", []string{"line 2: the target 1,2 (b2) is occupied"}},
		{parse.Flags{"mod": {"1"}}, Options{}, "7 7 1.23457E+17", "0\n", []string{"line 1: \"1.23457E+17\" is read as 123457000000000000"}},
		{nil, Options{Verbose: true}, "7 7 10\n7 7 9", "515813\n0\n", []string{"line 1: method: ", "line 2: ", "line 2: why 0: "}},
	} {
		got := run(t, c.flags, strings.NewReader(c.text), c.options)
		if got.out != c.want || got.err != nil || !slices.EqualFunc(slices.Collect(strings.Lines(got.notes)), c.notes, strings.HasPrefix) {
			t.Errorf("%q: got %v, want %q and the notes %q", c.text, got, c.want, c.notes)
		}
	}
}

func TestLimitKeepsEarlierAnswers(t *testing.T) {
	for name, c := range map[string]struct {
		flags parse.Flags
		last  io.Reader
	}{
		"too many digits":  {nil, strings.NewReader("7 7 1e18\n0 9 5\n")},
		"among residues":   {parse.Flags{"mod": {"1e9+7"}, "method": {"table"}}, strings.NewReader("7 7 1e18\n0 9 5\n")},
		"line without end": {nil, &repeated{text: strings.Repeat("7", 1000), left: 1 << 40}},
	} {
		got := run(t, c.flags, io.MultiReader(strings.NewReader("7 7 10\n"+strings.Repeat("7 7 201\n", 20)), c.last), Options{})
		_, isLimit := errors.AsType[*horsewalk.LimitError](got.err)
		if got.out != "515813\n"+strings.Repeat("0\n", 20) || !isLimit || !strings.HasPrefix(got.err.Error(), "line 22: ") {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// A co-process sends its next query only when it has the answer to the last, so this hangs if one is held back.
func TestEachAnswerComesBeforeTheNextQuery(t *testing.T) {
	for _, flags := range []parse.Flags{nil, {"mod": {"1e9+7"}}} {
		in, queries := io.Pipe()
		answers, out := io.Pipe()
		problem := mustRead(t, flags)
		go func() { out.CloseWithError(Run(t.Context(), problem, in, Options{Out: out, Note: func(string) {}})) }()
		lines := bufio.NewReader(answers)
		for _, c := range [][2]string{{"7 7 10\n", "515813\n"}, {"6 8 10\r", "495278\n"}, {"\n7 7 201\n0 9", "0\n"}, {" 5\n", "10\n"}} {
			fmt.Fprint(queries, c[0])
			if got, err := lines.ReadString('\n'); got != c[1] {
				t.Fatalf("%q: got %q and %v", c[0], got, err)
			}
		}
		for range 16 {
			fmt.Fprint(queries, "7 7 201\n")
			if got, err := lines.ReadString('\n'); got != "0\n" {
				t.Fatalf("got %q and %v", got, err)
			}
		}
		fmt.Fprint(queries, "9 9 9\n")
		if _, err := lines.ReadString('\n'); err == nil || !strings.HasPrefix(err.Error(), "line 21: ") {
			t.Errorf("got %v, want an error on line 21", err)
		}
	}
}

// A program that buffers its queries sends a large block, and may then wait for the answers.
func TestGoalsAreAnsweredWhenTheInputPauses(t *testing.T) {
	in, queries := io.Pipe()
	answers, out := io.Pipe()
	defer queries.Close()
	problem := mustRead(t, parse.Flags{"mod": {"1e9+7"}})
	go func() { out.CloseWithError(Run(t.Context(), problem, in, Options{Out: out, Note: func(string) {}})) }()
	for range 3 {
		fmt.Fprint(queries, strings.Repeat("7 7 201\n", bufferedBlock))
		got := make([]byte, 2*bufferedBlock)
		if _, err := io.ReadFull(answers, got); err != nil || string(got) != strings.Repeat("0\n", bufferedBlock) {
			t.Fatalf("got %q and %v", got, err)
		}
	}
}

func TestTerminalHasNoTitles(t *testing.T) {
	got := run(t, nil, strings.NewReader("hello\nx y k\n7 7 10\n"), Options{Interactive: true})
	if got.out != "" || got.err == nil || !strings.HasPrefix(got.err.Error(), `line 1: "hello"`) {
		t.Errorf("got %v", got)
	}
}

func TestCancelWhileBlockedOnInput(t *testing.T) {
	in, queries := io.Pipe()
	defer queries.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		fmt.Fprint(queries, "7 7")
		cancel()
	}()
	if err := Run(ctx, mustRead(t, nil), in, Options{Out: io.Discard, Note: func(string) {}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestStreamErrorsComeBack(t *testing.T) {
	broken := errors.New("broken")
	// The last line is cut short by the failure, so it must not be answered.
	got := run(t, nil, io.MultiReader(strings.NewReader("7 7 10\n6 8 1"), iotest.ErrReader(broken)), Options{})
	if got.out != "515813\n" || !errors.Is(got.err, broken) {
		t.Errorf("reading: got %v", got)
	}
	reader, out := io.Pipe()
	reader.CloseWithError(broken)
	if err := Run(t.Context(), mustRead(t, nil), &repeated{text: "7 7 10\n", left: 1 << 40}, Options{Out: out, Note: func(string) {}}); !errors.Is(err, broken) {
		t.Errorf("writing: got %v", err)
	}
}

// repeated reads as its text, again and again.
type repeated struct {
	text       string
	read, left int64
}

func (r *repeated) Read(p []byte) (n int, err error) {
	if r.left == 0 {
		return 0, io.EOF
	}
	n = copy(p[:min(int64(len(p)), r.left)], r.text[r.read%int64(len(r.text)):])
	r.read, r.left = r.read+int64(n), r.left-int64(n)
	return n, nil
}

func TestLongerBatchAllocatesNoMore(t *testing.T) {
	text := string(randomLines(20_000, "%d %d %d\n", parse.Shape{Width: 9, Height: 10}, 20))
	allocated := func(times int) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if err := Run(t.Context(), mustRead(t, nil), &repeated{text: text, left: int64(times * len(text))}, Options{Out: io.Discard, Note: func(string) {}}); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if short, long := allocated(10), allocated(100); long > short+short/2 {
		t.Errorf("%d bytes for a batch, and %d for one ten times as long", short, long)
	}
}

func TestProgressRisesThroughAFile(t *testing.T) {
	input := strings.Repeat("7 7 10\n", 30_000) + "7 7 2000\n"
	var seen []float64
	run(t, nil, strings.NewReader(input), Options{Size: int64(len(input)), Progress: func(done float64) { seen = append(seen, done) }})
	middle := slices.IndexFunc(seen, func(done float64) bool { return 0.2 < done && done < 0.8 })
	if middle < 0 || seen[0] > 0.01 || seen[len(seen)-1] != 1 {
		t.Errorf("got %v", seen)
	}
}

// FuzzFastPaths repeats some lines often enough for the cache to learn them, and compares all that comes of it.
func FuzzFastPaths(f *testing.F) {
	f.Add("", "1 2 1\n2,1,3\r\n0 0 2 # two\n", false)
	f.Add("k,x,y,note\n", "1,1,2,\n3,2,1,\"a\n1,1,2,\n\"\n", true)
	f.Add("90\n", "1 2 3\n1\n2 1\n2 2 200\r", true)
	slowToCount := regexp.MustCompile(`[0-9]{4}|[0-9][eE^*_]|,[0-9]{3}`)
	f.Fuzz(func(t *testing.T, start, lines string, modular bool) {
		flags := parse.Flags{"board": {"3x3"}, "hole": {"2,2"}, "max-memory": {"1MiB"}}
		if modular {
			flags["mod"] = []string{"1009"}
		}
		input := start + strings.Repeat(lines, 2*answersBeforeCaching)
		if modular || !slowToCount.MatchString(parse.Fold(input)) {
			samePaths(t, flags, []byte(input), Options{})
		}
	})
}
