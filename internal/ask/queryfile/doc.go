// Package queryfile turns the bytes of a file into queries, in every form in which people and programs write them.
// Its rule is that each row gets its own answer, or else a warning or an error that names its line.
//
// A file has a preamble and then rows:
//
//	sep=;              names a separator                                   lines.go
//	Homework 3         a title: an error, unless a header follows          preamble.go
//	k;x;y;note         a header, which fixes how the rows are cut          header.go
//	# easy ones        a comment                                           comments.go
//	10;7;7;"a; b"      a row of CSV or Markdown, read by position          rows.go, delimited.go
//
// With no header, a line is cut at every separator (cells.go), and is one of these:
//
//	2                  the number of queries, if it comes first            leading_count.go
//	x=7, y=7, k=10     a labelled query                                    labelled.go
//	7 7 10             numbers, which may be spread as scanf allows        free_layout.go
//
// A [Reader] waits for input in Fill, so that its caller can send off its answers first:
//
//	for r.Fill() == nil {
//		for len(r.Buffered()) > 0 {
//			line, err := r.ReadLine()
//			...
//		}
//		// Every query that has arrived is read: flush the answers.
//	}
//
// ReadLine defines the forms. There are two shortcuts beside it, for long inputs: [Reader.AppendPlain] reads lines of
// three plain numbers, and [Reader.Skip] passes over lines whose answers the caller remembers.
//
// A [PairReader] does the same for the lines of distance --input.
package queryfile
