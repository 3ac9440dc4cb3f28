//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/driver"
)

const oldWords, newWords = "Then it is my turn.", "Then the new version moves."

// expectEmbeddedEngine opens an author's page, and waits for the engine's words in its board.
func (p *tab) expectEmbeddedEngine(page, words string) {
	p.T.Helper()
	p.Navigate("about:blank")
	p.Navigate(page)
	driver.Eval[bool](p, `(hard.remove(), plain.scrollIntoView(), true)`)
	p.ClickInBoard("plain", `[value="1 1"]`)
	p.Until(`%s.textContent.includes(%s)`, driver.InBoard("plain", ".status"), words)
}

// expectStoredUpdate loads one page, which must find the update by itself, and then the next.
func (p *tab) expectStoredUpdate(address string) {
	p.T.Helper()
	p.beforeEachPage(`navigator.serviceWorker.oncontrollerchange = () => window.updated = true`)
	p.store(address + "chapters/")
	p.Until(`window.updated`)
	p.store(address)
	p.expectPreview("The new engine sees")
}

func TestAnUpdateFromTwoArchivesBehindNginx(t *testing.T) {
	sweep(t)
	needBrowser(t)
	// One copy is read with no service worker, as over plain HTTP, and embedded. The other is stored.
	root := unpack(t, "plain")
	origin, _ := startServer(t, "nginx", root, nginxArguments)
	p := newTab(t, desktop)
	p.Host.Root = origin + "/"
	next, err := nextRelease()
	p.Check(err)
	p.Check(unzip(site, filepath.Join(root, "stored")))
	p.Check(os.WriteFile(filepath.Join(root, "blog.html"), fmt.Appendf(nil, hostPage, origin+"/plain/"), 0o644))
	p.Open("plain/")
	p.Open("plain/chapters/")
	p.expectEmbeddedEngine(origin+"/blog.html", "That would leave")
	stored := p.another()
	stored.store("stored/")

	p.Check(unzip(next, filepath.Join(root, "plain"), filepath.Join(root, "stored")))
	// This page keeps its size, as sw.js and embed.js do.
	p.Open("plain/chapters/")
	if module := p.Attribute("[data-module]", "data-module"); next.Files[strings.TrimPrefix(module, "../")] == nil {
		t.Errorf("the contents still ask for %s", module)
	}
	p.Open("plain/")
	p.expectPreview("The new engine sees")
	p.expectEmbeddedEngine(origin+"/blog.html", "The new engine sees")
	stored.expectStoredUpdate("stored/")
}

func TestAnUpdateOnAHostThatCallsEveryFileUnchanged(t *testing.T) {
	sweep(t)
	needBrowser(t)
	p := newTab(t, desktop)
	next, err := nextRelease()
	p.Check(err)
	p.Host.AllowMissing.Store(true)
	p.Host.Before(func(w http.ResponseWriter, r *http.Request) (answered bool) {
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
	p.Host.Deploy("/blog/", &build.Output{Files: map[string][]byte{"index.html": fmt.Appendf(nil, hostPage, p.Host.Root)}})
	p.Host.Deploy(driver.SubPath+"stored/", site)
	p.Open("")
	p.expectEmbeddedEngine(p.Host.URL+"/blog/", "That would leave")
	stored := p.another()
	stored.store("stored/")

	p.Host.Deploy(driver.SubPath, next)
	p.Host.Deploy(driver.SubPath+"stored/", next)
	p.expectEmbeddedEngine(p.Host.URL+"/blog/", "The new engine sees")
	stored.expectStoredUpdate("stored/")
	p.Visit("")
	p.WaitForText("#play", oldWords)
	p.Click(`[data-engine="failed"] [data-retry]`)
	p.WaitForText(`[data-engine="ready"] #play`, newWords)
}
