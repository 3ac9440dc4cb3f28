package nim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
)

// The ends of a lesson's controls.
const (
	LargestN, LargestK = 4, board.LargestCap
	// mostCombined is the longest row under a cap with several rows. No formula answers there, and the engine must still answer at once.
	mostCombined         = 7
	fewestRows, mostRows = 2, 5
)

func (*Game) ReadLesson(s *spec.Spec) game.Lesson {
	l := game.Lesson{
		Tally: board.Tally(s.OneOf("tally", "verdict", "none", "counts", "nim-sum")), Slider: s.OneOf("slider", "none", action.N, action.K),
		Edit: game.Editing(s.OneOf("edit", "no", "yes", "sizes", "open", "last")),
	}
	l.ReadViews(s, game.Rows, game.Groups, game.Bundles, game.Digits)
	return l
}

// CheckLesson accepts a position that the lesson can draw, and whose columns tell the truth.
func (*Game) CheckLesson(position engine.Position, l *game.Lesson) (engine.Position, error) {
	p := nimOf(position)
	rules, longest := p.Rules(), slices.Max(p.Rows())
	inColumns := slices.Contains(l.Views, game.Bundles) || slices.Contains(l.Views, game.Digits)
	switch {
	case len(p.Rows()) > board.MostRows || longest > board.MostStones:
		return nil, fmt.Errorf("a board has room for %d rows of %d stones", board.MostRows, board.MostStones)
	case rules.Cap > LargestK || rules.Rows > LargestN:
		return nil, fmt.Errorf("a board takes cap up to %d and rows up to %d", LargestK, LargestN)
	case longest > board.MostBundled && (inColumns && rules.Cap == 0 || l.Edit != game.Fixed):
		return nil, fmt.Errorf("a row that is bundled or edited holds at most %d stones", board.MostBundled)
	case rules.Cap > 0 && (rules.Rows > 1 || l.Slider == action.N) && longest > mostCombined && (l.Edit != game.Fixed || l.Slider != "none" || !answersAtOnce(p)):
		return nil, fmt.Errorf("with several rows and a cap, a row holds at most %d stones", mostCombined)
	case l.Slider == action.K && rules.Cap == 0:
		return nil, errors.New("the slider for k needs a cap to start from")
	case l.Slider == action.N: // written as the slider will write it, so that coming back to it is no change
		rules.Rows = rules.RowsPerMove()
	}
	return board.Nim(p.Rows(), rules), nil
}

// Read reads a position for a widget that draws no [ui.BoardConfig]. After a fault it returns a stand-in.
func Read(s *spec.Spec, field spec.Field) engine.Nim {
	parsed, err := engine.Parse(field.Value)
	switch p, isNim := parsed.(engine.Nim); {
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

// answersAtOnce reports whether a theorem or a small chart covers a whole game.
func answersAtOnce(p engine.Nim) bool {
	rows := p.Rows()
	return !isCombined(p.Rules()) || slices.Max(rows) <= mostCombined || !p.Misere() && int64(len(rows)) <= p.Rules().Rows+1
}

// Fits is for Nim in a sum, or in a party of three.
func (*Game) Fits(p engine.Position) bool {
	rules, rows := nimOf(p).Rules(), nimOf(p).Rows()
	if _, several := p.(engine.Party); several && (rules != engine.NimRules{} || slices.Max(rows) > board.MostBundled || game.Players(p) != 3) {
		return false
	}
	return len(rows) <= board.MostRows && rules.Rows <= 1 && game.CanDrawRow(slices.Max(rows))
}

// RuleSlider is the control for [action.N] or [action.K].
func RuleSlider(name string, p engine.Nim) game.Control {
	c := game.Control{Name: name, Label: msg.New("The cap, *k*"), Value: p.Rules().Cap, Least: 1, Most: LargestK}
	if name == action.N {
		c.Label, c.Value, c.Most = msg.New("Rows in a move, *n*"), p.Rules().RowsPerMove(), LargestN
	}
	c.Apply = func(a action.Action) (engine.Position, error) {
		rules := p.Rules()
		if name == action.N {
			rules.Rows = a.Number
		} else {
			rules.Cap = a.Number
		}
		return board.Nim(p.Rows(), rules), nil
	}
	return c
}

func (*Game) Sizes(p engine.Position, l *game.Lesson) (controls []game.Control) {
	if _, several := p.(engine.Party); several {
		return game.RowSliders(p, game.MostEdited)
	}
	most := int64(board.MostBundled)
	if rules := nimOf(p).Rules(); isCombined(rules) || rules.Cap > 0 && l.Slider == action.N {
		most = mostCombined
	}
	if controls = game.RowSliders(p, most); len(controls) == 1 {
		controls[0].Label = msg.New("Stones")
	}
	switch l.Edit {
	case game.Fixed:
		controls = nil
	case game.LastRow:
		controls = controls[len(controls)-1:]
	case game.SizesOnly:
		controls = append(controls, game.Shuffle(p, most, nil))
	case game.AnyRows:
		controls = append(append(controls, game.Shuffle(p, most, nil)), game.RowButtons(p, fewestRows, mostRows)...)
	}
	if l.Slider != "none" {
		controls = append(controls, RuleSlider(l.Slider, nimOf(p)))
	}
	return controls
}

func (*Game) Verdict(p engine.Position, v game.View, l *game.Lesson) msg.M {
	if !board.Mode(v).InColumns() || l.Tally != board.Verdict && l.Tally != board.NimSum {
		return msg.M{}
	}
	return msg.Sentence(say.Verdict(nimOf(p)))
}

func (g *Game) Prompt(p engine.Position, v game.View, l *game.Lesson) msg.M {
	verdict := g.Verdict(p, v, l)
	return msg.If(!verdict.Empty() && !p.Misere() && !isCombined(nimOf(p).Rules()), msg.Join(verdict, msg.New("Find a move that leaves a balanced position.")))
}
