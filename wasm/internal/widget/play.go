package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/think"
)

var opponentNames = map[play.Opponent]string{play.Perfect: "Perfect", play.Slipping: "Slips up", play.Random: "Random", play.Person: "A person"}

// match is a game against the computer.
type match struct {
	setting   setting
	aim       string // "finish", "win" or "none"
	theory    tutor
	opponent  play.Opponent
	opponents []play.Opponent
	// asksSeat has the reader choose who starts, whenever the position is new.
	asksSeat bool
	// unaided allows no hint, no undo and no second try.
	unaided bool
	// onward, if set, labels a button that sends "another" once the game is done with.
	onward string

	game     play.Game
	hand     hand
	choosing bool
	beats
	// studied is the move of a finished game that the review shows, or -1.
	studied int
	// retried is set once the reader has taken back a move, which may have been a slip.
	retried bool
	// guesses are the computer's moves, counted from 1, that it made without having worked them out.
	guesses []int

	// wantsHint is set while a hint waits for its position to be worked out.
	wantsHint bool
	// resigned is set once thinking has been stopped or has run out, until the reader asks for more.
	resigned bool
	percent  int64
}

func newPlay(s *spec.Spec) model {
	field := s.Required("position")
	m := match{setting: readSetting(s, field), aim: s.OneOf("goal", "finish", "win", "none"), theory: readTheory(s)}
	m.opponents = []play.Opponent{play.Perfect, play.Slipping, play.Random}
	if named := s.Optional("opponent"); named.Value != "" {
		m.opponents = nil
		for name := range strings.FieldsSeq(named.Value) {
			if m.opponents = append(m.opponents, play.Opponent(name)); opponentNames[play.Opponent(name)] == "" || name == string(play.Person) {
				s.Fail(named, "unknown opponent %q: the opponents are perfect, slipping and random", name)
			}
		}
	}
	m.opponent = m.opponents[0]
	first := s.OneOf("first", "reader", "computer", "choose")
	m.asksSeat = first == "choose"
	if m.aim == "win" && !m.asksSeat && !s.Failed() && seatOf(first) != m.winningSeat() {
		s.Fail(field, "the reader is meant to win, but cannot from this seat: change first, or make it choose")
	}
	return m.setUp(seatOf(first))
}

func seatOf(first string) play.Player {
	if first == "computer" {
		return play.Computer
	}
	return play.Reader
}

// winningSeat is who must start if the reader is to win.
func (m match) winningSeat() play.Player {
	if think.Quickly(m.setting.opening()).Outcome == engine.Loss {
		return play.Computer
	}
	return play.Reader
}

// setUp begins on a new position.
func (m match) setUp(first play.Player) match {
	m = m.restart(first)
	m.choosing = m.asksSeat && !m.now().Over()
	return m
}

func (m match) restart(first play.Player) match {
	m = m.reach(play.New(m.setting.opening(), first))
	m.waiting, m.resigned, m.retried = first == play.Computer && !m.now().Over(), false, false
	return m
}

func (m match) reach(game play.Game) match {
	m.game, m.hand = game, newHand(game.Now())
	m.choosing, m.beats, m.studied = false, m.cancelled(), -1
	m.wantsHint, m.percent = false, 0
	m.guesses = slices.DeleteFunc(slices.Clone(m.guesses), func(move int) bool { return move > game.Moves() })
	return m
}

// takeBack returns to an earlier point of the game.
func (m match) takeBack(earlier play.Game) match {
	m.retried = true
	return m.reach(earlier)
}

func (m match) now() engine.Position { return m.hand.from }

func (m match) turnOf(player play.Player) bool {
	return m.game.ToMove() == player && !m.now().Over() && !m.choosing
}

func (m match) finished() bool { return m.now().Over() && m.game.Moves() > 0 }

func (m match) won() bool { return m.finished() && m.game.Winner() == play.Reader }

func (m match) update(a Action) (model, []Effect) {
	var changed bool
	if m.setting, changed = m.setting.adjust(a); changed && m.aim == "win" {
		return m.setUp(m.winningSeat()), nil
	} else if changed {
		return m.setUp(m.game.First()), nil
	}
	if m.unaided && slices.Contains([]string{"hint", "undo", "restart", "swap", "rewind"}, a.Name) {
		return m, nil
	}
	number, _ := a.numbers()
	switch a.Name {
	case "progress":
		m.percent = number
	case "thought", "stop":
		return m.learn(a)
	case "undo":
		if m.game.CanUndo() {
			m = m.takeBack(m.game.Undo())
		}
	case "restart":
		return m.restart(m.game.First()).proceed()
	case "swap":
		return m.restart(m.game.First().Other()).proceed()
	case "seat":
		if m.choosing {
			return m.restart(seatOf(a.Value)).proceed()
		}
	case "first":
		m = m.restart(seatOf(a.Value))
	case "opponent":
		if slices.Contains(m.opponents, play.Opponent(a.Value)) {
			return m.against(play.Opponent(a.Value))
		}
	case "study":
		if m.finished() && number >= 0 && int(number) <= m.game.Moves() {
			m.studied = int(number)
		}
	case "rewind":
		if m.studied >= 0 {
			return m.takeBack(m.game.UpTo(m.rewindTo())).proceed()
		}
	case "move":
		if after, legal := a.move(m.now()); legal {
			return m.move(after)
		}
	case "begin":
		if m.waiting && !m.choosing {
			return m.proceed()
		}
	case "lift":
		if m.ticket.isOn(a) && m.turnOf(play.Computer) && m.job() == "" {
			m.lifted = m.opponent.Move(m.game.Answer(), a.random())
			return m, m.secondBeat()
		}
	case "remove":
		if m.removes(a) {
			if m.game.Answer().Outcome == engine.Unknown && m.opponent != play.Random {
				m.guesses = append(slices.Clip(m.guesses), m.game.Moves()+1)
			}
			return m.move(m.lifted)
		}
	case "guessed":
		m.guesses = append(slices.Clip(m.guesses), m.game.Moves())
	case "retried":
		m.retried = true
	default:
		return m.handle(a)
	}
	return m, nil
}

// against changes the opponent. The end of a job would have started its turn, so one that needs no job starts now.
func (m match) against(opponent play.Opponent) (model, []Effect) {
	wasThinking := m.job() != ""
	if m.opponent = opponent; !wasThinking || m.job() != "" {
		return m, nil
	}
	m.beats = m.cancelled()
	return m.proceed()
}

// handle takes the reader's choosing of a move.
func (m match) handle(a Action) (model, []Effect) {
	var confirmed bool
	switch {
	case !m.turnOf(play.Reader) || m.setting.notice() != "":
	case a.Name == "hint" && m.game.Answer().Outcome == engine.Unknown:
		m.wantsHint, m.resigned = true, false
	case a.Name == "hint":
		m.hand = m.hand.climb(m.theory.ladder(m.game.Answer(), nil))
	default:
		if m.hand, confirmed = m.hand.update(a); confirmed {
			return m.move(m.hand.after())
		}
	}
	return m, nil
}

func (m match) move(next engine.Position) (model, []Effect) {
	game, err := m.game.Play(next)
	if err != nil {
		return m, nil
	}
	return m.reach(game).proceed()
}

// proceed sets the computer thinking, if it is its turn.
func (m match) proceed() (model, []Effect) {
	m.waiting = false
	return m, m.firstBeat(m.turnOf(play.Computer))
}

func (m match) recipe() []Action {
	actions := m.setting.recipe()
	if m.opponent != m.opponents[0] {
		actions = append(actions, Action{Name: "opponent", Value: string(m.opponent)})
	}
	if !m.choosing {
		actions = append(actions, Action{Name: "first", Value: say.Either(m.game.First() == play.Reader, "reader", "computer")})
	}
	for moves := range m.game.Moves() {
		actions = append(actions, positionAction("move", m.game.UpTo(moves+1).Now()))
		if slices.Contains(m.guesses, moves+1) {
			actions = append(actions, Action{Name: "guessed"})
		}
	}
	if m.retried {
		actions = append(actions, Action{Name: "retried"})
	}
	return actions
}

func (m match) underWay() (begun, finished bool) { return m.game.CanUndo(), m.finished() }

func (m match) goal() (has, holds bool) {
	return m.aim != "none", m.won() || m.finished() && m.aim == "finish"
}

func (m match) stumbled() bool {
	return m.hand.rung > 0 || m.game.Moves() > 0 && m.game.Review()[m.game.Moves()] == play.Computer
}
