// Package party is a game among several players, with Li's ranking (1978): the last
// to move ranks first, the one before second, and so on, and each plays for rank.
package party

import (
	"iter"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine/internal/game"
	"github.com/laststone/laststone/engine/internal/search"
)

// MostPlayers is the size of the largest party.
const MostPlayers = 1000

// Position is a game in normal play, and the number who take turns at it.
type Position struct {
	game.Position
	players int
}

// New seats some players at a game.
func New(p game.Position, players int) Position { return Position{p, players} }

// Players is the number who take turns.
func (p Position) Players() int { return p.players }

// Table is the game itself, as two would play it.
func (p Position) Table() game.Position { return p.Position }

// WithTable seats the same players at another position.
func (p Position) WithTable(table game.Position) game.Position { return Position{table, p.players} }

func (p Position) String() string {
	text, stated := strings.CutSuffix(p.Position.String(), " normal")
	if text += " players=" + strconv.Itoa(p.players); stated {
		text += " normal"
	}
	return text
}

func (p Position) Moves() iter.Seq[game.Position] {
	return func(yield func(game.Position) bool) {
		for move := range p.Position.Moves() {
			if !yield(Position{move, p.players}) {
				return
			}
		}
	}
}

func (p Position) Check(next game.Position) error {
	after, same := next.(Position)
	if !same || after.players != p.players {
		return game.ErrOtherGame
	}
	return p.Position.Check(after.Position)
}

// Play is best play from a position.
type Play struct {
	// Seat is the winner's, counted from the player to move. It is that player's rank, less one.
	Seat int
	// Moves are some of those that keep to best play, and all of them if All is set.
	Moves []game.Position
	All   bool
}

// Theorem is a family that has solved some of its positions for a party.
type Theorem interface {
	// Party returns moves of the game itself. Seat is -1 if all that is known is that the player to move does not win.
	Party(p game.Position, players int, work *game.Work) (play Play, proved bool)
}

// Solve finds best play, by the family's theorem or else by search.
func Solve(p Position, family game.Family, limit int, work *game.Work) (play Play, proved bool, err error) {
	if theorem, has := family.(Theorem); has {
		play, proved = theorem.Party(p.Position, p.players, work)
	}
	if !proved {
		play, err = searched(p, search.From(p.Position, family, work))
	}
	if len(play.Moves) > limit {
		play.Moves, play.All = play.Moves[:1], false
	}
	for i, move := range play.Moves {
		play.Moves[i] = Position{move, p.players}
	}
	return play, proved, err
}

func searched(start Position, s *search.Search) (Play, error) {
	// The winner's seat is one further on for each move back, and the player to move wants it nearest.
	var settle func(game.Position, int) (uint64, error)
	best := func(p game.Position, depth int, keep bool) (play Play, err error) {
		play = Play{Seat: start.players - 1}
		for next := range p.Moves() {
			after, failure := s.Label(next, depth, settle)
			if failure != nil {
				// At the top, a line too long to follow does not stop a short one from winning.
				if err = failure; !keep || !s.Skip(p, failure) {
					break
				}
				continue
			}
			seat := (int(after) + 1) % start.players
			if seat < play.Seat {
				play.Seat, play.Moves = seat, nil
			}
			if keep && seat == play.Seat {
				play.Moves = append(play.Moves, next)
			} else if seat == 0 {
				break
			}
		}
		if play.All = err == nil; play.Seat == 0 {
			err = nil
		}
		return play, err
	}
	settle = func(p game.Position, depth int) (uint64, error) {
		play, err := best(p, depth, false)
		return uint64(play.Seat), err
	}
	return best(start.Position, 0, true)
}
