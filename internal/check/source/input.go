package source

// Whether a file reads its input. It is not enough that some line reads. Learners keep a template's unused reader, an
// old main under another name, or a demonstration beside the main for the judge. So a line counts only if the start
// of the program can lead to it.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// region is a part of the text that runs only if its name, or that of its class, is used.
type region struct {
	name, class string
	from, to    int // offsets
}

func (r region) holds(offset int) bool { return r.from <= offset && offset < r.to }

// findReads records where the tokens match a pattern for reading standard input.
func (f *File) findReads(pattern string) {
	for _, list := range f.codeAndMacros() {
		for _, span := range list.Find(pattern) {
			f.reads = append(f.reads, list[span.To-1].Offset)
		}
	}
}

// chooseMain picks the main to run, and decides whether the file reads its input. A main that reads is preferred, and
// then one in a class named Main, as the judges ask for.
func (f *File) chooseMain() {
	mains := slices.Clone(f.mains)
	slices.SortStableFunc(mains, func(a, b *Function) int {
		return cmp.Compare(rank(a.class() == "Main"), rank(b.class() == "Main"))
	})
	if f.language.interpreted {
		mains = []*Function{nil}
	}
	if len(mains) == 0 {
		return
	}
	f.main = mains[0]
	if len(f.reads) == 0 {
		return
	}
	for _, main := range mains {
		unused := f.unusedRegions(main)
		isUsed := func(offset int) bool {
			return !slices.ContainsFunc(unused, func(r region) bool { return r.holds(offset) })
		}
		if slices.ContainsFunc(f.reads, isUsed) {
			f.main, f.readsInput = main, true
			return
		}
	}
	// The way to the reading may be one that the scan does not see. With no function to call, running is the best
	// guess.
	f.readsInput = len(f.Arities()) == 0
}

// rank orders what is preferred before what is not.
func rank(preferred bool) int {
	if preferred {
		return 0
	}
	return 1
}

// unusedRegions returns the functions and fields that cannot run if the program starts at main, which is nil for a
// script. What lies outside every region runs. So does each region whose name, or whose class's name, stands in
// something that runs. Naming a class does not run its main.
func (f *File) unusedRegions(main *Function) []region {
	regions := slices.Clone(f.fields)
	for _, g := range f.functions {
		r := region{name: g.Name, class: g.class(), from: g.From, to: g.To}
		if slices.Contains(f.mains, g) {
			r.class = ""
		}
		if g != main {
			regions = append(regions, r)
		}
	}
	slices.SortFunc(regions, func(a, b region) int { return cmp.Compare(a.from, b.from) })

	// The last list of names is of those outside every region.
	names := make([][]string, len(regions)+1)
	tokens := f.Tokens()
	next := 0
	for i, t := range tokens {
		for next < len(regions) && regions[next].to <= t.Offset {
			next++
		}
		place := len(regions)
		if next < len(regions) && regions[next].holds(t.Offset) {
			place = next
		}
		names[place] = append(names[place], namesUsed(tokens, i)...)
	}

	byName := map[string][]int{}
	for i, r := range regions {
		byName[r.name] = append(byName[r.name], i)
		byName[r.class] = append(byName[r.class], i)
	}
	used := make([]bool, len(regions))
	for pending := names[len(regions)]; len(pending) > 0; pending = pending[1:] {
		for _, i := range byName[pending[0]] {
			if !used[i] {
				used[i] = true
				pending = append(pending, names[i]...)
			}
		}
		delete(byName, pending[0])
	}
	var unused []region
	for i, r := range regions {
		if !used[i] {
			unused = append(unused, r)
		}
	}
	return unused
}

// namesUsed returns the names that a token uses. The name in the heading of a class or of a main is no use of it.
// A string may use several, as f"{ways(x, y, k)}" does.
func namesUsed(tokens token.List, i int) []string {
	switch {
	case tokens.IsString(i) && strings.Contains(tokens.At(i), "{"):
		return token.Regexp(`[\pL_$][\pL\pN_$]*`).FindAllString(tokens.At(i), -1)
	case tokens.Is(i-1, "class", "struct"), tokens.Is(i, Main) && tokens.Is(i-1, "void"):
		return nil
	case tokens.IsName(i):
		return []string{tokens.At(i)}
	}
	return nil
}

// MainCalls reports whether the file's main, or the top level of a script, can lead to a call of a function.
func (f *File) MainCalls(g *Function) bool {
	if f.main == nil && !f.language.interpreted {
		return false
	}
	return !slices.ContainsFunc(f.unusedRegions(f.main), func(r region) bool { return r.from == g.From })
}

// redirectDataFiles serves a program that opens files by name, as contests in schools ask it to. Each string that
// names a data file is replaced by a plain name, whatever folder it had. When a case is run, each such file holds the
// input, unless its name says that it is for output.
func (f *File) redirectDataFiles() {
	const (
		dataFile  = `(?i)^(?:(?:.*[/\\])?([^/\\ %{]+\.(?:in|out|ans|txt|dat))|/dev/(stdin|stdout))$`
		forInput  = `(?i)\.in$|^(std)?in|in(put)?\d*\.|^data|输入`
		forOutput = `(?i)\.(out|ans)$|^(std)?out|out(put)?\d*\.|^(ans|result)|输出`
	)
	tokens := f.Tokens()
	plainNames := map[string]string{}
	for i, t := range tokens {
		if !tokens.IsString(i) {
			continue
		}
		if tokens.Unquoted(i) == ".in" {
			f.inputFiles = append(f.inputFiles, joinedNames(tokens, ".in")...)
			f.reads = append(f.reads, t.Offset)
		}
		match := token.Regexp(dataFile).FindStringSubmatch(tokens.Unquoted(i))
		if match == nil {
			continue
		}
		name := match[1] + match[2]
		isOutput := token.Regexp(forOutput).MatchString(name) && !strings.HasSuffix(name, ".in")
		if !isOutput && token.Regexp(forInput).MatchString(name) {
			f.reads = append(f.reads, t.Offset)
		}
		if f.inputFiles == nil {
			f.inputFiles = []string{}
		}
		if plainNames[name] == "" {
			plainNames[name] = fmt.Sprintf("data%d.txt", len(plainNames))
			if !isOutput {
				f.inputFiles = append(f.inputFiles, plainNames[name])
			}
		}
		f.edits = append(f.edits, replace(tokens, i, i+1, `"`+plainNames[name]+`"`))
	}
}

// joinedNames returns the names that a program can make by joining one of its strings to an ending.
func joinedNames(tokens token.List, ending string) []string {
	const most = 20
	var names []string
	for i := range tokens {
		if tokens.IsString(i) && len(names) < most && token.Regexp(`^\w{2,30}$`).MatchString(tokens.Unquoted(i)) {
			names = append(names, tokens.Unquoted(i)+ending)
		}
	}
	return names
}
