package widget

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Action is the name and value of a control that the reader used, or an action
// that the widget asked to be sent later.
type Action struct {
	Name, Value string
	Seed        uint64 // all the chance that the widget may use
	// A control named "row:7@2" sends "row", with Which 7, from Part 2 of a sum.
	Which string
	Part  int
}

func (a Action) random() *rand.Rand { return rand.New(rand.NewPCG(a.Seed, 0)) }

// numbers reads a value of one or two numbers; what is missing reads as -1.
func (a Action) numbers() (first, second int64) {
	read := func(text string) int64 {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil {
			return n
		}
		return -1
	}
	left, right, _ := strings.Cut(a.Value, " ")
	return read(left), read(right)
}

// rows reads a value of several numbers, or returns nil.
func (a Action) rows() (rows []int64) {
	for _, word := range strings.Fields(a.Value) {
		stones, err := strconv.ParseInt(word, 10, 64)
		if err != nil || stones < 0 || stones > board.MostStones || len(rows) == board.MostRows {
			return nil
		}
		rows = append(rows, stones)
	}
	return rows
}

// move reads a value as a legal move from p.
func (a Action) move(p engine.Position) (after engine.Position, legal bool) {
	after, err := engine.Parse(a.Value)
	if nim, is := p.(engine.Nim); is {
		after, err = engine.NewNim(a.rows(), nim.Rules())
	}
	return after, err == nil && p.Check(after) == nil
}

func numberAction[N int | int64](name string, n N) Action {
	return Action{Name: name, Value: say.Number(n)}
}

// positionAction names a position: by its rows in Nim, and otherwise by its whole text.
func positionAction(name string, p engine.Position) Action {
	if nim, is := p.(engine.Nim); is {
		return Action{Name: name, Value: say.Numbers(nim.Rows())}
	}
	return Action{Name: name, Value: p.String()}
}
