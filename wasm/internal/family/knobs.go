package family

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Games are the games, in the order of the course.
var Games = []string{"nim", "subtract", "kayles", "octal", "grundy", "wythoff", "chomp", "tactix", "hackenbush"}

var (
	titles   = []string{"Nim", "Subtraction", "Kayles", "Octal", "Grundy", "Wythoff", "Chomp", "TacTix", "Hackenbush"}
	examples = []string{"3 4 5", "10 9 set=1,3,4", "5 8", "7 10 code=0.07", "5 8 11", "7 10", "4x7", "4x4", "0-12 12-21 12-23 0-15 15-25 25-34 25-36 34-36"}
)

// Title is the name of one of the [Games].
func Title(game string) string { return titles[slices.Index(Games, game)] }

// Example is a position of one of the [Games] to start from.
func Example(game string) engine.Position {
	return Parse(game + " " + examples[slices.Index(Games, game)])
}

// Knob is a control that changes a game: a slider if it has a Most, a choice if it has Options, and otherwise a button.
type Knob struct {
	Action, Label      string
	Value, Least, Most int64
	Options            []string
	Chosen             string // with commas between, if there can be Several
	Several            bool
	Spent              bool // the button can do no more
}

const mostSetCounters = 8

// Knobs lists the controls of one game.
func Knobs(p engine.Position) (knobs []Knob) {
	shuffle := Knob{Action: "shuffle", Label: "Surprise me"}
	switch p.Game() {
	case "hackenbush":
		return []Knob{{Action: "clear", Label: "Clear the drawing", Spent: p.Over()}}
	case "tactix":
		lines := linesOf(p)
		return []Knob{
			{Action: "down", Label: "Rows", Value: int64(len(lines)), Least: 1, Most: mostSetCounters},
			{Action: "across", Label: "Columns", Value: int64(len(lines[0])), Least: 1, Most: mostSetCounters},
		}
	case "chomp", "wythoff":
		return []Knob{shuffle}
	case "nim":
		rules := p.(engine.Nim).Rules()
		knobs = []Knob{
			{Action: "n", Label: "Rows in a move, *n*", Value: rules.RowsPerMove(), Least: 1, Most: 4},
			{Action: "k", Label: say.Either(rules.Cap == 0, "The cap, *k* (none)", "The cap, *k*"), Value: rules.Cap, Most: 7},
		}
	case "subtract":
		knobs = []Knob{{Action: "set", Label: "Take", Options: strings.Fields("1 2 3 4 5 6 7"), Chosen: option(p), Several: true}}
	case "octal":
		knobs = []Knob{{Action: "code", Label: "Code", Options: strings.Fields("0.07 0.137 0.16 0.6 0.77"), Chosen: option(p)}}
	}
	rows := len(RowsOf(p))
	return append(knobs, Knob{Action: "add-row", Label: "Add a row", Spent: rows == mostRows}, Knob{Action: "drop-row", Label: "Remove a row", Spent: rows == 1}, shuffle)
}

// mostRows is the engine's limit.
const mostRows = 1000

// turn applies a knob. One that the game lacks, or a value that it cannot take, changes nothing.
func turn(p engine.Position, action string, number int64, text string, random *rand.Rand) engine.Position {
	knobs := Knobs(p)
	i := slices.IndexFunc(knobs, func(k Knob) bool { return k.Action == action })
	if i < 0 || knobs[i].Spent || knobs[i].Options != nil && !slices.Contains(knobs[i].Options, text) {
		return p
	}
	number = min(max(number, knobs[i].Least), knobs[i].Most)
	switch action {
	case "clear":
		return Rebuilt(p, "")
	case "down":
		return Rebuilt(p, say.Number(number)+"x"+say.Number(knobs[1].Value))
	case "across":
		return Rebuilt(p, say.Number(knobs[0].Value)+"x"+say.Number(number))
	}
	rows := RowsOf(p)
	switch nim, _ := p.(engine.Nim); action {
	case "n", "k":
		rules := nim.Rules()
		if action == "k" {
			rules.Cap = number
		} else if rules.Rows = number; number == 1 {
			rules.Rows = 0
		}
		return board.Nim(rows, rules)
	case "set":
		takes := strings.Split(option(p), ",")
		if others := slices.DeleteFunc(slices.Clone(takes), func(take string) bool { return take == text }); len(others) == len(takes) {
			takes = append(takes, text)
		} else if len(others) > 0 {
			takes = others
		}
		return Parse("subtract " + say.Numbers(rows) + " set=" + strings.Join(takes, ","))
	case "code":
		return Parse("octal " + say.Numbers(rows) + " code=" + text)
	case "add-row":
		rows = append(rows, 1)
	case "drop-row":
		rows = rows[:len(rows)-1]
	case "shuffle":
		shuffle(rows, random)
		if p.Game() == "chomp" {
			slices.SortFunc(rows, func(a, b int64) int { return int(min(b-a, 1)) })
		}
	}
	return WithRows(p, rows...)
}

// shuffle keeps large rows large.
func shuffle(rows []int64, random *rand.Rand) {
	most := slices.Max(rows)
	if most <= board.MostStones {
		most = easelRow - 1
	}
	for row := range rows {
		rows[row] = 1 + random.Int64N(most)
	}
}
