package playground

import (
	"slices"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
)

// The list of earlier games holds so many, and after its first so many bytes.
const mostListed, mostListedBytes = 8, 64 << 10

// origin is how the present position came about.
type origin int

const (
	settled origin = iota // it has been played from, or confirmed
	offered               // by the playground, and holds nothing of the reader's
	byText
	bySlider
	byHand
)

// otherGames is what the playground keeps of the games that are not on show.
type otherGames struct {
	earlier []string // links, the latest first
	// own is the reader's game, while an address shows another from which they have not played on.
	own    string
	origin origin
	starts int
}

// Starts counts the games that have been put away for a new one.
func (g Playground) Starts() int { return g.starts }

// list puts a game first among the earlier ones. To make room, those with no moves go first.
func (o *otherGames) list(text string) {
	others, bytes := notWithin(text, o.earlier), 0
	for _, other := range others {
		bytes += len(other)
	}
	for len(others) >= mostListed || bytes > mostListedBytes {
		leaving := len(others) - 1
		for i, other := range others {
			if link.Moves(other) == 0 {
				leaving = i
			}
		}
		bytes -= len(others[leaving])
		others = append(others[:leaving], others[leaving+1:]...)
	}
	o.earlier = append([]string{text}, others...)
}

// notWithin leaves out of some links those that one goes on from.
func notWithin(text string, links []string) (others []string) {
	for _, other := range links {
		if !link.GoesOnFrom(text, other) {
			others = append(others, other)
		}
	}
	return others
}

func (g *Playground) ownLink() string {
	if g.own != "" {
		return g.own
	}
	return g.String()
}

// putAway lists the reader's game, which another is about to replace.
func (g *Playground) putAway() {
	if g.origin != offered {
		g.list(g.ownLink())
		g.starts++
	}
	g.own, g.origin = "", settled
}

// adopt makes the game on show the reader's own.
func (g *Playground) adopt() {
	if g.own != "" {
		g.putAway()
	}
	g.origin, g.past, g.future = settled, nil, nil
}

// follow takes up the game of a link. One that cannot be read goes into the field, and leaves
// the present game as it is, with the computer waiting, since the host has dropped its beats.
func (g *Playground) follow(text string, isVisit bool) []ui.Effect {
	played, err := link.Read(text)
	if err != nil {
		g.LinkFault, g.typing, g.typed, g.typedFault = err, true, link.PositionText(text), nil
		if _, err := engine.Parse(g.typed); err != nil {
			g.typedFault = msg.New("mend the link’s text here")
		}
		g.TurnTo(g.At)
		return nil
	}
	if own := g.ownLink(); isVisit && !link.GoesOnFrom(played.String(), own) {
		g.own = own
	} else {
		g.own, g.origin = "", settled
	}
	if g.setUp, g.Selection = (setUp{}), (ui.Selection{}); played.String() == g.String() {
		g.TurnTo(g.At) // which remembers the computer's guesses
	} else {
		g.Load(played)
	}
	if g.At > 0 && g.At == len(g.Codes) {
		return g.Proceed()
	}
	return nil
}

// resume changes places with one of the games on offer.
func (g *Playground) resume(a action.Action) []ui.Effect {
	offer := g.gamesOnOffer()
	if !a.Below(len(offer)) {
		return nil
	}
	g.putAway()
	g.earlier = slices.DeleteFunc(slices.Clone(g.earlier), func(text string) bool { return text == offer[a.Number] })
	g.starts++
	return g.follow(offer[a.Number], false)
}

// WithGamesOf lists the games of the playground as it stood somewhere else.
func (g Playground) WithGamesOf(model ui.Model) ui.Model {
	other := model.(Playground)
	links := append([]string{other.String()}, other.earlier...)
	for i := len(links) - 1; i >= 0; i-- {
		if !slices.ContainsFunc(append([]string{g.ownLink()}, g.earlier...), func(known string) bool { return link.GoesOnFrom(known, links[i]) }) {
			g.list(links[i])
		}
	}
	return g
}

func (g *Playground) gamesOnOffer() []string {
	others := g.otherGames
	if g.own != "" && g.origin != offered {
		others.list(g.own)
	}
	return notWithin(g.String(), others.earlier)
}

func (g Playground) SavedActions() []action.Action {
	actions := []action.Action{action.Link.With(g.ownLink())}
	if g.Guessed(g.At) && g.own == "" {
		actions = append(actions, action.Guessed.Alone())
	}
	for i := len(g.earlier) - 1; i >= 0; i-- {
		actions = append(actions, action.Earlier.With(g.earlier[i]))
	}
	return append(actions, g.SavedSetbacks()...)
}

func (g *Playground) earlierPanel() view.Node {
	const longestName = 40
	var buttons []view.Node
	for i, text := range g.gamesOnOffer() {
		// A link may be 64 kB long and is drawn on every tap, so only enough for the name is read.
		name := []rune(link.PositionText(text[:min(len(text), 5*longestName)]))
		if len(name) > longestName {
			name = append(name[:longestName], '…')
		}
		moves := msg.New("{moves, plural, =0 {not begun} one {# move} other {# moves}}", link.Moves(text))
		buttons = append(buttons, ui.Control("", action.Resume.Name(), true, view.Sign("span", "", string(name)), view.Words("small", "", moves)).Set("value", say.Number(i)))
	}
	return view.If(buttons != nil, ui.Panel("earlier-games", msg.New("Earlier games"), view.El("div", "", buttons...)))
}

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
