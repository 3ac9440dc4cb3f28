package game

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/say"
)

type Words struct {
	Name       msg.M // as in "leaving …"
	Rules      msg.M // without the ending
	Ending     msg.M // with **loses.** stressed, since that one word is easily missed
	Invitation msg.M // how to choose a move
	Confirm    msg.M // the main button, while nothing legal is chosen
	// Last is a clause on the last move of a game, for [say.Player.Fill].
	Last msg.Pattern
	// Won is the headline of the reader's win against the computer.
	Won msg.M
}

const (
	TookLastStone = msg.Pattern("{who, select, you {you took} me {I took} other {{name} took}} the last stone")
	MadeLastMove  = msg.Pattern("{who, select, you {you made} me {I made} other {{name} made}} the last move")
	LastStone     = msg.Pattern("The last stone {misere, select, true {**loses.**} other {wins.}}")
	LastMove      = msg.Pattern("The last move {misere, select, true {**loses.**} other {wins.}}")
	WonLastStone  = msg.Pattern("{misere, select, true {You win: the last stone is mine} other {The last stone is yours}}")
	WonLastMove   = msg.Pattern("{misere, select, true {You win: the last move is mine} other {The last move is yours}}")
)

// Verb is the ways in which a sentence tells of a move. The last two are clauses for [say.Player.Fill].
type Verb struct{ Command, Infinitive, Does, Did msg.Pattern }

var Take = &Verb{
	Command: msg.Pattern("Take {what}"), Infinitive: msg.Pattern("take {what}"),
	Does: msg.Pattern("{who, select, you {you take} me {I take} other {{name} takes}} {what}"),
	Did:  msg.Pattern("{who, select, you {you took} me {I took} other {{name} took}} {what}"),
}

type Move struct {
	Verb *Verb
	What msg.M // "2 from row C"
	// InSum stands in for What beside other games, and OnButton on the main button, if they are set.
	InSum, OnButton msg.M
	// HasComma is set if what is said in a sum ends in an aside, which a comma must close.
	HasComma bool
}

func (m Move) Command() msg.M          { return msg.New(m.Verb.Command, m.What) }
func (m Move) Infinitive() msg.M       { return msg.New(m.Verb.Infinitive, m.What) }
func (m Move) Does(p say.Player) msg.M { return p.Fill(m.Verb.Does, m.What) }
func (m Move) Did(p say.Player) msg.M  { return p.Fill(m.Verb.Did, m.What) }

// Advice is the hints that lead up to a move. Only Where gives away no theory, and only it must be set.
type Advice struct {
	Idea, Where, Size msg.M
	// Natural is set for the move that the chapter's proof would make.
	Natural bool
}

// Explanation is why a position is won or lost, with the address and the title of the step that proves it.
type Explanation struct {
	Text  msg.M
	Step  string
	Title msg.M
}

// After puts the facts of one position before the rule.
func (e Explanation) After(facts msg.M) Explanation {
	e.Text = msg.Join(facts, e.Text)
	return e
}

func ProofIn(chapter int) msg.M { return msg.New("The proof, in chapter {chapter}", chapter) }

// What any game's explanation may rest on.
var (
	TwoRules      = Explanation{msg.New("A position is winning if some move leads to a losing one, and otherwise it is losing."), "losing-positions/#two-rules", ProofIn(2)}
	SpragueGrundy = Explanation{msg.New("A position is losing exactly when its value is 0."), "every-game/#theorem", msg.New("The Sprague–Grundy theorem, in chapter 9")}
	Searched      = msg.New("I worked backwards from the end of the game.")
)

// ByValueOrSearch explains a position that no theorem of its own game covers.
func ByValueOrSearch(a engine.Answer) Explanation {
	if a.NimValue != "" {
		return SpragueGrundy.After(ReasonOrValue(msg.M{}, a.NimValue))
	}
	return TwoRules.After(Searched)
}

// ReasonOrValue is a reason as a sentence, or with none a nim-value, if there is one.
func ReasonOrValue(reason msg.M, value string) msg.M {
	return msg.Either(reason.Empty() && value != "", msg.New("Its value is {value}.", value), msg.Sentence(reason))
}
