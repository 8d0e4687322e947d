// Package class checks source files, one or a whole class's. For each file it decides which problem the file solves,
// which of its functions are solutions, and how they are to be called. Package source builds and runs them, and package
// judge tests them. The reports are written in full, as a table with a tally, or as CSV.
package class

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/horsewalk/horsewalk/internal/check/judge"
	"github.com/horsewalk/horsewalk/internal/check/process"
	"github.com/horsewalk/horsewalk/internal/check/report"
	"github.com/horsewalk/horsewalk/internal/check/source"
	"github.com/horsewalk/horsewalk/internal/check/suite"
)

// Checker checks files.
type Checker struct {
	Suites   *suite.Suites
	Tools    source.Tools
	Runner   *process.Runner
	Function string        // if not empty, the one solution to check in each file
	Options  judge.Options // all but how to run a case; the workers are shared among the files
}

// Result is the report on one solution, or on a file that has none.
type Result struct {
	*report.Report
	// Suggest looks for a fix, and adds it to the report. It works only while the result is being emitted, since the
	// file's build is removed after that.
	Suggest func(context.Context) error
}

// Check gives each result to emit, in the order of the files. Whatever is wrong with a file is in its report,
// so an error is the machine's, the context's or emit's.
func (c Checker) Check(ctx context.Context, paths []string, emit func(Result) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, c.Options.Workers))
	c.Options.Workers = max(1, c.Options.Workers/len(paths))
	c.Options.Machine = new(sync.RWMutex)
	bar := &sharedProgress{show: c.Options.Progress, parts: make([]float64, len(paths))}
	if bar.show == nil {
		bar.show = func(float64) {}
	}
	if len(paths) > 1 {
		c.Options.Progress = nil // With one file, each search for a fix has the bar to itself.
	}
	bar.show(0)
	defer bar.show(1)

	submissions := make([]*submission, len(paths))
	for i, path := range paths {
		submissions[i] = c.newSubmission(path, func(part float64) { bar.set(i, part) })
		defer submissions[i].close()
	}
	var mu sync.Mutex // guards done and emitted
	done := make([][]Result, len(paths))
	emitted := 0
	for i, s := range submissions {
		group.Go(func() error {
			results, err := s.results(ctx)
			if err != nil {
				return err
			}
			bar.set(i, 1)
			if len(paths) == 1 {
				bar.show(1)
			}
			mu.Lock()
			defer mu.Unlock()
			done[i] = results
			for ; emitted < len(done) && done[emitted] != nil; emitted++ {
				for _, result := range done[emitted] {
					if err := emit(result); err != nil {
						emitted = len(done) // No later file is emitted.
						return err
					}
				}
				submissions[emitted].close()
			}
			return nil
		})
	}
	return group.Wait()
}

// sharedProgress adds up the progress of the files.
type sharedProgress struct {
	mu    sync.Mutex
	show  func(float64)
	parts []float64
	sum   float64
}

// set never lets the bar go back, or reach its end.
func (p *sharedProgress) set(file int, done float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if done > p.parts[file] {
		p.sum += done - p.parts[file]
		p.parts[file] = done
	}
	p.show(0.99 * p.sum / float64(len(p.parts)))
}
