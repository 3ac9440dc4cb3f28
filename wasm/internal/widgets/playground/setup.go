package playground

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/typed"
)

// The ends of the set-up's controls. Text goes further.
const mostSetPlayers, mostSetParts = 6, 3

// lineBreak stands for one in the field, which cannot hold it; see site/static/line-breaks.js.
const lineBreak = "⏎"

// setUp is the changing of the position, by hand or by text.
type setUp struct {
	arranging bool
	editor    game.PositionEditor // nil until it is tapped
	editorOf  string              // the game that it edits
	refusal   error               // why the last change by hand could not be made
	remark    msg.M               // on what else it changed
	// past is the games before each change, and future those after the changes that were undone.
	past, future []draft

	// typing is set while the field shows what the reader typed, and not the position.
	typing     bool
	typed      string
	typedFault error
}

func (g *Playground) arrange(a action.Action) {
	if a.Verb == action.Undo {
		g.step(&g.past, &g.future)
		return
	} else if a.Verb == action.Redo {
		g.step(&g.future, &g.past)
		return
	}
	switch g.refusal, g.remark = nil, (msg.M{}); a.Verb {
	case action.Arrange:
		g.arranging, g.editor = !g.arranging, nil
		g.TurnTo(g.At)
	case action.Position:
		g.read(a.Text)
	case action.Enter:
		if g.typing {
			g.read(g.typed)
			g.typing = g.typedFault != nil
		}
	case action.Part:
		g.Selection.TurnTo(int(min(a.Number, engine.MaxLine)))
		g.editor = nil
	default:
		a.Part = g.Selection.Part
		g.Selection.TurnPage(a)
		if g.refusal, g.Selection.Typed.Texts = g.rearrange(a), nil; a.Verb == action.Row {
			row, _ := strconv.Atoi(a.Which)
			g.Selection.Typed.Texts = map[int]string{row: a.Text}
		}
	}
}

func (g *Playground) read(text string) {
	start, err := engine.Parse(strings.ReplaceAll(text, lineBreak, "\n"))
	if g.typing, g.typed, g.typedFault = true, text, err; err == nil {
		g.begin(start, byText)
	}
}

// afterTyping settles a typed position once the reader turns to something else, or types over it.
// Where the whole text could not be read, the position is only what it began with, and not worth keeping.
func (g *Playground) afterTyping(a action.Action) {
	grown := utf8.RuneCountInString(a.Text) - utf8.RuneCountInString(g.typed)
	goesOn := a.Verb == action.Position && (grown >= -1 && grown <= 1 || strings.HasPrefix(a.Text, g.typed))
	switch {
	case g.origin != byText || !g.typing || goesOn:
	case g.typedFault == nil:
		g.origin = settled
	default:
		g.origin = offered
	}
}

// isUnread reports whether the field holds a text that is not the position on the board.
func (g *Playground) isUnread() bool { return g.typing && g.typedFault != nil && g.LinkFault == nil }

// positionEditor is nil for a game too large to draw, and while a row is being typed, or it would turn to stones under the caret.
func (g *Playground) positionEditor() game.PositionEditor {
	switch p := g.Selection.Game; {
	case !games.Of(p).Drawable(p, game.Plain) || g.Selection.Typed.Texts != nil && game.RowsOf(p) != nil:
		return nil
	case g.editor == nil || g.editorOf != p.Game():
		return games.Of(p).Editor()
	}
	return g.editor
}

// rearrange applies a control to the game in hand, or to the whole.
func (g *Playground) rearrange(a action.Action) (err error) {
	parts, misere, players, part, by := game.Parts(g.Now()), g.Now().Misere(), g.Players(), g.Selection.Part, byHand
	switch p, editor := parts[part], g.positionEditor(); a.Verb {
	case action.Ending:
		misere = a.Text == "misere"
	case action.Players:
		players = int(min(max(a.Number, 2), mostSetPlayers))
	case action.AddGame:
		parts, part = append(parts, games.Example(games.All[0])), len(parts)
	case action.DropGame:
		if len(parts) > 1 {
			parts, by = append(parts[:part], parts[part+1:]...), settled
		}
	case action.Game:
		if chosen := games.Named(a.Text); chosen != nil && a.Text != p.Game() {
			g.editor = nil
			parts[part], by = g.lastOf(chosen)
			// An ending that the reader chose stays. One that came with a game goes with it.
			if len(parts) == 1 && (by != offered || misere == games.Example(games.Of(p)).Misere()) {
				misere = parts[part].Misere()
			}
		}
	case action.Row:
		parts[part], err = retyped(p, a)
	case action.Cell:
		if editor != nil && a.Below(1<<20) {
			g.editorOf = p.Game()
			g.editor, parts[part] = editor.Tap(p, int(a.Number))
		}
	default:
		next, control, fault := game.Work(games.Of(p).Controls(p), a)
		if g.editor = nil; control == nil || fault != nil {
			return fault
		} else if parts[part] = next; control.Replaces {
			by = offered
		} else if control.Resizes {
			by = bySlider
		}
	}
	if err != nil {
		return err
	}
	why := whyNotMisere(parts, players)
	start, err := engine.Compose(parts, misere && why.Empty(), players)
	if err == nil {
		g.remark = msg.If(misere, why)
		g.begin(start, by)
		g.Selection.TurnTo(part)
	}
	return err
}

// retyped is a game with the row that an action names set to its text.
func retyped(p engine.Position, a action.Action) (engine.Position, error) {
	row, _ := strconv.Atoi(a.Which)
	rows := game.RowsOf(p)
	if row < 0 || row >= len(rows) {
		return p, nil
	}
	digits, isNumber := typed.ReadNumber(a.Text)
	if rows[row], _ = strconv.ParseInt(digits, 10, 64); !isNumber {
		return nil, msg.New("a row is one whole number in plain digits, from 0 to 9223372036854775807")
	}
	return engine.WithRows(p, rows)
}

// whyNotMisere is nothing where the ending is free.
func whyNotMisere(parts []engine.Position, players int) msg.M {
	if players > 2 {
		return msg.New("With three or more players, the last move always wins, so the ending has changed.")
	}
	for _, p := range parts {
		if info := games.Of(p).Info(); info.NeverMisere {
			return msg.New("With {game}, the last move always wins, so the ending has changed.", info.Title)
		}
	}
	return msg.M{}
}
