package process

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// runFolder is the working folder of one run of a program that opens files by name, such as horse.in and horse.out.
type runFolder struct {
	path   string
	inputs []string // the names of the files that were given the input
	job    Job
}

func newRunFolder(inputs []string, job Job) (*runFolder, error) {
	path, err := os.MkdirTemp("", "horsewalk-run-")
	if err != nil {
		return nil, err
	}
	f := &runFolder{path: path, inputs: inputs, job: job}
	for _, name := range inputs {
		if err := os.WriteFile(filepath.Join(path, name), []byte(job.Input), 0o600); err != nil {
			f.remove()
			return nil, err
		}
	}
	return f, nil
}

func (f *runFolder) remove() { _ = os.RemoveAll(f.path) }

// files lists the plain files in the folder. To open anything else, such as a named pipe, could wait for ever.
func (f *runFolder) files() []fs.FileInfo {
	var files []fs.FileInfo
	entries, _ := os.ReadDir(f.path)
	for _, entry := range entries {
		// Windows does not keep the size in the folder's entry up to date while the file is open.
		info, err := os.Lstat(filepath.Join(f.path, entry.Name()))
		if err == nil && info.Mode().IsRegular() {
			files = append(files, info)
		}
	}
	return files
}

// isFlooded reports whether some file is larger than the output may be.
func (f *runFolder) isFlooded() bool {
	return slices.ContainsFunc(f.files(), func(file fs.FileInfo) bool { return file.Size() > int64(f.job.MaxOutput) })
}

// output returns the program's answer, given what it printed. If it both printed and wrote a file, one of the two is a
// log. The file is then taken for the answer only if it holds a single word.
func (f *runFolder) output(printed string) string {
	for _, file := range f.files() {
		text := f.read(file.Name())
		if text == f.job.Input && slices.Contains(f.inputs, file.Name()) {
			continue
		}
		words := len(strings.Fields(text))
		if words == 1 || words > 1 && strings.TrimSpace(printed) == "" {
			return text
		}
	}
	return printed
}

// read returns a file's text, cut off just past the limit on output. One that cannot be read is empty.
func (f *runFolder) read(name string) string {
	file, err := os.Open(filepath.Join(f.path, name))
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, int64(f.job.MaxOutput)+1))
	return string(text)
}
