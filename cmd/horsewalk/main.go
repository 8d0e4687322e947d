// Horsewalk counts the walks of a Xiangqi horse, exactly, on any board and for any number of moves.
//
//	horsewalk 7 7 10
//
// prints the number of walks of 10 moves from 0,0 to 7,7. Run horsewalk --help for the rest.
package main

import (
	"os"

	"github.com/horsewalk/horsewalk/internal/cli"
)

// version is set by the linker in a release.
var version string

func main() { os.Exit(cli.Main(version)) }
