//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "horsewalk", args...)
	cmd.Env = append(os.Environ(), noSleepAtExit)
	return cmd
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestInterrupt(t *testing.T) {
	for name, input := range map[string]string{"blocked on input": "0 0 0\n", "at work": "0 0 0\n7 7 1e8\n"} {
		cmd := command(t, "--method", "table", "--mod", "97", "--max-time", "1e6h")
		var messages strings.Builder
		cmd.Stderr = &messages
		in, out := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		must(io.WriteString(in, input))
		answer := must(bufio.NewReader(out).ReadString('\n'))
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		if code := exitCode(cmd.Wait()); code != 130 || answer != "1\n" || messages.Len() > 0 {
			t.Errorf("%s: got %q, then the exit code %d and %q", name, answer, code, messages.String())
		}
	}
}

// writers are commands that write by different routes. Their standard input is a batch.
func writers() [][]string {
	return [][]string{{}, {"7", "7", "10"}, {"walks", "7", "7", "30"}, {"--help"}}
}

func runInto(t *testing.T, out *os.File, args []string) (code int, messages string) {
	cmd := command(t, args...)
	var stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("7 7 10\n"), out, &stderr
	return exitCode(cmd.Run()), stderr.String()
}

func TestClosedPipeIsQuiet(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	for _, args := range writers() {
		if code, messages := runInto(t, writer, args); code != 0 || messages != "" {
			t.Errorf("%v: got the exit code %d and %q", args, code, messages)
		}
	}
}

func TestFullDiskIsReported(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no /dev/full")
	}
	defer full.Close()
	for _, args := range writers() {
		if code, messages := runInto(t, full, args); code != 1 || messages != "horsewalk: cannot write the output: no space left on device\n" {
			t.Errorf("%v: got the exit code %d and %q", args, code, messages)
		}
	}
}
