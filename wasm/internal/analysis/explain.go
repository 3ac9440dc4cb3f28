package analysis

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/coach"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
)

// Explanation is why a position is won or lost, and the step of the course that proves it.
type Explanation struct{ Text, Step, Title string }

// The rules that an explanation may rest on.
var (
	twoRules    = Explanation{"A position is winning if some move leads to a losing one, and otherwise it is losing.", "losing-positions/#two-rules", "The proof, in chapter 2"}
	bouton      = Explanation{"A position is losing exactly when every column is even.", "boutons-proof/#theorem", "Bouton’s proof, in chapter 4"}
	capped      = Explanation{"A position is losing exactly when its remainders are balanced.", "capped-take/#theorem", "The proof, in chapter 5"}
	moore       = Explanation{"A position is losing exactly when every column’s count is a multiple of *n* + 1, one more than the rows in a move.", "several-rows/#theorem", "Moore’s proof, in chapter 6"}
	misere      = Explanation{"Leave a balanced position while some row is long, and then an odd number of single stones.", "last-stone-loses/#theorem", "The proof, in chapter 7"}
	misereMoore = Explanation{"Leave a balanced position while some row is long, and then single stones that number 1 modulo *n* + 1.", "last-stone-loses/#moore", "The proof, in chapter 7"}
	misereCap   = Explanation{"Leave balanced remainders while one is above 1, and then an odd number of 1s.", "last-stone-loses/#remainders", "The proof, in chapter 7"}
	fewRows     = Explanation{"On *n* + 1 rows, one more than a move may touch, a position is losing exactly when all its remainders are equal.", "recipe-breaks/#theorem", "The proof, in chapter 8"}
	noRecipe    = Explanation{"The columns cannot be trusted under these rules, and no general formula is known.", "recipe-breaks/#open", "Why, in chapter 8"}
	sprague     = Explanation{"A position is losing exactly when its value is 0.", "every-game/#theorem", "The Sprague–Grundy theorem, in chapter 9"}
	wythoff     = Explanation{"The losing positions are exactly the cold pairs.", "wythoff/#theorem", "The proof, in chapter 10"}
	misereQueen = Explanation{"The cold pairs are as in normal play, but with `0 1` and `2 2` in place of `0 0` and `1 2`. The course does not prove that.", "wythoff/#theorem", "The proof for normal play, in chapter 10"}
	twoArms     = Explanation{"Two thin arms are losing exactly when they are equal.", "chomp/#solved", "The proof, in chapter 11"}
	twoRows     = Explanation{"Two rows are losing exactly when the top one is one square longer.", "chomp/#solved", "The proof, in chapter 11"}
	wholeBar    = Explanation{"On a whole bar the first player can always win, but that proof names no bite.", "chomp/#theorem", "The proof, in chapter 11"}
	paired      = Explanation{"Whoever leaves every counter with its opposite, and the middle empty, can copy to the end.", "tactix/#theorem", "The proof, in chapter 12"}
	colon       = Explanation{"Each plant folds into one stalk, and a figure is losing exactly when its value is 0.", "hackenbush/#colon", "The colon principle, in chapter 13"}
	fusion      = Explanation{"Cycles fuse into loops and each plant folds into one stalk. A figure is losing exactly when its value is 0.", "hackenbush/#fusion", "The fusion principle, stated without proof in chapter 13"}
	li          = Explanation{"The player who has just moved wins exactly when every count is a multiple of the number of players.", "three-players/#theorem", "Li’s theorem, in chapter 14"}
	ranking     = Explanation{"Each player plays for the best place, and places count backwards from the last move.", "three-players/#ranking", "The ranking, in chapter 14"}
)

// mostWeighed is the size of the largest figure whose plants are weighed one by one.
const mostWeighed = 60

func noChance() *rand.Rand { return rand.New(rand.NewPCG(0, 0)) }

// Simplest leaves out of a position's rules whatever cannot matter any more, and would only confuse its columns.
func Simplest(p engine.Nim) engine.Nim {
	rules, rows := p.Rules(), p.Rows()
	if rules.Rows > 9 {
		rules.Rows = min(rules.Rows, int64(len(rows)))
	}
	if rules.Cap >= slices.Max(rows) && (rules.Rows > 1 || rules.Cap > 9) {
		rules.Cap = 0
	}
	return board.Nim(rows, rules)
}

// RuleFor is the theorem that settles a position of Nim, if the engine says that one does.
func RuleFor(rules engine.NimRules) Explanation {
	switch several := rules.Rows > 1; {
	case several && rules.Cap > 0:
		return fewRows
	case rules.Misere && several:
		return misereMoore
	case rules.Misere && rules.Cap > 0:
		return misereCap
	case rules.Misere:
		return misere
	case several:
		return moore
	case rules.Cap > 0:
		return capped
	}
	return bouton
}

// after puts the facts of one position before the rule.
func (e Explanation) after(facts string) Explanation {
	e.Text = facts + " " + strings.TrimSpace(e.Text)
	return e
}

// ProvedWin finds a theorem of the course by which the player to move wins, where the engine
// has to search, since it must name the moves too.
func ProvedWin(p engine.Position) (why Explanation, proved bool) {
	if family.WinsByTheMiddle(p) {
		return paired.after(coach.Full.SpacedReason(p)), true
	}
	return wholeBar, family.IsWholeBar(p)
}

const searched = "I worked backwards from the end of the game."

func explain(answer engine.Answer, values []int64) Explanation {
	p, general := answer.Position, twoRules
	nim, isNim := p.(engine.Nim)
	_, several := p.(engine.Party)
	if several {
		general = ranking
	} else if isNim {
		general = noRecipe
	}
	switch {
	case answer.Outcome == engine.Unknown:
		return general.after("No formula covers it, and it is too large for me to search.")
	case p.Over():
		return twoRules.over(p, several)
	case values != nil:
		return sprague.after(say.Sentence(family.ValuesReason(values)))
	case answer.SolvedAs != nil:
		return explainSimpler(answer)
	case several && answer.Method == engine.Formula:
		return li.after(partyFacts(answer))
	case isNim && answer.Method == engine.Formula:
		return explainNim(Simplest(nim))
	case several || isNim:
		return general.after(searched)
	}
	return explainRelative(answer)
}

const (
	// longestQuoted is the length of the longest position that a sentence spells out.
	longestQuoted = 60
	// mostRows is the engine's limit, which the rows of a whole sum may pass.
	mostRows = 1000
)

// explainSimpler names the game that a position is in disguise, and explains that.
func explainSimpler(answer engine.Answer) Explanation {
	simple := answer.SolvedAs
	name := say.Either(len(simple.String()) > longestQuoted, "one game of "+family.Title(simple.Game()), "`"+simple.String()+"`")
	same := "It has the same moves as " + name + "."
	if nim, isNim := family.Table(simple).(engine.Nim); isNim && answer.Method == engine.Formula && len(nim.Rows()) > mostRows {
		if family.Players(simple) > 2 {
			return li.after(same)
		}
		return RuleFor(nim.Rules()).after(same)
	}
	answer.Position, answer.SolvedAs, answer.WinningMoves = simple, nil, think.Quickly(simple).WinningMoves
	return explain(answer, nil).after(same)
}

func (e Explanation) over(p engine.Position, several bool) Explanation {
	if several {
		return ranking.after("No move is left.")
	}
	e.Text, e.Title = "No move is left. "+family.WordsOf(p).Ending, "Winning and losing, in chapter 2"
	return e
}

func explainNim(p engine.Nim) Explanation {
	// With one row left, it does not matter how many a move may take from.
	if rules := p.Rules(); rules.Cap > 0 && len(coach.Filled(p)) == 1 {
		p = board.Nim(p.Rows(), engine.NimRules{Cap: rules.Cap, Misere: rules.Misere})
	}
	rule := RuleFor(p.Rules())
	rule.Text = strings.Replace(rule.Text, "*n* + 1", say.Number(p.Rules().RowsPerMove()+1), 1)
	return rule.after(coach.Full.SpacedReason(p))
}

func partyFacts(answer engine.Answer) string {
	facts := coach.Full.SpacedReason(answer.Position)
	if winner := Winner(answer); winner != Unknown && winner < family.Players(answer.Position)-1 {
		return fmt.Sprintf("%s Balancing needs %s to be shortened, and each turn shortens one.", facts, say.Count(winner+1, "row"))
	}
	return facts
}

func explainRelative(answer engine.Answer) Explanation {
	p, facts := answer.Position, ""
	if figure, is := p.(engine.Figure); !is || len(figure.Edges()) <= mostWeighed {
		facts = coach.Full.SpacedReason(p)
	}
	if facts == "" && answer.NimValue != "" {
		facts = "Its value is " + answer.NimValue + "."
	}
	switch game := p.Game(); {
	case game == "wythoff" && p.Misere():
		return misereQueen
	case game == "wythoff":
		if len(answer.WinningMoves) > 0 {
			facts = "This pair is not cold, and one move reaches the cold pair " + say.Marked(family.RowsOf(answer.WinningMoves[0])) + "."
		}
		return wythoff.after(facts)
	case game == "chomp":
		return explainBar(p, facts)
	case game == "tactix" && facts != "" && (answer.Method == engine.Formula || slices.ContainsFunc(answer.WinningMoves, isPaired)):
		return paired.after(facts)
	case game == "hackenbush" && answer.NimValue != "" && hasCycle(p.(engine.Figure).Edges()):
		return fusion.after(facts)
	case game == "hackenbush" && answer.NimValue != "":
		return colon.after(facts)
	case answer.NimValue != "":
		return sprague.after("Its value is " + answer.NimValue + ".")
	}
	return twoRules.after(searched)
}

func isPaired(p engine.Position) bool { return think.Quickly(p).Method == engine.Formula }

func explainBar(p engine.Position, facts string) Explanation {
	switch rows := family.RowsOf(p); {
	case len(rows) == 1 || rows[1] == 1:
		return twoArms.after(facts)
	case len(rows) == 2:
		return twoRows.after(facts)
	case family.IsWholeBar(p):
		return wholeBar.after(searched)
	}
	return twoRules.after(searched)
}

// hasCycle rests on this: a figure with none has as many edges as points above the ground.
func hasCycle(edges [][2]int64) bool {
	points := []int64{0}
	for _, e := range edges {
		points = append(points, e[:]...)
	}
	slices.Sort(points)
	return len(edges) >= len(slices.Compact(points))
}
