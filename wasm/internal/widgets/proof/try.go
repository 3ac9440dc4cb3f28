package proof

import (
	"math/bits"
	"time"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

const (
	mostTried = 48
	ownTries  = 3               // by the reader, before the rest can be run for them
	runTime   = 6 * time.Second // of all the moves together
)

// Try has the reader try every move from a balanced position, and keeps the score.
type Try struct {
	board     ui.BoardConfig
	moves     []engine.Position
	tried     uint64 // a bit for each move
	selection ui.Selection
	running   bool
	ticket    ui.Ticket
}

func NewTry(s *spec.Spec) ui.Model {
	field := s.Required("position")
	t := Try{board: ui.ReadPicture(s, field)}
	start := t.board.Nim()
	for move := range start.Moves() {
		if t.moves = append(t.moves, move); len(t.moves) > mostTried {
			break
		}
	}
	if len(t.moves) > mostTried || len(t.moves) <= ownTries || !start.Balance().Balanced() || start.Misere() {
		s.Fail(field, "try needs a balanced position in normal play, with %d to %d moves", ownTries+1, mostTried)
	} else if t.board.Edit != game.Fixed || t.board.Slider != "none" {
		s.Fail(field, "try keeps its position, so it takes neither edit nor slider")
	}
	t.selection = ui.Select(start)
	return &t
}

func (t Try) Update(a action.Action) (ui.Model, []ui.Effect) {
	switch {
	case a.Verb == action.View:
		t.board.Update(a)
	case ui.Chooses(a):
		t.selection.Update(&t.board, a)
		t.record()
	case (a.Verb == action.Run || a.Verb == action.Advance && t.ticket.IsOn(a)) && t.canRun():
		t.selection.Hold(&t.board, t.moves[bits.TrailingZeros64(^t.tried)], false)
		t.record()
		t.running = t.canRun()
		return &t, t.ticket.After(runTime/time.Duration(len(t.moves)), action.Advance)
	}
	return &t, nil
}

// record marks the chosen move as tried, and stops any run in progress.
func (t *Try) record() {
	t.running = false
	t.ticket++
	if chosen, err := t.selection.Move(); err == nil {
		for i, move := range t.moves {
			if move.String() == chosen.String() {
				t.tried |= 1 << i
			}
		}
	}
}

func (t *Try) count() int   { return bits.OnesCount64(t.tried) }
func (t *Try) canRun() bool { return t.count() >= ownTries && t.count() < len(t.moves) }

func (t *Try) SavedActions() []action.Action {
	actions := t.board.SavedActions()
	for i, move := range t.moves {
		if t.tried&(1<<i) != 0 {
			actions = append(actions, action.Hold.To(move))
		}
	}
	return append(actions, action.Cancel.Alone())
}

func (t *Try) InPlayground() link.Game { return link.Begin(t.board.Start) }
func (t *Try) Goal() (has, holds bool) { return true, t.count() == len(t.moves) }

func (t *Try) View() []view.Node {
	marks, kept := make([]view.Node, len(t.moves)), 0
	for i, move := range t.moves {
		tried := t.tried&(1<<i) != 0
		balanced := tried && move.(engine.Nim).Balance().Balanced()
		if balanced {
			kept++
		}
		marks[i] = view.Sign("i", "", say.Either(tried, say.Either(balanced, "✓", "✗"), "")).Class("done", tried)
	}
	words := t.selection.Status(&t.board, msg.Join(msg.New("Try to keep the balance."), t.selection.Invitation(&t.board)), t.board.Verdict)
	if _, err := t.selection.Move(); t.running {
		words = ui.Status(ui.Neutral, msg.New("Trying the rest…"))
	} else if t.count() == len(t.moves) && (err == nil || t.selection.Empty()) {
		words = ui.Status(ui.Right, msg.New("That is all {moves} moves, and {kept, plural, =0 {none} other {#}} of them keeps the balance.", len(t.moves), kept))
	}
	score := msg.Join(msg.New("{tried} of {moves} moves tried. Still balanced: {kept}.", t.count(), len(t.moves), kept),
		msg.If(t.count() < ownTries, msg.New("Try {moves} yourself, and I can do the rest.", ownTries)))
	return []view.Node{
		ui.Stage(t.board.Heading(false), t.board.Draw(&t.selection, ui.Shown{Use: board.Touch})),
		ui.Dock(words, t.selection.Controls(&t.board, ui.MainButton(action.Run, msg.New("Try the rest for me"), t.canRun() && !t.running))),
		view.El("div", "ledger", view.El("span", "", marks...).Unspoken(), view.Words("p", "", score)),
	}
}
