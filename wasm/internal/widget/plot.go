package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// mostPlotted is the most values that a plot shows.
const mostPlotted = 400

// plot draws the values of one row under rules that the reader may type, and marks their period.
type plot struct {
	option   string // "set", "code", or empty for rules that are fixed
	examples []string
	typed    string
	fault    string

	game     engine.Position
	given    string // what game was made from
	own      bool   // the reader gave it
	sequence engine.Sequence
	seeking  bool
	// gaveUp is set if the search has ended with no period.
	gaveUp  bool
	percent int64
}

func newPlot(s *spec.Spec) model {
	p := plot{option: map[string]string{"subtract": "set", "octal": "code"}[s.OneOf("game", "subtract", "octal", "grundy")]}
	field := spec.Field{}
	if p.option != "" {
		field = s.Required("examples")
		p.examples = strings.Fields(field.Value)
	}
	if p = p.show(append(p.examples, "")[0]); p.fault != "" {
		s.Fail(field, "%s", p.fault)
	}
	p.seeking = false
	return p
}

func (p plot) show(text string) plot {
	line := map[string]string{"set": "subtract 0 set=", "code": "octal 0 code=", "": "grundy 0"}[p.option] + text
	game, err := engine.Parse(line)
	if rows, has := game.(engine.InRows); err != nil || !has || len(rows.Rows()) > 1 || game.Misere() {
		p.typed, p.fault = text, say.Either(p.option == "set", "That is not a list of takes. Type whole numbers from 1 up, such as 1,3,4.",
			"That is not an octal code. Type 0. and then digits from 0 to 7, not all 0, such as 0.77.")
		return p
	}
	found, err := think.QuickSolver().Sequence(game, mostPlotted, 4*mostPlotted)
	if p.typed, p.fault = text, ""; err != nil {
		p.fault = say.Sentence(err.Error())
		return p
	}
	p.game, p.given, p.sequence, p.seeking, p.gaveUp, p.percent = game, text, found, found.Period == 0, false, 0
	return p
}

func (p plot) job() string {
	if p.seeking {
		return think.Period(p.game)
	}
	return ""
}

func (p plot) update(a Action) (model, []Effect) {
	switch a.Name {
	case "type":
		p.typed = a.Value
	case "plot":
		p = p.show(say.Either(p.option == "", "", p.typed))
		p.own = p.own || p.fault == ""
	case "example":
		if slices.Contains(p.examples, a.Value) {
			p = p.show(a.Value)
			p.own = true
		}
	case "progress":
		p.percent, _ = a.numbers()
	case "stop", "checked":
		if checked, _ := a.numbers(); p.seeking {
			p.sequence.Checked, p.seeking, p.gaveUp = max(p.sequence.Checked, checked), false, true
		}
	case "thought":
		if reply, fits := a.replyTo(p.job()); fits {
			p.sequence, p.seeking = think.WithPeriod(p.sequence, reply), false
			p.gaveUp = p.sequence.Period == 0
		}
	}
	return p, nil
}

// recipe has a period found again, since only the engine may claim one. A search that found none is not repeated.
func (p plot) recipe() []Action {
	if !p.own {
		return nil
	}
	actions := []Action{{Name: "type", Value: p.given}, {Name: "plot"}}
	if p.gaveUp {
		actions = append(actions, numberAction("checked", p.sequence.Checked))
	}
	return actions
}

func (p plot) goal() (has, holds bool) { return true, p.own }

func (p plot) view() []view.Node {
	s := p.sequence
	shown := int64(mostPlotted)
	if s.Period > 0 {
		shown = min(max(s.Start+4*s.Period, 30), shown)
	}
	controls := view.El("div", "entry", mainButton("plot", "Look for a period", true))
	if p.option != "" {
		field := view.El("input", "").Set("type", "text").Set("name", "type").Set("maxlength", "60").Set("value", p.typed).Set("autocapitalize", "off")
		controls = view.El("div", "entry", view.El("label", "", view.El("span", "", view.Text(say.Either(p.option == "set", "Takes", "Code"))), field), mainButton("plot", "Plot", true))
	}
	var examples []view.Node
	for _, example := range p.examples {
		examples = append(examples, button("tool", "example", example, true).Set("value", example))
	}
	return []view.Node{
		rulesLine(wordsOf(p.game).Rules), board.Plot(s.Values[:shown], s.Start, s.Period), p.status(),
		view.If(p.seeking, thinkingBar(p.percent, "Stop")), controls.Key("entry"), view.If(examples != nil, tools(examples...)),
	}
}

func (p plot) status() view.Node {
	switch s := p.sequence; {
	case p.fault != "":
		return status(wrong, p.fault)
	case p.seeking:
		return status(neutral, "No period so far. Looking further…")
	case s.Period == 0:
		return status(neutral, fmt.Sprintf("No period is proved by the first %d values.", s.Checked))
	default:
		return status(neutral, fmt.Sprintf("From a row of %d on, the values repeat every %d, for ever. By a theorem, checking the first %d is enough.", s.Start, s.Period, s.Checked))
	}
}
