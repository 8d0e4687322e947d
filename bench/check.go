package main

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
)

const javaFileRatio, classSeconds = 4, 120

//go:embed class.txtar
var classArchive []byte

// checkJob is a job of the mode check, by its name.
type checkJob string

func (j checkJob) String() string { return string(j) }

// check times the checking of a right Java file, beside that of its command, and of a class's submissions.
func (b *bench) check(ctx context.Context, names []string) error {
	parts := map[string]string{}
	for _, file := range txtar.Parse(classArchive).Files {
		parts[file.Name] = string(file.Data)
	}
	timeJob := func(ctx context.Context, j checkJob) error {
		if j == "java" {
			return b.checkJava(ctx, parts)
		}
		return b.checkClass(ctx, parts)
	}
	return tabulate(ctx, b, []checkJob{"java", "class"}, names, timeJob, "Job", "Time", "Target")
}

func (b *bench) checkJava(ctx context.Context, parts map[string]string) error {
	path := filepath.Join(b.scratch, "Main.java")
	if err := os.WriteFile(path, []byte(parts["Main.java"]), 0o600); err != nil {
		return err
	}
	if output, err := exec.CommandContext(ctx, "javac", path).CombinedOutput(); err != nil {
		return fmt.Errorf("this needs a JDK (%w)\n%s", err, output)
	}
	command := b.prepare("command", []string{b.binary, "check", "--", "java", "-cp", b.scratch, "Main"}, nil)
	file := b.prepare("file", []string{b.binary, "check", path}, nil)
	times, err := b.alternate(ctx, 3, command, file)
	if err != nil {
		return err
	}
	ratio := medianRatio(times[0], times[1])
	b.row(code("check -- java Main"), showSeconds(median(times[0])), "")
	b.row(code("check Main.java"), showSeconds(median(times[1]))+", "+b.judged(showRatio(ratio), ratio < javaFileRatio), fmt.Sprint(javaFileRatio, "x"))
	return nil
}

// checkClass makes five submissions in each of six languages: a right one, and one for each of four mistakes.
// It allows those causes, so the command fails unless it names each mistake.
func (b *bench) checkClass(ctx context.Context, parts map[string]string) error {
	folder := filepath.Join(b.scratch, "class")
	if err := os.Mkdir(folder, 0o750); err != nil {
		return err
	}
	command := []string{b.binary, "check", folder}
	for cause, mistake := range map[string][]string{
		"right": nil, "exponential-time": nil, "axes-swapped": {"WIDTH", "10", "HEIGHT", "9"},
		"steps-off-by-one": {"STEPS", "(k+1)"}, "negative-for-zero": {"NOTHING", "-1"},
	} {
		fill := strings.NewReplacer(append(mistake, "WIDTH", "9", "HEIGHT", "10", "STEPS", "k", "NOTHING", "0")...)
		for _, ending := range []string{".java", ".c", ".cpp", ".py", ".go", ".js"} {
			text := fill.Replace(parts["table"+strings.TrimSuffix(ending, "pp")])
			if cause == "exponential-time" {
				text += parts["recursion"+strings.TrimSuffix(ending, "pp")]
			}
			if err := os.WriteFile(filepath.Join(folder, cause+ending), []byte(text), 0o600); err != nil {
				return err
			}
		}
		if cause != "right" {
			command = append(command, "--allow", cause)
		}
	}
	times, err := b.alternate(ctx, 1, b.prepare("class", command, nil))
	if err != nil {
		return err
	}
	seconds := median(times[0])
	b.row("30 submissions in six languages", b.judged(showSeconds(seconds), seconds > classSeconds), fmt.Sprint(classSeconds, " s"))
	return nil
}
