// Package horsewalk counts the walks of a Xiangqi horse, or of any other leaper, on any board. Every count is exact,
// or exact under a modulus. A walk is a list of moves that stays on the board, and it may visit a point more than once.
//
// [Ways] answers the classic problem. For anything else, describe a board in a [Layout], make it with [NewBoard],
// and put a [Query] to one of its methods.
//
// An error is an [*InputError], a [*LimitError] or the context's own. A job that would pass the query's limits on time
// or memory is refused before it starts. A method that returns a stream yields an error, if there is one, last.
//
// Later versions may add fields to any struct but [Point], so write struct literals with field names.
package horsewalk
