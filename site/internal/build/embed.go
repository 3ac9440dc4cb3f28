package build

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// addEmbedding adds embed.js, and the script that it loads once a board is needed.
func (b *builder) addEmbedding() error {
	styles, err := bundle(api.BuildOptions{EntryPoints: []string{b.source("static/style/embed.css")}})
	if err != nil {
		return err
	}
	// As a function of its global object, Go's runtime can be kept out of the host page's.
	runtime, err := bundle(api.BuildOptions{EntryPoints: []string{b.runtimeSource()}, Define: map[string]string{"fs": "globalThis.fs"}})
	if err != nil {
		return err
	}
	engine, err := bundle(api.BuildOptions{
		EntryPoints: []string{b.source("static/embed/engine.js")},
		Define:      literals(map[string]string{"STYLES": forShadowRoot(styles), "MODULE": b.assets.Module, "MODULE_SCRIPT": b.moduleScriptPath()}),
	})
	if err != nil {
		return err
	}
	engine = "(()=>{function installGo(globalThis){" + runtime + "}" + engine + "})()"
	element, err := bundle(api.BuildOptions{
		EntryPoints: []string{b.source("static/embed/element.js")},
		Define:      literals(map[string]string{"ENGINE_SCRIPT": b.addAsset("embed", ".js", []byte(engine))}),
	})
	b.Files["embed.js"] = []byte(element)
	return err
}

func (b *builder) moduleScriptPath() string {
	return strings.TrimSuffix(b.assets.Module, ".wasm.gz") + ".js"
}

// addModuleScript adds the module as a script. Only other origins need it, so it is not stored for offline use.
func (b *builder) addModuleScript() error {
	b.Files[b.moduleScriptPath()] = fmt.Appendf(nil, `document.currentScript.dispatchEvent(new CustomEvent("handover",{detail:"%s"}))`,
		base64.StdEncoding.EncodeToString(b.Files[b.assets.Module]))
	return nil
}

func literals(values map[string]string) map[string]string {
	for name, value := range values {
		encoded, _ := json.Marshal(value)
		values[name] = string(encoded)
	}
	return values
}

var remLength = regexp.MustCompile(`\d*\.?\d+rem\b`)

// forShadowRoot moves the theme from the page's root to the board's, and takes out rem, which is the host page's to set.
func forShadowRoot(styles string) string {
	return remLength.ReplaceAllStringFunc(strings.ReplaceAll(styles, ":root", ".embedded"), func(length string) string {
		rems, _ := strconv.ParseFloat(strings.TrimSuffix(length, "rem"), 64)
		return strconv.FormatFloat(16*rems, 'f', 2, 64) + "px"
	})
}
