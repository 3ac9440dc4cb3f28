//go:build !js

package e2e

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"

	"github.com/laststone/laststone/site/internal/driver"
)

// missingFromTheTree looks for each board and piece that is drawn, by its role and
// its name, among what the browser offers to a screen reader.
func missingFromTheTree(p *tab) (missing []string) {
	p.T.Helper()
	type part struct{ Role, Name string }
	// They are found by how they are drawn, so one that has lost its role or name is still expected.
	drawn := driver.Eval[[]part](p, `[...document.querySelectorAll(".widget :is(.board, .row, .tally, .field, .squares, .nodes, .places, .strip, .places .swatch, :is(.stone, .switch, .tile, .square, .node, .frame, .numbers .name) > input)")]
		.filter(e => e.checkVisibility({visibilityProperty: true}) && !e.parentElement.closest(".widget [role=img]"))
		.map(e => ({Role: {img: "image"}[e.role] ?? e.role ?? {text: "textbox"}[e.type] ?? e.type ?? "none", Name: e.ariaLabel ?? ""}))`)
	offered := map[part]int{}
	for _, node := range call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored && node.Role != nil && node.Name != nil {
			var met part
			p.Check(json.Unmarshal(node.Role.Value, &met.Role))
			p.Check(json.Unmarshal(node.Name.Value, &met.Name))
			offered[met]++
		}
	}
	// Once asked for, the tree would be kept up to date at every change.
	call(p, accessibility.Disable, cdp.Empty{})
	for _, wanted := range drawn {
		if offered[wanted]--; wanted.Name == "" || offered[wanted] < 0 {
			missing = append(missing, wanted.Role+": "+wanted.Name)
		}
	}
	return missing
}

func TestABoardHiddenFromScreenReadersIsMissed(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	p.Open("")
	driver.Eval[string](p, `document.querySelector("#play .board").ariaHidden = "true"`)
	missing := missingFromTheTree(p)
	if !slices.Contains(missing, "group: Board") || !slices.Contains(missing, "radio: Take 2 from row C, leaving 3") {
		t.Errorf("only these were missed: %q", missing)
	}
}
