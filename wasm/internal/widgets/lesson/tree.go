package lesson

import (
	"fmt"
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

const (
	treeDepth = 2 // how far the tree opens: the moves, and the replies to one of them
	treeWidth = 6 // the most branches of a node
)

// mark is what is known of a node, or of a square of [Paint], for the player to move.
type mark string

const unmarked, markedLosing, markedWinning mark = "unmarked", "losing", "winning"

// badge is the mark's initial, so that colour never tells it alone.
func (m mark) badge() view.Node {
	return view.Words("b", "mark", msg.If(m != unmarked, msg.New("{mark, select, losing {L} other {W}}", string(m)))).Unspoken()
}

// on is the spoken name of a position with the mark.
func (m mark) on(position string) msg.M {
	return msg.New("{position}, {mark, select, losing {losing} winning {winning} other {unmarked}}", position, string(m))
}

// Tree has the reader settle a position by opening its moves. A mark is never
// looked up: it is two equal rows, or follows from marks by "every" or "some".
type Tree struct {
	root            engine.Position
	path            []int           // the open branch at each level
	losing, winning []string        // the positions that are settled
	settling        []action.Action // opens the paths that settled something, in their order
}

func NewTree(s *spec.Spec) ui.Model {
	field := s.Required("position")
	root := nim.Read(s, field)
	if root.Rules() != (engine.NimRules{}) || board.Total(root) > treeWidth || isPair(root) || lacksPair(root) && slices.ContainsFunc(branches(root), lacksPair) {
		s.Fail(field, "tree takes plain Nim of at most %d stones, which a move or a reply to two equal rows settles", treeWidth)
	}
	return &Tree{root: root}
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

func (t *Tree) mark(p engine.Position) mark {
	if slices.Contains(t.losing, p.String()) {
		return markedLosing
	} else if slices.Contains(t.winning, p.String()) {
		return markedWinning
	}
	return unmarked
}

// movesTo counts the branches of p that have a mark.
func (t *Tree) movesTo(p engine.Position, m mark) (count int) {
	for _, next := range branches(p) {
		if t.mark(next) == m {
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
		return &Tree{root: t.root}, nil
	} else if a.Verb != action.Open || depth < 1 || depth > min(len(t.path)+1, treeDepth) || i < 0 || i >= len(branches(t.opened(depth-1))) {
		return &t, nil
	}
	t.path = append(slices.Clip(t.path[:depth-1]), i)
	for saved := t.SavedActions(); depth >= 0; depth-- {
		switch p := t.opened(depth); {
		case t.mark(p) != unmarked:
		case t.movesTo(p, markedLosing) > 0:
			t.winning, t.settling = append(slices.Clip(t.winning), p.String()), saved
		case t.movesTo(p, unmarked) == 0:
			t.losing, t.settling = append(slices.Clip(t.losing), p.String()), saved
		}
	}
	return &t, nil
}

func (t *Tree) SavedActions() []action.Action {
	actions := slices.Clip(t.settling)
	for depth, i := range t.path {
		actions = append(actions, action.Open.With(say.Number(depth+1)+" "+say.Number(i)))
	}
	return actions
}

func (t *Tree) InPlayground() link.Game { return link.Begin(t.root) }

func (t *Tree) UnderWay() (begun, finished bool) {
	return t.settling != nil, t.mark(t.root) != unmarked
}

func (t *Tree) Goal() (has, holds bool) { return true, t.mark(t.root) != unmarked }

// View keeps one node open to a level, which makes the tree as narrow as a phone.
func (t *Tree) View() []view.Node {
	levels := []view.Node{level(msg.New("The start"), view.Node{}, t.node(t.root, view.El("span", "").Set("role", "img")))}
	openAt := treeWidth // nodes are two units wide, and each level is centred
	for depth := range min(len(t.path)+1, treeDepth) {
		p, from := t.opened(depth), openAt
		moves := branches(p)
		var nodes, edges []view.Node
		for i, next := range moves {
			open, to := depth < len(t.path) && t.path[depth] == i, treeWidth-len(moves)+2*i+1
			if open {
				openAt = to
			}
			radio := view.Input("radio", action.Open.Name()+":"+say.Number(depth+1), say.Number(depth+1)+" "+say.Number(i))
			nodes = append(nodes, t.node(next, radio.SetIf(open, "checked", "")))
			edges = append(edges, view.El("path", string(t.mark(next))).Class("open", open).Set("d", fmt.Sprintf("M%d 0C%[1]d 6 %d 4 %[2]d 10", from, to)))
		}
		if moves != nil {
			levels = append(levels, level(msg.New("Moves from {position}", say.Numbers(game.RowsOf(p))), stretched("edges", 2*treeWidth, 10, edges...).Unspoken(), nodes...))
		}
	}
	return []view.Node{ui.Stage(view.El("div", "levels", levels...)), ui.Dock(t.status()), ui.Tools(ui.RestartTool(len(t.path) > 0))}
}

func level(caption msg.M, edges view.Node, nodes ...view.Node) view.Node {
	return view.El("div", "level", edges, view.El("div", "nodes", nodes...).Role("group", caption)).Key(caption.String())
}

func (t *Tree) node(p engine.Position, control view.Node) view.Node {
	var rows []view.Node
	for _, stones := range game.RowsOf(p) {
		dots := make([]view.Node, stones)
		for i := range dots {
			dots[i] = view.El("i", "")
		}
		rows = append(rows, view.El("span", "", dots...))
	}
	name, m := say.Numbers(game.RowsOf(p)), t.mark(p)
	return view.El("label", "node "+string(m), control.Label(m.on(name)), view.El("span", "dots", rows...), view.Sign("span", "name", name).Unspoken(), m.badge())
}

func (t *Tree) name(depth int) string { return say.Marked(game.RowsOf(t.opened(depth))) }

func (t *Tree) status() view.Node {
	depth := len(t.path)
	last, name, remaining := t.opened(depth), t.name(depth), msg.New("Still to settle in the top line: {count}.", t.movesTo(t.root, unmarked))
	switch {
	case t.mark(t.root) == markedLosing:
		return ui.Status(ui.Right, msg.New("*Every* move from {position} leads to a winning position. So {position} is losing.", t.name(0)))
	case t.mark(t.root) == markedWinning:
		return ui.Status(ui.Right, msg.New("*Some* move from {position} leads to a losing position. So {position} is winning.", t.name(0)))
	case depth == 0:
		return ui.Status(ui.Neutral, msg.New("These are all the moves from {position}. Tap one to see the replies to it.", name))
	case isPair(last):
		return ui.Status(ui.Right, msg.New("{position} is {over, select, true {the end} other {two equal rows}}, so it is losing. That makes {parent} winning.", name, last.Over(), t.name(depth-1)), remaining)
	case t.mark(last) != unmarked:
		return ui.Status(ui.Neutral, msg.New("{position} is {losing, select, true {losing} other {winning}}.", name, t.mark(last) == markedLosing), remaining)
	case depth > 1:
		return ui.Status(ui.Neutral, msg.New("{position} is not two equal rows, so it settles nothing yet. Try another beside it.", name))
	}
	return ui.Status(ui.Neutral, msg.New("Is there a move from {position} that leaves two equal rows? Tap it.", name))
}
