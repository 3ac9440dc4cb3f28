package widget

import (
	"fmt"
	"math"
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// challenge asks for a winning move in each of some positions, and answers a
// wrong one with the reply that refutes it.
type challenge struct {
	setting setting
	rounds  []engine.Position
	round   int
	findAll bool
	theory  tutor
	// onward, if set, labels a button that sends "another" once a move is found.
	onward string

	answer engine.Answer
	hand   hand
	played bool
	wins   bool              // the move played does
	repeat bool              // and had been found before
	found  []engine.Position // the winning moves found in this round
}

func newMove(s *spec.Spec) model {
	fields := s.Some("position")
	c := challenge{setting: readSetting(s, fields[0]), findAll: s.OneOf("find", "one", "all") == "all"}
	c.theory = readTheory(s)
	if st, is := c.setting.(stage); is && st.isOpen() {
		s.Fail(fields[0], "move keeps its position, except in nim")
	}
	for _, field := range fields {
		p := c.setting.read(s, field)
		if !s.Failed() && len(think.Quickly(p).WinningMoves) == 0 {
			s.Fail(field, "%v has no winning move to find at once", p)
		}
		c.rounds = append(c.rounds, p)
	}
	return c.begin(c.rounds[0])
}

func (c challenge) begin(p engine.Position) challenge {
	c.setting, c.answer, c.found = c.setting.from(p), engine.Decide(p), nil
	return c.retry()
}

func (c challenge) retry() challenge {
	c.hand, c.played = newHand(c.setting.opening()), false
	return c
}

func (c challenge) winningMoves() []engine.Position { return c.answer.WinningMoves }

func (c challenge) hasFound(move engine.Position) bool {
	return slices.ContainsFunc(c.found, func(p engine.Position) bool { return p.String() == move.String() })
}

// missing is the number of winning moves still to be found in this round.
func (c challenge) missing() int {
	if c.findAll && len(c.found) > 0 {
		return len(c.winningMoves()) - len(c.found)
	}
	return max(1-len(c.found), 0)
}

func (c challenge) update(a Action) (model, []Effect) {
	var changed bool
	switch c.setting, changed = c.setting.adjust(a); {
	case changed:
		c = c.begin(c.setting.opening())
	case a.Name == "again":
		c = c.retry()
	case a.Name == "next" && c.missing() == 0 && c.round+1 < len(c.rounds):
		c.round++
		c = c.begin(c.rounds[c.round])
	case a.Name == "round":
		if round, _ := a.numbers(); round >= 0 && round < int64(len(c.rounds)) {
			c.round = int(round)
			c = c.begin(c.rounds[round])
		}
	case a.Name == "show" && !c.setting.opening().Over():
		c = c.retry()
		c.hand.rung = math.MaxInt8
		c.hand = c.hand.climb(c.theory.ladder(c.answer, c.hasFound))
	case a.Name == "hint" && !c.setting.opening().Over():
		if c.played {
			c = c.retry()
		}
		c.hand = c.hand.climb(c.theory.ladder(c.answer, c.hasFound))
	case !c.played:
		if c.hand, c.played = c.hand.update(a); c.played {
			c = c.judged(c.hand.after())
		}
	}
	return c, nil
}

func (c challenge) judged(move engine.Position) challenge {
	if c.wins, c.repeat = coach.Losing(move), c.hasFound(move); c.wins && !c.repeat {
		c.found = append(slices.Clip(c.found), move)
	}
	return c
}

func (c challenge) stumbled() bool { return c.hand.rung > 0 || c.played && !c.wins }

func (c challenge) recipe() []Action {
	actions := append([]Action{numberAction("round", c.round)}, c.setting.recipe()...)
	play := func(move engine.Position) {
		actions = append(actions, Action{Name: "again"}, positionAction("hold", move), Action{Name: "take"})
	}
	for _, move := range c.found {
		play(move)
	}
	if !c.played {
		return append(actions, Action{Name: "again"})
	}
	if c.repeat || !c.wins {
		play(c.hand.after())
	}
	return actions
}

func (c challenge) underWay() (begun, finished bool) { return len(c.found) > 0, c.missing() == 0 }

func (c challenge) goal() (has, holds bool) {
	return true, c.missing() == 0 && c.round == len(c.rounds)-1
}

func (c challenge) view() []view.Node {
	start := c.setting.opening()
	var picture, words, main view.Node
	if c.played {
		picture, words, main = c.result()
	} else {
		picture, words, main = c.setting.draw(start, sight{hand: &c.hand}), c.hand.status(c.setting, c.prompt()), c.hand.confirm()
	}
	done := c.round
	if c.missing() == 0 {
		done++
	}
	return []view.Node{
		c.setting.heading(!c.hand.onNim() || c.changesRules()), picture, words, c.hand.controls(main),
		tools(c.hand.hintTool(!start.Over()), tool("show", "Show me", len(c.winningMoves()) > 0), pips(done, len(c.rounds), "position")),
		c.setting.editor(),
	}
}

func (c challenge) changesRules() bool {
	return slices.ContainsFunc(c.rounds, func(p engine.Position) bool { return family.Options(p) != family.Options(c.rounds[0]) })
}

func (c challenge) prompt() string {
	start := c.setting.opening()
	nim, isNim := start.(engine.Nim)
	switch {
	case start.Over():
		return "There is no move to make. Change the position."
	case len(c.winningMoves()) == 0:
		return "This position is losing, so there is no winning move to find. Change a row."
	case c.findAll && len(c.found) > 0 && c.missing() > 0:
		return fmt.Sprintf("You have found %d. Find another winning move.", len(c.found))
	case c.round > 0 && family.Options(start) != family.Options(c.rounds[c.round-1]):
		return "New rules: " + wordsOf(start).Rules + " " + wordsOf(start).Ending + " Find a winning move."
	case isNim && c.setting.verdict(start) != "" && !nim.Misere() && !isCombined(nim.Rules()):
		return say.Sentence(say.Balance(nim).String()) + " Find a move that leaves a balanced position."
	}
	return "Find a winning move. " + c.hand.invitation()
}

func (c challenge) result() (picture, words, main view.Node) {
	after, shown := c.hand.after(), sight{was: c.setting.opening(), waits: true}
	leaves, last := "That leaves "+wordsOf(after).Name+"."+c.theory.SpacedReason(after), "You "+wordsOf(after).Last
	if !c.wins {
		text := last + ", and here that loses."
		if reply, refuted := c.theory.Choose(engine.Decide(after), nil); refuted {
			shown.after, shown.theirs = reply, true
			outcome := say.Either(reply.Over(), " and win.", ", and "+say.Either(c.hand.onNim(), "from "+wordsOf(reply).Name, "then")+" you cannot win.")
			text = leaves + " I " + toDo(after, reply) + outcome + c.theory.SpacedSlip(after)
		}
		return c.setting.draw(after, shown), status(wrong, text), mainButton("again", "Try again", true)
	}
	picture = c.setting.draw(after, shown)
	praise := say.Either(after.Over(), last+".", leaves+" Whatever I do now, you can win.")
	others := len(c.winningMoves()) - len(c.found)
	switch {
	case c.missing() > 0:
		praise = say.Either(c.repeat, "You had found that one already.", praise)
		praise += " " + say.Number(c.missing()) + " more to find."
		main = mainButton("again", "Find another", true)
	case c.round+1 < len(c.rounds):
		main = mainButton("next", "Next position", true)
	case c.onward != "":
		main = mainButton("another", c.onward, true)
	case c.findAll:
		praise += fmt.Sprintf(" That is all %d.", len(c.found))
		fallthrough
	default:
		main = mainButton("again", say.Either(others > 0, "Find another", "Put them back"), true).Class("quiet", true)
	}
	return picture, status(right, praise), main
}
