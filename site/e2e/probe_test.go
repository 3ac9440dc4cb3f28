//go:build !js

package e2e

import _ "embed"

// The probes are scripts that look at a page from inside. They change nothing that it shows.
var (
	//go:embed testdata/audit.js
	auditProbe string
	//go:embed testdata/ears.js
	earsProbe string
	//go:embed testdata/focus.js
	focusProbe string
	//go:embed testdata/layout.js
	layoutProbe string
	//go:embed testdata/motion.js
	motionProbe string
)

func (p *tab) load(source string) { eval[bool](p, "{%s\n}; true", code(source)) }

// ask evaluates an expression that needs a global, and loads the script that sets it if this page lacks it.
func ask[T any](p *tab, source, global, format string, values ...any) T {
	p.t.Helper()
	expression := code(script(format, values...))
	answer := eval[[]T](p, `%s in window ? Promise.all([%s]) : []`, global, expression)
	if len(answer) == 0 {
		p.load(source)
		return eval[T](p, "%s", expression)
	}
	return answer[0]
}
