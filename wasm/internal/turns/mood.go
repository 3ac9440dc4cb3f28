package turns

import (
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/think"
)

// Candour is how soon the opponent's face shows who can force a win.
type Candour string

const (
	// Usual waits for a person's first move, since who wins from the start is so often the question.
	Usual Candour = "usual"
	Frank Candour = "frank"
	// Secret waits for the end of the game.
	Secret Candour = "straight"
)

// situation is something that the opponent may feel, and the ways of saying so. Each line must hold
// both before and after the opponent's own move, and fit on one line of a phone.
type situation struct {
	mood  *Mood
	lines []msg.M
}

func feeling(mood *Mood, lines ...msg.M) *situation { return &situation{mood, lines} }

var (
	// These claim nothing.
	opening = feeling(Straight, msg.New("I have all day. I am a stone."), msg.New("Shall we?"), msg.New("Good luck. I almost mean it."),
		msg.New("Ah, a challenger."), msg.New("I was hoping you would come."), msg.New("I have been practising."), msg.New("May the best pebble win."),
		msg.New("Do not mind me. I just sit here."), msg.New("I never blink, you know."), msg.New("I polished myself for this."), msg.New("A game? Go on, then."))
	guarded  = feeling(Straight, msg.New("Noted."), msg.New("My face is made of stone."), msg.New("Interesting. Or is it?"), msg.New("I could not possibly say."), msg.New("Hmm."))
	patient  = feeling(Straight, msg.New("Take all the time you like."), msg.New("One move at a time."), msg.New("There is no hurry."))
	guessing = feeling(Puzzled, msg.New("This one is too deep for me."), msg.New("Fingers crossed, if I had any."))

	// The opponent can force a win.
	certain     = feeling(Smug, msg.New("After you. It will not help."))
	ahead       = feeling(Smug, msg.New("I like where this is going."), msg.New("All according to plan."), msg.New("I am rather comfortable."), msg.New("Do go on. I am enjoying this."), msg.New("Nicely tried."))
	hopeful     = feeling(Smug, msg.New("I like my chances."), msg.New("I am ahead. For now."), msg.New("I could get used to this."))
	handed      = feeling(Smug, msg.New("Oh, thank you."), msg.New("Ah. I can breathe again."), msg.New("For me? How kind."))
	encouraging = feeling(Kind, msg.New("Nobody sees it at once."), msg.New("It is a hard game. Keep at it."), msg.New("Every try shows you something."))

	// A person can.
	uneasy  = feeling(Worried, msg.New("I have a bad feeling about this."))
	behind  = feeling(Worried, msg.New("Hm. I do not like this."), msg.New("Who taught you that?"), msg.New("Is it warm in here?"), msg.New("I was afraid of that."), msg.New("I have had better days."))
	slipped = feeling(Worried, msg.New("Oops."), msg.New("May I have that one back?"), msg.New("Pretend you did not see that."))
	onTrack = feeling(Worried, msg.New("This one is going your way."), msg.New("You have me worried now."), msg.New("You are on the right track."))

	// The game is over.
	victorious = feeling(Smug, msg.New("I do enjoy that part."), msg.New("Good game. Especially for me."), msg.New("Again? I am free all day."))
	consoling  = feeling(Kind, msg.New("It takes everyone a few goes."), msg.New("Good try. I mean it."), msg.New("Losing is how we all began."))
	gracious   = feeling(Kind, msg.New("Thank you for the game."), msg.New("The more, the merrier."))
	outplayed  = feeling(Amazed, msg.New("That was no accident, was it?"), msg.New("I never had a chance."), msg.New("Not one slip. Not one!"))
	beaten     = feeling(Amazed, msg.New("Well played. Truly."), msg.New("You got me."), msg.New("I demand a rematch."))
)

// forecast is who can force a win in a position, in seats after the player to move, or [analysis.Unknown].
type forecast struct {
	position string
	winner   int
}

// forecasts are of the present position and the two before it. They never come from the worker, so a reload finds the same.
type forecasts [3]forecast

// foresee works them out once a move, which spares every tap.
func (l *Loop) foresee() {
	earlier := l.forecasts
	for back := range min(len(earlier), l.At+1) {
		p := l.Line[l.At-back]
		f := forecast{p.String(), analysis.Unknown}
		if i := slices.IndexFunc(earlier[:], func(e forecast) bool { return e.position == f.position }); i >= 0 {
			f = earlier[i]
		} else if !l.Board.Roomy || len(f.position) <= longestAtOnce {
			f.winner = analysis.Winner(think.Quickly(p))
		}
		l.forecasts[back] = f
	}
}

// leads reports who could force a win so many moves ago. It is neither if that is not known.
func (l *Loop) leads(back int) (person, computer bool) {
	if back > l.At || l.forecasts[back].winner == analysis.Unknown {
		return false, false
	}
	person = l.IsPerson(l.SeatAt(l.At - back + l.forecasts[back].winner))
	return person, !person
}

// hasOpponent holds if the computer plays against somebody.
func (l *Loop) hasOpponent() bool {
	if l.People != nil {
		return slices.Contains(l.People, true) && slices.Contains(l.People, false)
	}
	return l.Opponent != think.Person
}

// Alone holds if one person plays, and the computer has every other seat.
func (l *Loop) Alone() bool {
	first := slices.Index(l.People, true)
	return l.hasOpponent() && !slices.Contains(l.People[first+1:], true)
}

func (l *Loop) personsMoves() (count int) {
	for move := range l.At {
		if l.IsPerson(l.SeatAt(move)) {
			count++
		}
	}
	return count
}

func (l *Loop) situation(c Candour) *situation {
	switch begun := l.Undone() >= 0; {
	case l.Finished():
		return l.situationAtTheEnd()
	case l.Now().Over():
		return opening
	case c == Frank || c == Usual && begun:
		if s := l.situationInPlay(begun); s != nil {
			return s
		} else if l.Guessed(l.At) {
			return guessing
		}
	}
	if l.struggling() {
		return patient
	} else if l.Undone() < 0 {
		return opening
	}
	return guarded
}

// situationInPlay is nil if it is not known who can force a win.
func (l *Loop) situationInPlay(begun bool) *situation {
	person, computer := l.leads(0)
	_, computerLed := l.leads(1)
	// gift is whether a person was ahead until their last move.
	gift := false
	if back := l.At - l.Undone(); begun && back < len(l.forecasts) {
		gift, _ = l.leads(back)
	}
	switch {
	case !person && !computer:
		return nil
	case person && l.struggling():
		return onTrack
	case person && computerLed && !l.IsPerson(l.SeatAt(l.At-1)):
		return slipped
	case person && begun:
		return behind
	case person:
		return uneasy
	case l.struggling():
		return encouraging
	case gift:
		return handed
	case l.Opponent != think.Perfect || l.Players() > 2 || !begun && !l.PersonsTurn():
		return hopeful
	case begun:
		return ahead
	}
	return certain
}

func (l *Loop) situationAtTheEnd() *situation {
	switch won := l.IsPerson(l.Winner()); {
	case won && l.Players() == 2 && l.ledThroughout() && l.personsMoves() > 1 && !l.Board.Roomy && !l.Retried && len(l.hints) == 0:
		return outplayed
	case won:
		return beaten
	case l.Players() > 2: // where second place may be the best that there was
		return gracious
	case l.struggling():
		return consoling
	}
	return victorious
}

// firstLineOf scatters games over the lists of lines, by their text alone, so that the builder and the page agree.
// It leaves out the last row, so that a line is shared by games that are won and games that are lost.
func firstLineOf(start engine.Position) (line int) {
	words := strings.Fields(start.String())
	for i, word := range slices.Backward(words) {
		if strings.Trim(word, "0123456789") == "" {
			words[i] = ""
			break
		}
	}
	for _, letter := range strings.Join(words, " ") {
		line = (line*31 + int(letter)) % 10007
	}
	return line
}

// Remark is the opponent's look and line. It rests on the moves made, and never on a choice that is not confirmed.
func (l *Loop) Remark(c Candour) Remark {
	if !l.hasOpponent() {
		return Remark{}
	}
	// The line changes with each of a person's moves. The start and their first move set where in its list a game begins.
	s, turn := l.situation(c), l.firstLine+l.personsMoves()+l.Setbacks
	if l.Undone() >= 0 && (c != Secret || l.Finished()) {
		for _, letter := range l.Codes[min(l.Seat, l.At-1)] {
			turn += int(letter)
		}
	}
	// A hint is long, and needs the room.
	return Remark{s.mood, msg.If(!l.Selection.Hinted(), s.lines[turn%len(s.lines)])}
}
