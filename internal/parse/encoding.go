package parse

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decodeUTF16 returns the text of r without UTF-16: if it starts with that encoding's mark, it is turned into UTF-8.
// Other encodings pass through, for [DecodeLine]. It waits for no more input than it takes to tell.
func decodeUTF16(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	mark, err := buffered.Peek(1)
	if err == nil && mark[0] >= 0xfe {
		mark, err = buffered.Peek(2)
	}
	switch {
	case err == io.EOF:
		return bytes.NewReader(mark), nil // a terminal would wait again if asked again
	case err != nil:
		return nil, err
	case string(mark) == "\xff\xfe" || string(mark) == "\xfe\xff":
		return transform.NewReader(buffered, unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder()), nil
	}
	return buffered, nil
}

// DecodeLine returns a line as UTF-8, taking it for GB18030 if it is not that already. Bytes that fit neither become
// U+FFFD, which is harmless in a title or a comment and is refused in a number. The error is for a line that is no text.
func DecodeLine(line []byte) (string, error) {
	if bytes.HasPrefix(line, []byte("PK\x03\x04")) || bytes.HasPrefix(line, []byte("\xd0\xcf\x11\xe0")) {
		return "", Errorf("", "this is a workbook or an archive, not text: save it as CSV or plain text")
	}
	if bytes.IndexByte(line, 0) >= 0 {
		return "", Errorf("", "a zero byte shows that this is a binary file, or UTF-16 without its mark: save it as UTF-8 text")
	}
	if len(line) > MaxLine {
		return "", LimitErrorf("the line is longer than the limit of 1 MiB: break it into shorter lines")
	}
	if utf8.Valid(line) {
		return string(line), nil
	}
	// A comment may be in another encoding than the rest, so it has no say. No encoding has # inside a character.
	if text, _, _ := bytes.Cut(line, []byte("#")); utf8.Valid(text) {
		return strings.ToValidUTF8(string(line), "\ufffd"), nil
	}
	return simplifiedchinese.GB18030.NewDecoder().String(string(bytes.TrimPrefix(line, []byte("\ufeff"))))
}
