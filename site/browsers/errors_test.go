//go:build unix

package browsers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// output is what a driver and its browser print.
type output struct {
	lock sync.Mutex
	text strings.Builder
}

func (o *output) Write(text []byte) (int, error) {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.text.Write(text)
}

func (o *output) String() string {
	o.lock.Lock()
	defer o.lock.Unlock()
	return o.text.String()
}

// WebDriver has no command for a page's errors. Firefox prints them all, and WebKit under
// a driver prints none, so a page that has loaded is also given listeners.
var printedError = regexp.MustCompile(`(?m)^(JavaScript error: (http|file|blob)|console\.log: ).*`)

const listenForErrors = `void (window.errorsSeen ??= (() => {
	const seen = [];
	addEventListener("error", event => seen.push(event.message));
	addEventListener("unhandledrejection", event => seen.push(String(event.reason)));
	addEventListener("securitypolicyviolation", event => seen.push("the policy blocked " + event.violatedDirective));
	console.log = (...words) => seen.push(words.join(" ")); // where a Go panic goes
	return seen;
})())`

// collectErrors must come before the page is left.
func (s *session) collectErrors() error {
	var seen []string
	err := s.Evaluate(`window.errorsSeen?.splice(0) ?? []`, &seen)
	s.heard = append(s.heard, seen...)
	return err
}

func (p *tab) pageErrors() []string {
	printed := printedError.FindAllString(p.output.String(), -1)
	if p.session == nil { // the browser never started
		return printed
	}
	return slices.Concat(p.session.heard, printed)
}

// A browser that changed how it reports errors would otherwise pass every test in silence.
func TestAPagesErrorsAreSeen(t *testing.T) {
	const page = `<!doctype html><meta charset=utf-8><script>throw new Error("planted early")</script>
		<button onclick="console.log('planted print'); Promise.reject(new Error('planted rejection')); throw new Error('planted exception')">Fail</button>`
	inEachBrowser(t, desktop, func(p *tab) {
		p.expected = "planted"
		p.openElsewhere(page)
		p.Click("button")
		wanted := []string{"planted print", "planted rejection", "planted exception"}
		if strings.HasSuffix(p.T.Name(), "firefox") {
			wanted = append(wanted, "planted early")
		}
		for _, planted := range wanted {
			p.Check(retry(func() error {
				p.Check(p.session.collectErrors())
				if seen := p.pageErrors(); !strings.Contains(strings.Join(seen, "\n"), planted) {
					return fmt.Errorf("%q is not among %q", planted, seen)
				}
				return nil
			}))
		}
	})
}
