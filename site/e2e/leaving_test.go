//go:build !js

package e2e

import (
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

// stallNextWrite keeps a save's transaction open for ever, as WebKit does in its cache of pages.
const stallNextWrite = `{
	Object.defineProperty(navigator, "vendor", {value: "Apple"});
	const put = IDBObjectStore.prototype.put;
	IDBObjectStore.prototype.put = function (...args) {
		const keepOpen = () => (this.count().onsuccess = keepOpen);
		if (window.stall === "wanted") {
			window.stall = "begun";
			this.transaction.addEventListener("abort", () => (window.stall = "ended"));
			keepOpen();
		}
		return put.apply(this, args);
	};
}`

func TestATransactionThatIsOpenOnLeavingHoldsUpNoLaterSave(t *testing.T) {
	needBrowser(t)
	p := newTab(t, desktop)
	p.beforeEachPage(stallNextWrite)
	p.Open("#play")
	p.WaitUntilSaved()
	driver.Eval[string](p, `window.stall = "wanted"`)
	p.Click("#play [name=swap]")
	p.Until(`window.stall === "begun"`)
	driver.Eval[bool](p, `dispatchEvent(new Event("pagehide"))`)
	p.Until(`window.stall === "ended"`)
	p.WaitUntilSaved()
}
