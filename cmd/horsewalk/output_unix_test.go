//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"testing"
)

// oldFile makes a file that its group may read, alone in a folder.
func oldFile(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "old")
	if err := os.WriteFile(path, []byte("7 7 10\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Chmod(path, 0o640); err != nil {
		t.Fatal(err)
	}
	return path
}

// wantOnly checks the text and the permissions of an oldFile, and that nothing was left beside it.
func wantOnly(t *testing.T, path, want string) {
	t.Helper()
	text, mode := string(must(os.ReadFile(path))), must(os.Stat(path)).Mode()
	files := must(os.ReadDir(filepath.Dir(path)))
	if text != want || mode != 0o640 || len(files) != 1 {
		t.Errorf("the file holds %q, want %q; its mode is %v, and its folder holds %v", text, want, mode, files)
	}
}

func TestOutputKeepsThePermissionsOfTheFileThatItReplaces(t *testing.T) {
	path := oldFile(t)
	if err := command(t, "7", "7", "10", "-o", path).Run(); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, path, "515813\n")
}

func TestOutputDoesNotReplaceStandardInput(t *testing.T) {
	path := oldFile(t)
	in := must(os.Open(path))
	defer in.Close()
	cmd := command(t, "-o", path)
	cmd.Stdin = in
	if code := exitCode(cmd.Run()); code != 2 {
		t.Errorf("got the exit code %d", code)
	}
	wantOnly(t, path, "7 7 10\n")
}

func TestAnInterruptLeavesTheOldOutput(t *testing.T) {
	for _, name := range []string{"count", "distance"} {
		path := oldFile(t)
		cmd := command(t, name, "--input", "-", "--verbose", "-o", path)
		in, messages := must(cmd.StdinPipe()), must(cmd.StderrPipe())
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		must(io.WriteString(in, map[string]string{"count": "7 7 10\n", "distance": "7 7\n"}[name]))
		must(bufio.NewReader(messages).ReadString('\n')) // the first answer has been written
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		if code := exitCode(cmd.Wait()); code != 130 {
			t.Errorf("%s: got the exit code %d", name, code)
		}
		wantOnly(t, path, "7 7 10\n")
	}
}
