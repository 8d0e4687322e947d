package class

import (
	"bytes"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/horsewalk/horsewalk/internal/check/report"
)

// WriteCSV writes a header and a row for each solution.
//
// Excel reads a CSV file in the system's code page unless it starts with a byte-order mark. ASCII is the same in
// every code page, so the mark is written only where a cell needs it.
func WriteCSV(w io.Writer, reports []*report.Report) error {
	rows := [][]string{{"file", "function", "verdict", "passed", "cases", "causes"}}
	for _, r := range reports {
		passed, cases := strconv.Itoa(r.Passed), strconv.Itoa(r.Cases)
		rows = append(rows, []string{asText(r.File), r.Function, string(r.Verdict), passed, cases, causes(r)})
	}
	var table bytes.Buffer
	if err := csv.NewWriter(&table).WriteAll(rows); err != nil {
		return err
	}
	text := table.String()
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = "\uFEFF" + text
	}
	_, err := io.WriteString(w, text)
	return err
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r\n＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}

// causes returns the keys of a solution's causes, with spaces between them.
func causes(r *report.Report) string {
	var keys []string
	for _, cause := range r.Causes() {
		keys = append(keys, string(cause))
	}
	return strings.Join(keys, " ")
}
