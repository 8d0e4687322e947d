package queryfile

// Writers of random queries in every accepted form, for the property test.

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

func pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// layout is one way to write a file.
type layout struct {
	head  []string                                    // the lines above the first row; none if there is no header
	write func(numbers [3]string, note string) string // a row, which may take several lines; the numbers are x, y and k
	// A query spans lines, so a number more or less would show only further on.
	spread bool
	// A missing number may not show, since a count, a further column or an extra number above can take its place.
	shifts bool
}

// spell writes n in one of the ways that have no separator in them.
func spell(rng *rand.Rand, n int64) string {
	digits := strconv.FormatInt(n, 10)
	if n < 0 || rng.IntN(2) == 0 {
		return digits
	}
	return pick(rng, "+"+digits, digits+".0", digits+"e0", digits+"0E-1", "0000"+digits, width.Widen.String(digits),
		fmt.Sprintf("2^5%+d", n-32), fmt.Sprintf("10**2%+d", n-100), strings.Join(strings.Split(digits, ""), "_"))
}

func randomLayout(rng *rand.Rand) layout {
	return pick(rng, separated, separated, spreadOut, labelled, table, table, table)(rng)
}

func separated(rng *rand.Rand) layout {
	gap := pick(rng, " ", " ", ",", "\t", ";", "  ", ", ", "，", "、", "\u3000", "\u00a0")
	format := pick(rng, "%s_%s_%s", "%s_%s_%s", " %s_%s_%s_", "(%s,%s) %s", "【%s，%s】_%s", `"%s"_"%s"_"%s"`, `"%s,%s";%s`, "%s_%s_%s # a, b")
	return layout{write: func(n [3]string, _ string) string {
		return fmt.Sprintf(strings.ReplaceAll(format, "_", gap), n[0], n[1], n[2])
	}}
}

func spreadOut(rng *rand.Rand) layout {
	return layout{spread: true, write: func(n [3]string, _ string) string {
		return n[0] + " " + n[1] + pick(rng, " ", "\n", "\n\n") + n[2]
	}}
}

func labelled(rng *rand.Rand) layout {
	sign, gap := pick(rng, "=", " = ", ": ", "＝"), pick(rng, " ", ", ", "，", ";", "\t")
	return layout{write: func(n [3]string, _ string) string {
		var parts []string
		for _, i := range rng.Perm(3) {
			parts = append(parts, randomName(rng, i)+sign+n[i])
		}
		return strings.Join(parts, gap)
	}}
}

func randomName(rng *rand.Rand, column int) string {
	return pick(rng, [][]string{{"x", "X"}, {"y", "Y"}, {"k", "K", "steps", "Steps", "步数", "步數"}}[column]...)
}

// table is a header and its rows, as CSV, as a Markdown table or with spaces, and perhaps with a note and a row's number.
func table(rng *rand.Rand) (l layout) {
	const noteColumn = 3
	gap, quoteAll := pick(rng, ",", ",", ",", ";", "\t", "，", "|", " | ", " "), rng.IntN(4) == 0
	columns := rng.Perm(3 + rng.IntN(3))
	isCSV := gap != " " && gap != " | "
	l.shifts = gap == " " && len(columns) == 5
	join := func(cells ...string) string {
		var row []string
		for _, column := range columns {
			text := cells[column]
			if isCSV && quoteAll && column != noteColumn {
				text = `"` + text + `"`
			}
			row = append(row, text)
		}
		if gap == " | " {
			return "| " + strings.Join(row, gap) + " |"
		}
		return strings.Join(row, gap)
	}
	if gap == "|" || isCSV && rng.IntN(8) == 0 {
		l.head = append(l.head, "sep="+gap)
	}
	for range pick(rng, 0, 0, 1, 3) {
		l.head = append(l.head, pick(rng, "Homework 3", "第三次作业", "2024-01-05", "Class 7, room 12", `The "horse"`, "# a comment", ""))
	}
	l.head = append(l.head, join(randomName(rng, 0), randomName(rng, 1), randomName(rng, 2), "note", "id"))
	if gap == " | " {
		l.head = append(l.head, "|"+strings.Repeat(pick(rng, "---|", " :-: |"), len(columns)))
	}
	id := 0
	l.write = func(n [3]string, note string) string {
		notes := []string{"ok", "好", "C++", "5'"}
		if isCSV {
			notes = append(notes, "", "two words", `5" wide`, `"a`+gap+` b"`, `"say ""x"""`, "\"two\nlines\"")
		}
		if note == "" {
			note = pick(rng, notes...)
		}
		id++
		return join(n[0], n[1], n[2], note, strconv.Itoa(id))
	}
	return l
}

// save turns lines into the bytes of a file.
func save(rng *rand.Rand, lines []string) string {
	end := pick(rng, "\n", "\r\n", "\r")
	return encode(pick[encoding.Encoding](rng, unicode.UTF8, unicode.UTF8, unicode.UTF8BOM, simplifiedchinese.GB18030,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	), strings.Join(lines, end)+pick(rng, end, ""))
}
