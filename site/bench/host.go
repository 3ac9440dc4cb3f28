//go:build !js

package main

import (
	"io/fs"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/laststone/laststone/site/internal/build"
)

// host serves the site and the floor as most static hosts would, with their text gzipped.
type host struct {
	url   string
	files map[string][]byte
	// storingBegan is when the service worker was last asked for, in milliseconds since 1970.
	storingBegan atomic.Int64
}

const floorPage = `<!doctype html><link rel=icon href="data:,"><link rel=preload as=fetch crossorigin href="floor.wasm.gz"><script src="go.js"></script><script>
fetch("floor.wasm.gz").then(async response => {
	const go = new Go();
	const inflated = new Response(response.body.pipeThrough(new DecompressionStream("gzip")), {headers: {"Content-Type": "application/wasm"}});
	go.run((await WebAssembly.instantiateStreaming(inflated, go.importObject)).instance);
});
document.documentElement.dataset.offline = "ready";
</script><form data-widget=floor><button type=button>Tap</button><p></p></form>`

func serve(folder string) *host {
	h := &host{files: map[string][]byte{}}
	check(fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			h.add(name, must(os.ReadFile(filepath.Join(folder, name))))
		}
		if strings.HasPrefix(name, "assets/go-") {
			h.files["floor/go.js"] = h.files[name]
		}
		return err
	}))
	h.add("floor/index.html", []byte(floorPage))
	// Compiled and shrunk as the engine is, so that the ratio is fair.
	compiler := must(build.NewCompiler("."))
	compiler.Zopfli, _ = exec.LookPath("zopfli") // as the site's builder does
	h.add("floor/floor.wasm.gz", must(compiler.Packed("./site/bench/testdata/floor")))
	h.url = httptest.NewServer(h).URL + "/"
	return h
}

func isText(name string) bool { return strings.Contains(".html.css.js.", path.Ext(name)+".") }

func (h *host) add(name string, content []byte) {
	if isText(name) {
		content = build.Gzipped(content)
	}
	h.files[name] = content
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path[1:]
	if strings.HasSuffix(r.URL.Path, "/") {
		name += "index.html"
	}
	if name == "sw.js" {
		h.storingBegan.Store(time.Now().UnixMilli())
	}
	if isText(name) {
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Cache-Control", "max-age=600")
	w.Write(h.files[name])
}
