package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are those of .ci/js/browsers.js. That check sees the page's own sources, but not Go's wasm_exec.js,
// whose syntax esbuild lowers if it has to.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "109"},
	{Name: esbuild.EngineFirefox, Version: "115"},
	{Name: esbuild.EngineSafari, Version: "16.4"},
}

// bundleScript joins the page's modules into one script, since a page on disk can load none.
// The one difference from the served page is that wasm/transport.js stands in for page/transport.js.
func bundleScript() (string, error) {
	goRoot, err := goCommand("env", "GOROOT")
	if err != nil {
		return "", err
	}
	glue := filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec.js")
	worker, err := bundle(wasmFolder, esbuild.LoaderJS, []string{glue, "./worker.js"}, esbuild.BuildOptions{Format: esbuild.FormatIIFE})
	if err != nil {
		return "", err
	}
	workerLiteral, _ := json.Marshal(worker) // a string cannot fail
	transport, err := filepath.Abs(filepath.Join(wasmFolder, "transport.js"))
	if err != nil {
		return "", err
	}
	return bundle(pageFolder, esbuild.LoaderJS, []string{"./main.js"}, esbuild.BuildOptions{
		Format: esbuild.FormatESModule,
		Define: map[string]string{"WORKER_SOURCE": string(workerLiteral)},
		Plugins: []esbuild.Plugin{{Name: "transport", Setup: func(build esbuild.PluginBuild) {
			build.OnResolve(esbuild.OnResolveOptions{Filter: `^\./transport\.js$`}, func(esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
				return esbuild.OnResolveResult{Path: transport}, nil
			})
		}}},
	})
}

func bundleStyle(sheets []string) (string, error) {
	return bundle(pageFolder, esbuild.LoaderCSS, sheets, esbuild.BuildOptions{})
}

// bundle joins files of one language, in order, with all that they import. The result is safe inside an HTML element.
func bundle(folder string, language esbuild.Loader, files []string, options esbuild.BuildOptions) (string, error) {
	statement := map[esbuild.Loader]string{esbuild.LoaderJS: "import %q;", esbuild.LoaderCSS: "@import %q;"}[language]
	var imports strings.Builder
	for _, file := range files {
		fmt.Fprintf(&imports, statement, file)
	}
	options.Stdin = &esbuild.StdinOptions{Contents: imports.String(), ResolveDir: folder, Loader: language}
	options.Bundle, options.MinifyWhitespace, options.Charset = true, true, esbuild.CharsetUTF8
	options.Engines = oldestBrowsers
	result := esbuild.Build(options)
	if len(result.Errors) > 0 {
		return "", errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
