package widget

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	reading "github.com/laststone/laststone/wasm/internal/typed"
	"github.com/laststone/laststone/wasm/internal/view"
)

// The ends of the set-up's controls. Text goes further.
const mostSetPlayers, mostSetParts = 6, 3

// arrangement is the changing of the position, by hand or by text.
type arrangement struct {
	arranging bool
	easel     family.Easel
	refusal   string // why the last change by hand could not be made
	remark    string // on what else it changed
	undoable

	// typing is set while the field shows what the reader typed, and not the position.
	typing            bool
	typed, typedFault string
}

// lineBreak stands for one in the field, which cannot hold it; see site/static/line-breaks.js.
const lineBreak = "⏎"

func (g playground) arrange(a Action) playground {
	g.refusal, g.remark = "", ""
	switch a.Name {
	case "arrange":
		g.arranging, g.easel = !g.arranging, family.Easel{}
		return g.reach(g.game)
	case "position":
		start, err := engine.Parse(strings.ReplaceAll(a.Value, lineBreak, "\n"))
		if g.typing, g.typed, g.typedFault = true, a.Value, ""; err != nil {
			g.typedFault = err.Error()
			return g
		}
		return g.begin(start, typed)
	case "read":
		if g.typing {
			g = g.arrange(Action{Name: "position", Value: g.typed})
			g.typing = g.typedFault != ""
		}
		return g
	case "part":
		number, _ := a.numbers()
		g.choice, g.easel = g.choice.in(int(min(number, 1000))), family.Easel{}
		return g
	}
	a.Part = g.choice.part
	g.choice = g.choice.turned(a)
	if g = g.rearranged(a); a.Name == "row" {
		row, _ := strconv.Atoi(a.Which)
		g.choice.slate.typed = map[int]string{row: a.Value}
	} else {
		g.choice.slate.typed = nil
	}
	return g
}

// afterTyping settles a typed position once the reader turns to something else, or types over it.
// Where the whole text could not be read, the position is only what it began with, and not worth keeping.
func (g playground) afterTyping(a Action) playground {
	grown := utf8.RuneCountInString(a.Value) - utf8.RuneCountInString(g.typed)
	goesOn := a.Name == "position" && (grown >= -1 && grown <= 1 || strings.HasPrefix(a.Value, g.typed))
	switch {
	case g.origin != typed || !g.typing || goesOn:
	case g.typedFault == "":
		g.origin = settled
	default:
		g.origin = offered
	}
	return g
}

// isUnread reports whether the field holds a text that is not the position on the board.
func (g playground) isUnread() bool { return g.typing && g.typedFault != "" && g.linkFault == "" }

// retyped is a game with the row that an action names set to its text.
func retyped(p engine.Position, a Action) (engine.Position, error) {
	row, _ := strconv.Atoi(a.Which)
	game, inRows := p.(engine.InRows)
	if !inRows || row < 0 || row >= len(game.Rows()) {
		return p, nil
	}
	digits, isNumber := reading.ReadNumber(a.Value)
	if !isNumber {
		return nil, errors.New("a row is one whole number in plain digits, from 0 to 9223372036854775807")
	}
	rows := say.Each(game.Rows(), say.Number)
	rows[row] = digits
	return engine.Parse(p.Game() + " " + strings.Join(rows, " ") + " " + family.Options(p))
}

// isOnEasel is false while a row is being typed, or it would turn to stones under the caret.
func (g playground) isOnEasel() bool {
	_, inRows := g.choice.from().(engine.InRows)
	return !inRows || family.Drawable(g.choice.from()) && g.choice.slate.typed == nil
}

// rearranged applies a control to the part in hand, or to the whole.
func (g playground) rearranged(a Action) playground {
	parts, misere, players, part := family.Parts(g.now()), g.now().Misere(), g.game.Players(), g.choice.part
	number, _ := a.numbers()
	var err error
	by := byHand
	switch a.Name {
	case "ending":
		misere = a.Value == "misere"
	case "players":
		players = int(min(max(number, 2), mostSetPlayers))
	case "add-game":
		parts, part = append(parts, family.Example("nim")), len(parts)
	case "drop-game":
		if len(parts) > 1 {
			parts, by = slices.Delete(parts, part, part+1), settled
		}
	case "game":
		if slices.Contains(family.Games, a.Value) && a.Value != parts[part].Game() {
			next, isExample := g.lastOf(a.Value)
			// An ending that the reader chose stays. One that came with a game goes with it.
			if len(parts) == 1 && (!isExample || misere == family.Example(parts[0].Game()).Misere()) {
				misere = next.Misere()
			}
			if parts[part], g.easel, by = next, (family.Easel{}), settled; isExample {
				by = offered
			}
		}
	case "row":
		parts[part], err = retyped(parts[part], a)
	default:
		g.easel, parts[part] = g.easel.Change(parts[part], a.Name, number, a.Value, a.random())
		if sweeping, sweeps := map[string]origin{"shuffle": offered, "clear": offered, "down": sized, "across": sized}[a.Name]; sweeps {
			by = sweeping
		}
	}
	var start engine.Position
	if err == nil {
		start, err = family.Compose(parts, misere && canBeMisere(parts, players), players)
	}
	if err != nil {
		g.refusal = err.Error()
		return g
	}
	if misere && !start.Misere() {
		g.remark = say.Either(players > 2, "With three or more players", "With Chomp") + ", the last move always wins, so the ending has changed. "
	}
	g = g.begin(start, by)
	g.choice = g.choice.in(part)
	return g
}

func canBeMisere(parts []engine.Position, players int) bool {
	return players == 2 && !slices.ContainsFunc(parts, func(p engine.Position) bool { return p.Game() == "chomp" })
}

func (g playground) arrangedBoard() view.Node {
	if g.isOnEasel() {
		return view.El("div", "playfield", g.easel.Draw(g.choice.from())).Key("easel")
	}
	return g.drawNumbers(g.choice).Key("board")
}

func (g playground) arrangingStatus() view.Node {
	switch p := g.choice.from(); {
	case g.refusal != "":
		return plainStatus(wrong, say.Sentence(g.refusal))
	case !g.isOnEasel():
		return status(neutral, g.remark+"Type over a row to change it.")
	default:
		return status(neutral, g.remark+"Now "+wordsOf(p).Name+". "+g.easel.Invitation(p))
	}
}

func (g playground) positionField() view.Node {
	text, fault := g.now().String(), ""
	if g.typing {
		text, fault = g.typed, g.typedFault
	}
	field := view.El("input", "").Set("type", "text").Set("name", "position").Set("data-enter", "read").Set("value", text).Set("aria-label", "The position, as text").
		Set("spellcheck", "false").Set("autocapitalize", "none").SetIf(fault != "", "aria-invalid", "true")
	words := view.El("p", "footnote", view.Text("Type over it: 3 5 7 misere, 9 12 cap=3, chomp 4x7…"))
	if fault != "" {
		words = view.El("p", "footnote wrong", view.Text(say.Sentence(fault)))
	}
	return panel("text", "Position", field, words.Set("aria-live", "polite"))
}

func (g playground) arrangingPanel() view.Node {
	parts, players, p := family.Parts(g.now()), g.game.Players(), g.choice.from()
	var games, numbers []view.Node
	for _, game := range family.Games {
		games = append(games, textChip("radio", "game", game, game == p.Game(), family.Title(game)))
	}
	page := g.choice.part / partsOnAPage * partsOnAPage
	for i := page; i < min(page+partsOnAPage, len(parts)) && len(parts) > 1; i++ {
		numbers = append(numbers, textChip("radio", "part", say.Number(i), i == g.choice.part, "Game "+say.Number(i+1)))
	}
	endings := switches("ending", "Ending", []string{"normal", "misere"}, []string{"Last move wins", "Last move loses"}, say.Either(g.now().Misere(), "misere", "normal"))
	return panel("arranging", "Set up",
		view.If(numbers != nil, chips("views", "The game to change", numbers)),
		pager("parts", "Games", page/partsOnAPage, len(parts), partsOnAPage, func(i int) string { return say.Number(i + 1) }),
		chips("games", "Game", games), view.El("div", "knobs", knobViews(family.Knobs(p))...),
		view.If(canBeMisere(parts, players), endings),
		view.El("div", "knobs", slider("players", "Players", int64(players), 2, mostSetPlayers)),
		tools(tool("add-game", "Add a game beside it", len(parts) < mostSetParts), view.If(len(parts) > 1, tool("drop-game", "Remove this game", true))))
}

func knobViews(knobs []family.Knob) (views []view.Node) {
	var buttons []view.Node
	for _, k := range knobs {
		switch {
		case k.Most > 0:
			views = append(views, slider(k.Action, k.Label, k.Value, k.Least, k.Most))
		case k.Options == nil:
			buttons = append(buttons, tool(k.Action, k.Label, !k.Spent))
		default:
			options := []view.Node{view.El("span", "", view.Text(k.Label))}
			for _, option := range k.Options {
				options = append(options, textChip(say.Either(k.Several, "checkbox", "radio"), k.Action, option, slices.Contains(strings.Split(k.Chosen, ","), option), option))
			}
			views = append(views, chips("options", k.Label, options).Key(k.Action))
		}
	}
	return append([]view.Node{tools(buttons...)}, views...)
}
