package heaps

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
)

func (g *Game) Words(p engine.Position) game.Words {
	w := game.Words{Name: msg.Plain(say.Marked(game.RowsOf(p))), Ending: msg.New(game.LastMove, p.Misere()), Confirm: msg.New("Take"), Last: game.MadeLastMove}
	switch rules := p.(engine.Heaps); g {
	case Subtract:
		w.Rules, w.Invitation = msg.New("Take {takes, list, or} from one row.", rules.Takes()), msg.New("Tap a stone to choose it and all those after it.")
	case Kayles:
		w.Rules, w.Invitation = msg.New("Take one stone, or two side by side, from anywhere in a row."), msg.New("Tap a stone, and perhaps its neighbour.")
	case Octal:
		w.Rules, w.Invitation = octalRules(rules.Code()), msg.New("Tap each stone of a run.")
	case Grundy:
		w.Rules, w.Invitation, w.Confirm = msg.New("Split one row into two of unequal length."), msg.New("Tap the stone where the second part begins."), msg.New("Split")
	}
	return w
}

// whereTaken is what each digit of an octal code allows, from 1 up.
var whereTaken = [...]msg.Pattern{
	msg.Pattern("{stones} as a whole row"), msg.Pattern("{stones} from an end, leaving some"), msg.Pattern("{stones} from an end"), msg.Pattern("{stones} from the middle"),
	msg.Pattern("{stones} from the middle or as a whole row"), msg.Pattern("{stones} from anywhere, leaving some"), msg.Pattern("{stones} from anywhere"),
}

func octalRules(code string) msg.M {
	var takes msg.M
	count := 0
	for i, digit := range code[2:] {
		if digit != '0' {
			take := msg.New(whereTaken[digit-'1'], i+1)
			takes, count = msg.Either(count == 0, take, msg.New("{takes}; or {take}", takes, take)), count+1
		}
	}
	if count > 4 || code[0] == '4' {
		return msg.New("Take stones side by side, or split a row, as the code {code} allows.", code)
	}
	return msg.New("Take stones side by side: {takes}.", takes)
}

func (g *Game) TypingInvitation(p engine.Position) msg.M {
	switch g {
	case Subtract:
		return game.WholeRows{}.TypingInvitation(p)
	case Grundy:
		return msg.New("Over a row, type its two parts, such as 3 4.")
	}
	return msg.New("Over a row, type what is left of it, in one part or two.")
}

var split = &game.Verb{
	Command: msg.Pattern("Split {what}"), Infinitive: msg.Pattern("split {what}"),
	Does: msg.Pattern("{who, select, you {you split} me {I split} other {{name} splits}} {what}"),
	Did:  msg.Pattern("{who, select, you {you split} me {I split} other {{name} split}} {what}"),
}

func (*Game) DescribeMove(p, move engine.Position) game.Move { return Describe(p, move) }

// Describe tells of a move that changes one row of any game, and names that row by its length.
func Describe(p, move engine.Position) game.Move {
	_, stones, left := change(p, move)
	m := game.Move{Verb: game.Take}
	switch taken := stones - left[0]; {
	case onlySplits(p):
		m.Verb, m.What = split, msg.New("{stones} into {parts, list}", stones, left)
	case len(left) == 1 && left[0] > 0 && takesRuns(p):
		m.What = msg.New("{taken} from the end of the row of {stones}", taken, stones)
	case len(left) == 1:
		m.What = msg.New("{taken} from the row of {stones}", taken, stones)
	case taken == left[1]:
		m.What, m.HasComma = msg.New("the row of {stones} apart, after stone\u00a0{place}", stones, left[0]), true
	default:
		m.What, m.HasComma = msg.New("{taken} from the row of {stones}, after stone\u00a0{place}", taken-left[1], stones, left[0]), true
	}
	return m
}

// separateRows is each row that has stones, as a game of its own.
func separateRows(p engine.Position) (parts []engine.Position) {
	for _, stones := range game.RowsOf(p) {
		if stones > 0 {
			parts = append(parts, game.WithRows(p, stones))
		}
	}
	return parts
}

func (*Game) Reason(p engine.Position) msg.M { return game.SumReason(separateRows(p)) }

func (*Game) Advice(p, move engine.Position) game.Advice {
	_, stones, left := change(p, move)
	where := msg.Either(len(left) == 2, msg.New("Move in the row of {stones}, and leave it in two parts.", stones), msg.New("Move in the row of {stones}.", stones))
	return game.SumAdvice(separateRows(p), separateRows(move), where, msg.Pattern("That row is worth {was}. Make it worth {now}."))
}
