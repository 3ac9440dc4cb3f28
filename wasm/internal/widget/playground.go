package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
)

// playground is any game, of any size, among any players. This file has its turns and
// its history; the other playground files its choice of move, thinking, set-up, other games and view.
type playground struct {
	game link.Game
	// embedded leaves out all that changes the position or the players.
	embedded bool

	choice choice
	mode   board.Mode // of a Nim picture under analysis, if the reader has picked one
	beats
	guessed bool // the computer's last move was not worked out
	stuck   bool // it found no move within the limit on rows

	mind
	otherGames
	arrangement
	sharing
}

func newPlayground(s *spec.Spec) model {
	field := s.Required("position")
	start, err := engine.Parse(field.Value)
	if err != nil {
		s.Fail(field, "%v", err)
		start = family.Parse("1 1")
	}
	game := link.Begin(start)
	game.Opponent = play.Opponent(s.OneOf("opponent", say.Each(play.Opponents, func(o play.Opponent) string { return string(o) })...))
	game.Seat, game.Analysis = int(seatOf(s.OneOf("first", "reader", "computer"))), s.OneOf("analysis", "no", "yes") == "yes"
	return playground{embedded: s.OneOf("embedded", "no", "yes") == "yes", otherGames: otherGames{origin: offered}}.reach(game)
}

// reach shows a game, and leaves the computer waiting if it is to move.
func (g playground) reach(game link.Game) playground {
	g.game, g.beats = game, g.cancelled()
	g.guessed, g.stuck, g.pondering, g.percent = false, false, "", 0
	g.choice = g.choice.afresh(game.Now())
	g.waiting = g.computersTurn()
	return g
}

func (g playground) now() engine.Position { return g.game.Now() }

func (g playground) seatAt(moves int) int { return moves % g.game.Players() }

func (g playground) isPerson(seat int) bool {
	return g.game.Opponent == play.Person || seat == g.game.Seat
}

func (g playground) personsTurn() bool { return g.isPerson(g.seatAt(g.game.At)) && !g.now().Over() }

func (g playground) computersTurn() bool { return !g.isPerson(g.seatAt(g.game.At)) && !g.now().Over() }

// winner is the seat that has won a game that is over.
func (g playground) winner() int {
	if g.now().Misere() {
		return g.seatAt(g.game.At)
	}
	return g.seatAt(g.game.At + g.game.Players() - 1)
}

// undone is the number of moves before the last that a person made, or -1.
func (g playground) undone() int {
	moves := g.game.At - 1
	for moves >= 0 && !g.isPerson(g.seatAt(moves)) {
		moves--
	}
	return moves
}

// redone is the number of moves to a person's next turn, or else to the end of the line.
func (g playground) redone() int {
	moves := min(g.game.At+1, len(g.game.Codes))
	for moves < len(g.game.Codes) && !g.isPerson(g.seatAt(moves)) {
		moves++
	}
	return moves
}

func (g playground) turnTo(moves int) playground {
	g.game.At = moves
	return g.reach(g.game)
}

func (g playground) update(a Action) (model, []Effect) {
	if isWorkersAction(a) {
		return g.work(a)
	}
	// What the reader was typing, and any word on a link, last until they do something else.
	if a.Name != "lift" && a.Name != "remove" {
		g = g.afterTyping(a)
		g.sharing, g.typing = g.sharing.after(a), g.typing && a.Name == "read"
	}
	number, _ := a.numbers()
	switch a.Name {
	case "link":
		return g.follow(a.Value, a.Which == fromAddress)
	case EndVisit.Name:
		if g.own != "" {
			return g.follow(g.own, true)
		}
	case "earlier":
		g.otherGames = g.listing(a.Value)
	case "resume":
		return g.resume(number)
	case "guessed":
		g.guessed = g.game.At > 0
	case "search":
		g.mind = g.mind.resumed()
	case "undo":
		if g.arranging {
			g = g.undoChange()
		} else if g.undone() >= 0 {
			g = g.turnTo(g.undone())
		}
	case "redo":
		if g.arranging {
			g = g.redoChange()
		} else if g = g.turnTo(g.redone()); g.game.At == len(g.game.Codes) {
			return g.proceed()
		}
	case "restart":
		return g.turnTo(0).proceed()
	case "study", "slip":
		if number >= 0 && number <= int64(len(g.game.Codes)) {
			g.game.Analysis = g.game.Analysis || a.Name == "slip" && !g.embedded
			g = g.turnTo(int(number))
		}
	case "begin":
		if g.arranging = false; g.origin != offered {
			g.origin = settled
		}
		return g.reach(g.game).proceed()
	case "opponent":
		if opponent := play.Opponent(a.Value); slices.Contains(play.Opponents, opponent) {
			g.game.Opponent = opponent
			g = g.reach(g.game)
		}
	case "seat":
		if number >= 1 && number <= int64(g.game.Players()) {
			g.game.Seat = int(number - 1)
			g = g.turnTo(0)
		}
	case "analysis":
		g.game.Analysis = !g.game.Analysis
	case "view":
		g.mode = board.Mode(a.Value)
	case "lift":
		if g.ticket.isOn(a) && g.computersTurn() {
			return g.ponder(a.Seed)
		}
	case "remove":
		if g.removes(a) {
			return g.move(g.lifted)
		}
	default:
		return g.handle(a)
	}
	return g, nil
}

// handle takes the reader's changing of the position, or choosing of a move.
func (g playground) handle(a Action) (model, []Effect) {
	if g.arranging || slices.Contains([]string{"arrange", "position", "read"}, a.Name) {
		return g.arrange(a), nil
	}
	var move engine.Position
	if g.choice = g.choice.turned(a); g.personsTurn() {
		g.choice, move = g.choice.update(a, g.asNumbers)
	}
	if move != nil {
		return g.adopted().move(move)
	}
	return g, nil
}

// withBrokenLink says why a link cannot be read, and puts its text in the field.
func (g playground) withBrokenLink(text string, fault error) playground {
	g.linkFault = fault.Error()
	g.typing, g.typed, g.typedFault = true, link.PositionText(text), ""
	if _, err := engine.Parse(g.typed); err != nil {
		g.typedFault = "mend the link’s text here"
	}
	return g
}

func (g playground) move(next engine.Position) (model, []Effect) {
	mover, guessed := g.seatAt(g.game.At), g.guessed
	events := []Effect{{Event: &Event{"move", map[string]any{
		"from": g.now().String(), "position": next.String(), "seat": mover + 1, "by": g.role(mover),
	}}}}
	// The first new move after starting again is what ends the chance to redo.
	if line := g.game.Line; g.own == "" && g.game.At < min(g.game.Players(), len(line)-1) && !line[len(line)-1].Over() {
		whole := g.game
		whole.At = len(whole.Codes)
		g.otherGames = g.listing(whole.String())
	}
	g = g.reach(g.game.After(next))
	if g.guessed = guessed && !g.isPerson(mover); next.Over() {
		events = append(events, Effect{Event: &Event{"end", map[string]any{
			"position": next.String(), "seat": g.winner() + 1, "winner": g.role(g.winner()),
		}}})
	}
	moved, beat := g.proceed()
	return moved, append(beat, events...)
}

func (g playground) role(seat int) string { return say.Either(g.isPerson(seat), "reader", "computer") }

// proceed sets the computer thinking, if it is its turn.
func (g playground) proceed() (model, []Effect) {
	g.waiting = false
	return g, g.firstBeat(g.computersTurn())
}

// name is how a sentence begins that is about a seat.
func (g playground) name(seat int) string {
	switch players := g.game.Players(); {
	case g.game.Opponent != play.Person && seat == g.game.Seat:
		return "You"
	case g.game.Opponent != play.Person && players == 2:
		return "I"
	case players <= len(seatNames):
		return seatNames[seat]
	}
	return "Player " + say.Number(seat+1)
}

func (g playground) link() string { return g.game.String() }

func (g playground) goal() (has, holds bool) { return false, false }
