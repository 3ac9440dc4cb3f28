package widget

import (
	"fmt"

	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

const forcesAWin = "could force a win"

// review is a finished game: its result or, once the reader picks one, any of its moves.
func (m match) review() (words, main, strip view.Node) {
	leaders := m.game.Review()
	strip = board.Strip(m.frames(leaders), m.studied, [2]string{"You", "Me"}, forcesAWin).Key("strip")
	main = mainButton("restart", "Play again", true)
	if m.onward != "" && (m.won() || m.unaided) {
		main = mainButton("another", m.onward, true)
	}
	if m.studied < 0 {
		if m.offersSlip() {
			main = mainButton("study", "See the slip", true).Set("value", say.Number(leaders.Decisive()))
		} else if m.advisesOtherSeat() {
			main = mainButton("swap", "Play again, going "+m.otherSeat(), true)
		}
		return m.result(leaders), main, strip
	}
	if !m.unaided && m.rewindTo() < m.game.Moves() {
		main = mainButton("rewind", say.Either(m.rewindTo() < m.studied, "Try that move again", "Play on from here"), true)
	}
	return m.study(leaders), main, strip
}

// offersSlip reports whether a finished game leads on to the reader's mistake.
func (m match) offersSlip() bool { return m.studied < 0 && !m.won() && m.game.Review().Decisive() > 0 }

// advisesOtherSeat reports whether a finished game was lost by the choice of seat alone.
func (m match) advisesOtherSeat() bool {
	return m.aim == "win" && !m.unaided && !m.won() && m.game.Unsolved() < 0 && m.game.Review().Decisive() == 0
}

func (m match) otherSeat() string {
	return say.Either(m.game.First() == play.Reader, "second", "first")
}

// rewindTo is the number of moves that a rewind keeps: all before the reader's turn nearest the studied move.
func (m match) rewindTo() int {
	if m.studied > 0 && m.game.UpTo(m.studied).ToMove() == play.Computer {
		return m.studied - 1
	}
	return m.studied
}

func (m match) frames(leaders play.Review) []board.Frame {
	frames := make([]board.Frame, len(leaders))
	for move, leader := range leaders {
		frames[move] = board.Frame{
			Number: move, Maker: say.Either(m.game.UpTo(move).ToMove() == play.Computer, "yours", "mine"),
			Leader: []string{"you", "I", ""}[leader], Upper: leader == play.Reader, Slip: leaders.Slipped(move),
		}
	}
	return frames
}

func (m match) result(leaders play.Review) view.Node {
	ending := say.Either(m.game.ToMove() == play.Computer, "You ", "I ") + wordsOf(m.now()).Last + ". "
	turn, first := leaders.Decisive(), m.game.First() == play.Reader
	switch {
	case turn == 0 && m.game.Unsolved() >= 0:
		return status(tone(say.Either(m.won(), string(right), string(neutral))), ending+say.Either(m.won(), "You win!", "I win."))
	case m.won() && turn == 0 && m.retried:
		return status(right, ending+"You win! Since you last went back, you have not let it slip.")
	case m.won() && turn == 0:
		return status(right, ending+"You win! You never let it slip.")
	case m.won():
		return status(right, fmt.Sprintf("%sYou win! I slipped at move %d, and you made it count.", ending, turn))
	case turn > 0:
		return status(neutral, fmt.Sprintf("%sI win. But you had a win, and move %d gave it away.", ending, turn))
	}
	opening := m.theory.SpacedReason(m.setting.opening())
	if opening != "" {
		opening = " We began with " + wordsOf(m.setting.opening()).Name + "." + opening
	}
	advice := say.Either(m.advisesOtherSeat(), " Try going "+m.otherSeat()+".", "")
	return status(neutral, ending+"I win. No move was at fault: going "+say.Either(first, "first", "second")+" could not force a win."+opening+advice)
}

// study explains the studied move.
func (m match) study(leaders play.Review) view.Node {
	game, yours := m.game.UpTo(m.studied), leaders[m.studied] == play.Reader
	after := game.Now()
	if leaders[m.studied] == play.Nobody || leaders[max(m.studied-1, 0)] == play.Nobody {
		return status(neutral, "I have not worked out who could force a win there.")
	}
	if m.studied == 0 {
		return status(neutral, "At the start, with "+say.Either(game.First() == play.Reader, "you", "me")+" to move, "+say.Either(yours, "you", "I")+" could force a win."+m.theory.SpacedReason(after))
	}
	byReader := game.ToMove() == play.Computer
	move := fmt.Sprintf("Move %d: %s %s", m.studied, say.Either(byReader, "you", "I"), lastMove(game))
	switch {
	case !leaders.Slipped(m.studied) && byReader == yours:
		return status(neutral, move+m.theory.SpacedReason(after)+" That kept the win.")
	case !leaders.Slipped(m.studied):
		return status(neutral, move+" No other move would have won either.")
	case !byReader:
		return status(neutral, move+m.theory.SpacedReason(after)+" That was a slip, and it gave you a win.")
	}
	better, _ := m.theory.Choose(game.Before().Answer(), nil)
	return status(wrong, move+m.theory.SpacedReason(after)+" That gave the win away. The move was to "+toDo(game.Before().Now(), better)+"."+m.theory.SpacedSlip(after))
}
