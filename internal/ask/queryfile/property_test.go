package queryfile

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
)

// writtenRow is a query as it was meant, and where it stands in the file.
type writtenRow struct {
	goal        horsewalk.Goal
	first, last int64 // lines
	damaged     bool
}

func (row writtenRow) holds(line int64) bool { return row.first <= line && line <= row.last }

// damage writes a row with one of the mistakes that people and spreadsheets make.
func damage(rng *rand.Rand, l *layout, numbers [3]string, goal *horsewalk.Goal) string {
	i, note := rng.IntN(3), ""
	switch kind := rng.IntN(7); {
	case kind == 0 || l.spread:
		numbers[i] = pick(rng, "seven", "7O", "?", "-", "2.5", "1.000", "#N/A", "#DIV/0!", "1e99", "7-", "七")
	case kind == 1 && !l.shifts:
		numbers[i] = ""
	case kind == 2:
		goal.Steps, numbers[2], l.shifts = 1000, pick(rng, "1,000", "1 000"), true
	case kind == 3:
		numbers[i] = pick(rng, `"`+numbers[i], numbers[i]+`"`)
	case kind == 4 && len(l.head) == 0:
		l.shifts = true
		return pick(rng, "3 ", "3,", "3. ", "Q3: ") + l.write(numbers, note)
	case kind == 5 && len(l.head) == 0:
		return fmt.Sprintf("x is %s, y is %s and k is %s", numbers[0], numbers[1], numbers[2])
	default:
		note = pick(rng, `"`, `"draft`, `see "A`, `5"`, `"a" b`)
	}
	return l.write(numbers, note)
}

// writeFile returns a file of random queries, of which so many in ten are damaged.
func writeFile(rng *rand.Rand, unbounded bool, damaged int) (text string, rows []writtenRow) {
	l, count := randomLayout(rng), 1+rng.IntN(7)
	lines := slices.Clone(l.head)
	if len(lines) == 0 && !l.spread && rng.IntN(4) == 0 {
		lines, l.shifts = append(lines, strconv.Itoa(count)), true
	}
	for range count {
		if rng.IntN(6) == 0 {
			lines = append(lines, pick(rng, "", " ", ",,,", "# 注释, x y"))
		}
		row := writtenRow{first: int64(len(lines) + 1), damaged: rng.IntN(10) < damaged}
		row.goal = horsewalk.Goal{To: horsewalk.Pt(rng.IntN(9), rng.IntN(10)), Steps: rng.Int64N(pick[int64](rng, 10, 100, 1e18))}
		if unbounded {
			row.goal.To = horsewalk.Pt(rng.IntN(150)-50, rng.IntN(150)-50)
		}
		numbers := [3]string{spell(rng, int64(row.goal.To.X)), spell(rng, int64(row.goal.To.Y)), spell(rng, row.goal.Steps)}
		if row.damaged {
			text = damage(rng, &l, numbers, &row.goal)
		} else {
			text = l.write(numbers, "")
		}
		lines = append(lines, strings.Split(text, "\n")...)
		row.last = int64(len(lines))
		rows = append(rows, row)
	}
	return save(rng, lines), rows
}

var warnedLines = regexp.MustCompile(`(?m)^line (\d+): (?:a quoted cell runs on to line (\d+))?`)

// checkRows returns how the reading of a file fails its rows, or "". Up to the line of an error, each row has its own
// answer, or a warning that names its line; and there is no other answer. Only damage may cause either message.
func checkRows(rows []writtenRow, queries []Query, notes string, err error) string {
	var warned []int64
	for _, match := range warnedLines.FindAllStringSubmatch(notes, -1) {
		first, _ := strconv.ParseInt(match[1], 10, 64)
		last, _ := strconv.ParseInt(match[2], 10, 64)
		for line := first; line <= max(first, last); line++ {
			warned = append(warned, line)
		}
	}
	bad, stopped := errors.AsType[*lineError](err)
	if (notes != "" || err != nil) && !slices.ContainsFunc(rows, func(row writtenRow) bool { return row.damaged }) {
		return "a sound file gets a message"
	}
	for _, row := range rows {
		if stopped && row.holds(bad.line) {
			if !row.damaged && notes == "" {
				return "the error names a sound row"
			}
			stopped = false
			break
		}
		var own []Query
		for len(queries) > 0 && row.holds(queries[0].Line) {
			own, queries = append(own, queries[0]), queries[1:]
		}
		if (len(own) != 1 || own[0].Goal != row.goal) && !slices.ContainsFunc(warned, row.holds) {
			return fmt.Sprintf("the row on line %d is %v, but gives %v in silence", row.first, row.goal, own)
		}
	}
	switch {
	case stopped && notes == "":
		return "the error names no row"
	case len(queries) > 0:
		return "some answers belong to no row"
	}
	return ""
}

func TestEachRowGetsItsAnswerOrAMessage(t *testing.T) {
	problems := map[bool]*parse.Problem{false: mustRead(t, nil), true: mustRead(t, parse.Flags{"board": {"unbounded"}})}
	failures := 0
	files := uint64(2500)
	if os.Getenv("HORSEWALK_LONG_TESTS") == "1" {
		files = 20_000
	}
	for seed := range files {
		rng := rand.New(rand.NewPCG(13, seed))
		unbounded := rng.IntN(2) == 0
		text, rows := writeFile(rng, unbounded, pick(rng, 0, 2, 2, 9))
		queries, notes, err := readAll(NewReader(strings.NewReader(text), problems[unbounded], false), rng.IntN(2) == 0)
		if fault := checkRows(rows, queries, notes, err); fault != "" {
			t.Errorf("seed %d: %s\n%q\ngot %v, %q, %v", seed, fault, parse.DecodeText([]byte(text)), queries, notes, err)
			if failures++; failures == 20 {
				return
			}
		}
	}
}
