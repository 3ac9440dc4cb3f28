package link

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
)

// MostMoves is the length of the longest game that is kept whole.
const MostMoves = 1000

// Game is all that a link says of a game. It never changes.
type Game struct {
	Line  []engine.Position // the start, and the position after each move
	Codes []string          // of those moves
	At    int               // the number of moves that stand; the rest can be redone

	Opponent think.Opponent
	Seat     int // the reader's, from 0, unless all the players are people
	Analysis bool
}

// Begin is a game with no moves yet, in which the reader moves first against perfect play.
func Begin(start engine.Position) Game {
	return Game{Line: []engine.Position{start}, Opponent: think.Perfect}
}

// Now is the position after the moves that stand.
func (g *Game) Now() engine.Position { return g.Line[g.At] }

func (g *Game) Players() int { return game.Players(g.Line[0]) }

// After makes a legal move, in place of any that were undone.
func (g Game) After(move engine.Position) Game {
	g.Line, g.Codes = append(slices.Clip(g.Line[:g.At+1]), move), append(slices.Clip(g.Codes[:g.At]), games.Code(g.Now(), move))
	// Whole rounds are forgotten, so that everybody keeps their seat.
	if g.At++; g.At > MostMoves {
		round := g.Players()
		g.Line, g.Codes, g.At = g.Line[round:], g.Codes[round:], g.At-round
	}
	return g
}

// String needs no escaping, and ends in a letter or digit, where chat programs end a link.
func (g Game) String() string {
	text := strings.ReplaceAll(strings.ReplaceAll(g.Line[0].String(), "+", "plus"), " ", "_") +
		say.Either(len(g.Codes) > 0, "/moves="+strings.Join(g.Codes, ","), "") +
		say.Either(g.At < len(g.Codes), "/at="+say.Number(g.At), "") +
		say.Either(g.Seat > 0, "/seat="+say.Number(g.Seat+1), "") +
		say.Either(g.Analysis, "/analysis=on", "")
	if g.Opponent != think.Perfect || strings.HasSuffix(text, ".") {
		text += "/vs=" + string(g.Opponent)
	}
	return text
}

func splitGame(text string) (position string, values map[string]string) {
	position, values = Split(Unescape(text), "moves", "at", "seat", "analysis", "vs")
	return strings.ReplaceAll(strings.ReplaceAll(position, "_", " "), "plus", "+"), values
}

// PositionText is the part of a link that should be a position, for the reader to mend.
func PositionText(text string) string {
	position, _ := splitGame(text[:min(len(text), Longest)])
	return strings.ToValidUTF8(position[:min(len(position), engine.MaxLine)], "?")
}

// Read reads what [Game.String] writes, and also a position that is only escaped.
func Read(text string) (g Game, err error) {
	if len(text) > Longest {
		return g, msg.New("it is longer than 256 kB")
	}
	position, values := splitGame(text)
	start, err := readPosition(position)
	if err != nil {
		return g, err
	}
	g = Begin(start)
	if moves := values["moves"]; moves != "" {
		if err := g.replay(strings.Split(moves, ",")); err != nil {
			return g, err
		}
	}
	g.Opponent, g.Analysis = think.Opponent(cmp.Or(values["vs"], string(think.Perfect))), values["analysis"] == "on"
	if !slices.Contains(think.OpponentNames, string(g.Opponent)) {
		return g, msg.New("{name, quote} is no opponent: they are {opponents, list}", string(g.Opponent), think.OpponentNames)
	}
	if g.At, err = Number(values, "at", g.At, 0, g.At); err != nil {
		return g, err
	}
	seat, err := Number(values, "seat", 1, 1, g.Players())
	g.Seat = seat - 1
	return g, err
}

func (g *Game) replay(codes []string) error {
	if len(codes) > MostMoves {
		return msg.New("it has {moves} moves, and the most is {most}", len(codes), MostMoves)
	}
	for i, code := range codes {
		move, err := games.Play(g.Line[i], code)
		if err != nil {
			return msg.New("move {number}, {code, quote}, cannot be played: {fault}", i+1, code, err)
		}
		g.Line = append(g.Line, move)
	}
	g.Codes, g.At = codes, len(codes)
	return nil
}

// readPosition passes over the punctuation of a sentence that ended in the link, and
// a + for each space, but only where the text cannot be read as it stands.
func readPosition(text string) (engine.Position, error) {
	var fault error
	for range 8 {
		p, err := engine.Parse(text)
		if err != nil && !strings.Contains(text, " ") {
			p, _ = engine.Parse(strings.ReplaceAll(text, "+", " "))
		}
		if p != nil {
			return p, nil
		}
		last, size := utf8.DecodeLastRuneInString(text)
		if fault = cmp.Or(fault, err); size == 0 || !isPunctuation(last) || last == '=' || last == '+' {
			break
		}
		text = text[:len(text)-size]
	}
	return nil, fault
}

// Number reads one of the values from [Split], which is usual if the link leaves it out.
func Number(values map[string]string, key string, usual, least, most int) (int, error) {
	text, given := values[key]
	if !given {
		return usual, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return usual, msg.New("{key} must be a number from {least} to {most}, not {text, quote}", key, least, most, text)
	}
	return number, nil
}

// Gist is what a link is of, leaving out its moves and players, and whether it has moves.
func Gist(text string) (start string, played bool) {
	start, values := splitGame(text)
	return start, values["moves"] != ""
}

// withoutSettings is a link's position and moves, as [Game.String] wrote them.
func withoutSettings(text string) string {
	for _, setting := range []string{"/at=", "/seat=", "/analysis=", "/vs="} {
		text, _, _ = strings.Cut(text, setting)
	}
	return text
}

// GoesOnFrom reports whether one such link has all the position and moves of another.
func GoesOnFrom(later, earlier string) bool {
	rest, found := strings.CutPrefix(withoutSettings(later), withoutSettings(earlier))
	return found && (rest == "" || rest[0] == ',' || strings.HasPrefix(rest, "/moves="))
}

// Moves counts those of such a link, without reading it.
func Moves(text string) int {
	_, codes, _ := strings.Cut(withoutSettings(text), "/moves=")
	return strings.Count(codes, ",") + min(len(codes), 1)
}
