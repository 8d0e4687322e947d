// Package golang is the driver that check compiles with a learner's Go file. It calls one function of that file.
//
// It reads one request, and writes the function's result after a mark. The request is the number of the function, the
// place at which to call it, and then its arguments.
package golang

import (
	"fmt"
	"math"
	"os"
	"reflect"
)

var (
	replies   = os.Stdout
	function  int
	place     int
	arguments []int64
)

// This runs before the file's own initialisers, which may print.
func init() {
	if _, err := fmt.Scan(&function, &place); err != nil {
		panic(err)
	}
	for {
		var n int64
		if _, err := fmt.Scan(&n); err != nil {
			break
		}
		arguments = append(arguments, n)
	}
	if null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0); err == nil {
		os.Stdout = null
	}
}

// Start is called at the top of main with 0. If main is to prepare for the function, it is called with 1 by the
// function or at the end of main. At the place that the request names, it answers and exits.
// pick returns a function by its number.
func Start(at int, pick func(int) any) {
	if at != place {
		return
	}
	place = -1
	f := reflect.ValueOf(pick(function))
	values := make([]reflect.Value, len(arguments))
	for i, n := range arguments {
		values[i] = reflect.ValueOf(n).Convert(f.Type().In(i))
	}
	fmt.Fprintf(replies, "\x1ehorsewalk %s\n", text(f.Call(values)[0]))
	os.Exit(0)
}

// text writes a whole number in full, whatever its type.
func text(result reflect.Value) string {
	if result.CanFloat() && result.Float() == math.Trunc(result.Float()) {
		return fmt.Sprintf("%.0f", result.Float())
	}
	pointer := reflect.New(result.Type())
	pointer.Elem().Set(result)
	if number, ok := pointer.Interface().(fmt.Stringer); ok { // a big.Int
		return number.String()
	}
	return fmt.Sprint(result.Interface())
}
