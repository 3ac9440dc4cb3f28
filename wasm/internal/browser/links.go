//go:build js && wasm

package browser

import "strings"

// linkWithinSite turns an address from the root of the site into one that works from a form.
func linkWithinSite(form element, address string) string {
	if documentElement().Matches(".single") {
		return withinOneFile(address)
	}
	return form.closest(".page").GetAttribute("data-root") + address
}

func withinOneFile(address string) string { return "#" + strings.Replace(address, "#", "", 1) }
