package ui

import (
	"slices"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Tone is how a status reads. The style sheet gives each its sign.
type Tone string

const (
	Neutral Tone = "neutral"
	Right   Tone = "right"
	Wrong   Tone = "wrong"
	Hinting Tone = "hint"
)

// Status is the widget's voice. Screen readers announce it whenever it changes.
func Status(t Tone, sentences ...msg.M) view.Node {
	return asStatus(view.Rich("p", "status "+string(t), msg.Join(sentences...)))
}

// Fault is a [Status] that tells of an error, which may quote the reader, so no mark in it has a meaning.
func Fault(err error, advice msg.M) view.Node {
	return asStatus(view.Words("p", "status wrong", msg.Join(msg.Sentence(msg.Of(err)), advice)))
}

func asStatus(n view.Node) view.Node {
	return n.Set("role", "status").Set("tabindex", "-1").Key("status")
}

// RulesLine stands above a board. Its last sentence, if it is given one, has a span, so that a line breaks before it and not in it.
func RulesLine(rules, last msg.M) view.Node {
	if last.Empty() {
		return view.Words("p", "rules", rules)
	}
	return view.Rich("p", "rules sentences", rules).Then(view.Rich("span", "", last))
}

// Control is a button with any content. While it cannot be used it is hidden, but keeps its room so that its neighbours hold still.
func Control(class, name string, enabled bool, content ...view.Node) view.Node {
	return view.El("button", class, content...).Set("type", "button").Set("name", name).SetIf(!enabled, "aria-disabled", "true")
}

func Button(class string, verb action.Verb, label msg.M, enabled bool) view.Node {
	return Control(class, verb.Name(), enabled, view.Say(label))
}

// MainButton is the widget's one submit button, which Enter presses too.
func MainButton(verb action.Verb, label msg.M, enabled bool) view.Node {
	return view.Words("button", "main", label).Set("type", "submit").Set("name", verb.Name()).SetIf(!enabled, "aria-disabled", "true")
}

func Tool(verb action.Verb, label msg.M, enabled bool) view.Node {
	return Button("tool", verb, label, enabled).Key(verb.Name())
}

func Tools(buttons ...view.Node) view.Node { return view.El("div", "tools", buttons...).Key("tools") }

func RestartTool(enabled bool) view.Node { return Tool(action.Restart, msg.New("Restart"), enabled) }

// Chip is a radio button or a checkbox that looks like a button.
func Chip(kind, name, value string, checked bool, label view.Node) view.Node {
	return view.El("label", "chip", view.Input(kind, name, value).SetIf(checked, "checked", ""), label)
}

func TextChip(kind string, verb action.Verb, value string, checked bool, label msg.M) view.Node {
	return Chip(kind, verb.Name(), value, checked, view.Words("span", "", label))
}

func Chips(class string, name msg.M, items []view.Node) view.Node {
	return view.El("div", "chips "+class, items...).Role("group", name)
}

// Switches is a choice of one among several, or nothing if there is only one.
func Switches(verb action.Verb, name msg.M, values []string, labels []msg.M, chosen string) view.Node {
	items := make([]view.Node, len(values))
	for i, value := range values {
		items[i] = TextChip("radio", verb, value, value == chosen, labels[i])
	}
	return view.If(len(items) > 1, Chips("views", name, items))
}

func Slider(name string, label msg.M, value, least, most int64) view.Node {
	return view.El("label", "slider", view.Rich("span", "", label),
		view.Input("range", name, say.Number(value)).Set("min", say.Number(least)).Set("max", say.Number(most)),
		view.Sign("b", "", say.Number(value)).Unspoken()).Key(name)
}

func GameControl(c *game.Control) view.Node {
	if c.Most > 0 {
		return Slider(c.Name, c.Label, c.Value, c.Least, c.Most)
	} else if c.Options == nil {
		return Control("tool", c.Name, !c.Spent, view.Say(c.Label)).Key(c.Name)
	}
	options := []view.Node{view.Words("span", "", c.Label)}
	for _, option := range c.Options {
		options = append(options, Chip(say.Either(c.Several, "checkbox", "radio"), c.Name, option, slices.Contains(c.Chosen, option), view.Sign("span", "", option)))
	}
	return Chips("options", c.Label, options).Key(c.Name)
}

// GameControls draws all but the one named, with the buttons apart from the rest.
func GameControls(controls []game.Control, but string) (buttons, others []view.Node) {
	for i := range controls {
		if c := &controls[i]; c.Most == 0 && c.Options == nil {
			buttons = append(buttons, GameControl(c))
		} else if c.Name != but {
			others = append(others, GameControl(c))
		}
	}
	return buttons, others
}

// Pips shows how many of several things are done. label is given those two numbers.
func Pips(done, all int, label msg.Pattern) view.Node {
	dots := make([]view.Node, all)
	for i := range dots {
		dots[i] = view.El("i", "").Class("done", i < done)
	}
	return view.If(all > 1, view.El("span", "pips", dots...).Role("img", msg.New(label, done, all)).Key("pips"))
}

func Panel(class string, title msg.M, content ...view.Node) view.Node {
	return view.El("div", "panel "+class, append([]view.Node{view.Words("p", "kicker", title)}, content...)...).Role("group", title).Key(class)
}

func Footnote(words msg.M) view.Node { return view.Words("p", "footnote", words) }

// SiteLink leads to an address from the root of the site, which the builder and the host put in place of "~/".
func SiteLink(class, address string, label msg.M) view.Node {
	return view.Words("a", class, label).Set("href", "~/"+address)
}

// ThinkingBar shows how far a job has come, beside a way to stop it. With moves set, stopping makes the computer move.
func ThinkingBar(percent int64, moves bool) view.Node {
	bar := view.El("progress", "").Set("max", "100").Label(msg.New("Thinking")).SetIf(percent > 0, "value", say.Number(min(percent, 100)))
	return view.El("div", "controls thinking", bar, Button("", action.Stop, msg.Either(moves, msg.New("Move now"), msg.New("Stop")), true)).Key("thinking")
}
