package widget

import (
	"strings"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// tone is how a status reads. The style sheet gives each its sign.
type tone string

const (
	neutral tone = "neutral"
	right   tone = "right"
	wrong   tone = "wrong"
	hinting tone = "hint"
)

// status is the widget's voice. Screen readers announce it whenever it changes.
func status(t tone, text string) view.Node {
	return view.Rich("p", "status "+string(t), msg.Plain(text)).Set("role", "status").Set("tabindex", "-1").Key("status")
}

// plainStatus is for words that quote the reader, in which no mark has a meaning.
func plainStatus(t tone, text string) view.Node {
	return view.El("p", "status "+string(t), view.Text(text)).Set("role", "status").Set("tabindex", "-1").Key("status")
}

// rulesLine stands above a board. Its last sentence has a span, so that a line breaks before it and not in it.
func rulesLine(rules string) view.Node {
	rules = strings.Replace(rules, " rows.", "\u00a0rows.", 1)
	last := strings.LastIndex(rules, ". ")
	if last < 0 {
		return view.El("p", "rules", view.Text(rules))
	}
	// One word makes the game misère, and is easily missed.
	ending, isMisere := strings.CutSuffix(rules[last+2:], "loses.")
	return view.El("p", "rules sentences", view.Text(rules[:last+2]), view.El("span", "", view.Text(ending), view.If(isMisere, view.El("b", "", view.Text("loses.")))))
}

// button is never truly disabled, since a disabled button drops the focus.
func button(class, action, label string, enabled bool) view.Node {
	return view.El("button", class, view.Text(label)).Set("type", "button").Set("name", action).
		SetIf(!enabled, "aria-disabled", "true")
}

// mainButton is the widget's one submit button, which Enter presses too.
func mainButton(action, label string, enabled bool) view.Node {
	return view.El("button", "main", view.Text(label)).Set("type", "submit").Set("name", action).
		SetIf(!enabled, "aria-disabled", "true")
}

func tool(action, label string, enabled bool) view.Node {
	return button("tool", action, label, enabled).Key(action)
}

func tools(buttons ...view.Node) view.Node { return view.El("div", "tools", buttons...).Key("tools") }

// chip is a radio button or a checkbox that looks like a button.
func chip(kind, action, value string, checked bool, label view.Node) view.Node {
	return view.El("label", "chip",
		view.El("input", "").Set("type", kind).Set("name", action).Set("value", value).SetIf(checked, "checked", ""),
		label)
}

func textChip(kind, action, value string, checked bool, label string) view.Node {
	return chip(kind, action, value, checked, view.El("span", "", view.Text(label)))
}

func chips(class, name string, items []view.Node) view.Node {
	return view.El("div", "chips "+class, items...).Set("role", "group").Set("aria-label", name)
}

// switches is a choice of one among several, or nothing if there is only one.
func switches(action, name string, values, labels []string, chosen string) view.Node {
	items := make([]view.Node, len(values))
	for i, value := range values {
		items[i] = textChip("radio", action, value, value == chosen, labels[i])
	}
	return view.If(len(items) > 1, chips("views", name, items))
}

func slider(action, label string, value, least, most int64) view.Node {
	return view.El("label", "slider",
		view.Rich("span", "", msg.Plain(label)),
		view.El("input", "").Set("type", "range").Set("name", action).
			Set("min", say.Number(least)).Set("max", say.Number(most)).Set("value", say.Number(value)),
		view.El("b", "", view.Text(say.Number(value))).Set("aria-hidden", "true"),
	).Key(action)
}

// pips shows how many of several things are done.
func pips(done, all int, noun string) view.Node {
	dots := make([]view.Node, all)
	for i := range dots {
		dots[i] = view.El("i", "").Class("done", i < done)
	}
	return view.If(all > 1, view.El("span", "pips", dots...).Set("role", "img").
		Set("aria-label", say.Number(done)+" of "+say.Count(all, noun)+" done").Key("pips"))
}

func panel(class, title string, content ...view.Node) view.Node {
	return view.El("div", "panel "+class, append([]view.Node{view.El("p", "kicker", view.Text(title))}, content...)...).
		Set("role", "group").Set("aria-label", title).Key(class)
}

// pager turns the pages of a long list. Its controls send the page, from 1.
func pager(action, noun string, page, items, perPage int, name func(int) string) view.Node {
	pages := (items + perPage - 1) / perPage
	if pages < 2 {
		return view.Node{}
	}
	label := noun + " " + name(page*perPage) + " to " + name(min((page+1)*perPage, items)-1) + ", of " + say.Number(items)
	turn := func(sign, way string, to int) view.Node {
		return button("", action, sign, to >= 0 && to < pages).Set("value", say.Number(to+1)).Set("aria-label", way+" "+noun)
	}
	return view.El("div", "pager", turn("‹", "Earlier", page-1),
		view.El("label", "", view.El("span", "", view.Text(label)),
			view.El("input", "").Set("type", "range").Set("name", action).Set("min", "1").Set("max", say.Number(pages)).Set("value", say.Number(page+1))),
		turn("›", "Later", page+1)).Key("pager")
}

// siteLink leads to an address from the root of the site, which the builder and the host put in place of "~/".
func siteLink(class, address, label string) view.Node {
	return view.El("a", class, view.Text(label)).Set("href", "~/"+address)
}
