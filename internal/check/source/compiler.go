package source

// Running a language's tools, and showing what they say as if they had worked on the learner's own file.

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/source/token"
	"github.com/horsewalk/horsewalk/internal/message"
)

const (
	compileTime   = 2 * time.Minute // The slowest is a first build of Go's standard library.
	compileMemory = 2 << 30
	compileOutput = 16 << 20
	keptLines     = 60 // of a compiler's errors
)

// CompileError reports a file that does not compile, or that cannot run on this machine.
type CompileError struct {
	Output string // the compiler's, or the runtime's
	Notes  []message.Text

	final bool // no other dialect would do better
}

func (e *CompileError) Error() string { return e.Output }

func asCompileError(err error) *CompileError {
	failure, _ := errors.AsType[*CompileError](err)
	return failure
}

func isCompileError(err error) bool { return asCompileError(err) != nil }

// obstacle is a reason why a file cannot run here, though it may be right.
type obstacle struct {
	pattern string         // matches what the compiler or the runtime then writes, and captures one name
	note    message.Format // takes that name
}

const missingModule message.Format = "The file cannot run here: it needs %s, which this machine does not have. " +
	"Install that, or copy into the file what it uses. Its answers were not judged."

// obstacleIn returns the note for the first obstacle that a tool's output shows, or the empty text.
func (f *File) obstacleIn(output string) message.Text {
	for _, o := range f.language.obstacles {
		match := token.Regexp(o.pattern).FindStringSubmatch(output)
		if match != nil {
			return message.New(o.note, strings.Join(match[1:], ""))
		}
	}
	return message.Text{}
}

// runCompiler runs a tool in the program's folder, and returns all that it wrote. Its temporary files go into that
// folder too, so that they are removed even if it is killed.
func (p *Program) runCompiler(ctx context.Context, args ...string) (string, error) {
	scratch := p.inFolder("scratch")
	if err := os.MkdirAll(scratch, 0o700); err != nil {
		return "", err
	}
	command := p.command(args)
	for _, variable := range []string{"TMPDIR", "TMP", "TEMP", "GOTMPDIR"} {
		command.Env = append(command.Env, variable+"="+scratch)
	}
	return p.runTool(ctx, command, "")
}

// runTool runs a tool, and returns all that it wrote. If the tool fails, the error is a [*CompileError].
func (f *File) runTool(ctx context.Context, command process.Command, input string) (string, error) {
	command.JoinOutputs = true
	job := process.Job{Input: input, Timeout: compileTime, MaxOutput: compileOutput, MaxMemory: compileMemory}
	result, err := f.runner.Run(ctx, command, job)
	if err != nil {
		return "", err
	}
	output := parse.DecodeText([]byte(result.Stdout))
	if result.Ending == process.Finished {
		return output, nil
	}

	failure := &CompileError{Output: f.asLearners(withoutWarnings(output), command.Dir), final: true}
	note := f.obstacleIn(output)
	switch {
	case result.Ending == process.TimedOut:
		failure.Notes = append(failure.Notes, message.New("The compiler was stopped after %v.", compileTime))
	case result.Ending == process.OutOfMemory:
		failure.Notes = append(failure.Notes, message.New("The compiler was stopped when it held 2 GiB of memory."))
	case !note.IsEmpty():
		failure.Notes = append(failure.Notes, note)
	default:
		failure.final = false
	}
	return output, failure
}

// withoutWarnings returns the first errors in a compiler's output. A warning goes with the lines that follow it, up to
// the next error. The line before an error is kept if it names the function.
func withoutWarnings(output string) string {
	var kept []string
	inWarning := false
	heading := ""
	for line := range strings.Lines(output) {
		switch {
		case token.Regexp(`^\S.*: (In (\w+ )*(function|constructor)|At (global scope|top level))`).MatchString(line):
			heading = line
			inWarning = false
			continue
		case token.Regexp(`^\S.*: warning: |^cc1\w*(\.exe)?: note: |^\d+ warnings? `).MatchString(line):
			inWarning = true
		case token.Regexp(`^\S.*: (fatal )?error: |undefined (reference|symbol)|Undefined symbols`).MatchString(line):
			inWarning = false
		}
		if inWarning {
			continue
		}
		if len(kept) == keptLines {
			break
		}
		kept = append(kept, heading+line)
		heading = ""
	}
	return strings.Join(kept, "")
}

// asLearners rewrites a tool's output as if the tool had worked on the learner's own file, and not on the copy in a
// folder. The copy's name becomes the file's, and each edited line that is quoted becomes the learner's line.
func (f *File) asLearners(output, folder string) string {
	output = strings.ReplaceAll(parse.DecodeText([]byte(output)), "\r\n", "\n")
	copied, err := os.ReadFile(filepath.Join(folder, f.copyName()))
	if folder != "" && err == nil {
		output = restoreLines(output, string(copied), f.text)
	}
	output = token.Regexp(goDriverFrames).ReplaceAllLiteralString(output, "")
	const copyPath = `([^\s"(]*horsewalk-check-\d+[/\\]|\.[/\\])?horsewalk_(solution|unit)\.\w+`
	name := parse.DecodeText([]byte(filepath.Base(f.path)))
	if folder != "" {
		output = strings.ReplaceAll(output, folder+string(filepath.Separator), "")
	}
	return strings.TrimSpace(token.Regexp(copyPath).ReplaceAllLiteralString(output, name))
}

// restoreLines puts the original lines back wherever an output quotes their edited forms. A line of marks below such a
// quotation would point at the wrong column, so it is dropped.
func restoreLines(output, edited, original string) string {
	originals := strings.Split(original, "\n")
	restored := map[string]string{}
	for i, line := range strings.Split(edited, "\n") {
		line = strings.TrimSpace(line)
		if i < len(originals) && line != "" && line != strings.TrimSpace(originals[i]) {
			restored[line] = strings.TrimSpace(originals[i])
		}
	}
	lines := strings.Split(output, "\n")
	for i := 0; i < len(lines); i++ {
		quoted := strings.TrimSpace(lines[i])
		own, ok := restored[quoted]
		if !ok {
			continue
		}
		lines[i] = strings.Replace(lines[i], quoted, own, 1)
		if i+1 < len(lines) && strings.Trim(lines[i+1], " \t^~") == "" {
			lines = slices.Delete(lines, i+1, i+2)
		}
	}
	return strings.Join(lines, "\n")
}

// command returns a command that runs in the program's folder.
func (p *Program) command(args []string) process.Command {
	return process.Command{Args: args, Dir: p.folder, Env: slices.Concat(p.language.env, p.env)}
}
