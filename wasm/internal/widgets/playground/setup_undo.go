package playground

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
)

// mostUndoable is how many changes of the position can be undone.
const mostUndoable = 200

type draft struct {
	game   link.Game
	origin origin
}

// begin starts a new game from a position, among the same players. Changes of
// one origin go on from one another, and any other puts the game before it away.
func (g *Playground) begin(start engine.Position, by origin) {
	if start.String() == g.Now().String() {
		return
	}
	goesOn := by == g.origin && by != settled && g.own == ""
	if !goesOn || by != byText && by != bySlider { // a text or a slide is undone at one go
		g.past = append(slices.Clip(g.past[max(len(g.past)+1-mostUndoable, 0):]), draft{g.Game, g.origin})
	}
	if !goesOn {
		g.putAway()
	}
	g.origin, g.future = by, nil
	g.Load(link.Game{Line: []engine.Position{start}, Opponent: g.Opponent, Analysis: g.Analysis, Seat: min(g.Seat, game.Players(start)-1)})
}

// step moves along the changes: to the last of one list, leaving the present game at the end of the other.
func (g *Playground) step(to, left *[]draft) {
	if len(*to) == 0 {
		return
	}
	last := (*to)[len(*to)-1]
	*to, *left, last.game.Analysis = (*to)[:len(*to)-1], append(slices.Clip(*left), draft{g.Game, g.origin}), g.Analysis
	g.origin, g.editor, g.refusal, g.remark = last.origin, nil, nil, msg.M{}
	g.Load(last.game)
}

// lastOf is a game as the reader left it when they went on to another, or else its example.
func (g *Playground) lastOf(chosen game.Game) (engine.Position, origin) {
	for i := len(g.past) - 1; i >= 0; i-- {
		parts := game.Parts(g.past[i].game.Line[0])
		if part := parts[min(g.Selection.Part, len(parts)-1)]; part.Game() == chosen.Info().Name && g.past[i].origin != offered {
			return part, settled
		}
	}
	return games.Example(chosen), offered
}
