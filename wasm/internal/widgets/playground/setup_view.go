package playground

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

func (g *Playground) setUpCard() view.Node {
	p, editor := g.Selection.Game, g.positionEditor()
	var drawn, words view.Node
	if editor != nil {
		drawn = view.El("div", "playfield", editor.Draw(p, view.Node{})).Key("editor")
		words = ui.Status(ui.Neutral, g.remark, msg.New("Now {position}.", games.Words(p).Name), editor.Invitation(p))
	} else {
		drawn = g.Board.DrawNumbers(&g.Selection, &ui.Shown{Use: board.Touch, Values: g.values()}, false).Key("board")
		words = ui.Status(ui.Neutral, g.remark, msg.New("Type over a row to change it."))
	}
	if g.refusal != nil {
		words = ui.Fault(g.refusal, msg.M{})
	}
	return view.El("div", "widget card", ui.Stage(g.heading(), view.Node{}, drawn),
		ui.Dock(words, view.El("div", "controls", ui.MainButton(action.Begin, msg.New("Play this position"), true)).Key("controls")),
		ui.Tools(ui.Tool(action.Undo, msg.New("Undo"), len(g.past) > 0), redoTool(len(g.future) > 0)))
}

func (g *Playground) positionField() view.Node {
	text, words := g.typed, ui.Footnote(msg.New("Type over it: {examples}…", "3 5 7 misere, 9 12 cap=3, chomp 4x7"))
	faulty := g.typing && g.typedFault != nil
	if faulty {
		words = ui.Footnote(msg.Sentence(msg.Of(g.typedFault))).Class("wrong", true)
	} else if !g.typing {
		text = g.Now().String()
	}
	field := view.Input("text", action.Position.Name(), text).Set("data-enter", action.Enter.Name()).Label(msg.New("The position, as text")).
		Set("spellcheck", "false").Set("autocapitalize", "none").SetIf(faulty, "aria-invalid", "true")
	if faulty {
		words = ui.AsReply(words)
	}
	return ui.Panel("text", msg.New("Position"), field, words.Set("aria-live", "polite"))
}

func (g *Playground) setUpPanel() view.Node {
	parts, part, p := game.Parts(g.Now()), g.Selection.Part, g.Selection.Game
	var titles, numbers []view.Node
	for _, each := range games.All {
		info := each.Info()
		titles = append(titles, ui.TextChip("radio", action.Game, info.Name, info.Name == p.Game(), info.Title))
	}
	first := part / ui.PartsOnAPage * ui.PartsOnAPage
	for i := first; i < min(first+ui.PartsOnAPage, len(parts)) && len(parts) > 1; i++ {
		numbers = append(numbers, ui.TextChip("radio", action.Part, say.Number(i), i == part, msg.New("Game {number}", i+1)))
	}
	buttons, others := ui.GameControls(games.Of(p).Controls(p), "")
	endings := ui.Switches(action.Ending, msg.New("Ending"), []string{"normal", "misere"}, []msg.M{msg.New("Last move wins"), msg.New("Last move loses")},
		say.Either(g.Now().Misere(), "misere", "normal"))
	return ui.Panel("arranging", msg.New("Set up"),
		view.If(numbers != nil, ui.Chips("views", msg.New("The game to change"), numbers)), g.Selection.PartsPager(),
		ui.Chips("games", msg.New("Game"), titles), view.El("div", "knobs", append([]view.Node{ui.Tools(buttons...)}, others...)...),
		view.If(whyNotMisere(parts, g.Players()).Empty(), endings),
		view.El("div", "knobs", ui.Slider(action.Players.Name(), msg.New("Players"), int64(g.Players()), 2, mostSetPlayers)),
		ui.Tools(ui.Tool(action.AddGame, msg.New("Add a game beside it"), len(parts) < mostSetParts), view.If(len(parts) > 1, ui.Tool(action.DropGame, msg.New("Remove this game"), true))))
}
