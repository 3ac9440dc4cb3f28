package board

import (
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// tally is the rule under the rows and each column's count. While a move is
// being chosen it shows the counts that the move would leave, beside the old ones.
func (d *drawing) tally() view.Node {
	top, before := d.bottom()+1, d.Position.Balance()
	rule := box{d.left + 1, top, 98 - 2*d.left, 0}
	parts := []view.Node{rule.place(view.El("span", "rule")), box{d.left, top, labelWidth + 2, d.height - top}.place(d.tallyLabel())}
	var spoken []string
	for _, size := range d.sizes {
		column, lane := d.after.Column(size), d.columns[size]
		count, was := len(column.Rows), len(before.Column(size).Rows)
		verdict, sound := d.verdict(column)
		entry := view.El("span", "count",
			view.El("span", "",
				view.If(count != was && d.Settled == 0, view.El("s", "", view.Text(say.Number(was)))),
				view.El("b", "", view.Text(say.Number(count)))),
			view.If(verdict != "", view.El("small", say.Either(sound, "right", "wrong"), view.Text(verdict))))
		if size < d.Settled && len(d.Free) > 0 {
			entry = view.El("span", "count", view.El("span", "", view.El("b", "open", view.Text("?"))))
		} else {
			spoken = append(spoken, say.Column(size).String()+" "+say.Number(count))
		}
		parts = append(parts, box{lane.x, top, lane.width, d.height - top}.place(entry).Key(say.Number(size)))
	}
	words := "Column counts: " + strings.Join(spoken, ", ")
	if d.Tally == NimSum {
		words += ". Nim-sum " + say.Number(d.after.NimSum)
	}
	return view.El("div", "tally", parts...).Class("digits-below", d.Tally == NimSum).
		Set("role", "img").Set("aria-label", words).Key("tally")
}

// verdict is the word under a column, and whether a player would want to leave it so.
func (d *drawing) verdict(column engine.Column) (word string, sound bool) {
	sound = column.Excess == 0
	if d.Position.Misere() && column.Size == 1 && len(d.after.Long()) == 0 {
		sound = column.Excess == 1
	}
	switch tick := say.Either(sound, "✓ ", ""); {
	case d.Tally == Counts:
		return "", sound
	case d.Tally == NimSum:
		return say.Number(column.Excess), sound
	case d.Position.Rules().RowsPerMove() > 1:
		return tick + say.Number(column.Excess), sound
	default:
		return tick + say.Either(column.Excess == 0, "even", "odd"), sound
	}
}

func (d *drawing) tallyLabel() view.Node {
	var second view.Node
	if n := d.Position.Rules().RowsPerMove(); d.Tally == NimSum {
		second = view.El("small", "sum", view.El("span", "", view.Text("nim-sum")), view.Text(say.Number(d.after.NimSum)))
	} else if d.Tally == Verdict && n > 1 {
		second = view.El("small", "", view.Text("mod\u00a0"+say.Number(n+1)))
	}
	return view.El("span", "count legend", view.El("span", "", view.Text("count")), second)
}
