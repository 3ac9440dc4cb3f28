package turns

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/games"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Prize is the picture that a game ends with, by its class in the style sheet.
type Prize string

const (
	NoPrize Prize = "lost"
	Silver  Prize = "silver"
	Gold    Prize = "gold"
	Crown   Prize = "gold crowned"
)

// Draw is the last stone, with its rays.
func (p Prize) Draw() view.Node {
	shines, crowned := p != NoPrize, p == Crown
	return drawing("prize "+string(p), "-50 -50 100 100",
		view.If(shines, view.El("g", "rays",
			path("of1", "M0-34v-13M24 24l9 9M-31 13l-7 3M-13 31l-3 7"), path("of2", "M13-31l3-7M34 0h13M-24 24l-9 9M-31-13l-7-3"),
			path("of4", "M24-24l9-9M0 34v13M-34 0h-13M-13-31l-3-7"), path("", "M31-13l7-3M31 13l7 3M13 31l3 7M-24-24l-9-9"))),
		view.If(shines, view.El("g", "sparks",
			path("of1", "M9-44h0M-44 9h0M38 25h0"), path("of2", "M44-9h0M-25-38h0M-9 44h0"), path("of4", "M25 38h0M-38-25h0M38-25h0M-38 25h0"), path("", "M-9-44h0M44 9h0M9 44h0M-44-9h0M25-38h0M-25 38h0"))),
		view.El("g", "gem",
			path("shade", "M-25 2c0-14 12-23 27-23S25-10 25 2 14 23-2 23-25 15-25 2z"), path("skin", "M-25 1c1-13 12-22 27-22 14 0 22 10 22 20C24 11 13 19-3 19S-25 12-25 1z"),
			path("gleam", "M-15-8q4-6 11-7"), view.If(crowned, path("crown", "M-11-18l-3-18 9 7 8-12 6 13 10-5-5 17q-12-5-25-2z"))))
}

// Ending is what is said of a game that is over.
type Ending struct {
	Prize           Prize
	Headline, Story msg.M
	// moves is set if the game has just ended, and was not found so after a reload.
	moves bool
}

// Over lays the ending over a board. A screen reader hears it from [Ending.Told].
func (e *Ending) Over(board view.Node) view.Node {
	words := view.El("div", "", view.Words("b", "", e.Headline), view.If(!e.Story.Empty(), view.Words("p", "", e.Story)))
	return board.Class("ended", true).With(view.El("div", "ending", view.El("div", "", e.Prize.Draw(), words)).Class("grand", e.Prize == Crown).Class("fresh", e.moves).Unspoken().Key("ending"))
}

// Told adds the story to a status, for a screen reader alone.
func (e *Ending) Told(status view.Node) view.Node {
	if e.Story.Empty() {
		return status
	}
	return status.Then(view.Words("span", "told", e.Story))
}

// Ending is that of a finished game.
func (l *Loop) Ending() *Ending {
	e, winner, duel := &Ending{Prize: Gold, moves: l.justEnded}, l.Player(l.Winner()), l.Players() == 2 && l.hasOpponent()
	e.Headline = winner.Fill(msg.Pattern("{who, select, you {You win} me {I win this one} other {{name} wins}}"))
	switch won := l.IsPerson(l.Winner()); {
	case won && duel:
		e.Headline, e.Story = games.Words(l.Now()).Won, l.howWon()
	case duel:
		e.Prize, e.Story = NoPrize, l.howLost()
	case !won:
		e.Prize = NoPrize
	case l.Alone():
		e.Story = l.howWon()
	}
	return e
}

// isWhole holds unless the game is so long that it may have forgotten its first moves.
func (l *Loop) isWhole() bool { return l.At <= link.MostMoves-l.Players() }

// ledThroughout holds if the winner could force a win from the start, and after every move.
func (l *Loop) ledThroughout() bool {
	review := l.Review()
	return review.Known(0) && review.Decisive() == 0 && l.isWhole()
}

func (l *Loop) howWon() msg.M {
	var how msg.M
	// The playground keeps only the moves, so it says nothing of how they came about.
	lesson := !l.Board.Roomy
	switch turn, moves := l.Review().Decisive(), l.personsMoves(); {
	case !l.isWhole():
	case turn > 0:
		how = msg.New("I {guessed, select, true {guessed wrong} other {slipped}} at move {number}, and you made it count.", lesson && l.Guessed(turn), turn)
	case moves == 0:
		how = msg.New("You did not even have to move.")
	case !l.ledThroughout():
		how = msg.New("It took you {moves, plural, one {# move} other {# moves}}.", moves)
	case moves == 1:
		how = msg.New("One move was all that it took.")
	case lesson && l.Opponent == think.Perfect && len(l.guesses) == 0 && !l.eased:
		how = msg.New("You made {moves} moves against perfect play, and every one kept the win.", moves)
	default:
		how = msg.New("You made {moves} moves, and every one kept the win.", moves)
	}
	if !lesson {
		return how
	}
	help := msg.New("{hints, plural, one {A hint} other {Hints}}{retried, select, true { and another try} other {}} helped.", len(l.hints), l.Retried)
	return msg.Join(how, msg.If(len(l.guesses) > 0 && !l.Guessed(l.Review().Decisive()), msg.New("I was partly guessing.")),
		msg.Either(len(l.hints) > 0, help, msg.If(l.Retried, msg.New("Another try helped."))))
}

func (l *Loop) howLost() msg.M {
	if turn := l.Review().Decisive(); turn > 0 {
		return msg.New("You had a win, and move {number} gave it away.", turn)
	}
	return msg.If(l.ledThroughout(), msg.New("No move was at fault: {seat, plural, =0 {going first} other {going second}} could not force a win.", l.Seat))
}

// ToTheTurn labels the button that leads from a loss to the move at which the game turned.
func ToTheTurn(move int) msg.M { return msg.New("Go back to move {number}", move) }
