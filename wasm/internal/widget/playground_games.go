package widget

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// The list of earlier games holds so many, and after its first so many bytes.
const mostListed, mostListedBytes = 8, 64 << 10

// origin is how the present position came about.
type origin string

const (
	settled origin = ""        // it has been played from, or confirmed
	offered origin = "offered" // by the playground, and holds nothing of the reader's
	typed   origin = "typed"
	sized   origin = "sized"
	byHand  origin = "by hand"
)

// otherGames is what the playground keeps of the games that are not on show.
type otherGames struct {
	earlier []string // links, the latest first
	// own is the reader's game, while an address shows another from which they have not played on.
	own    string
	origin origin
	// starts counts the games that have been put away for a new one.
	starts int
}

// lineOfLink is a link's position and moves, without the settings after them.
func lineOfLink(text string) string {
	for _, setting := range []string{"/at=", "/seat=", "/analysis=", "/vs="} {
		text, _, _ = strings.Cut(text, setting)
	}
	return text
}

// goesOnFrom reports whether one link has all the position and moves of another.
func goesOnFrom(later, earlier string) bool {
	rest, found := strings.CutPrefix(lineOfLink(later), lineOfLink(earlier))
	return found && (rest == "" || rest[0] == ',' || strings.HasPrefix(rest, "/moves="))
}

// listing puts a game first among the earlier ones. To make room, those with no moves go first.
func (o otherGames) listing(text string) otherGames {
	others := slices.DeleteFunc(slices.Clone(o.earlier), func(other string) bool { return goesOnFrom(text, other) })
	bytes := 0
	for _, other := range others {
		bytes += len(other)
	}
	for len(others) >= mostListed || bytes > mostListedBytes {
		leaving := len(others) - 1
		for i, other := range others {
			if !strings.Contains(other, "/moves=") {
				leaving = i
			}
		}
		bytes -= len(others[leaving])
		others = slices.Delete(others, leaving, leaving+1)
	}
	o.earlier = append([]string{text}, others...)
	return o
}

func (g playground) ownLink() string {
	if g.own != "" {
		return g.own
	}
	return g.link()
}

// putAway lists the reader's game, which another is about to replace.
func (g playground) putAway() playground {
	if g.origin != offered {
		g.otherGames = g.listing(g.ownLink())
		g.starts++
	}
	g.own, g.origin = "", settled
	return g
}

// adopted makes the game on show the reader's own.
func (g playground) adopted() playground {
	if g.own != "" {
		g = g.putAway()
	}
	g.origin, g.undoable = settled, undoable{}
	return g
}

// follow takes up the game of a link. One that cannot be read leaves the present game
// as it is, with the computer waiting, since the host has dropped its beats.
func (g playground) follow(text string, isVisit bool) (model, []Effect) {
	game, err := link.Read(text)
	if err != nil {
		return g.withBrokenLink(text, err).reach(g.game), nil
	}
	if own := g.ownLink(); isVisit && !goesOnFrom(game.String(), own) {
		g.own = own
	} else {
		g.own, g.origin = "", settled
	}
	guessed := g.guessed && game.String() == g.link()
	g.arrangement, g.choice = arrangement{}, choice{}
	g = g.reach(game)
	if g.guessed = guessed; game.At > 0 && game.At == len(game.Codes) {
		return g.proceed()
	}
	return g, nil
}

// resume changes places with one of the games on offer.
func (g playground) resume(number int64) (model, []Effect) {
	games := g.gamesOnOffer()
	if number < 0 || number >= int64(len(games)) {
		return g, nil
	}
	g = g.putAway()
	g.earlier = slices.DeleteFunc(slices.Clone(g.earlier), func(text string) bool { return text == games[number] })
	g.starts++
	return g.follow(games[number], false)
}

// withGamesOf lists the games of the playground as it stood somewhere else.
func (g playground) withGamesOf(other playground) playground {
	for _, text := range slices.Backward(append([]string{other.link()}, other.earlier...)) {
		if !slices.ContainsFunc(append([]string{g.ownLink()}, g.earlier...), func(known string) bool { return goesOnFrom(known, text) }) {
			g.otherGames = g.listing(text)
		}
	}
	return g
}

func (g playground) gamesOnOffer() []string {
	games, present := g.otherGames, g.link()
	if g.own != "" && g.origin != offered {
		games = games.listing(g.own)
	}
	return slices.DeleteFunc(slices.Clone(games.earlier), func(text string) bool { return goesOnFrom(present, text) })
}

func (g playground) recipe() []Action {
	actions := []Action{{Name: "link", Value: g.ownLink()}}
	if g.guessed && g.own == "" && g.lifted == nil {
		actions = append(actions, Action{Name: "guessed"})
	}
	for _, text := range slices.Backward(g.earlier) {
		actions = append(actions, Action{Name: "earlier", Value: text})
	}
	return actions
}

func (g playground) earlierPanel() view.Node {
	const longestName = 40
	var buttons []view.Node
	for i, text := range g.gamesOnOffer() {
		// A link may be 64 kB long and is drawn on every tap, so only enough for the name is read.
		name, moves := []rune(link.PositionText(text[:min(len(text), 5*longestName)])), "not begun"
		if len(name) > longestName {
			name = append(name[:longestName], '…')
		}
		if _, codes, played := strings.Cut(lineOfLink(text), "/moves="); played {
			moves = say.Count(strings.Count(codes, ",")+1, "move")
		}
		buttons = append(buttons, view.El("button", "", view.El("span", "", view.Text(string(name))), view.El("small", "", view.Text(moves))).
			Set("type", "button").Set("name", "resume").Set("value", say.Number(i)))
	}
	return view.If(buttons != nil, panel("earlier-games", "Earlier games", view.El("div", "", buttons...)))
}
