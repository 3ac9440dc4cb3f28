package widget

import (
	"strconv"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
)

// partsOnAPage is how many games of a sum show at once.
const partsOnAPage = 3

// choice is a move being chosen in one part of a whole position: by hand on a picture, or on a slate.
type choice struct {
	whole engine.Position
	part  int
	hand  hand
	slate slate
}

// afresh chooses nothing in a position, and stays at the same place in it as far as it can.
func (c choice) afresh(whole engine.Position) choice {
	parts := family.Parts(whole)
	part, page := min(c.part, len(parts)-1), 0
	if rows, has := parts[part].(engine.InRows); has {
		page = min(c.slate.page, (len(rows.Rows())-1)/board.RowsOnAPage)
	}
	return choice{whole, part, newHand(parts[part]), slate{page: page}}
}

func (c choice) in(part int) choice {
	if part == c.part {
		return c
	}
	return choice{part: max(part, 0)}.afresh(c.whole)
}

func (c choice) from() engine.Position { return c.hand.from }

func (c choice) empty() bool { return c.hand.empty() && len(c.slate.typed) == 0 }

// turned handles turning to other rows or games, which needs no turn.
func (c choice) turned(a Action) choice {
	number, _ := a.numbers()
	switch a.Name {
	case "page":
		c = c.in(a.Part)
		c.slate.page = int(max(number-1, 0))
		c.slate.page = c.afresh(c.whole).slate.page
	case "parts":
		c = c.in(int(min(number-1, 1000)) * partsOnAPage)
	}
	return c
}

// holding chooses a legal move of the whole.
func (c choice) holding(move engine.Position, asNumbers func(part int) bool) choice {
	part, was, now := family.ChangedPart(c.whole, move)
	if c = (choice{part: part}).afresh(c.whole); asNumbers(part) {
		c.slate = slateOf(was, now)
	} else {
		c.hand = c.hand.holding(now)
	}
	return c
}

// update handles choosing. It returns the move if a legal one was confirmed.
func (c choice) update(a Action, asNumbers func(part int) bool) (_ choice, confirmed engine.Position) {
	switch a.Name {
	case "pick", "cell":
		if c = c.in(a.Part); !asNumbers(c.part) {
			c.hand, _ = c.hand.update(a)
		}
	case "more", "fewer":
		c.hand, _ = c.hand.update(a)
	case "row":
		c = c.in(a.Part).written(a, asNumbers)
	case "hold":
		if move, err := family.Play(c.whole, a.Value); err == nil {
			c = c.holding(move, asNumbers)
		}
	case "cancel":
		c = c.afresh(c.whole)
	case "take":
		if c.hand.nudged = c.empty(); !c.empty() {
			confirmed, _ = c.move()
		}
	}
	return c, confirmed
}

func (c choice) written(a Action, asNumbers func(part int) bool) choice {
	if row, err := strconv.Atoi(a.Which); err == nil && asNumbers(c.part) && row >= 0 && row < len(family.RowsOf(c.from())) {
		c.hand, c.slate = newHand(c.from()), c.slate.write(family.RowsOf(c.from()), row, a.Value)
	}
	return c
}

// after is what the choice would leave of its part, which may be against the rules.
func (c choice) after() (engine.Position, error) {
	if len(c.slate.typed) > 0 {
		return c.slate.after(c.from())
	}
	return c.hand.after(), nil
}

// move is the chosen move of the whole, or else why there is none.
func (c choice) move() (engine.Position, error) {
	after, err := c.after()
	if err == nil {
		err = c.from().Check(after)
	}
	if err != nil {
		return nil, err
	}
	return family.WithPart(c.whole, c.part, after)
}
