//go:build !js

package driver

import _ "embed"

// A probe is a script that looks at a page from inside. It changes nothing that the page shows.
var (
	//go:embed probes/fit.js
	fitProbe string
	//go:embed probes/focus.js
	focusProbe string
	//go:embed probes/layout.js
	layoutProbe string
)

// Load runs a script in the page.
func (p *Tab) Load(source string) { Eval[bool](p, "((() => {%s\n})(), true)", Code(source)) }

// Ask evaluates an expression that needs a global, and loads the script that sets it if this page lacks it.
func Ask[T any](tab AnyTab, source, global, format string, values ...any) T {
	p := tab.base()
	p.T.Helper()
	expression := Code(Script(format, values...))
	answer := Eval[[]T](p, `%s in window ? Promise.all([%s]) : []`, global, expression)
	if len(answer) == 0 {
		p.Load(source)
		return Eval[T](p, "%s", expression)
	}
	return answer[0]
}

// TooWide lists those of some boxes that scroll sideways.
func (p *Tab) TooWide(selector string) []string {
	return Ask[[]string](p, layoutProbe, "layoutFaults", `tooWide(%s)`, selector)
}

// LayoutFaults lists what is too wide, and words that are cut off or collide.
func (p *Tab) LayoutFaults() []string {
	return Ask[[]string](p, layoutProbe, "layoutFaults", `layoutFaults()`)
}

// FocusFaults gives each control the focus in turn, and lists what would keep a reader from seeing it.
func (p *Tab) FocusFaults() []string {
	return Ask[[]string](p, focusProbe, "focusFault", `focusFaults()`)
}

// AskOfFocus evaluates an expression that uses the probe of the focus.
func AskOfFocus[T any](tab AnyTab, format string, values ...any) T {
	return Ask[T](tab, focusProbe, "focusFault", format, values...)
}
