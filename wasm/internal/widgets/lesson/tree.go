package lesson

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/nim"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// treeDepth is how far the tree opens: the moves, and the replies to one of them.
const treeDepth = 2

// Tree has the reader settle a position by opening its moves. A mark is never
// looked up: it is two equal rows, or follows from marks by "every" or "some".
type Tree struct {
	root            engine.Position
	path            []int           // the open branch at each level
	losing, winning []string        // the positions that are settled
	telling         []action.Action // opens the paths that settled something, in their order
}

// NewTree reads the directive "tree".
func NewTree(s *spec.Spec) ui.Model {
	field := s.Required("position")
	root := nim.Read(s, field)
	if root.Rules() != (engine.NimRules{}) || board.Total(root) > board.TreeWidth || isPair(root) || lacksPair(root) && slices.ContainsFunc(branches(root), lacksPair) {
		s.Fail(field, "tree takes plain Nim of at most %d stones, which a move or a reply to two equal rows settles", board.TreeWidth)
	}
	return Tree{root: root}
}

func isPair(p engine.Position) bool {
	rows := coach.Filled(p.(engine.Nim))
	return len(rows) == 0 || len(rows) == 2 && rows[0] == rows[1]
}

func lacksPair(p engine.Position) bool { return !slices.ContainsFunc(branches(p), isPair) }

func branches(p engine.Position) []engine.Position {
	if isPair(p) {
		return nil
	}
	return movesOf(p)
}

func (t *Tree) mark(p engine.Position) board.Mark {
	if slices.Contains(t.losing, p.String()) {
		return board.Losing
	} else if slices.Contains(t.winning, p.String()) {
		return board.Winning
	}
	return board.Unmarked
}

// movesTo counts the branches of p that have a mark.
func (t *Tree) movesTo(p engine.Position, mark board.Mark) (count int) {
	for _, next := range branches(p) {
		if t.mark(next) == mark {
			count++
		}
	}
	return count
}

// opened is the position so far down the open branches.
func (t *Tree) opened(depth int) engine.Position {
	if depth == 0 {
		return t.root
	}
	return branches(t.opened(depth - 1))[t.path[depth-1]]
}

func (t Tree) Update(a action.Action) (ui.Model, []ui.Effect) {
	depth, i := int(a.Number), int(a.Second)
	if a.Verb == action.Restart {
		return Tree{root: t.root}, nil
	} else if a.Verb != action.Open || depth < 1 || depth > min(len(t.path)+1, treeDepth) || i < 0 || i >= len(branches(t.opened(depth-1))) {
		return t, nil
	}
	t.path = append(slices.Clip(t.path[:depth-1]), i)
	for told := t.SavedActions(); depth >= 0; depth-- {
		switch p := t.opened(depth); {
		case t.mark(p) != board.Unmarked:
		case t.movesTo(p, board.Losing) > 0:
			t.winning, t.telling = append(slices.Clip(t.winning), p.String()), told
		case t.movesTo(p, board.Unmarked) == 0:
			t.losing, t.telling = append(slices.Clip(t.losing), p.String()), told
		}
	}
	return t, nil
}

func (t Tree) SavedActions() []action.Action {
	actions := slices.Clip(t.telling)
	for depth, i := range t.path {
		actions = append(actions, action.Open.With(say.Number(depth+1)+" "+say.Number(i)))
	}
	return actions
}

func (t Tree) InPlayground() link.Game { return link.Begin(t.root) }

func (t Tree) UnderWay() (begun, finished bool) {
	return t.telling != nil, t.mark(t.root) != board.Unmarked
}

func (t Tree) Goal() (has, holds bool) { return true, t.mark(t.root) != board.Unmarked }

func (t Tree) View() []view.Node {
	levels := []board.Level{{Caption: msg.New("The start"), Branches: []board.Branch{{Rows: game.RowsOf(t.root), Mark: t.mark(t.root)}}}}
	for depth := range min(len(t.path)+1, treeDepth) {
		p := t.opened(depth)
		level := board.Level{Caption: msg.New("Moves from {position}", say.Numbers(game.RowsOf(p))), Open: -1}
		if depth < len(t.path) {
			level.Open = t.path[depth]
		}
		for _, next := range branches(p) {
			level.Branches = append(level.Branches, board.Branch{Rows: game.RowsOf(next), Mark: t.mark(next)})
		}
		if level.Branches != nil {
			levels = append(levels, level)
		}
	}
	return []view.Node{board.Tree(levels), t.status(), ui.Tools(ui.RestartTool(len(t.path) > 0))}
}

func (t *Tree) name(depth int) string { return say.Marked(game.RowsOf(t.opened(depth))) }

func (t *Tree) status() view.Node {
	depth := len(t.path)
	last, name, remaining := t.opened(depth), t.name(depth), msg.New("Still to settle in the top line: {count}.", t.movesTo(t.root, board.Unmarked))
	switch {
	case t.mark(t.root) == board.Losing:
		return ui.Status(ui.Right, msg.New("*Every* move from {position} leads to a winning position. So {position} is losing.", t.name(0)))
	case t.mark(t.root) == board.Winning:
		return ui.Status(ui.Right, msg.New("*Some* move from {position} leads to a losing position. So {position} is winning.", t.name(0)))
	case depth == 0:
		return ui.Status(ui.Neutral, msg.New("These are all the moves from {position}. Tap one to see the replies to it.", name))
	case isPair(last):
		return ui.Status(ui.Right, msg.New("{position} is {over, select, true {the end} other {two equal rows}}, so it is losing. That makes {parent} winning.", name, last.Over(), t.name(depth-1)), remaining)
	case t.mark(last) != board.Unmarked:
		return ui.Status(ui.Neutral, msg.New("{position} is {losing, select, true {losing} other {winning}}.", name, t.mark(last) == board.Losing), remaining)
	case depth > 1:
		return ui.Status(ui.Neutral, msg.New("{position} is not two equal rows, so it settles nothing yet. Try another beside it.", name))
	}
	return ui.Status(ui.Neutral, msg.New("Is there a move from {position} that leaves two equal rows? Tap it.", name))
}
