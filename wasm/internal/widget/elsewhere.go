package widget

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/view"
)

// playgroundLink opens what a lesson's board shows in the playground: a game with its moves, or else the position.
func playgroundLink(m model, drawn []view.Node) view.Node {
	var game link.Game
	switch m := m.(type) {
	case playground, worksheet, practice, duel:
		return view.Node{} // the last two are tests, and the analysis would sit them for the reader
	case match:
		game = link.Begin(m.setting.opening())
		game.Opponent, game.Seat = m.opponent, int(m.game.First())
		for moves := range m.game.Moves() {
			game = game.After(m.game.UpTo(moves + 1).Now())
		}
	case party:
		game = link.Begin(m.positions[0])
		game.Opponent = play.Person
		for _, move := range m.positions[1:] {
			game = game.After(move)
		}
	case challenge:
		game = link.Begin(m.setting.opening())
	case walkthrough:
		game = link.Begin(m.stage.opening())
	case survey:
		game = link.Begin(m.square(m.cursor))
	case painting:
		game = link.Begin(m.largest)
	case ledger:
		game = link.Begin(m.largest)
	case gameTree:
		game = link.Begin(m.root)
	default:
		shown := view.Find("data-position", drawn)
		if shown == "" {
			return view.Node{}
		}
		start, _ := engine.Parse(shown)
		game = link.Begin(start)
	}
	return siteLink("elsewhere", "play/#"+game.String(), "Open in playground").Key("elsewhere")
}
