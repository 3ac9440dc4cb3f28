//go:build !js

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func (p *tab) store(address string) {
	p.allowServiceWorker()
	p.open(address)
	p.waitFor(`html[data-offline="ready"]`)
}

// expectPreview chooses a stone on the front page's board, and waits for the engine's words.
func (p *tab) expectPreview(words string) {
	p.t.Helper()
	mouse{p}.use(`#play input.socket`)
	p.waitForText("#play .status", words)
}

func (p *tab) caches() []string { return eval[[]string](p, `caches.keys()`) }

// checkForUpdate returns the state in which a new worker ends.
func (p *tab) checkForUpdate() string {
	return eval[string](p, `navigator.serviceWorker.ready.then(registration => new Promise(resolve => {
		registration.onupdatefound = () => {
			const worker = registration.installing;
			worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state);
		};
		registration.update();
	}))`)
}

func TestOneVisitStoresEveryPage(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.store("capped-take/")
	p.waitFor(".stored")
	p.host.Close()

	for path := range site.Files {
		if address, isPage := strings.CutSuffix(path, "index.html"); isPage {
			p.store(address + "?from=mail")
		}
	}
	if !eval[bool](p, `fetch(document.querySelector("[data-module]").dataset.module).then(stored => stored.arrayBuffer()).then(WebAssembly.validate)`) {
		t.Error("the module is not stored inflated")
	}
	p.open("boutons-proof/index.html#restore")
	p.open("boutons-proof")
	p.waitFor("#plan .pebble")
	p.open("")
	p.expectPreview("That would leave")
}

func TestTheSiteCanBeInstalled(t *testing.T) {
	needBrowser(t)
	p := newTabIn(ownBrowser(t), t, newHost(t), desktop) // the headless shell finds no fault with any page
	p.store("")
	for _, problem := range call(p, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}
}

func TestAnUpdateLeavesAGameAloneAndComesWithTheNextPage(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	next, err := nextRelease()
	p.check(err)
	p.store("")
	p.expectPreview("That would leave 0 3 5 7")
	oldModule := p.attribute("[data-module]", "data-module")

	p.host.deploy(subPath, next)
	if state := p.checkForUpdate(); state != "activated" {
		t.Fatalf("the update is %s", state)
	}
	mouse{p}.use("#play [name=take]")
	p.waitForText("#play .status", "I took")
	p.host.Close()
	if !eval[bool](p, `fetch(%s).then(response => response.ok)`, oldModule) {
		t.Error("the old page can no longer get its own engine")
	}

	p.store("?again")
	p.waitForText("#play", "Then the new version moves.")
	p.expectPreview("The new engine sees")
}

func TestAnUpdateCutOffLeavesTheOldVersionWhole(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	next, err := nextRelease()
	p.check(err)
	p.store("")
	p.host.deploy(subPath, next)
	for _, fail := range []func(http.ResponseWriter){
		func(w http.ResponseWriter) {
			w.Header().Set("Content-Length", "1000000")
			w.Write(make([]byte, 500000))
		},
		func(w http.ResponseWriter) { w.Write([]byte("<html>Sign in to this network")) },
	} {
		p.host.interceptModule(func(w http.ResponseWriter) bool { fail(w); return true })
		if state := p.checkForUpdate(); state != "redundant" {
			t.Fatalf("the broken update is %s", state)
		}
	}
	p.host.Close()
	p.store("?again")
	p.waitForText("#play", "Then it is my turn.")
	p.expectPreview("That would leave")
}

func TestCopiesOnOneHostLeaveEachOtherAlone(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	next, err := nextRelease()
	p.check(err)
	p.host.deploy(subPath+"inner/", site)
	p.store("inner/")
	eval[bool](p, `caches.open("another app").then(() => true)`)
	p.store("")

	p.host.deploy(subPath, next)
	p.checkForUpdate()
	p.host.Close()
	if names := p.caches(); len(names) != 4 || names[1] != "another app" {
		t.Errorf("the caches are %q", names)
	}
	p.store("inner/")
	p.expectPreview("That would leave")
	p.store("")
	p.expectPreview("The new engine sees")
}

func TestAnEmptiedCacheIsFilledAgain(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.store("")
	eval[bool](p, `caches.delete(%s)`, p.caches()[0])
	p.store("chapters/")
	p.host.Close()
	p.open("several-rows/")
	p.waitFor("#two-rows .pebble")
}

func TestTheNotFoundPageFindsItsWayHome(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.host.allowMissing.Store(true)
	p.do(chromedp.Navigate(p.host.url + "no/such/page"))
	p.until(`document.querySelector("a").href === %s`, p.host.url+"chapters/")
}
