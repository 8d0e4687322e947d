package process

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary play the unruly program: `binary play ROLE`.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "play" {
		play(os.Args[2])
		os.Exit(0)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0") // or each role would take a second under the race detector
	os.Exit(m.Run())
}

func play(role string) {
	switch role {
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
	case "serve":
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			play(lines.Text())
			fmt.Printf("noise\n%s%d\n", ReplyMark, os.Getpid())
		}
	case "deaf":
		fmt.Println("42")
	case "fail":
		fmt.Fprintln(os.Stderr, "out of range")
		os.Exit(3)
	case "hang":
		time.Sleep(time.Minute)
	case "flood":
		for {
			fmt.Print(strings.Repeat("1", 4096))
		}
	case "chatter":
		fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 1<<20), "last")
		fmt.Println("42")
	case "suicide":
		self, _ := os.FindProcess(os.Getpid())
		_ = self.Kill()
		play("hang")
	case "size":
		info, _ := os.Stdin.Stat()
		fmt.Println(info.Size())
	case "hoard":
		hoard := bytes.Repeat([]byte{1}, 2*smallMemory)
		play("hang")
		runtime.KeepAlive(hoard)
	case "delegate":
		_ = exec.Command(os.Args[0], "play", "hoard").Run()
	case "copy":
		input, _ := os.ReadFile("horse.in")
		_ = os.WriteFile("horse.out", input, 0o600)
	case "answer in a file":
		fmt.Println("took 3 ms")
		_ = os.WriteFile("horse.out", []byte("42\n"), 0o600)
	case "log in a file":
		fmt.Println("42")
		_ = os.WriteFile("log.txt", []byte("took 3 ms\n"), 0o600)
	case "flood a file":
		_ = os.WriteFile("horse.out", bytes.Repeat([]byte{'1'}, 1<<17), 0o600)
		play("hang")
	case "fork":
		child := exec.Command(os.Args[0], "play", "hang")
		child.Stdout = os.Stdout
		if child.Start() == nil {
			fmt.Println("42")
		}
	}
}

func runOnce(ctx context.Context, timeout time.Duration, name string, args ...string) (Result, error) {
	runner := Open()
	defer runner.Close()
	job := Job{Input: "7 7 10\n", Timeout: timeout, MaxOutput: 1 << 16}
	return runner.Run(ctx, Command{Args: append([]string{name}, args...)}, job)
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		role           string
		timeout        time.Duration
		ending         Ending
		stdout, stderr string
	}{
		{"echo", time.Minute, Finished, "7 7 10\n", ""},
		{"size", time.Minute, Finished, "7\n", ""},
		{"deaf", time.Minute, Finished, "42\n", ""},
		{"fork", time.Minute, Finished, "42\n", ""},
		{"fail", time.Minute, Crashed, "", "out of range\n"},
		{"suicide", time.Minute, Crashed, "", ""},
		{"hang", 50 * time.Millisecond, TimedOut, "", ""},
		{"flood", time.Minute, Flooded, strings.Repeat("1", 1<<16+1), ""},
		{"chatter", time.Minute, Finished, "42\n",
			"first" + strings.Repeat(".", stderrKept-5) + "\n...\n" + strings.Repeat(".", stderrKept-4) + "last"},
	} {
		t.Run(test.role, func(t *testing.T) {
			got, err := runOnce(t.Context(), test.timeout, os.Args[0], "play", test.role)
			if err != nil || got.Ending != test.ending || got.Stdout != test.stdout || got.Stderr != test.stderr {
				t.Errorf("ending %d, stdout %.40q, stderr %.40q, error %v", got.Ending, got.Stdout, got.Stderr, err)
			}
			if got.Status.IsEmpty() == (test.ending == Crashed) {
				t.Errorf("status %q", got.Status)
			}
		})
	}
}

const smallMemory = 128 << 20

func TestMemoryIsLimited(t *testing.T) {
	runner := Open()
	defer runner.Close()
	job := Job{Input: "hoard\n", Timeout: time.Hour, MaxOutput: 1 << 16, MaxMemory: smallMemory}
	for role, want := range map[string]Ending{"hoard": OutOfMemory, "delegate": OutOfMemory, "echo": Finished} {
		got, err := runner.Run(t.Context(), Command{Args: []string{os.Args[0], "play", role}}, job)
		if err != nil || got.Ending != want {
			t.Errorf("%s: result %+v, error %v", role, got, err)
		}
	}
	server := runner.Server(Command{Args: []string{os.Args[0], "play", "serve"}})
	defer server.Close()
	if reply, ok := server.Ask(t.Context(), job); ok {
		t.Errorf("the server was not stopped, and replied %q", reply)
	}
}

func TestFilesStandForTheStreams(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	runner := Open()
	defer runner.Close()
	for _, test := range []struct {
		role   string
		ending Ending
		output string
	}{
		{"copy", Finished, "7 7 10\n"},
		{"answer in a file", Finished, "42\n"},
		{"log in a file", Finished, "42\n"},
		{"flood a file", Flooded, strings.Repeat("1", 1<<16+1)},
	} {
		command := Command{Args: []string{program, "play", test.role}, InputFiles: []string{"horse.in"}}
		got, err := runner.Run(t.Context(), command, Job{Input: "7 7 10\n", Timeout: time.Hour, MaxOutput: 1 << 16})
		if err != nil || got.Ending != test.ending || got.Stdout != test.output {
			t.Errorf("%s: ending %d, output %.40q, error %v", test.role, got.Ending, got.Stdout, err)
		}
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("the runs left %v", left)
	}
}

func TestCrashesOfWindowsHaveNames(t *testing.T) {
	for code, want := range map[uint32]string{
		3: "exit status 3", 0xC00000FD: "stack overflow", 0xC0000005: "access violation", 0xC0001234: "",
	} {
		if got := exitStatus(code).String(); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("code %#x is %q", code, got)
		}
	}
}

func TestInterruptEndsTheRun(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	got, err := runOnce(ctx, time.Hour, os.Args[0], "play", "hang")
	if !errors.Is(err, context.DeadlineExceeded) || got.Wall >= time.Minute {
		t.Errorf("error %v after %v", err, got.Wall)
	}
}

func TestCommandThatCannotStart(t *testing.T) {
	for _, name := range []string{"no-such-program-anywhere", filepath.Join(t.TempDir(), "missing"), t.TempDir(), ""} {
		_, err := runOnce(t.Context(), time.Minute, name)
		if start, ok := errors.AsType[*StartError](err); !ok || start.Name != name {
			t.Errorf("%q: error %v", name, err)
		}
	}
}

func TestServerIsStartedAgainOnlyAfterAFailure(t *testing.T) {
	runner := Open()
	defer runner.Close()
	server := runner.Server(Command{Args: []string{os.Args[0], "play", "serve"}})
	defer server.Close()
	ask := func(role string, timeout time.Duration) (string, bool) {
		return server.Ask(t.Context(), Job{Input: role + "\n", Timeout: timeout, MaxOutput: 1 << 16})
	}
	for role, timeout := range map[string]time.Duration{
		"fail": time.Minute, "flood": time.Minute, "hang": 50 * time.Millisecond,
	} {
		first, _ := ask("deaf", time.Minute)
		if second, ok := ask("deaf", time.Minute); !ok || second != first {
			t.Errorf("processes %q and %q answered", first, second)
		}
		if reply, ok := ask(role, timeout); ok {
			t.Errorf("%s: reply %q", role, reply)
		}
		if third, ok := ask("deaf", time.Minute); !ok || third == first {
			t.Errorf("after %s, process %q answered", role, third)
		}
	}
}
