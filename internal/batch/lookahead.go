package batch

import (
	"bytes"
	"io"
	"strconv"
	"strings"

	"github.com/horsewalk/horsewalk/internal/parse"
)

// A lone number on the first line may be the number of queries, or the first x. If the first query spans lines, only
// the end of the input tells which. The [reader] cannot wait for that, since a co-process may be waiting for an
// answer, and takes it for an x. But an input that arrives in one piece can be counted beforehand.

// dropCount returns the input with its first line blanked, if that is plainly the number of such queries.
// It waits for more input only if, with that number for an x, the last query would be unfinished.
func dropCount(in io.Reader) (io.Reader, error) {
	buffer := make([]byte, blockSize)
	size, err := in.Read(buffer[:blockSize-1])
	if countsSpreadQueries(buffer[:size]) {
		var more int
		if err == nil {
			more, err = in.Read(buffer[size:])
		}
		if size += more; more == 0 && err == io.EOF {
			count, _ := parse.CutLine(buffer)
			return bytes.NewReader(buffer[len(count):size]), nil
		}
	}
	switch start := bytes.NewReader(buffer[:size]); err {
	case nil:
		return io.MultiReader(start, in), nil
	case io.EOF:
		return start, nil // a terminal would wait again if asked again
	}
	return nil, err
}

// countsSpreadQueries reports whether text is a line with a number n, and then 3n words whose first three span lines.
func countsSpreadQueries(text []byte) bool {
	first, rest := parse.CutLine(text)
	n, err := strconv.ParseUint(parse.Fold(string(first)), 10, 16)
	second, _ := parse.CutLine(bytes.TrimSpace(rest))
	return err == nil && len(bytes.Fields(second))%3 != 0 &&
		len(bytes.Fields(rest)) == 3*int(n) && strings.Trim(string(rest), numberCharacters+" \t\r\n") == ""
}
