package process

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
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
	return runner.Run(ctx, Command{Args: append([]string{name}, args...)}, Job{Input: "7 7 10\n", Timeout: timeout, MaxOutput: 1 << 16})
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		role           string
		timeout        time.Duration
		ending         Ending
		stdout, stderr string
	}{
		{"echo", time.Minute, Finished, "7 7 10\n", ""},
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
	for role, timeout := range map[string]time.Duration{"fail": time.Minute, "flood": time.Minute, "hang": 50 * time.Millisecond} {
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
