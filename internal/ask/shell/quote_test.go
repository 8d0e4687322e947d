package shell

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

var quotings = []struct{ word, unix, windows string }{
	{"Horse.java", "Horse.java", ""},
	{"张三/马.py", "张三/马.py", ""},
	{"-3,4", "-3,4", ""},
	{"1e9+7", "1e9+7", ""},
	{"2^32", `"2^32"`, ""},
	{"10**9+7", `"10**9+7"`, ""},
	{"my horse (2).cpp", `"my horse (2).cpp"`, ""},
	{"O'Neil&co.py", `"O'Neil&co.py"`, ""},
	{`class\a.c`, `"class\a.c"`, ""},
	{"#1.py", `"#1.py"`, ""},
	{"=a.py", `"=a.py"`, ""},
	{"a,", `"a,"`, ""},
	{"-Dfile.encoding=GBK", `"-Dfile.encoding=GBK"`, ""},
	{"", `""`, ""},
	{"it's$1", `'it'\''s$1'`, `'it''s$1'`},
	{"“马”.py", `'“马”.py'`, ""},
	{"done!.py", `'done!.py'`, `"done!.py"`},
	{`print("a")`, `'print("a")'`, `"print(\"a\")"`},
	{`\\server\my class\`, `'\\server\my class\'`, `"\\server\my class\\"`},
}

// An empty windows column means the same as on Unix.
func TestQuote(t *testing.T) {
	for _, c := range quotings {
		if c.windows == "" {
			c.windows = c.unix
		}
		unix, windows := quote(c.word, false), quote(c.word, true)
		if unix != c.unix || windows != c.windows {
			t.Errorf("%s is quoted as %s and on Windows as %s, want %s and %s", c.word, unix, windows, c.unix, c.windows)
		}
	}
}

func TestUnixShellsReadTheWordsBack(t *testing.T) {
	var words []string
	for _, c := range quotings {
		words = append(words, c.word)
	}
	for _, name := range []string{"sh", "bash", "zsh"} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(name); err != nil || runtime.GOOS == "windows" {
				t.Skip("this shell is not installed")
			}
			out, err := exec.CommandContext(t.Context(), name, "-c", `printf '%s\n' `+Join(words)).CombinedOutput()
			if err != nil || string(out) != strings.Join(words, "\n")+"\n" {
				t.Errorf("the words came back as\n%s%v", out, err)
			}
		})
	}
}
