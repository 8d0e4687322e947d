package parse

import "testing"

func TestDecodeText(t *testing.T) {
	for raw, want := range map[string]string{
		"":                        "",
		"马 7\r\n":                 "马 7\r\n",
		"\ufeff马 7":               "马 7",
		"\xff\xfel\x9a \x007\x00": "马 7",
		"\xfe\xff\x9al\x00 \x007": "马 7",
		"\xc2\xed 7":              "马 7",
		"7 \xff":                  "7 \ufffd",
		"\xff\xfe7\x00x":          "7\ufffd",
	} {
		if got := DecodeText([]byte(raw)); got != want {
			t.Errorf("%q: got %q, want %q", raw, got, want)
		}
	}
}
