//go:build unix

package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// standIn puts a shell script first on the PATH under a tool's name.
func standIn(t *testing.T, name, script string) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
}

func TestAToolThatIsTooOldIsRefused(t *testing.T) {
	for _, test := range []struct{ file, tool, prints, want string }{
		{"a.js", "node", "v14.21.3", "version 14.21: install Node.js, version 16"},
		{"a.js", "node", "v16.0.0", ""},
		{"a.go", "go", "go version go1.17.13 linux/amd64", "version 1.17: install Go"},
		{"a.go", "go", "go version go1.21rc2 linux/amd64", ""},
		{"a.py", "python", "2.7", "version 2.7: install Python"},
		{"a.java", "javac", `javac full version "1.7.0_80-b15"`, "version 1.7: install a JDK"},
		{"a.java", "javac", `javac full version "25+36"`, "needs java, which was not found"},
	} {
		standIn(t, test.tool, "echo '"+test.prints+"'")
		_, err := FindTools(t.Context(), []string{test.file})
		if (err == nil) != (test.want == "") || err != nil && !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: error %v, want %q", test.prints, err, test.want)
		}
	}
}

// The GCC 4.9 of Dev-C++ 5.11 knows C++14 at best, and takes C++98 unless it is told otherwise.
func TestAnOldCompilerIsGivenItsNewestStandard(t *testing.T) {
	standIn(t, "g++", `case "$1" in -dumpversion) echo 4.9.2;; *++2?|*++1z) exit 1;; esac`)
	tools, err := FindTools(t.Context(), []string{"a.cpp"})
	if err != nil {
		t.Fatal(err)
	}
	program, err := build(t.Context(), t, tools, "a.cpp", "")
	if err != nil || program.dialect.standard != "gnu++1y" {
		t.Errorf("program %+v, error %v", program, err)
	}
}

func TestAnInterruptedCompilerLeavesNothing(t *testing.T) {
	temporary, started := t.TempDir(), filepath.Join(t.TempDir(), "started")
	t.Setenv("STARTED", started)
	standIn(t, "gcc", `case "$*" in *-O2*) : >"$TMPDIR/cc1.s"; : >"$STARTED"; exec /bin/sleep 600;; *) echo 12;; esac`)
	t.Setenv("TMPDIR", temporary)
	tools, err := FindTools(t.Context(), []string{"a.c"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		for _, err := os.Stat(started); err != nil && ctx.Err() == nil; _, err = os.Stat(started) {
			time.Sleep(time.Millisecond)
		}
	}()
	if _, err := build(ctx, t, tools, "a.c", ""); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("the compiler left %v", left)
	}
}
