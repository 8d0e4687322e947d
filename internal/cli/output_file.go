package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// outputFile is the file of --output while it is written.
//
// A new file is written in place, and so holds just what standard output would, even if the command stops early.
// For a file that exists, the results go to a temporary file beside it, which takes its name once they are complete.
type outputFile struct {
	file *os.File    // where the results go
	info fs.FileInfo // of the file that was named

	created  bool   // the file did not exist
	replaces string // the path of the file that exists, or "" if the results are written in place

	finished sync.Once
}

// openOutputFile leaves a file that exists as it is.
func openOutputFile(name string) (*outputFile, error) {
	// Opening the file itself finds out, before any work is done, if it is read-only or held by a spreadsheet.
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	created := errors.Is(err, fs.ErrNotExist)
	if created {
		file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		file.Close()
		return nil, err
	}
	out := &outputFile{file: file, info: info, created: created}
	if created || !info.Mode().IsRegular() { // a device or a pipe cannot be replaced
		return out, nil
	}

	file.Close()
	if out.replaces, err = filepath.EvalSymlinks(name); err != nil { // a link is to stay a link
		return nil, err
	}
	if out.file, err = os.CreateTemp(filepath.Dir(out.replaces), ".horsewalk-*.tmp"); err != nil {
		return nil, err
	}
	_ = out.file.Chmod(info.Mode().Perm()) // some file systems have no permissions
	return out, nil
}

// isOneOf reports whether writing the file would change one of those named, under whatever name or link.
func (o *outputFile) isOneOf(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		info, err := os.Stat(name)
		return err == nil && o.info.Mode().IsRegular() && os.SameFile(info, o.info)
	})
}

// commit ends the writing of complete results. It does nothing after abandon.
func (o *outputFile) commit() (err error) {
	o.finished.Do(func() {
		if o.replaces == "" {
			err = o.file.Close()
			return
		}
		err = cmp.Or(o.file.Sync(), o.file.Close())
		if err == nil {
			err = os.Rename(o.file.Name(), o.replaces)
		}
		if err != nil {
			_ = os.Remove(o.file.Name())
		}
	})
	return err
}

// abandon ends the writing of results that are not complete, and reports whether any had been written.
// It removes the temporary file, or a new file that is still empty. It does nothing after commit.
func (o *outputFile) abandon() (wroteSome bool) {
	o.finished.Do(func() {
		info, err := o.file.Stat()
		wroteSome = err == nil && info.Size() > 0
		o.file.Close()
		if o.replaces != "" || o.created && !wroteSome {
			_ = os.Remove(o.file.Name()) // the command's own error says more than this one would
		}
	})
	return wroteSome
}
