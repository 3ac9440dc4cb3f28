package ui

import "github.com/laststone/laststone/wasm/internal/view"

// Stage holds what the reader looks at: a board, and its heading. The style sheet fits it to the window's height.
func Stage(content ...view.Node) view.Node { return view.El("div", "stage", content...).Key("stage") }

// Dock holds what must stay in view with the [Stage]: the reply and the main button.
func Dock(content ...view.Node) view.Node { return view.El("div", "dock", content...).Key("dock") }

// Heading stands above a board, with its rules and its switches. Its classes tell the style sheet how much height those take.
func Heading(rules view.Node, switches ...view.Node) view.Node {
	count := 0
	for _, one := range switches {
		if one != (view.Node{}) {
			count++
		}
	}
	return view.El("div", "heading", append([]view.Node{rules}, switches...)...).
		Class("with-rules", rules != view.Node{}).Class("with-switch", count > 0).Class("with-switches", count > 1)
}
