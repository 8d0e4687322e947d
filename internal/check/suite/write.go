package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/horsewalk/horsewalk/internal/ask/parse"
	"github.com/horsewalk/horsewalk/internal/message"
)

type testFile struct{ path, text string }

// WriteTests writes each case into a directory, which it makes if need be, as NAME.in and NAME.out.
// It overwrites nothing, and if it fails it leaves none of its files behind.
func (s *Suite) WriteTests(dir string) error {
	digits := max(3, len(strconv.Itoa(len(s.Cases))))
	var files []testFile
	for i, c := range s.Cases {
		name := filepath.Join(dir, fmt.Sprintf("case-%0*d", digits, i+1))
		files = append(files, testFile{name + ".in", c.Line() + "\n"}, testFile{name + ".out", c.Expected() + "\n"})
	}
	for _, f := range files {
		if _, err := os.Lstat(f.path); err == nil {
			return parse.Errorf("write-tests", "%s exists already, and nothing is overwritten: "+
				"name another directory, or move the old tests away", parse.QuotePath(f.path))
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return writeError(dir, err)
	}
	for i, f := range files {
		if err := f.create(); err != nil {
			for _, written := range files[:i] {
				os.Remove(written.path)
			}
			return writeError(f.path, err)
		}
	}
	return nil
}

func (f testFile) create() error {
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(f.text)
	if err = cmp.Or(err, file.Close()); err != nil {
		os.Remove(f.path)
	}
	return err
}

func writeError(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return message.Errorf("cannot write %s: %v", parse.QuotePath(path), err)
}
