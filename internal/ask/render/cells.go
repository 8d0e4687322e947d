package render

import (
	"io"
	"iter"
	"strconv"

	"github.com/horsewalk/horsewalk"
)

// The first lines of the CSV forms that are streamed.
const (
	TableHeader    = "steps,x,y,count\n"
	SequenceHeader = "steps,count\n"
)

// LayerCSV writes the rows of one layer of a table.
func LayerCSV(w io.Writer, steps int64, counts iter.Seq2[horsewalk.Point, string]) error {
	return writeCells(w, counts, appendString, cellForm{
		beforeX: strconv.FormatInt(steps, 10) + ",", beforeValue: ",", afterValue: "\n",
	})
}

// DistancesCSV writes a header, and a row for each point.
func DistancesCSV(w io.Writer, distances iter.Seq2[horsewalk.Point, int]) error {
	return writeCells(w, distances, appendInt, cellForm{opening: "x,y,distance\n", beforeValue: ",", afterValue: "\n"})
}

// LayerJSON writes one layer of a table as a line, with the sums if there are any.
func LayerJSON(w io.Writer, steps int64, counts iter.Seq2[horsewalk.Point, string], sums []Sum) error {
	closing := []byte("]")
	if len(sums) > 0 {
		closing = appendList(append(closing, `,"sums":`...), sums, appendSumJSON)
	}
	return writeCells(w, counts, appendString, cellForm{
		opening: `{"steps":"` + strconv.FormatInt(steps, 10) + `","cells":[`,
		beforeX: `{"point":[`, beforeValue: `],"count":"`, afterValue: `"}`, between: ",",
		closing: string(closing) + "}\n",
	})
}

// DistancesJSON writes the distances of all the points as a line.
func DistancesJSON(w io.Writer, distances iter.Seq2[horsewalk.Point, int]) error {
	return writeCells(w, distances, appendInt, cellForm{
		opening: `{"cells":[`,
		beforeX: `{"point":[`, beforeValue: `],"distance":`, afterValue: "}", between: ",",
		closing: "]}\n",
	})
}

// cellForm is the text round the "x,y" and the value of each cell, and round the whole list.
type cellForm struct {
	opening                                   string
	beforeX, beforeValue, afterValue, between string
	closing                                   string
}

// writeCells writes up to 2^24 cells in constant memory. They come sorted by x, so a column's text is made once.
func writeCells[V any](
	w io.Writer, cells iter.Seq2[point, V], appendValue func([]byte, V) []byte, form cellForm,
) error {
	const chunk = 64 << 10
	buf := []byte(form.opening)
	var column []byte
	var x int
	for p, value := range cells {
		if column != nil {
			buf = append(buf, form.between...)
		}
		if column == nil || p.X != x {
			x = p.X
			column = append(appendInt(append(column[:0], form.beforeX...), x), ',')
		}
		buf = appendInt(append(buf, column...), p.Y)
		buf = appendValue(append(buf, form.beforeValue...), value)
		buf = append(buf, form.afterValue...)
		if len(buf) >= chunk {
			if _, err := w.Write(buf); err != nil {
				return err
			}
			buf = buf[:0]
		}
	}
	_, err := w.Write(append(buf, form.closing...))
	return err
}

func appendString(dst []byte, s string) []byte { return append(dst, s...) }
