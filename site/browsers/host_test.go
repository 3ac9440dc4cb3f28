//go:build unix

package browsers

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
)

const subPath = "/~someone/nim/"

// host is a static host that knows nothing of WebAssembly or compression.
type host struct {
	*httptest.Server
	url string
}

func newHost(t *testing.T, files map[string][]byte) *host {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, inside := strings.CutPrefix(r.URL.Path, subPath)
		if strings.HasSuffix(r.URL.Path, "/") {
			name += "index.html"
		}
		if !inside || files[name] == nil {
			if r.URL.Path != "/favicon.ico" {
				t.Errorf("the page asked for %s, which is not part of the site", r.URL.Path)
			}
			http.NotFound(w, r)
			return
		}
		kind, known := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}[path.Ext(name)]
		if !known {
			kind = "application/octet-stream"
		}
		w.Header().Set("Content-Type", kind)
		w.Write(files[name])
	}))
	t.Cleanup(server.Close)
	return &host{server, server.URL + subPath}
}

// useSingleFile puts the single file alone in a folder, and has all later addresses lead into it.
func (p *tab) useSingleFile() {
	file := filepath.Join(p.t.TempDir(), "my copy.html")
	p.check(os.WriteFile(file, site.Files[build.SingleFile], 0o644))
	p.host.Close()
	p.host.url = (&url.URL{Scheme: "file", Path: file}).String()
}
