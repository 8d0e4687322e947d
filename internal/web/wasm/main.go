//go:build js && wasm

// Command wasm is package api as WebAssembly, for the page that is one file. It runs in a worker, where it takes
// the place of horsewalk serve: each message is a request's URL, and is answered by the text of the reply.
//
// Its first message says that it is ready. A worker has one thread, so no timer can interrupt a job: the page has to
// stop the worker itself, and that message gives it the deadline and the reply to use.
package main

import (
	"context"
	"strings"
	"syscall/js"

	"github.com/horsewalk/horsewalk/internal/web/api"
)

func main() {
	limits, worker, urls := api.FileLimits(), js.Global(), make(chan string, 1)
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		urls <- event[0].Get("data").String()
		return nil
	}))
	stopped := api.NewRequest("/page/scene", "", limits).Refuse(limits.Stopped())
	worker.Call("postMessage", map[string]any{"deadline": limits.Deadline.Milliseconds(), "stopped": string(stopped)})

	for url := range urls {
		path, query, _ := strings.Cut(url, "?")
		request := api.NewRequest("/"+path, query, limits)
		reply, err := request.Answer(context.Background())
		if err != nil {
			reply = request.Refuse(err)
		}
		worker.Call("postMessage", string(reply))
	}
}
