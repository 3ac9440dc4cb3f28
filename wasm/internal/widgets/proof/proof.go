// Package proof has the widgets in which the reader follows an argument, or carries one out.
package proof

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/widgets/proof/arguments"
)

// Proof runs an argument line by line, on a position and a move that the reader may change.
type Proof struct {
	board ui.BoardConfig
	argue func(c *ui.BoardConfig, move engine.Position) []line
	// nim is set for an argument about Nim, whose premise the position may fail to meet.
	nim       *arguments.Argument
	everyMove bool // the reader chooses the move

	// move is what the argument runs on, if it has one. The selection differs from it only while it holds no legal move.
	move      engine.Position
	selection ui.Selection
	lines     []line // of the board and the move as they are; none if there is an obstacle
	obstacle  msg.M
	at        int
	// objected is set while the reader's objection to the present line is being answered.
	objected bool
}

// NewProof reads the directive "proof".
func NewProof(s *spec.Spec) ui.Model {
	name, field := s.Required("argument"), s.Required("position")
	p := Proof{board: ui.ReadBoard(s, field)}
	if p.board.OfStones() {
		p.readNim(s, name, field)
	} else if s.OneOf("argument", "strategy", "fold") == "fold" {
		p.readFold(s, field)
	} else {
		p.readStrategy(s, field)
	}
	if !s.Failed() {
		p.choose(p.move)
	}
	return p
}

// restart goes to the first line on a new position. In Nim it starts with one stone from the longest row.
func (p *Proof) restart() {
	if p.at = 0; p.nim != nil {
		start := p.board.Nim()
		rows := start.Rows()
		rows[slices.Index(rows, slices.Max(rows))] = max(slices.Max(rows)-1, 0)
		p.move = board.With(start, rows)
	}
}

// choose runs the argument on a move, and selects it.
func (p *Proof) choose(move engine.Position) {
	p.run(move)
	p.selectMove()
}

func (p *Proof) run(move engine.Position) {
	if p.move, p.lines = move, nil; p.nim != nil {
		p.obstacle = p.nim.Obstacle(p.board.Nim(), board.Mode(p.board.View).InColumns())
	}
	if p.obstacle.Empty() {
		p.lines = p.argue(&p.board, move)
	}
}

func (p *Proof) selectMove() {
	if p.selection = ui.Select(p.board.Start); p.everyMove && p.lines != nil {
		p.selection.Hold(&p.board, p.move, false)
	}
}

func (p Proof) Update(a action.Action) (ui.Model, []ui.Effect) {
	p.objected = p.objected && a.Verb == action.View
	switch changed := p.board.Update(a); {
	case changed || a.Verb == action.Fit && p.lines == nil:
		if !changed {
			p.board.Start = p.nim.Fitted(p.board.Nim())
		}
		p.restart()
		p.choose(p.move)
	case a.Verb == action.View:
		p.run(p.move)
	case a.Verb == action.Line:
		p.at = int(max(a.Number, 0))
	case p.lines == nil:
	case a.Verb == action.Next:
		p.turnTo((p.at + 1) % len(p.lines))
	case a.Verb == action.Back:
		p.turnTo(max(p.at-1, 0))
	case a.Verb == action.Object && p.hasFalseLine():
		p.selectMove()
		p.objected = true
	case a.Verb == action.Hold && p.move != nil:
		if move := a.MoveFrom(p.board.Start); move != nil {
			p.choose(move)
		}
	case (a.Verb == action.Pick || a.Verb == action.Cell) && p.everyMove:
		p.tap(a)
	}
	if p.lines != nil {
		p.at = min(p.at, len(p.lines)-1)
	}
	return p, nil
}

func (p *Proof) turnTo(at int) {
	p.at = at
	p.selectMove()
	// A figure can only be seen folding once the pen is put down.
	if p.board.View == game.Sketch {
		p.board.Update(action.View.With(string(viewBesidesSketch(&p.board))))
	}
}

func (p *Proof) tap(a action.Action) {
	if p.at == 0 { // which shows no move
		p.selection = ui.Select(p.board.Start)
	}
	if p.at == 0 || !p.lines[p.at].takesTaps {
		p.at = 1
	}
	p.selection.Update(&p.board, a)
	if move, err := p.selection.Move(); err == nil {
		p.run(move)
	} else if p.selection.Empty() && p.nim != nil { // other boards are cleared piece by piece, on the way to another move
		p.selectMove()
	}
}

func (p *Proof) hasFalseLine() bool { return p.nim != nil && p.nim.Objection != nil }

func (p *Proof) answerObjection() (upheld bool, reply msg.M) {
	return p.nim.Objection(p.board.Nim(), p.move.(engine.Nim), p.at)
}

func (p Proof) SavedActions() []action.Action {
	actions := p.board.SavedActions()
	if p.move != nil {
		actions = append(actions, action.Hold.To(p.move))
	}
	if actions = append(actions, action.Line.WithNumber(p.at)); p.objected {
		actions = append(actions, action.Object.Alone())
	}
	return actions
}

func (p Proof) InPlayground() link.Game {
	if p.lines != nil && p.lines[p.at].nim != nil {
		return link.Begin(p.lines[p.at].nim)
	}
	return link.Begin(p.board.Start)
}

func (p Proof) Goal() (has, holds bool) {
	if p.objected {
		upheld, _ := p.answerObjection()
		return true, upheld
	}
	return true, !p.hasFalseLine() && p.at == len(p.lines)-1
}
