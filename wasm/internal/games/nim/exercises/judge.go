package exercises

import (
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/typed"
)

// inDigits reports whether the answer is a digit for each column, and not a number.
func (e *exercise) inDigits() bool { return e.Skill == game.WriteBinary || e.sumIn(several) }

func (e *exercise) best() engine.Nim {
	move, _ := coach.Full.Best(e.p, nil)
	return move
}

// answer is the right number or digits.
func (e *exercise) answer() string {
	switch {
	case e.Row > 0:
		return say.Number(e.Row - cutOf(e.p, e.Row).left)
	case e.p.Misere():
		return say.Number(e.best().Balance().NimSum)
	}
	return e.written(e.p)
}

// written is the columns of p, in the form that the exercise asks for.
func (e *exercise) written(p engine.Nim) string {
	if !e.inDigits() {
		return say.Number(p.Balance().NimSum)
	}
	counts := say.Counts(p.Balance())
	for i := range counts {
		counts[i] %= p.Rules().RowsPerMove() + 1
	}
	if e.Skill == game.WriteBinary {
		return withoutZeros(counts)
	}
	return strings.Join(say.Each(counts, say.Number), "")
}

func (t *topic) Judge(posed *game.Exercise, text string) game.Verdict {
	switch e := of(posed); {
	case e.isWritten():
		return e.judgeWritten(text)
	case e.Skill != game.SayOutcome:
		return judgeMove(e.p, text)
	default:
		verdict := t.SimpleTopic.Judge(posed, text)
		slip, _ := coach.Tempted(e.p, strings.EqualFold(text, game.Losing))
		verdict.Text = msg.Join(verdict.Text, msg.If(!verdict.Right, slip.Words()))
		return verdict
	}
}

func (e *exercise) judgeWritten(text string) game.Verdict {
	digits, areDigits := readDigits(text)
	given, read := typed.ReadNumber(text)
	if e.inDigits() {
		given, read = digits, areDigits
	} else if number, err := strconv.ParseInt(digits, 2, 64); e.Row == 0 && areDigits && err == nil && (!read || digits == e.inBinary()) {
		given, read = say.Number(number), true
	}
	// Leading zeros may be left out.
	switch given = strings.TrimLeft(given, "0"); {
	case !read && e.inDigits():
		return game.Verdict{Unread: true, Text: msg.New("Type one digit for each column, {most, plural, =1 {using only 0 and 1} other {from 0 to #}}.", e.p.Rules().RowsPerMove())}
	case !read:
		return game.NoNumber
	case given == strings.TrimLeft(e.answer(), "0"):
		return game.Verdict{Right: true, Text: e.working()}
	}
	for _, m := range e.mistakes() {
		if given == strings.TrimLeft(m.answer, "0") {
			return game.Wrong(m.words)
		}
	}
	return game.Wrong(e.nudge())
}

// inBinary is a nim-sum as its digits, which is as good an answer as the number.
func (e *exercise) inBinary() string {
	if e.inDigits() {
		return e.answer()
	}
	number, _ := strconv.ParseInt(e.answer(), 10, 64)
	return strconv.FormatInt(number, 2)
}

func judgeMove(p engine.Nim, text string) game.Verdict {
	after, err := readMove(p, text)
	switch {
	case err != nil: // which may quote what was typed, whose signs must not be read as marks
		return game.Verdict{Unread: true, Text: msg.Plain(strings.ReplaceAll(strings.ReplaceAll(msg.Sentence(msg.Of(err)).String(), "`", "'"), "*", "∗"))}
	case coach.Losing(after):
		return game.Verdict{Right: true, Text: msg.Join(msg.New("That takes {what}.", say.Take(p, after)), coach.Full.Reason(after))}
	}
	return game.Verdict{Text: msg.Join(msg.New("No: {position} is winning for me.", say.Position(after)), coach.Full.Reason(after), coach.Full.Slip(after))}
}

// bundled is "Here 5 = 4 + 1 and 6 = 4 + 2", after the remainders if there is a cap.
func (e *exercise) bundled() msg.M {
	rests := e.p.Balance().Remainders
	if limit := e.p.Rules().Cap; limit > 0 {
		return msg.New("Groups of {group} leave {remainders}. Now, {sums}.", limit+1, say.Marked(rests), say.Bundled(rests))
	}
	return msg.New("Here {sums}.", say.Bundled(rests))
}

// nudge follows a wrong answer that no known slip explains.
func (e *exercise) nudge() msg.M {
	switch {
	case e.Skill == game.WriteBinary:
		return msg.Join(e.bundled(), msg.New("From the right, the places are worth 1, 2, 4, 8 and so on."))
	case e.Topic == several:
		return msg.Join(e.bundled(), msg.New("Count each size, and keep what is over after whole {modulus}s.", e.p.Rules().Rows+1))
	case e.Row > 0:
		return msg.New("If another row is long, cut this one to the nim-sum of the others. If none is, leave an odd number of single stones.")
	case e.Topic == misere:
		return msg.New("Count the long rows. Will your move leave one?")
	}
	return msg.Join(e.bundled(), msg.New("Cross out equal pairs, and add what is left."))
}

// working is the reason for the right answer.
func (e *exercise) working() msg.M {
	switch {
	case e.Skill == game.WriteBinary:
		return e.bundled()
	case e.Topic == several:
		return msg.New("The counts are {counts, list}, and you count modulo {modulus}.", say.Counts(e.p.Balance()), e.p.Rules().Rows+1)
	case e.Row > 0:
		return cutOf(e.p, e.Row).working()
	case e.Topic == misere:
		return msg.Join(msg.New("Leave {position}.", say.Position(e.best())), coach.Full.Reason(e.best()))
	}
	return msg.New("{reason, capital}. So the nim-sum is {sum}.", say.Reason(e.p), e.answer())
}
