package build

import (
	"errors"
	"fmt"
	"html"
	"html/template"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/laststone/laststone/engine/msg"
)

// say is how a template writes a sentence. The pattern is HTML, and only a literal has its type.
func say(pattern msg.Pattern, args ...any) (template.HTML, error) {
	if names := pattern.Names(); len(names) != len(args) {
		return "", fmt.Errorf("%q needs one argument for each of %v", pattern, names)
	}
	for i, arg := range args {
		if text, isText := arg.(string); isText {
			args[i] = html.EscapeString(text)
		}
	}
	return template.HTML(msg.New(pattern, args...).String()), nil
}

// translated is a pattern in the language in use, with its arguments left for the browser to fill in.
func translated(pattern string) string { return msg.Prose(pattern).String() }

// translator puts the words of scripts and style sheets into the language in use as they are bundled.
var translator = api.Plugin{Name: "messages", Setup: func(bundler api.PluginBuild) {
	bundler.OnLoad(api.OnLoadOptions{Filter: `\.(js|css)$`}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := os.ReadFile(file.Path)
		if strings.HasSuffix(file.Path, ".css") {
			return api.OnLoadResult{Contents: new(translateStyles(string(source))), Loader: api.LoaderCSS}, err
		}
		script, fault := translateScript(string(source))
		return api.OnLoadResult{Contents: &script, Loader: api.LoaderJS}, errors.Join(err, fault)
	})
}}

const quoted = `"(?:[^"\\\n]|\\.)*"`

var sayCall = regexp.MustCompile(`\bsay\((` + quoted + `[,)])?`)

// translateScript replaces the pattern in each call of say; see static/say.js.
func translateScript(source string) (_ string, fault error) {
	return sayCall.ReplaceAllStringFunc(source, func(call string) string {
		pattern, err := strconv.Unquote(strings.TrimPrefix(call[:len(call)-1], "say("))
		if err != nil {
			fault = errors.New("say takes one literal in double quotes, or no tool can collect it")
		}
		return "say(" + strconv.Quote(translated(pattern)) + call[len(call)-1:]
	}), fault
}

var (
	contentValue = regexp.MustCompile(`(?m)(?:^|[\s;{])content:(?:` + quoted + `|[^";}])*`)
	contentPiece = regexp.MustCompile(quoted + `|(?:counter|attr)\(([a-z]+)\)`)
	contentRun   = regexp.MustCompile(`(?:` + contentPiece.String() + `)(?: (?:` + contentPiece.String() + `))*`)
)

// translateStyles takes each content value that has words for a message: counter(page) " of " counter(pages) is "{page} of {pages}".
func translateStyles(source string) string {
	return contentValue.ReplaceAllStringFunc(source, func(value string) string { return contentRun.ReplaceAllStringFunc(value, translateContent) })
}

func translateContent(run string) string {
	pattern, hasWords, functions := "", false, map[string]string{}
	for _, piece := range contentPiece.FindAllStringSubmatch(run, -1) {
		if name := piece[1]; name != "" {
			pattern, functions[name] = pattern+"{"+name+"}", piece[0]
		} else {
			pattern, hasWords = pattern+piece[0][1:len(piece[0])-1], hasWords || strings.ContainsFunc(piece[0], unicode.IsLetter)
		}
	}
	if !hasWords {
		return run
	}
	var pieces []string
	for text, name, rest := "", "", translated(pattern); rest != ""; {
		if text, name, rest = msg.Cut(rest); text != "" {
			pieces = append(pieces, `"`+strings.ReplaceAll(text, `"`, `\"`)+`"`)
		}
		pieces = append(pieces, functions[name])
	}
	return strings.Join(pieces, " ")
}
