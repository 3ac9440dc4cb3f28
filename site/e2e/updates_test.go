//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/build"
)

const oldWords, newWords = "Then it is my turn.", "Then the new version moves."

// expectEmbeddedEngine opens an author's page, and waits for the engine's words in its board.
func (p *tab) expectEmbeddedEngine(page, words string) {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(page))
	eval[bool](p, `(hard.remove(), plain.scrollIntoView(), true)`)
	p.clickIn("plain", `[value="1 1"]`)
	p.until(`%s.textContent.includes(%s)`, inBoard("plain", ".status"), words)
}

// expectStoredUpdate loads one page, which must find the update by itself, and then the next.
func (p *tab) expectStoredUpdate(address string) {
	p.t.Helper()
	p.beforeEachPage(`navigator.serviceWorker.oncontrollerchange = () => window.updated = true`)
	p.store(address + "chapters/")
	p.until(`window.updated`)
	p.store(address)
	p.expectPreview("The new engine sees")
}

func TestAnUpdateFromTwoArchivesBehindNginx(t *testing.T) {
	needBrowser(t)
	// One copy is read with no service worker, as over plain HTTP, and embedded. The other is stored.
	root := unpack(t, "plain")
	origin, _ := startServer(t, "nginx", root, nginxArguments)
	p := newTab(t, desktop)
	p.host.url = origin + "/"
	next, err := nextRelease()
	p.check(err)
	p.check(unzip(site, filepath.Join(root, "stored")))
	p.check(os.WriteFile(filepath.Join(root, "blog.html"), fmt.Appendf(nil, hostPage, origin+"/plain/"), 0o644))
	p.open("plain/")
	p.open("plain/chapters/")
	p.expectEmbeddedEngine(origin+"/blog.html", "That would leave")
	stored := p.another()
	stored.store("stored/")

	p.check(unzip(next, filepath.Join(root, "plain"), filepath.Join(root, "stored")))
	// This page keeps its size, as sw.js and embed.js do.
	p.open("plain/chapters/")
	if module := p.attribute("[data-module]", "data-module"); next.Files[strings.TrimPrefix(module, "../")] == nil {
		t.Errorf("the contents still ask for %s", module)
	}
	p.open("plain/")
	p.expectPreview("The new engine sees")
	p.expectEmbeddedEngine(origin+"/blog.html", "The new engine sees")
	stored.expectStoredUpdate("stored/")
}

func TestAnUpdateOnAHostThatCallsEveryFileUnchanged(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	next, err := nextRelease()
	p.check(err)
	p.host.allowMissing.Store(true)
	p.host.before(func(w http.ResponseWriter, r *http.Request) (answered bool) {
		if strings.Contains(r.URL.Path, "/assets/") {
			w.Header().Set("Cache-Control", "no-store") // as if the browser had dropped them since
			return false
		}
		w.Header().Set("Last-Modified", "Sat, 01 Jan 2000 00:00:00 GMT")
		if answered = r.Header.Get("If-Modified-Since") != ""; answered {
			w.WriteHeader(http.StatusNotModified)
		}
		return answered
	})
	p.host.deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.host.url)}})
	p.host.deploy(subPath+"stored/", site)
	p.open("")
	p.expectEmbeddedEngine(p.host.URL+"/blog/", "That would leave")
	stored := p.another()
	stored.store("stored/")

	p.host.deploy(subPath, next)
	p.host.deploy(subPath+"stored/", next)
	p.expectEmbeddedEngine(p.host.URL+"/blog/", "The new engine sees")
	stored.expectStoredUpdate("stored/")
	p.visit("")
	p.waitForText("#play", oldWords)
	mouse{p}.use(`[data-engine="failed"] [data-retry]`)
	p.waitForText(`[data-engine="ready"] #play`, newWords)
}
