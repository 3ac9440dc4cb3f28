package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// stage is the [setting] of any game but Nim.
type stage struct {
	start  engine.Position
	view   string
	views  []string
	edit   editing
	sketch family.Sketch
	// earlier are the figures that Undo goes back through. The first is the lesson's own.
	earlier []engine.Position
}

const mostEarlier = 20

func readStage(s *spec.Spec, field spec.Field) stage {
	views := s.Optional("view")
	st := stage{views: append(strings.Fields(views.Value), "plain"), edit: editing(s.OneOf("edit", "no", "sizes", "open"))}
	st.views = st.views[:max(len(st.views)-1, 1)]
	st.view, st.start = st.views[0], st.read(s, field)
	if i := slices.Index(st.views, "plain"); i > 0 { // which is first on every switch
		st.views = slices.Insert(slices.Delete(st.views, i, i+1), 0, "plain")
	}
	for _, name := range st.views {
		if family.Views[name] == "" || name == "draw" && st.start.Game() != "hackenbush" {
			s.Fail(views, "unknown view %q: the views are plain, values, cold, golden, mirror, bundles and, for hackenbush, draw", name)
		}
	}
	if st.edit != fixed && st.dials() == nil {
		s.Fail(field, "%v has no sizes to edit", st.start)
	}
	return st
}

func (stage) read(s *spec.Spec, field spec.Field) engine.Position {
	p, err := engine.Parse(field.Value)
	if err != nil || isNim(field) || !family.Of(p).Fits(p) {
		s.Fail(field, "no board of this game has room for %q", field.Value)
		return family.Parse("chomp 2x2")
	}
	return p
}

func (st stage) opening() engine.Position { return st.start }

func (st stage) from(p engine.Position) setting {
	st.start = p
	return st
}

// mostEdited keeps a square of the queen's board 24 px wide on a phone.
const mostEdited = 12

// dial is one number of a position that a slider sets.
type dial struct {
	label              string
	value, least, most int64
}

func (st stage) dials() (dials []dial) {
	switch p := st.start; p.Game() {
	case "chomp":
		rows := family.RowsOf(p)
		return []dial{{"Rows", int64(len(rows)), 1, family.MostBar}, {"Columns", rows[0], 1, family.MostBar}}
	case "tactix":
		lines := p.(engine.Counters).Lines()
		return []dial{{"Rows", int64(len(lines)), 1, family.MostCounters}, {"Columns", int64(len(lines[0])), 1, family.MostCounters}}
	case "hackenbush", "sum":
		return nil
	}
	for row, stones := range family.RowsOf(st.start) {
		dials = append(dials, dial{"Row " + say.Letter(row), stones, 0, mostEdited})
	}
	return dials
}

func (st stage) adjust(a Action) (_ setting, changed bool) {
	was := st.start.String()
	value, _ := a.numbers()
	switch dials := st.dials(); {
	case a.Name == "view" && slices.Contains(st.views, a.Value):
		st.view, st.sketch = a.Value, family.Sketch{}
	case a.Name == "cell" && st.view == "draw":
		var drawn engine.Position
		st.sketch, drawn = st.sketch.Tap(st.start, value)
		st = st.replaced(drawn)
	case a.Name == "undraw" && len(st.earlier) > 0:
		last := len(st.earlier) - 1
		st.sketch, st.start, st.earlier = family.Sketch{Message: "Undone."}, st.earlier[last], st.earlier[:last]
	case a.Name == "cancel":
		st.sketch = family.Sketch{}
	case a.Name == "start" && st.isOpen():
		// A saved start must be the same game under the same rules, or the lesson would not fit it.
		if p, err := engine.Parse(a.Value); err == nil && p.Game() == st.start.Game() && family.Options(p) == family.Options(st.start) && family.Of(p).Fits(p) {
			st = st.replaced(p)
		}
	case st.edit != fixed:
		numbers := make([]int64, len(dials))
		for i, d := range dials {
			if numbers[i] = d.value; a.Name == sizeAction(i) && value >= 0 {
				numbers[i], changed = min(max(value, d.least), d.most), true
			}
		}
		if changed {
			st.start = family.Rebuilt(st.start, strings.Join(say.Each(numbers, say.Number), say.Either(dials[0].label == "Rows", "x", " ")))
		}
	}
	return st, st.start.String() != was
}

// replaced has another start, and remembers a drawing for Undo.
func (st stage) replaced(p engine.Position) stage {
	if slices.Contains(st.views, "draw") && p.String() != st.start.String() {
		st.earlier = slices.Concat(st.earlier, []engine.Position{st.start})
		for len(st.earlier) > mostEarlier || len(st.earlier) > 1 && st.earlier[0].String() == st.earlier[1].String() {
			st.earlier = slices.Delete(st.earlier, 1, 2)
		}
	}
	st.start = p
	return st
}

func (st stage) isOpen() bool { return st.edit != fixed || slices.Contains(st.views, "draw") }

func (st stage) recipe() (actions []Action) {
	if len(st.views) > 1 {
		actions = append(actions, Action{Name: "view", Value: st.view})
	}
	for _, p := range st.earlier[min(len(st.earlier), 1):] {
		actions = append(actions, Action{Name: "start", Value: p.String()})
	}
	if st.isOpen() {
		actions = append(actions, Action{Name: "start", Value: st.start.String()})
	}
	return actions
}

func (st stage) heading(wholeGame bool) view.Node {
	words := wordsOf(st.start)
	return view.El("div", "heading",
		view.If(wholeGame, rulesLine(words.Rules+" "+words.Ending)),
		switches("view", "Show as", st.views, say.Each(st.views, st.viewName), st.view))
}

func (st stage) viewName(name string) string {
	return say.Either(name == "plain" && slices.Contains(st.views, "bundles"), modeNames[board.Rows], family.Views[name])
}

func (st stage) editor() view.Node {
	if st.edit == fixed {
		return view.Node{}
	}
	var sliders []view.Node
	for i, d := range st.dials() {
		sliders = append(sliders, slider(sizeAction(i), d.label, d.value, d.least, d.most))
	}
	return foldedEditor(st.edit == openSizes, sliders, view.Node{})
}

func (st stage) notice() string {
	if st.view != "draw" {
		return ""
	}
	return st.sketch.Status(st.start)
}

func (st stage) verdict(p engine.Position) string {
	if st.view == "values" || st.view == "bundles" {
		return coach.Full.SpacedReason(p)
	}
	return ""
}

func (st stage) draw(p engine.Position, s sight) view.Node {
	return view.El("div", "playfield", st.field(p, s)).Set("data-position", p.String()).Key("playfield")
}

func (st stage) field(p engine.Position, s sight) view.Node {
	if st.view == "draw" {
		return st.sketch.Draw(st.start, tool("undraw", "Undo that", len(st.earlier) > 0))
	}
	kit, shown := family.Of(p), family.Sight{Frame: st.start, View: st.view, Theirs: s.theirs}
	switch {
	case s.hand != nil:
		shown.Use, shown.Picked = board.Touch, s.hand.cells
	case s.waits:
		shown.Use = board.Wait
	}
	if s.after != nil && p.Check(s.after) == nil {
		shown.Picked = kit.Cells(p, s.after)
	}
	if s.was != nil && s.was.Check(p) == nil {
		shown.Last = kit.Cells(s.was, p)
	}
	return kit.Draw(p, shown)
}
