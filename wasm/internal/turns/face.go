package turns

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Mood is one of the opponent's expressions.
type Mood struct {
	name string
	// Each path has the same commands in every mood, so that a browser can glide from one to the next.
	lids, brows, pupils, mouth string
}

var (
	Straight = &Mood{"straight", "M7 13h30v7l-13 0-4 0-13 0z", "M10 15.5q4 0 8 0M26 15.5q4 0 8 0", "M15 22.5h0M29 22.5h0", "M17 33q5 0 10 0q-5 0-10 0z"}
	Smug     = &Mood{"smug", "M7 13h30v6l-13 1.5-4 1-13 -1z", "M10 16q4 0 8 1.5M26 14.5q4-4.5 8-1.5", "M17 23h0M31 22.5h0", "M15.5 32q8 5 14-2.5q-6 5.5-14 2.5z"}
	Kind     = &Mood{"kind", "M7 13h30v6l-13-2-4 0-13 2z", "M10 15q3.5-3 8-3M26 12q4.5 0 8 3", "M15.5 22h0M28.5 22h0", "M17.5 32q4.5 3.5 9 0q-4.5 3.5-9 0z"}
	Puzzled  = &Mood{"puzzled", "M7 13h30v1l-13 2-4 2.5-13 0z", "M10 15.5q4 0 8 0M26 12.5q4-3.5 8-.5", "M13.5 20.5h0M27.5 19.5h0", "M20 34q4-2 8-2q-4 0-8 2z"}
	Worried  = &Mood{"worried", "M7 13h30v7l-13-5-4 0-13 5z", "M10 15q5 0 8-3.5M26 11.5q3 3.5 8 3.5", "M14 23h0M28 23h0", "M17 34.5q5-5.5 10-.5q-5-3-10 .5z"}
	Amazed   = &Mood{"amazed", "M7 13h30v0l-13 0-4 0-13 0z", "M10 13q3.5-4 8-2.5M26 10.5q4.5-1.5 8 2.5", "M15 21.5h0M29 21.5h0", "M19 33.5q3-7.5 6 0q-3 6-6 0z"}
)

func path(class, outline string) view.Node { return view.El("path", class).Set("d", outline) }

func drawing(class, box string, parts ...view.Node) view.Node {
	return view.El("svg", class, parts...).Set("viewBox", box).Unspoken()
}

func (m *Mood) draw() view.Node {
	return drawing("opponent", "0 0 44 44",
		path("shade", "M1 27C1 13 11 3 24 3s19 12 19 24c0 11-9 15-21 15S1 38 1 27z"),
		path("skin", "M1 26C2 12 11 3 24 3c12 0 18 11 18 21 0 11-9 15-21 15S1 35 1 26z"),
		path("gleam", "M12 9q4-3 8-3"),
		path("whites", "M15 21.5h0M29 21.5h0"), path("pupils", m.pupils), path("skin", m.lids), path("brows", m.brows), path("mouth", m.mouth),
	).Set("data-mood", m.name)
}

// Remark is a look, and perhaps a line. With no mood there is no opponent.
type Remark struct {
	Mood *Mood
	Line msg.M
}

// Beside sets the remark with a widget's status. The line stands outside that, so a screen reader announces the plain account alone.
func (r Remark) Beside(status view.Node) view.Node {
	var face, line view.Node
	if r.Mood != nil {
		face = r.Mood.draw()
	}
	if !r.Line.Empty() {
		line = view.Words("p", "quip", r.Line)
	}
	return view.El("div", "reply", face, line, status).Key("reply")
}
