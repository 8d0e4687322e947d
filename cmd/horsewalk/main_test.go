package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// Under the race detector a process would otherwise sleep for a second before it exits.
const noSleepAtExit = "GORACE=atexit_sleep_ms=0"

// TestMain puts this test binary on the PATH as horsewalk.
func TestMain(m *testing.M) { testscript.Main(inEnglish{m}, map[string]func(){"horsewalk": main}) }

// inEnglish runs the tests in the C locale. TestMain cannot set it, since it starts each horsewalk too.
type inEnglish struct{ *testing.M }

func (m inEnglish) Run() int {
	os.Setenv("LC_ALL", "C")
	return m.M.Run()
}

// TestTranscripts runs the scripts in testdata. In them, "exits N ARG..." runs horsewalk and checks its exit code,
// and a line that starts with [long] runs only in the long tests.
func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, noSleepAtExit, "LC_ALL=C")
			return nil
		},
		Condition: func(name string) (bool, error) {
			if name != "long" {
				return false, errors.New("unknown condition " + name)
			}
			return os.Getenv("HORSEWALK_LONG_TESTS") == "1", nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if code := exitCode(ts.Exec("horsewalk", args[1:]...)); strconv.Itoa(code) != args[0] {
					ts.Fatalf("the exit code is %d, want %s", code, args[0])
				}
			},
		},
	})
}

// exitCode returns -1 for a process that was killed or never ran.
func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}
