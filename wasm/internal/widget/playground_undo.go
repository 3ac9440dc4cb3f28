package widget

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/link"
)

// mostUndoable is how many changes of the position can be undone.
const mostUndoable = 200

// undoable is the games before each change of the position, and after those that were undone.
type undoable struct{ past, future []draft }

type draft struct {
	game   link.Game
	origin origin
}

// begin starts a new game from a position, among the same players. Changes of
// one origin go on from one another, and any other puts the game before it away.
func (g playground) begin(start engine.Position, by origin) playground {
	if start.String() == g.now().String() {
		return g
	}
	goesOn := by == g.origin && by != settled && g.own == ""
	if !goesOn || by != typed && by != sized { // a text or a slide is undone at one go
		g.past = append(slices.Clip(g.past[max(len(g.past)+1-mostUndoable, 0):]), draft{g.game, g.origin})
	}
	if !goesOn {
		g = g.putAway()
	}
	game := link.Begin(start)
	game.Opponent, game.Analysis, game.Seat = g.game.Opponent, g.game.Analysis, min(g.game.Seat, game.Players()-1)
	g.origin, g.future = by, nil
	return g.reach(game)
}

// stepped moves along the changes: to the last of one list, leaving the present game at the end of the other.
func (g playground) stepped(to, left []draft) (_ playground, rest, longer []draft) {
	if len(to) == 0 {
		return g, to, left
	}
	last := to[len(to)-1]
	left, last.game.Analysis = append(slices.Clip(left), draft{g.game, g.origin}), g.game.Analysis
	g.origin, g.easel, g.refusal, g.remark = last.origin, family.Easel{}, "", ""
	return g.reach(last.game), to[:len(to)-1], left
}

func (g playground) undoChange() playground {
	g, g.past, g.future = g.stepped(g.past, g.future)
	return g
}

func (g playground) redoChange() playground {
	g, g.future, g.past = g.stepped(g.future, g.past)
	return g
}

// lastOf is a game as the reader left it when they went on to another, or else its example.
func (g playground) lastOf(game string) (_ engine.Position, isExample bool) {
	for _, earlier := range slices.Backward(g.past) {
		parts := family.Parts(earlier.game.Line[0])
		if part := parts[min(g.choice.part, len(parts)-1)]; part.Game() == game && earlier.origin != offered {
			return part, false
		}
	}
	return family.Example(game), true
}
