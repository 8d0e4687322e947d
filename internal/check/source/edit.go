package source

import (
	"cmp"
	"slices"
	"strings"

	"github.com/horsewalk/horsewalk/internal/check/source/token"
)

// edit replaces the bytes of a text from one offset up to another.
type edit struct {
	from, to int
	text     string
}

func insert(offset int, text string) edit { return edit{offset, offset, text} }

// replace returns the edit that replaces the tokens from one index up to another.
func replace(l token.List, from, to int, text string) edit {
	return edit{l[from].Offset, l[min(to, len(l))-1].End(), text}
}

// applyEdits returns a text with edits made in it. Every line keeps its number, because the ends of lines within what
// an edit replaces are put back after it. An edit that starts inside what another replaces is dropped. Insertions at
// one offset keep their order, and come before a replacement that starts there.
func applyEdits(text string, lists ...[]edit) string {
	edits := slices.Concat(lists...)
	slices.SortStableFunc(edits, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(min(1, a.to-a.from), min(1, b.to-b.from)))
	})
	var edited strings.Builder
	done := 0
	for _, e := range edits {
		if e.from < done {
			continue
		}
		edited.WriteString(text[done:e.from])
		edited.WriteString(e.text)
		edited.WriteString(lineEnds(text[e.from:e.to]))
		done = e.to
	}
	return edited.String() + text[done:]
}

// lineEnds returns just the ends of a text's lines, each with the backslash that may join it to the next.
func lineEnds(text string) string {
	return strings.Join(token.Regexp(`\\?\n`).FindAllString(text, -1), "")
}

// habit is something that the author's own tools accept, and what to write in its place so that ours do the same.
type habit struct {
	pattern     string // as token.List.Find takes it
	replacement string
}

// rewriteHabits adds the edits for the language's habits. It leaves alone a member of an object, and a name that the
// file defines for itself.
func (f *File) rewriteHabits() {
	for _, list := range f.codeAndMacros() {
		for _, h := range f.language.habits {
			for _, span := range list.Find(h.pattern) {
				if !list.Is(span.From-1, ".", "->") && !f.defines(list.At(span.From)) {
					f.edits = append(f.edits, replace(list, span.From, span.To, h.replacement))
				}
			}
		}
	}
}

// defines reports whether the file gives a name a meaning of its own.
func (f *File) defines(name string) bool {
	return f.defined[name] || slices.ContainsFunc(f.functions, func(g *Function) bool { return g.Name == name })
}
