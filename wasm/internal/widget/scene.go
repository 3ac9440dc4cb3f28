package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// mostCombined is the longest row that can be set out under a cap with several
// rows. No formula answers there, and the engine must still answer at once.
const mostCombined = 7

var modeNames = map[board.Mode]string{board.Rows: "Stones", board.Groups: "Groups", board.Bundles: "Bundles", board.Digits: "Binary"}

// scene is what most widgets share: a position, how it is shown, and the ways
// in which the reader may change either.
type scene struct {
	start  engine.Nim
	mode   board.Mode
	modes  []board.Mode
	tally  board.Tally
	slider string // "n", "k" or "none"
	edit   editing
	// modulus, if set, is what the columns are counted by, whatever the rules.
	modulus int
}

func readScene(s *spec.Spec, position spec.Field) scene {
	sc := scene{
		tally:  board.Tally(s.OneOf("tally", "verdict", "none", "counts", "nim-sum")),
		slider: s.OneOf("slider", "none", "n", "k"),
		edit:   editing(s.OneOf("edit", "no", "yes", "sizes", "open", "last")),
	}
	views := s.Optional("view")
	for _, name := range strings.Fields(views.Value) {
		if modeNames[board.Mode(name)] == "" {
			s.Fail(views, "unknown view %q: the views are rows, groups, bundles and digits", name)
		}
		sc.modes = append(sc.modes, board.Mode(name))
	}
	if len(sc.modes) == 0 {
		sc.modes = []board.Mode{board.Rows}
	}
	sc.mode, sc.modes = sc.modes[0], inOrder(sc.modes)
	sc.start = sc.readPosition(s, position)
	return sc
}

// readPosition reads a position that the scene can draw, and whose columns tell the truth.
func (sc scene) readPosition(s *spec.Spec, field spec.Field) engine.Nim {
	p := readNim(s, field)
	rules, longest := p.Rules(), slices.Max(p.Rows())
	inColumns := slices.ContainsFunc(sc.modes, board.Mode.InColumns)
	switch {
	case rules.Cap > largestK || rules.Rows > largestN:
		s.Fail(field, "a board takes cap up to %d and rows up to %d", largestK, largestN)
	case longest > board.MostBundled && (inColumns && rules.Cap == 0 || sc.edit != fixed):
		s.Fail(field, "a row that is bundled or edited holds at most %d stones", board.MostBundled)
	case rules.Cap > 0 && (rules.Rows > 1 || sc.slider == "n") && longest > mostCombined && (sc.edit != fixed || sc.slider != "none" || !answersAtOnce(p)):
		s.Fail(field, "with several rows and a cap, a row holds at most %d stones", mostCombined)
	case sc.slider == "k" && rules.Cap == 0:
		s.Fail(field, "the slider for k needs a cap to start from")
	case sc.slider == "n": // written as the slider will write it, so that coming back to it is no change
		rules.Rows = rules.RowsPerMove()
		return board.Nim(p.Rows(), rules)
	}
	return p
}

func isCombined(rules engine.NimRules) bool { return rules.Cap > 0 && rules.Rows > 1 }

// answersAtOnce reports whether a theorem or a small chart covers a whole game.
func answersAtOnce(p engine.Nim) bool {
	rows := p.Rows()
	return !isCombined(p.Rules()) || slices.Max(rows) <= mostCombined || !p.Misere() && int64(len(rows)) <= p.Rules().Rows+1
}

// mostStones is the longest that the reader may make a row.
func (sc scene) mostStones() int64 {
	if rules := sc.start.Rules(); isCombined(rules) || rules.Cap > 0 && sc.slider == "n" {
		return mostCombined
	}
	return board.MostBundled
}

// readNim reads a position small enough to draw. After a fault it returns a stand-in.
func readNim(s *spec.Spec, field spec.Field) engine.Nim {
	parsed, err := engine.Parse(field.Value)
	p, isNim := parsed.(engine.Nim)
	switch {
	case err != nil:
		s.Fail(field, "%v", err)
	case !isNim:
		s.Fail(field, "this board is for nim alone")
	case len(p.Rows()) > board.MostRows || slices.Max(p.Rows()) > board.MostStones:
		s.Fail(field, "a board has room for %d rows of %d stones", board.MostRows, board.MostStones)
	default:
		return p
	}
	return board.Nim([]int64{1, 1}, engine.NimRules{})
}

// update handles the scene's own controls, and reports whether the position changed.
func (sc scene) update(a Action) (_ scene, changed bool) {
	if a.Name == "view" && slices.Contains(sc.modes, board.Mode(a.Value)) {
		sc.mode = board.Mode(a.Value)
		return sc, false
	}
	was := sc.start.String()
	sc.start = board.Nim(sc.edit.apply(sc.start.Rows(), sc.mostStones(), a), slideRules(sc.slider, sc.start.Rules(), a))
	return sc, sc.start.String() != was
}

func (sc scene) recipe() (actions []Action) {
	if len(sc.modes) > 1 {
		actions = append(actions, Action{Name: "view", Value: string(sc.mode)})
	}
	if sc.edit != fixed {
		actions = append(actions, positionAction("rows", sc.start))
	}
	return append(actions, sliderRecipe(sc.slider, sc.start.Rules())...)
}

func rulesText(rules engine.NimRules) view.Node {
	return rulesLine(rules.Describe()).Key("rules")
}

// heading is what stands above the board: the rules in force and the scene's switches.
// Plain Nim's rules go without saying, except above a whole game.
func (sc scene) heading(wholeGame bool) view.Node {
	return view.El("div", "heading",
		view.If(wholeGame || sc.start.Rules() != engine.NimRules{}, rulesText(sc.start.Rules())),
		rulesSlider(sc.slider, sc.start.Rules()),
		modeSwitch(sc.modes, sc.mode))
}

// inOrder gives every switch one order, from the plainest picture to the most abstract.
func inOrder(modes []board.Mode) []board.Mode {
	return slices.DeleteFunc([]board.Mode{board.Rows, board.Groups, board.Bundles, board.Digits}, func(m board.Mode) bool { return !slices.Contains(modes, m) })
}

func modeSwitch(modes []board.Mode, chosen board.Mode) view.Node {
	return switches("view", "Show as", say.Each(modes, func(m board.Mode) string { return string(m) }), say.Each(modes, func(m board.Mode) string { return modeNames[m] }), string(chosen))
}

func (sc scene) editor() view.Node { return sc.edit.view(sc.start.Rows(), sc.mostStones()) }

// picture shows a position that follows from the scene's.
func (sc scene) picture(p engine.Nim) board.Picture {
	return board.Picture{Position: p, Mode: sc.mode, Tally: sc.tally, Frame: sc.start.Rows()}
}

// showsVerdict reports whether the reader can see which columns are balanced.
func (sc scene) showsVerdict() bool {
	return sc.mode.InColumns() && (sc.tally == board.Verdict || sc.tally == board.NimSum)
}

// verdict is a sentence on the balance of p, if the picture shows it too.
func (sc scene) verdict(p engine.Position) string {
	return say.Either(sc.showsVerdict(), " "+say.Sentence(say.Verdict(p.(engine.Nim)).String()), "")
}

func (sc scene) opening() engine.Position { return sc.start }

func (sc scene) notice() string { return "" }

func (sc scene) adjust(a Action) (setting, bool) { return sc.update(a) }

func (sc scene) read(s *spec.Spec, field spec.Field) engine.Position {
	return sc.readPosition(s, field)
}

func (sc scene) from(p engine.Position) setting {
	sc.start = p.(engine.Nim)
	return sc
}

func (sc scene) draw(p engine.Position, s sight) view.Node {
	picture := sc.picture(p.(engine.Nim))
	if rules := picture.Position.Rules(); sc.modulus > 0 {
		picture.OneRow, rules.Rows = rules.Rows <= 1, int64(sc.modulus-1)
		picture.Position = board.Nim(picture.Position.Rows(), rules)
	}
	if s.was != nil {
		picture.Was = s.was.(engine.Nim).Rows()
	}
	if s.after != nil {
		picture.Leaves, picture.Theirs = s.after.(engine.Nim).Rows(), s.theirs
	}
	if h := s.hand; h != nil {
		picture.Pickable, picture.Leaves, picture.Illegal, picture.Light = true, h.stones.After().Rows(), !h.empty() && !h.legal(), h.latest().Light
	}
	return picture.View()
}
