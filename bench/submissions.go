package main

// The files that the jobs of the command check are given.

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"
)

//go:embed class.txtar
var classArchive []byte

//go:embed family.txtar
var familyArchive []byte

// unexplainedFile is the one wrong program in that archive.
const unexplainedFile = "unexplained.java"

// familyFiles returns the names of the right solutions to the problems other than the horse.
func familyFiles() []string {
	files := filesOf(familyArchive)
	delete(files, unexplainedFile)
	return slices.Sorted(maps.Keys(files))
}

// familyFile returns the function that writes one file of that archive, and returns its path.
func familyFile(name string) func(context.Context, string) ([]string, error) {
	return func(_ context.Context, folder string) ([]string, error) {
		path := filepath.Join(folder, name)
		return []string{path}, os.WriteFile(path, []byte(filesOf(familyArchive)[name]), 0o600)
	}
}

// filesOf returns the text of an archive's files, by name.
func filesOf(archive []byte) map[string]string {
	files := map[string]string{}
	for _, file := range txtar.Parse(archive).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

// javaFile writes a right program, and returns its path.
func javaFile(_ context.Context, folder string) ([]string, error) {
	path := filepath.Join(folder, "Main.java")
	return []string{path}, os.WriteFile(path, []byte(filesOf(classArchive)["Main.java"]), 0o600)
}

// javaCommand compiles that program, and returns the arguments that make check run it as a command.
func javaCommand(ctx context.Context, folder string) ([]string, error) {
	path, err := javaFile(ctx, folder)
	if err != nil {
		return nil, err
	}
	if output, err := exec.CommandContext(ctx, "javac", path...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("this needs a JDK (%w)\n%s", err, output)
	}
	return []string{"--", "java", "-cp", folder, "Main"}, nil
}

// class writes five submissions in each of six languages: a right one, and one for each of four mistakes.
// Its arguments allow those causes, so the command fails unless it names each mistake.
func class(_ context.Context, folder string) ([]string, error) {
	parts, args := filesOf(classArchive), []string{folder}
	for cause, mistake := range map[string][]string{
		"right":             nil,
		"exponential-time":  nil,
		"axes-swapped":      {"WIDTH", "10", "HEIGHT", "9"},
		"steps-off-by-one":  {"STEPS", "(k+1)"},
		"negative-for-zero": {"NOTHING", "-1"},
	} {
		fill := strings.NewReplacer(append(mistake, "WIDTH", "9", "HEIGHT", "10", "STEPS", "k", "NOTHING", "0")...)
		for _, ending := range []string{".java", ".c", ".cpp", ".py", ".go", ".js"} {
			source := strings.TrimSuffix(ending, "pp") // C++ takes the C text
			text := fill.Replace(parts["table"+source])
			if cause == "exponential-time" {
				text += parts["recursion"+source]
			}
			if err := os.WriteFile(filepath.Join(folder, cause+ending), []byte(text), 0o600); err != nil {
				return nil, err
			}
		}
		if cause != "right" {
			args = append(args, "--allow", cause)
		}
	}
	return args, nil
}
