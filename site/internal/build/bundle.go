package build

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// constants are the values of a script's free names; see the globals.d.ts beside it.
type constants map[string]any

// bundleStatic bundles a file of site/static.
func (b *builder) bundleStatic(name string, values constants) (string, error) {
	replacements := map[string]string{}
	for constant, value := range values {
		literal, err := json.Marshal(value)
		if err != nil {
			return "", err
		}
		replacements[constant] = string(literal)
	}
	return bundle(b.source("static/"+name), replacements, translator)
}

// bundle minifies a script or a style sheet, with its imports. A warning counts as an error.
func bundle(path string, replacements map[string]string, plugins ...api.Plugin) (string, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{path}, Define: replacements, Bundle: true, Format: api.FormatIIFE, Plugins: plugins,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true,
		// The first versions with :has() and container units, on which the boards rest.
		Engines: []api.Engine{{Name: api.EngineChrome, Version: "111"}, {Name: api.EngineFirefox, Version: "121"}, {Name: api.EngineSafari, Version: "16.4"}},
	})
	if problems := append(result.Errors, result.Warnings...); len(problems) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return string(result.OutputFiles[0].Contents), nil
}
