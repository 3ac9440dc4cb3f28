package ui

import (
	"maps"
	"slices"
	"strconv"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/typed"
)

// TypedMove is the text typed over some rows, on a board of numbers.
type TypedMove struct {
	Texts map[int]string
	page  int
}

// write takes a row's text. Typed back as it was, the row is no longer chosen.
func (t *TypedMove) write(rows []int64, a action.Action) {
	row, err := strconv.Atoi(a.Which)
	if err != nil || row < 0 || row >= len(rows) {
		return
	}
	texts := map[int]string{}
	maps.Copy(texts, t.Texts)
	if texts[row], t.Texts = a.Text, texts; a.Text == say.Number(rows[row]) {
		delete(texts, row)
	}
}

// typedOut writes out a move, and turns to its first row.
func typedOut(changes []game.Change) TypedMove {
	t := TypedMove{map[int]string{}, changes[0].Row / board.RowsOnAPage}
	for _, c := range changes {
		t.Texts[c.Row] = say.Numbers(c.Left)
	}
	return t
}

// after is what the text would leave, which may be against the rules.
func (t *TypedMove) after(p engine.Position) (engine.Position, error) {
	var changes []game.Change
	rows := game.RowsOf(p)
	changed := make([]bool, len(rows))
	for over := range rows {
		text, written := t.Texts[over]
		if !written {
			continue
		}
		read, err := readOver(rows, over, text)
		if err != nil {
			return nil, game.InRow(over, err)
		}
		for _, c := range read {
			if changed[c.Row] {
				return nil, game.InRow(c.Row, msg.New("there are two changes: keep one"))
			}
			changes, changed[c.Row] = append(changes, c), true
		}
	}
	return games.Of(p).(game.Typed).Rewrite(p, changes)
}

// readOver reads the text over one row. In words, it may name other rows.
func readOver(rows []int64, over int, text string) (changes []game.Change, _ error) {
	if !typed.InWords(text) {
		left, err := typed.ReadRow(rows[over], text)
		return []game.Change{{Row: over, Left: left}}, err
	}
	left, named, err := typed.ReadWords(text, rows, over)
	for row := range rows {
		if slices.Contains(named, row) {
			changes = append(changes, game.Change{Row: row, Left: []int64{left[row]}})
		}
	}
	return changes, err
}
