package class

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/message"
)

const maxFiles, maxFileSize = 1000, 1 << 20

// Files is the submissions of one check.
type Files struct {
	Paths   []string
	IsClass bool // they are several, or came from a folder
}

// Find lists the files that are named, and the source files below the folders, each once.
func Find(names []string) (Files, error) {
	f := Files{IsClass: len(names) > 1}
	for _, name := range names {
		matches := []string{name}
		if _, err := os.Lstat(name); err != nil { // the shells of Windows leave *.java to the program
			found, _ := filepath.Glob(name)
			if len(found) > 0 {
				matches, f.IsClass = found, true
			}
		}
		for _, path := range matches {
			if err := f.add(path); err != nil {
				return f, err
			}
		}
	}
	if len(f.Paths) == 0 {
		return f, parse.Errorf("", "there is no source file below %s: their names end in %v",
			parse.QuotePath(names[0]), message.Or(source.Extensions()...))
	}
	return f, nil
}

func (f *Files) add(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return readError(path, err)
	case info.IsDir():
		f.IsClass = true
		return f.addFolder(path)
	case !source.IsSource(path) || !info.Mode().IsRegular():
		return parse.Errorf("", "%s is no source file, whose name would end in %v: "+
			"to run it as a program, put -- before it",
			parse.QuotePath(path), message.Or(source.Extensions()...))
	case !f.IsClass && info.Size() > maxFileSize:
		return tooLarge(path)
	}
	return f.addFile(path)
}

func (f *Files) addFile(path string) error {
	isSame := func(other string) bool { return filepath.Clean(other) == filepath.Clean(path) }
	if !slices.ContainsFunc(f.Paths, isSame) {
		f.Paths = append(f.Paths, path)
	}
	if len(f.Paths) > maxFiles {
		return parse.LimitErrorf("there are more source files than the limit of 1,000 in one check: " +
			"take a folder at a time")
	}
	return nil
}

// skippedFolders are what archivers, package managers and build tools leave among a class's files.
var skippedFolders = []string{"__MACOSX", "node_modules", "site-packages", "CMakeFiles"}

// addFolder adds the source files below a folder. It passes over hidden names and skippedFolders.
func (f *Files) addFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return readError(folder, err)
	}
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(folder, name)
		switch {
		case name[0] == '.' || slices.Contains(skippedFolders, name):
		case entry.IsDir():
			err = f.addFolder(path)
		case source.IsSource(name) && (entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink):
			err = f.addFile(path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func read(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() { // To open a pipe would wait for ever.
		return "", readError(path, cmp.Or(err, message.Errorf("not a plain file")))
	}
	file, err := os.Open(path)
	if err != nil {
		return "", readError(path, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	switch {
	case err != nil:
		return "", readError(path, err)
	case len(raw) > maxFileSize:
		return "", tooLarge(path)
	}
	return parse.DecodeText(raw), nil
}

func tooLarge(path string) error {
	return parse.LimitErrorf("%s is larger than the limit of 1 MiB for a source file: "+
		"compile it yourself, and give its command after --", parse.QuotePath(path))
}

func readError(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return message.Errorf("cannot open %s: %v", parse.QuotePath(path), err)
}

// displayName returns a path as text. A folder that was unpacked from a Chinese archive may have its names in GBK.
func displayName(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		parts[i] = parse.DecodeText([]byte(part))
	}
	return strings.Join(parts, "/")
}
