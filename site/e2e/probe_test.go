//go:build !js

package e2e

import _ "embed"

// The probes are scripts that look at a page from inside. They change nothing that it shows.
var (
	//go:embed testdata/audit.js
	auditProbe string
	//go:embed testdata/ears.js
	earsProbe string
	//go:embed testdata/motion.js
	motionProbe string
)
