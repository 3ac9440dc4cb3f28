//go:build !js

package lessons

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/site/student"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/widgets"
)

// mostActions ends a student or a widget that goes round in circles.
const mostActions = 2000

// page stands for the browser around one widget. Pauses end and jobs are done only while the student waits.
type page struct {
	t             *testing.T
	random        *rand.Rand
	fresh, widget widgets.Widget
	document      *html.Node
	pauses        []ui.Effect
	actions       int
}

func newPage(t *testing.T, task student.Task, seed uint64) *page {
	w, err := widgets.New(task.Kind, task.Spec)
	if err != nil {
		t.Fatal(err)
	}
	p := &page{t: t, random: rand.New(rand.NewPCG(seed, 0)), fresh: w}
	p.become(w, nil)
	return p
}

// sendControl is the one place where a control's name and value become an action.
func (p *page) sendControl(name, value string) { p.send(action.Read(name, value)) }

func (p *page) send(a action.Action) {
	if p.actions++; p.actions > mostActions {
		p.t.Fatalf("no end after %d actions: %s", mostActions, p.Text("form"))
	}
	a.Seed = p.random.Uint64()
	p.become(p.widget.Update(a))
}

func (p *page) become(w widgets.Widget, effects []ui.Effect) {
	for _, effect := range effects {
		if effect.Event == nil {
			p.pauses = append(p.pauses, effect)
		}
	}
	document, err := html.Parse(strings.NewReader(w.View().HTML()))
	if err != nil {
		p.t.Fatal(err)
	}
	p.widget, p.document = w, document
}

// serve does a job or ends a pause, if the widget is waiting for either.
func (p *page) serve() (served bool) {
	switch job := p.widget.Job(); {
	case job != "":
		p.send(ui.Thought(job, analysis.Do(new(engine.Solver), job)))
	case len(p.pauses) > 0:
		due := p.pauses[0]
		p.pauses = p.pauses[1:]
		p.send(due.Action)
	default:
		return false
	}
	return true
}

func (p *page) settle() {
	for p.serve() {
	}
}

func (p *page) reload() { p.become(p.fresh.Restore(p.widget.Saved(), p.widget.Reached())) }

func (p *page) findAll(selector string) []*html.Node {
	return cascadia.MustCompile(selector).MatchAll(p.document)
}

func attribute(element *html.Node, name string) string {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (p *page) Attributes(selector, name string) (values []string) {
	for _, element := range p.findAll(selector) {
		values = append(values, attribute(element, name))
	}
	return values
}

func (p *page) Text(selector string) string {
	var text strings.Builder
	if found := p.findAll(selector); len(found) > 0 {
		for node := range found[0].Descendants() {
			if node.Type == html.TextNode {
				text.WriteString(node.Data)
			}
		}
	}
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}

// hidden is what the style sheets and the browser keep from the reader.
var hidden = cascadia.MustCompile("button[aria-disabled]:not(.listed), .idle, .idle *, [hidden], [hidden] *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *")

func (p *page) Shows(selector string) bool {
	found := p.findAll(selector)
	return len(hidden.Filter(found)) < len(found)
}

func (p *page) until(what string, holds func() bool) {
	p.t.Helper()
	for !holds() {
		if !p.serve() {
			p.t.Fatalf("waiting in vain for %s: %s", what, p.Text("form"))
		}
	}
}

func (p *page) WaitFor(selector string) {
	p.t.Helper()
	p.until(selector, func() bool {
		found := p.findAll(selector)
		return len(found) > 0 && !hidden.Match(found[0])
	})
}

func (p *page) WaitForText(selector, words string) {
	p.t.Helper()
	p.until(words, func() bool { return strings.Contains(p.Text(selector), words) })
}

// work gives a control a value, which a disabled one ignores.
func (p *page) work(selector, value string) {
	p.t.Helper()
	p.WaitFor(selector)
	if control := p.findAll(selector)[0]; attribute(control, "aria-disabled") == "" {
		p.sendControl(attribute(control, "name"), value)
	}
}

func (p *page) Use(selector string) {
	p.t.Helper()
	p.WaitFor(selector)
	p.work(selector, p.Attributes(selector, "value")[0])
}

func (p *page) Slide(selector string, value int) { p.work(selector, strconv.Itoa(value)) }

func (p *page) Write(selector, text string) {
	typed := ""
	for _, letter := range text {
		typed += string(letter)
		p.work(selector, typed)
	}
}
