//go:build !js

package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/laststone/laststone/site/internal/driver"
)

const npmFolder = "../../.ci"

// axeSource is axe-core at the version in the lock file, installed on first use.
var axeSource = sync.OnceValues(func() (string, error) {
	const file = npmFolder + "/node_modules/axe-core/axe.min.js"
	if _, err := os.Stat(file); err != nil {
		if _, err := exec.LookPath("npm"); err != nil {
			return "", errors.New("there is no npm to install axe-core")
		}
		if output, err := exec.Command("npm", "ci", "--prefix", npmFolder, "--no-audit", "--no-fund").CombinedOutput(); err != nil {
			return "", fmt.Errorf("installing axe-core failed: %w\n%s", err, output)
		}
	}
	source, err := os.ReadFile(file)
	return string(source), err
})

var (
	everyRule   = []string{"wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"}
	colourRules = []string{"color-contrast", "link-in-text-block"}
)

func (p *tab) axeFindings(rules []string) []string {
	p.T.Helper()
	source, _ := axeSource()
	return driver.Ask[[]string](p, source+";\n"+auditProbe, "axeFindings", `axeFindings(%s)`, rules)
}

// expectNoAxeFindings audits the page as it stands: by every rule in light, and by those of colour in dark.
// It is a subtest, so that the rest of a test counts where axe-core cannot be had.
func expectNoAxeFindings(p *tab, s screen) {
	p.Run("axe", func(t *testing.T) {
		if _, err := axeSource(); err != nil {
			skipForWantOf(t, err)
		}
		for _, finding := range p.axeFindings(everyRule) {
			t.Errorf("in light, %s", finding)
		}
		s.dark = true
		p.show(s)
		for _, finding := range p.axeFindings(colourRules) {
			t.Errorf("in dark, %s", finding)
		}
	})
}

func TestAxeFindsAFault(t *testing.T) {
	needBrowser(t)
	if _, err := axeSource(); err != nil {
		skipForWantOf(t, err)
	}
	p := newTab(t, desktop)
	p.Visit("404.html")
	driver.Eval[bool](p, `(link => (link.style.color = "#ddd", link.after(document.createElement("button")), true))(document.querySelector("a"))`)
	found := strings.Join(p.axeFindings(everyRule), "\n")
	if !strings.Contains(found, "color-contrast") || !strings.Contains(found, "button-name") {
		t.Errorf("a pale link and a nameless button gave %q", found)
	}
}
