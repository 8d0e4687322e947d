package main

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

//go:embed baselines
var sources embed.FS

// begin builds horsewalk as a user would, unless one was given, and says what machine this is.
func (b *bench) begin(ctx context.Context) error {
	if b.binary == "" {
		b.binary = filepath.Join(b.scratch, "horsewalk.exe") // Windows needs the suffix, and no other system minds it
		build := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "github.com/horsewalk/horsewalk/cmd/horsewalk")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("horsewalk does not build (%w): run this inside its clone, or give -binary\n%s",
				err, output)
		}
	}
	b.binary, _ = filepath.Abs(b.binary) // on failure it is empty, and the first run says so
	fmt.Fprintf(b.out, "%s, %d cores, %s/%s, %s\n",
		processor(), runtime.GOMAXPROCS(0), runtime.GOOS, runtime.GOARCH, runtime.Version())
	return nil
}

func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	for line := range strings.Lines(string(info)) {
		if key, name, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return "Unknown processor"
}

func compiler() string { return cmp.Or(os.Getenv("CXX"), "g++") }

// buildBaselines builds the named programs, and says with which compiler and which FLINT.
func (b *bench) buildBaselines(ctx context.Context, names ...string) error {
	version, err := firstLine(ctx, compiler(), "--version")
	if err != nil {
		return fmt.Errorf("the baselines need a C++ compiler (%w): install g++, or name another in CXX", err)
	}
	fmt.Fprintf(b.out, "\nBaselines: %s", version)
	defer fmt.Fprintln(b.out)
	if b.built == nil {
		b.built = map[string]bool{}
		if err := os.CopyFS(b.scratch, sources); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := b.buildBaseline(ctx, name); err != nil {
			return err
		}
	}
	if slices.Contains(names, flintBaseline) {
		if version, err = firstLine(ctx, b.baselinePath(flintBaseline), "version"); err != nil {
			return fmt.Errorf("the FLINT baseline does not start: %w", err)
		}
		fmt.Fprintf(b.out, ", FLINT %s", version)
	}
	return nil
}

func (b *bench) baselinePath(name string) string { return filepath.Join(b.scratch, "baselines", name) }

func (b *bench) buildBaseline(ctx context.Context, name string) error {
	if b.built[name] {
		return nil
	}
	path := b.baselinePath(name)
	args := append([]string{"-std=c++17", path + ".cpp", "-o", path}, b.compilerFlags(name)...)
	output, err := exec.CommandContext(ctx, compiler(), args...).CombinedOutput()
	if err == nil {
		b.built[name] = true
		return nil
	}
	advice := "install GMP (on Debian, libgmp-dev) if it is missing, or leave the workload out by naming the others"
	if name == flintBaseline {
		advice = "install FLINT and GMP (on Debian, libflint-dev and libgmp-dev), " +
			"give -flint, or name only workloads that are not exact-*"
	}
	return fmt.Errorf("the baseline %s does not build (%w): %s\n%s", name, err, advice, output)
}

func (b *bench) compilerFlags(name string) []string {
	tuned := []string{"-O3", "-march=native"}
	switch name {
	case "textbook":
		return []string{"-O2"} // as a judge would
	case "grid":
		return append(tuned, "-fopenmp")
	case tableBaseline, plainBaseline, "sequence", "plane":
		return append(tuned, "-lgmpxx", "-lgmp")
	case flintBaseline:
		if b.flint != "" {
			lib := filepath.Join(b.flint, "lib")
			tuned = append(tuned, "-I"+filepath.Join(b.flint, "include"), "-L"+lib, "-Wl,-rpath,"+lib)
		}
		return append(tuned, "-pthread", "-lflint", "-lgmpxx", "-lgmp")
	}
	return tuned
}

// checkFlintPrefix refuses a prefix without FLINT, since the compiler would quietly fall back on the system's.
func (b *bench) checkFlintPrefix() (err error) {
	if b.flint == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Join(b.flint, "include", "flint", "flint.h")); err != nil {
		return fmt.Errorf("-flint %s holds no FLINT: %w", b.flint, err)
	}
	b.flint, err = filepath.Abs(b.flint)
	return err
}

func firstLine(ctx context.Context, program string, args ...string) (string, error) {
	output, err := exec.CommandContext(ctx, program, args...).Output()
	line, _, _ := strings.Cut(string(output), "\n")
	return strings.TrimSpace(line), err
}
