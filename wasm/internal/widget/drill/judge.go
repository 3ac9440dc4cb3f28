package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/typed"
)

// The answers to an [Outcome] exercise.
const (
	Winning = "Winning"
	Losing  = "Losing"
)

// Verdict is the judgement of an answer.
type Verdict struct {
	Unread bool // it was no answer at all, which is not held against the reader
	Right  bool
	Text   string
}

// NoNumber is the verdict on text that should have been a number.
var NoNumber = Verdict{Unread: true, Text: "Type one whole number in ordinary digits, such as 12."}

// Prompt is the question, for an exercise that is not on a board.
func (e Exercise) Prompt() string {
	p, rules := say.Position(e.Position), e.Position.Rules()
	switch kind := e.Kind(); {
	case kind == Kind{Capped, Binary}:
		return fmt.Sprintf("With a cap of %d, write the remainder of a row of %d in binary.", rules.Cap, e.Position.Rows()[0])
	case e.Skill == Binary:
		return fmt.Sprintf("Write a row of %d in binary.", e.Position.Rows()[0])
	case kind == Kind{Capped, Sum}:
		return fmt.Sprintf("With a cap of %d, what is the nim-sum that decides %s?", rules.Cap, p)
	case kind == Kind{Rows, Sum}:
		return fmt.Sprintf("With *n* = %d, count each column of %s, modulo *n* + 1. Type a digit for each, largest column first.", rules.Rows, p)
	case e.Row > 0:
		return e.cut().prompt(e.Position)
	case kind == Kind{Misere, Sum}:
		return "The last stone loses. Find a winning move from " + p + ". What is the nim-sum of the rows that it leaves?"
	case e.Skill == Sum:
		return "What is the nim-sum of " + p + "?"
	case e.Skill == Outcome:
		return "Is " + p + " winning or losing for the player to move?"
	}
	return "Find a winning move from " + p + ", and type the rows that it leaves."
}

// inDigits reports whether the answer is a digit for each column, and not a number.
func (e Exercise) inDigits() bool { return e.Skill == Binary || e.Kind() == Kind{Rows, Sum} }

func (e Exercise) best() engine.Nim {
	move, _ := coach.Full.Best(e.Position, nil)
	return move
}

// Answer is a right answer.
func (e Exercise) Answer() string {
	switch p := e.Position; {
	case e.Skill == Outcome:
		return say.Either(coach.Losing(p), Losing, Winning)
	case e.Skill == Move || e.Skill == Game:
		return say.Numbers(e.best().Rows())
	case e.Row > 0:
		return e.cut().answer()
	case p.Misere():
		return say.Number(e.best().Balance().NimSum)
	default:
		return e.written(p)
	}
}

// written is the columns of p, in the form that the exercise asks for.
func (e Exercise) written(p engine.Nim) string {
	if !e.inDigits() {
		return say.Number(p.Balance().NimSum)
	}
	counts := say.Counts(p.Balance())
	for i := range counts {
		counts[i] %= p.Rules().RowsPerMove() + 1
	}
	if e.Skill == Binary {
		return withoutZeros(counts)
	}
	return strings.Join(say.Each(counts, say.Number), "")
}

// Judge reads an answer and says what it is worth, and why.
func (e Exercise) Judge(text string) Verdict {
	switch {
	case e.Skill == Move || e.Skill == Game:
		return e.judgeMove(text)
	case e.Skill == Outcome && strings.EqualFold(text, e.Answer()):
		return Verdict{Right: true, Text: e.working()}
	case e.Skill == Outcome:
		verdict := Verdict{Text: "No. " + e.working()}
		if slip, found := coach.Tempted(e.Position, strings.EqualFold(text, Losing)); found {
			verdict.Text += " " + slip.Words().String()
		}
		return verdict
	}
	digits, areDigits := readDigits(text)
	given, read := typed.ReadNumber(text)
	if e.inDigits() {
		given, read = digits, areDigits
	} else if number, err := strconv.ParseInt(digits, 2, 64); e.Row == 0 && areDigits && err == nil && (!read || digits == e.inBinary()) {
		given, read = say.Number(number), true
	}
	// Leading zeros may be left out.
	isGiven := func(answer string) bool { return strings.TrimLeft(answer, "0") == strings.TrimLeft(given, "0") }
	switch n := e.Position.Rules().RowsPerMove(); {
	case !read && e.inDigits():
		return Verdict{Unread: true, Text: "Type one digit for each column, " + say.Either(n == 1, "using only 0 and 1.", "from 0 to "+say.Number(n)+".")}
	case !read:
		return NoNumber
	case isGiven(e.Answer()):
		return Verdict{Right: true, Text: e.working()}
	}
	for _, m := range e.mistakes() {
		if isGiven(m.answer) {
			return Verdict{Text: "No. " + m.slip.Words().String()}
		}
	}
	return Verdict{Text: "No. " + e.nudge()}
}

// inBinary is a nim-sum as its digits, which is as good an answer as the number.
func (e Exercise) inBinary() string {
	if e.inDigits() {
		return e.Answer()
	}
	number, _ := strconv.ParseInt(e.Answer(), 10, 64)
	return strconv.FormatInt(number, 2)
}

// isAmbiguous reports whether a foreseen mistake, such as 10, would pass for the answer in binary.
func (e Exercise) isAmbiguous() bool {
	return e.Skill == Sum && e.Row == 0 && slices.ContainsFunc(e.mistakes(), func(m mistake) bool { return m.answer == e.inBinary() })
}

func (e Exercise) judgeMove(text string) Verdict {
	after, err := readMove(e.Position, text)
	switch {
	case err != nil:
		return Verdict{Unread: true, Text: strings.NewReplacer("`", "'", "*", "∗").Replace(say.Sentence(err.Error()))}
	case coach.Losing(after):
		return Verdict{Right: true, Text: "That takes " + say.Take(e.Position, after).String() + "." + coach.Full.SpacedReason(after)}
	}
	return Verdict{Text: "No: " + say.Position(after) + " is winning for me." + coach.Full.SpacedReason(after) + coach.Full.SpacedSlip(after)}
}

// bundled is "5 = 4 + 1 and 6 = 4 + 2", after the remainders if there is a cap.
func (e Exercise) bundled() string {
	rests := e.Position.Balance().Remainders
	sums := say.Bundled(rests).String() + "."
	if limit := e.Position.Rules().Cap; limit > 0 {
		return fmt.Sprintf("Groups of %d leave %s. Now, %s", limit+1, say.Marked(rests), sums)
	}
	return "Here " + sums
}

// nudge follows a wrong answer that no known slip explains.
func (e Exercise) nudge() string {
	switch kind := e.Kind(); {
	case e.Skill == Binary:
		return e.bundled() + " From the right, the places are worth 1, 2, 4, 8 and so on."
	case kind.Rules == Rows:
		return e.bundled() + " Count each size, and keep what is over after whole " + say.Number(e.Position.Rules().Rows+1) + "s."
	case e.Row > 0:
		return cutNudge
	case kind.Rules == Misere:
		return "Count the long rows. Will your move leave one?"
	}
	return e.bundled() + " Cross out equal pairs, and add what is left."
}

// working is the reason for the right answer.
func (e Exercise) working() string {
	p := e.Position
	switch kind := e.Kind(); {
	case e.Skill == Binary:
		return e.bundled()
	case e.Skill == Outcome && coach.Losing(p):
		return "It is losing." + coach.Full.SpacedReason(p)
	case e.Skill == Outcome:
		return "It is winning." + coach.Full.SpacedReason(p) + " A winning move leaves " + say.Position(e.best()) + "."
	case kind.Rules == Rows:
		return fmt.Sprintf("The counts are %s, and you count modulo %d.", say.List(say.Each(say.Counts(p.Balance()), say.Number)), p.Rules().Rows+1)
	case e.Row > 0:
		return e.cut().working()
	case kind.Rules == Misere:
		return "Leave " + say.Position(e.best()) + "." + coach.Full.SpacedReason(e.best())
	}
	return say.Sentence(say.Reason(p).String()) + " So the nim-sum is " + e.Answer() + "."
}
