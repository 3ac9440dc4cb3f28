//go:build !js

package driver

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
)

// SubPath is where the test host keeps the site.
const SubPath = "/~someone/a b/nim/"

// Host is a static host that knows nothing of WebAssembly or compression.
type Host struct {
	*httptest.Server
	Root     string   // the URL that a tab's addresses start from
	sites    sync.Map // of *build.Output, by path
	onModule atomic.Pointer[func(http.ResponseWriter) (answered bool)]
	// AllowMissing stops a request for a file that is not there from failing the test.
	AllowMissing atomic.Bool
}

var usedAddresses sync.Map

// ListenOnNewOrigin never gives out a port twice, since the browser would still
// hold the worker and the progress of the test that had it before.
func ListenOnNewOrigin(t *testing.T) net.Listener {
	for {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		if _, used := usedAddresses.LoadOrStore(listener.Addr().String(), true); !used {
			return listener
		}
		listener.Close()
	}
}

// NewHost serves a site under [SubPath], on an origin of its own.
func NewHost(t *testing.T, site *build.Output) *Host {
	h := &Host{}
	h.Deploy(SubPath, site)
	h.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content, name := h.file(r.URL.Path)
		if content == nil {
			if !h.AllowMissing.Load() {
				t.Errorf("the page asked for %s, which is not part of the site", r.URL.Path)
			}
			w.WriteHeader(http.StatusNotFound)
			w.Write(site.Files["404.html"])
			return
		}
		if hook := h.onModule.Load(); hook != nil && *hook != nil && strings.HasSuffix(name, ".wasm.gz") && (*hook)(w) {
			return
		}
		kind, known := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}[path.Ext(name)]
		if !known {
			kind = "application/octet-stream"
		}
		w.Header().Set("Content-Type", kind)
		w.Write(content)
	}))
	h.Listener.Close()
	h.Listener = ListenOnNewOrigin(t)
	h.Start()
	t.Cleanup(h.Close)
	h.Root = h.URL + strings.ReplaceAll(SubPath, " ", "%20")
	return h
}

func (h *Host) Deploy(path string, built *build.Output) { h.sites.Store(path, built) }

func (h *Host) file(path string) (content []byte, name string) {
	if strings.HasSuffix(path, "/") {
		path += "index.html"
	}
	for root, built := range h.sites.Range {
		if name, inside := strings.CutPrefix(path, root.(string)); inside && built.(*build.Output).Files[name] != nil {
			return built.(*build.Output).Files[name], name
		}
	}
	return nil, ""
}

// Before lets a hook see each request first. It must be set before the first one.
func (h *Host) Before(hook func(http.ResponseWriter, *http.Request) (answered bool)) {
	files := h.Config.Handler
	h.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !hook(w, r) {
			files.ServeHTTP(w, r)
		}
	})
}

// InterceptModule runs a hook, or none, before the module is sent. The hook may answer in its place.
func (h *Host) InterceptModule(hook func(http.ResponseWriter) (answered bool)) {
	h.onModule.Store(&hook)
}

// HoldModule keeps the engine from arriving until release is called.
func (h *Host) HoldModule(t *testing.T) (release func()) {
	released := make(chan struct{})
	h.InterceptModule(func(http.ResponseWriter) bool {
		select {
		case <-released:
		case <-t.Context().Done():
		}
		return false
	})
	return func() { close(released) }
}

// UseSingleFile puts the single file alone in a folder, and has all later addresses lead into it.
func (p *Tab) UseSingleFile() {
	content, _ := p.Host.file(SubPath + build.SingleFile)
	file := filepath.Join(p.T.TempDir(), "my copy.html")
	p.Check(os.WriteFile(file, content, 0o644))
	p.Host.Close()
	p.Host.Root = (&url.URL{Scheme: "file", Path: filepath.ToSlash(file)}).String()
}
