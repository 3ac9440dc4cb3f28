package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets/proof/arguments"
)

// stepper runs a proof line by line, on a position that the reader may change.
type stepper struct {
	scene    scene
	argument *arguments.Argument
	lines    []arguments.Line // of the scene and the move as they are; none if there is an obstacle
	line     int
	// move is the legal move that an "every move" argument runs on. The hand
	// differs from it only while it holds an illegal choice.
	move engine.Nim
	hand hand
	// objected is set while the reader's objection to the present line is being answered.
	objected bool
}

func newStepper(s *spec.Spec) model {
	name, field := s.Required("argument"), s.Required("position")
	if !isNim(field) {
		return newWalkthrough(s, field)
	}
	st := stepper{scene: readScene(s, field)}
	if i := slices.Index(arguments.Names(), name.Value); i >= 0 {
		st.argument = arguments.All[i]
	}
	if st.argument == nil {
		s.Fail(name, "unknown argument %q: the arguments are %s", name.Value, say.List(arguments.Names()))
		return st
	}
	if !st.argument.Covers(st.scene.start) || st.obstacle() != "" {
		s.Fail(field, "the argument %s does not apply to %v", name.Value, st.scene.start)
	}
	if st.scene.edit == anyRows && !st.argument.Covers(board.With(st.scene.start, append(st.scene.start.Rows(), 1))) {
		s.Fail(field, "the argument %s is about a fixed number of rows: use edit: sizes", name.Value)
	}
	st = st.reset()
	if move := s.Optional("move"); move.Value != "" {
		after := board.With(st.scene.start, readNim(s, move).Rows())
		if err := st.scene.start.Check(after); err != nil {
			s.Fail(move, "%v", err)
			return st
		}
		st = st.choose(after)
	}
	if s.Failed() {
		return st
	}
	return st.argued()
}

// reset goes back to the first line, and picks a move to start with: one stone from the longest row.
func (st stepper) reset() stepper {
	st.line = 0
	rows := st.scene.start.Rows()
	rows[slices.Index(rows, slices.Max(rows))] = max(slices.Max(rows)-1, 0)
	return st.choose(board.With(st.scene.start, rows))
}

func (st stepper) choose(move engine.Nim) stepper {
	st.move, st.hand = move, newHand(st.scene.start).holding(move)
	return st
}

// obstacle says why the argument cannot start from the position, if it cannot.
func (st stepper) obstacle() string {
	p := st.scene.start
	switch {
	case p.Over() && (st.argument.EveryMove || p.Misere()):
		return "There are no stones, so there is no move to follow. Put some in a row."
	case p.Misere() && st.argument.EveryMove != coach.Losing(p):
		return "This argument starts from a position that is " + say.Either(coach.Losing(p), "not safe", "safe") + ", but here " + say.Verdict(p).String() + ". Change a row, or let me."
	case p.Misere() || st.argument.Objection != nil && p.Balance().Balanced():
	case st.argument.EveryMove && !coach.Losing(p) && !st.scene.mode.InColumns():
		return "This argument starts from equal " + say.Either(p.Rules().Cap > 0, "remainders", "rows") + ". Change a row, or let me."
	case st.argument.EveryMove && !coach.Losing(p):
		return "This argument starts from a balanced position, but here " + say.Balance(p).String() + ". Change a row, or let me."
	case st.argument.SomeMove && coach.Losing(p):
		return "This position is balanced already, so there is nothing to restore. Change a row."
	}
	return ""
}

// fitted is a position near the present one that meets the argument's premise.
func (st stepper) fitted() engine.Nim {
	p := st.scene.start
	rows := p.Rows()
	if st.argument.SomeMove {
		// One stone more or less in a row changes its digits, and its remainder too.
		if rows[0]--; rows[0] < 0 {
			rows[0] = 1
		}
		if p.Misere() && (p.Over() || slices.Max(rows) == 0) {
			rows[0] = 2
		}
		return board.With(p, rows)
	}
	for _, move := range engine.Decide(p).WinningMoves {
		if !move.Over() {
			return move.(engine.Nim)
		}
	}
	return board.With(p, slices.Repeat([]int64{max(slices.Max(rows), 2)}, int(p.Rules().RowsPerMove())+1))
}

func (st stepper) update(a Action) (model, []Effect) {
	var changed bool
	st.objected = st.objected && a.Name == "view"
	switch st.scene, changed = st.scene.update(a); {
	case changed:
		st = st.reset()
	case a.Name == "line":
		line, _ := a.numbers()
		st.line = int(max(line, 0))
	case st.obstacle() != "":
		if a.Name == "fit" {
			st.scene.start = st.fitted()
			st = st.reset()
		}
	case a.Name == "next":
		st = st.choose(st.move)
		st.line = (st.line + 1) % len(st.lines)
	case a.Name == "hold":
		if after, legal := a.move(st.scene.start); legal {
			st = st.choose(after.(engine.Nim))
		}
	case a.Name == "object" && st.argument.Objection != nil:
		st = st.choose(st.move)
		st.objected = true
	case a.Name == "back":
		st = st.choose(st.move)
		st.line = max(st.line-1, 0)
	case a.Name == "pick" && st.argument.EveryMove:
		st = st.pick(a)
	}
	return st.argued(), nil
}

func (st stepper) argued() stepper {
	if st.lines = nil; st.obstacle() != "" {
		return st
	}
	base := st.scene.picture(st.scene.start)
	base.Pickable = st.argument.EveryMove
	st.lines = st.argument.Lines(&base, st.move)
	st.line = min(st.line, len(st.lines)-1)
	return st
}

func (st stepper) pick(a Action) stepper {
	if st.line == 0 { // which shows no move
		st.hand, st.line = newHand(st.scene.start), 1
	}
	if st.hand, _ = st.hand.update(a); st.hand.legal() {
		st.move = st.hand.stones.After()
	} else if st.hand.empty() {
		st = st.choose(st.move)
	}
	return st
}

func (st stepper) recipe() []Action {
	actions := append(st.scene.recipe(), positionAction("hold", st.move), numberAction("line", st.line))
	if st.objected {
		actions = append(actions, Action{Name: "object"})
	}
	return actions
}

func (st stepper) goal() (has, holds bool) {
	if st.objected {
		upheld, _ := st.argument.Objection(st.scene.start, st.move, st.line)
		return true, upheld
	}
	return true, st.argument.Objection == nil && st.line == len(st.lines)-1
}

// chooseAgain stands in for the invitation to tap, once a picture has gone on to the reply.
const chooseAgain = "Choose which on line\u00a02."

func (st stepper) view() []view.Node {
	var lines []proofLine
	for _, line := range st.lines {
		lines = append(lines, proofLine{claim: line.Claim.String(), here: line.Here.String()})
	}
	var picture, words view.Node
	switch p := st.scene.start; {
	case lines == nil:
		picture, words = st.scene.picture(p).View(), status(wrong, st.obstacle())
	case st.argument.EveryMove && !st.hand.legal():
		// In place of the line's account of the last legal move, which the picture no longer shows.
		fault := say.Sentence(p.Check(st.hand.after()).Error())
		lines[st.line].here = "✗ " + fault
		picture, words = st.scene.draw(p, sight{hand: &st.hand}), status(wrong, fault).Class("spoken", true)
	case st.objected:
		upheld, reply := st.argument.Objection(p, st.move, st.line)
		picture, words = st.lines[st.line].Picture.View(), status(tone(say.Either(upheld, string(right), string(wrong))), reply.String())
	default:
		picture, words = st.lines[st.line].Picture.View(), spokenLine(lines, st.line)
	}
	invitation := "Tap a stone to choose which."
	if lines == nil {
		invitation = "First change the position."
	} else if !st.lines[st.line].Picture.Pickable {
		invitation = chooseAgain
	}
	return []view.Node{
		view.If(st.argument.EveryMove, view.Rich("p", "quantifier every", msg.Plain("*Every move* "+invitation))),
		view.If(st.argument.SomeMove, view.Rich("p", "quantifier some", msg.Plain("*Some move* The argument builds one."))),
		view.El("div", "stage", st.scene.heading(false), picture),
		argumentView(lines, st.line, words, button("main", "fit", "Change it for me", true),
			view.If(st.argument.Objection != nil, button("", "object", "This line is wrong", lines != nil))),
		st.scene.editor(),
	}
}
