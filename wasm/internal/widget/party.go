package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

var (
	seatNames = []string{"Red", "Blue", "Gold"}
	places    = []string{"first", "second", "third"}
)

// party is Nim for three, each a person or the computer, which plays for rank.
type party struct {
	setting setting
	aim     string // "finish", "best" (a person gets the best place that there is to get) or "none"
	theory  tutor
	people  [3]bool
	// ranked is unset before the ranking has been taught, when only winning counts.
	ranked bool

	positions []engine.Position
	hand      hand
	// retried is set once a move has been taken back.
	retried bool
	beats
}

func newParty(s *spec.Spec) model {
	field := s.Required("position")
	p := party{setting: readStage(s, field), aim: s.OneOf("goal", "finish", "best", "none"), theory: readTheory(s)}
	p.ranked = s.OneOf("ranking", "yes", "no") == "yes"
	people := s.Required("people")
	for name := range strings.FieldsSeq(people.Value) {
		seat := slices.Index(seatNames, name)
		if p.people[max(seat, 0)] = true; seat < 0 {
			s.Fail(people, "unknown seat %q: the seats are %s", name, say.List(seatNames))
		}
	}
	if family.Players(p.setting.opening()) != len(seatNames) {
		s.Fail(field, "party takes nim with players=3")
	}
	return p.restart()
}

func (p party) restart() party {
	p = p.reach([]engine.Position{p.setting.opening()})
	p.waiting, p.retried = p.computerToMove(), false
	return p
}

func (p party) reach(positions []engine.Position) party {
	p.positions, p.hand, p.beats = positions, newHand(positions[len(positions)-1]), p.cancelled()
	return p
}

func (p party) now() engine.Position { return p.hand.from }

func (p party) moves() int { return len(p.positions) - 1 }

func (p party) personToMove() bool { return p.people[p.moves()%3] && !p.now().Over() }

func (p party) computerToMove() bool { return !p.people[p.moves()%3] && !p.now().Over() }

// winner is the seat that wins by best play from the position after so many moves.
func (p party) winner(moves int) int {
	return (moves + *engine.Decide(p.positions[moves]).WinnerSeat) % 3
}

// rank is a seat's place, from 0, when another wins.
func rank(seat, winner int) int { return (winner - seat + 3) % 3 }

// slip is the first move that cost its maker a place, or 0. The computer makes none.
func (p party) slip() int {
	for move := 1; p.ranked && move <= p.moves(); move++ {
		if p.winner(move) != p.winner(move-1) {
			return move
		}
	}
	return 0
}

func (p party) update(a Action) (model, []Effect) {
	var changed, confirmed bool
	number, _ := a.numbers()
	switch p.setting, changed = p.setting.adjust(a); {
	case changed:
		return p.restart(), nil
	case a.Name == "restart":
		return p.restart().proceed()
	case a.Name == "person" && number >= 0 && number < 3:
		p.people[number] = !p.people[number]
		if p.waiting && !p.people[0] {
			return p, nil
		}
		return p.reach(p.positions).proceed()
	case a.Name == "people":
		for seat, name := range seatNames {
			p.people[seat] = strings.Contains(a.Value, name)
		}
		return p.restart(), nil
	case a.Name == "begin" && p.waiting:
		return p.proceed()
	case a.Name == "undo" && p.undone() >= 0:
		p.retried = true
		return p.reach(p.positions[:p.undone()+1]), nil
	case a.Name == "retried":
		p.retried = true
	case a.Name == "rewind" && p.slip() > 0:
		p.retried = true
		return p.reach(p.positions[:p.slip()]).proceed()
	case a.Name == "move":
		if after, legal := a.move(p.now()); legal {
			return p.move(after)
		}
	case a.Name == "lift" && p.ticket.isOn(a) && p.computerToMove():
		p.lifted = engine.Reply(p.now(), a.random())
		return p, p.secondBeat()
	case a.Name == "remove" && p.removes(a):
		return p.move(p.lifted)
	case !p.personToMove():
	case a.Name == "hint":
		p.hand = p.hand.climb(p.ladder())
	default:
		if p.hand, confirmed = p.hand.update(a); confirmed {
			return p.move(p.hand.after())
		}
	}
	return p, nil
}

// undone is the number of moves before the last that a person made, or -1.
func (p party) undone() int {
	moves := p.moves() - 1
	for moves >= 0 && !p.people[moves%3] {
		moves--
	}
	return moves
}

func (p party) move(next engine.Position) (model, []Effect) {
	return p.reach(append(slices.Clip(p.positions), next)).proceed()
}

func (p party) proceed() (model, []Effect) {
	p.waiting = false
	return p, p.firstBeat(p.computerToMove())
}

func (p party) ladder() []coach.Hint {
	place := rank(p.moves()%3, p.winner(p.moves()))
	if place > 0 && !p.ranked {
		return []coach.Hint{{Text: msg.Plain("No move here is sure to win. See what each leads to.")}}
	}
	if place == 2 {
		return []coach.Hint{{Text: msg.Plain("Against best play you come third, whatever you take." + p.theory.SpacedReason(p.now()))}}
	}
	return p.theory.Towards(p.now(), bestMove(p.now()), say.Either(place == 0, "You can win from here.", "There is no winning move here, but you can come second."))
}

func (p party) recipe() []Action {
	var people []string
	for seat, name := range seatNames {
		if p.people[seat] {
			people = append(people, name)
		}
	}
	actions := append(p.setting.recipe(), Action{Name: "people", Value: strings.Join(people, " ")})
	for _, after := range p.positions[1:] {
		actions = append(actions, positionAction("move", after))
	}
	if p.retried {
		actions = append(actions, Action{Name: "retried"})
	}
	return actions
}

func (p party) underWay() (begun, finished bool) { return p.moves() > 0, p.now().Over() }

func (p party) goal() (has, holds bool) {
	return p.aim != "none", p.now().Over() && p.moves() > 0 && (p.aim == "finish" || p.slip() == 0 && p.people != [3]bool{})
}

func (p party) view() []view.Node {
	shown, main := sight{after: p.lifted, theirs: p.lifted != nil}, mainButton("wait", seatNames[p.moves()%3]+"’s turn…", false)
	switch {
	case p.now().Over() && p.slip() > 0:
		main = mainButton("rewind", fmt.Sprintf("Try move %d again", p.slip()), true)
	case p.now().Over():
		main = mainButton("restart", "Play again", true)
	case p.waiting:
		main = mainButton("begin", "Start the game", true)
	case p.personToMove():
		shown.hand, main = &p.hand, p.hand.confirm()
	}
	var seats []view.Node
	for seat, name := range seatNames {
		note := say.Either(p.people[seat], "person", "computer")
		if p.now().Over() && p.moves() > 0 && p.ranked {
			note = places[rank(seat, (p.moves()+2)%3)]
		}
		box := chip("checkbox", "person", say.Number(seat), p.people[seat], view.El("span", "", view.El("b", "", view.Text(name)), view.El("small", "", view.Text(note))))
		seats = append(seats, box.Class("to-move", seat == p.moves()%3 && !p.now().Over()))
	}
	return []view.Node{
		p.setting.heading(true), chips("seating", "Seats. Check those that people play.", seats), p.setting.draw(p.now(), shown), p.status(), p.hand.controls(main),
		tools(p.hand.hintTool(p.personToMove()), tool("undo", "Undo", p.undone() >= 0), tool("restart", "Restart", p.moves() > 0)), p.setting.editor(),
	}
}

func (p party) status() view.Node {
	if p.setting.opening().Over() {
		return status(neutral, "There are no stones to play with. Put some in a row.")
	}
	last, mover := "", seatNames[(p.moves()+2)%3]
	if p.moves() > 0 {
		last = mover + " " + did(p.positions[p.moves()-1], p.now()) + " "
	}
	switch slip := p.slip(); {
	case p.moves() == 0 && !p.waiting && !p.personToMove():
		return status(neutral, seatNames[0]+" is thinking…")
	case !p.now().Over():
		return p.hand.status(p.setting, last+seatNames[p.moves()%3]+" to move."+p.setting.verdict(p.now()))
	case !p.ranked:
		return status(neutral, mover+" took the last stone, and wins. Now try another first move.")
	case slip == 0:
		return status(right, mover+" took the last stone, and "+seatNames[(p.moves()+1)%3]+" comes second. "+say.Either(p.retried, "This time nobody", "Nobody")+" gave a place away.")
	default:
		seat, before := (slip-1)%3, p.positions[slip-1]
		return status(neutral, fmt.Sprintf("%s took the last stone. At move %d, %s could have come %s: from %s, %s.",
			mover, slip, seatNames[seat], places[rank(seat, p.winner(slip-1))], wordsOf(before).Name, toDo(before, bestMove(before))))
	}
}
