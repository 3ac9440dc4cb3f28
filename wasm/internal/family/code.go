package family

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/say"
)

// Code is a move in a few characters, as links carry it: see docs/playground.md.
func Code(p, move engine.Position) string {
	i, was, now := ChangedPart(p, move)
	return say.Either(Table(p).Game() == "sum", say.Number(i+1)+".", "") + strings.ToLower(codeInPart(was, now))
}

func codeInPart(p, move engine.Position) (code string) {
	switch p.Game() {
	case "hackenbush":
		e := cutEdge(p, move)
		return fmt.Sprintf("%d-%d", e[0], e[1])
	case "tactix":
		cells := counters{}.Cells(p, move)
		return place(cells[0]) + say.Either(len(cells) > 1, place(cells[len(cells)-1]), "")
	case "chomp":
		row, column := bite(p, move)
		return say.Letter(row) + say.Number(column)
	}
	was, now := RowsOf(p), RowsOf(move)
	if len(now) > len(was) {
		row, _, left := change(p, move)
		return fmt.Sprintf("%s%d-%d", say.Letter(row), left[0], left[1])
	}
	for row := range was {
		if was[row] != now[row] {
			code += say.Letter(row) + say.Number(now[row])
		}
	}
	return code
}

var errNoMove = errors.New("it names no move of this game")

// Play makes the move that a [Code] names, or says why it cannot.
func Play(p engine.Position, code string) (engine.Position, error) {
	parts, number := Parts(p), 1
	if before, after, inSum := strings.Cut(code, "."); inSum {
		number, _ = strconv.Atoi(before)
		code = after
	}
	terms := readTerms(strings.ToLower(code))
	if number < 1 || number > len(parts) || terms == nil {
		return nil, errNoMove
	}
	move, err := playInPart(parts[number-1], terms)
	if err == nil {
		err = parts[number-1].Check(move)
	}
	if err != nil {
		return nil, err
	}
	return WithPart(p, number-1, move)
}

// term is a row's letters, if any, and the numbers after them.
type term struct {
	row     int // -1 with no letters
	numbers []int64
}

func readTerms(code string) (terms []term) {
	for code != "" {
		rest := strings.TrimLeft(code, "abcdefghijklmnopqrstuvwxyz")
		letters, t := code[:len(code)-len(rest)], term{row: -1}
		for _, letter := range letters {
			t.row = 26*(t.row+1) + int(letter-'a')
		}
		code = strings.TrimLeft(rest, "0123456789-")
		for word := range strings.SplitSeq(rest[:len(rest)-len(code)], "-") {
			number, err := strconv.ParseInt(word, 10, 64)
			if t.numbers = append(t.numbers, number); err != nil || len(letters) > 3 || len(t.numbers) > 2 {
				return nil
			}
		}
		terms = append(terms, t)
	}
	return terms
}

func playInPart(p engine.Position, terms []term) (engine.Position, error) {
	first, last := terms[0], terms[len(terms)-1]
	switch p.Game() {
	case "hackenbush":
		i := slices.IndexFunc(edgesOf(p), func(e edge) bool { return slices.Equal(e[:], first.numbers) })
		if i < 0 || first.row >= 0 || len(terms) > 1 {
			return nil, errNoMove
		}
		return p.(engine.Figure).Cut(i), nil
	case "tactix":
		from, to, step := first.cell(), last.cell(), 1
		if last.row > first.row {
			step = side
		}
		cells := run(from, to, step)
		if from < 0 || to < from || len(terms) > 2 || cells[len(cells)-1] != to || slices.ContainsFunc(cells, func(cell int) bool { return !hasCounter(linesOf(p), cell) }) {
			return nil, errNoMove
		}
		return counters{}.After(p, cells), nil
	}
	changes, rows := map[int][]int64{}, len(RowsOf(p))
	for _, t := range terms {
		if t.row < 0 || t.row >= rows || changes[t.row] != nil {
			return nil, errNoMove
		}
		changes[t.row] = t.numbers
	}
	return Rewritten(p, changes)
}

// cell reads a term as a square of a grid, or as -1.
func (t term) cell() int {
	if t.row < 0 || t.row >= side || len(t.numbers) > 1 || t.numbers[0] < 1 || t.numbers[0] > side {
		return -1
	}
	return t.row*side + int(t.numbers[0]) - 1
}
