package ask

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/horsewalk/horsewalk/internal/ask/option"
	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/ask/render"
)

// problems are boards with a target, which between them have every kind of point, set and move.
func problems() []string {
	return []string{
		"--to 4,4",
		"--board 5x4 --block 1,1 --hole 3,1 --from 0,0 --from 2,1 --to 3,3 --to 4,2",
		"--board 3x3 --piece king --from any --to any",
		"--board 4x2 --moves 0,0 1,0 2,1 --to 3,1",
		"--board 3x3 --to 1,1",
		"--board 1x1 --to 0,0",
		"--board 4x4 --block 1,2 --to 1,2",
		"--board unbounded --block 0,1 --to -1,-1",
	}
}

func TestEveryFormatIsWellFormed(t *testing.T) {
	for _, command := range Commands() {
		for _, problem := range problems() {
			line := command.Name + " " + problem
			if slices.Contains(command.flags(), "steps") {
				line += " --steps 0..4"
			}
			if command.Name == "recurrence" && strings.Contains(problem, "unbounded") {
				continue
			}
			for _, format := range option.Choices(command.Name, "format") {
				out := output(t, line+" --format "+format)
				if !wellFormed(format, out) {
					t.Errorf("%s is not well-formed %s:\n%s", line, format, out)
				}
				checkChinese(t, line+" --format "+format, out)
			}
		}
	}
}

// checkChinese holds output for programs to the English, byte for byte. Output for people must fit, and be all Chinese.
func checkChinese(t *testing.T, line, english string) {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), line, Env{Out: &out, Printer: parse.Printer(parse.Chinese)}); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	prose := regexp.MustCompile(`(?i)\b(walks?|moves?|start|target|the|at|zero|hole)\b`)
	isPicture := strings.HasSuffix(line, formatSVG)
	if !isPicture && (!strings.HasSuffix(line, formatText) || !prose.MatchString(english)) {
		compareLines(t, out.String(), english)
		return
	}
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(out.String(), ""))
	for row := range strings.SplitSeq(text, "\n") {
		if prose.MatchString(row) || render.Width(row) > 80 {
			t.Errorf("%s in Chinese has the line %q", line, row)
		}
	}
}

func wellFormed(format, out string) bool {
	switch format {
	case formatSVG:
		return xml.Unmarshal([]byte(out), new(struct {
			XMLName xml.Name `xml:"http://www.w3.org/2000/svg svg"`
		})) == nil && !strings.Contains(out, "NaN")
	case formatCSV:
		rows, err := csv.NewReader(strings.NewReader(out)).ReadAll()
		return err == nil && len(rows) > 0
	}
	for line := range strings.Lines(out) {
		ascii := !strings.ContainsFunc(line, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' })
		if !ascii || !strings.HasSuffix(line, "\n") || format == formatJSON && (line[0] != '{' || !json.Valid([]byte(line))) {
			return false
		}
	}
	return true
}

func decodeLines[T any](t *testing.T, line string) []T {
	t.Helper()
	var objects []T
	for object := range strings.Lines(output(t, line+" --format json")) {
		objects = append(objects, *new(T))
		if err := json.Unmarshal([]byte(object), &objects[len(objects)-1]); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return objects
}

type jsonCell struct {
	Point    [2]int
	Count    string
	Distance int
	Terms    []jsonCell
}

type jsonLayer struct {
	Steps       string
	Cells, Sums []jsonCell
}

func sumOf(cells []jsonCell) string {
	sum := new(big.Int)
	for _, c := range cells {
		n, _ := new(big.Int).SetString(c.Count, 10)
		sum.Add(sum, n)
	}
	return sum.String()
}

func TestTableAgreesWithItselfAndWithCount(t *testing.T) {
	for _, problem := range problems() {
		line := "table " + problem + " --steps 1..7"
		rows := "steps,x,y,count\n"
		for _, layer := range decodeLines[jsonLayer](t, line) {
			for _, c := range layer.Cells {
				rows += fmt.Sprintf("%s,%d,%d,%s\n", layer.Steps, c.Point[0], c.Point[1], c.Count)
			}
			for _, sum := range layer.Sums {
				if sumOf(sum.Terms) != sum.Count {
					t.Errorf("%s: the terms do not add up in %v", line, sum)
				}
			}
			count := "count " + problem + " --steps " + layer.Steps
			if got := output(t, count+" --to any"); got != sumOf(layer.Cells)+"\n" {
				t.Errorf("%s --to any is %s, but the cells sum to %s", count, got, sumOf(layer.Cells))
			}
			if got := output(t, count); !strings.Contains(problem, "any") && got != sumOf(layer.Sums)+"\n" {
				t.Errorf("%s is %s, but the table's sums make %s", count, got, sumOf(layer.Sums))
			}
		}
		compareLines(t, output(t, line+" --format csv"), rows)
	}
}

func TestDistancesAgreeInCSVAndJSON(t *testing.T) {
	const line = "distance --board 120x101 --block 1,1 --hole 119,100" // longer than a buffer
	var rows strings.Builder
	rows.WriteString("x,y,distance\n")
	cells := decodeLines[jsonLayer](t, line)[0].Cells
	for _, c := range cells {
		fmt.Fprintf(&rows, "%d,%d,%d\n", c.Point[0], c.Point[1], c.Distance)
	}
	if len(cells) != 120*101-2 {
		t.Errorf("%d cells, want one for each free point", len(cells))
	}
	compareLines(t, output(t, line+" --format csv"), rows.String())
}

func TestThereAreAsManyWalksAsCountSays(t *testing.T) {
	for _, problem := range problems() {
		problem += " --steps 0..4"
		var want strings.Builder
		walks := decodeLines[struct{ Walk [][2]int }](t, "walks "+problem)
		for _, w := range walks {
			want.WriteString(strings.NewReplacer("] [", " ", " ", ",", "[", "", "]", "").Replace(fmt.Sprintln(w.Walk)))
		}
		compareLines(t, output(t, "walks "+problem), want.String())
		if count := output(t, "count "+problem); count != fmt.Sprintln(len(walks)) {
			t.Errorf("%s: %d walks, but the count is %s", problem, len(walks), count)
		}
	}
}

func TestASampleRepeatsOnlyWithItsSeed(t *testing.T) {
	const line = "walks --to 7,7 --steps 30 --sample 3"
	var first strings.Builder
	var seed string
	err := run(t.Context(), line+" --verbose", Env{Out: &first, Note: func(note string) {
		if s, ok := strings.CutPrefix(note, "seed: "); ok {
			seed = s
		}
	}})
	if err != nil || strings.Count(first.String(), "\n") != 3 {
		t.Fatalf("got %v and\n%s", err, &first)
	}
	if output(t, line+" --seed "+seed) != first.String() || output(t, line) == first.String() {
		t.Errorf("the sample of seed %s did not repeat with it, or repeated without it", seed)
	}
}
