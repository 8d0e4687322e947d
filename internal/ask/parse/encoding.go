package parse

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText turns a user's bytes into text. They are UTF-16 if they start with its byte-order mark, UTF-8 if they are
// valid as that, and otherwise GB18030, which includes GBK. Bytes that do not fit become U+FFFD.
func DecodeText(raw []byte) string {
	raw, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if !utf8.Valid(raw) {
		raw, _ = simplifiedchinese.GB18030.NewDecoder().Bytes(raw)
	}
	return string(raw)
}

// DecodeLine is [DecodeText] for a line from a [BlockReader]. U+FFFD is harmless in a title or a comment, and is
// refused in a number. The error is for a line that is no text.
func DecodeLine(line []byte) (string, error) {
	switch {
	case bytes.HasPrefix(line, []byte("PK\x03\x04")) || bytes.HasPrefix(line, []byte("\xd0\xcf\x11\xe0")):
		return "", Errorf("", "this is a workbook or an archive, not text: save it as CSV or plain text")
	case bytes.IndexByte(line, 0) >= 0:
		return "", Errorf("",
			"a zero byte shows that this is a binary file, or UTF-16 without its mark: save it as UTF-8 text")
	case len(line) > MaxLine:
		return "", LimitErrorf("the line is longer than the limit of 1 MiB: break it into shorter lines")
	case utf8.Valid(line):
		return string(line), nil
	}
	// A comment may be in another encoding than the rest, so only the text before it decides.
	// In neither encoding can the byte # be part of another character.
	text, _, _ := bytes.Cut(line, []byte("#"))
	if utf8.Valid(text) {
		return strings.ToValidUTF8(string(line), "\ufffd"), nil
	}
	return DecodeText(line), nil
}
