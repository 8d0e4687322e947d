// Package leaper counts the walks of a leaper on the open plane.
//
// The leaper (m,n) has the moves (±m,±n) and (±n,±m). Everything here rests on one fact: within each of those two
// groups, the sign of the x part and the sign of the y part are chosen independently. So once it is known how many
// moves come from each group, a walk on the plane is two unrelated walks on a line.
package leaper

import "github.com/horsewalk/horsewalk/internal/count/distance"

// piece is a leaper, with the formulas that count its walks.
type piece struct{ distance.Leaper }

// mod, floorDiv and ceilDiv are for a positive divisor.
func mod(x, y int64) int64 { return x - floorDiv(x, y)*y }

func floorDiv(x, y int64) int64 { return x/y + (x%y)>>63 }

func ceilDiv(x, y int64) int64 { return -floorDiv(-x, y) }
