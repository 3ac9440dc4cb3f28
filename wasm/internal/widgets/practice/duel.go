package practice

import (
	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/drill"
	"github.com/laststone/laststone/wasm/internal/progress"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/view"
	"github.com/laststone/laststone/wasm/internal/widgets/play"
)

// duelLevel is the practice level at which a duel's positions are dealt.
const duelLevel = 4

// Duel is a game against the perfect opponent with no aids, on a new position of one topic each time.
type Duel struct {
	topic       string
	game        play.Play
	played, won int
}

// NewDuel reads the first position, which decides the topic.
func NewDuel(s *spec.Spec) ui.Model {
	field := s.Required("position")
	var d Duel
	d.game.Board = ui.ReadBoard(s, field)
	if d.topic = drill.TopicOf(d.game.Board.Start); d.topic == "" {
		s.Fail(field, "this game has no topic to deal from")
	}
	d.deal(d.game.Board.Start)
	return d
}

func (d *Duel) deal(p engine.Position) {
	d.game.Board.Start = p
	d.game = play.Exercise(d.game.Board, true, msg.New("Deal a new game"), d.game.Ticket)
}

func (d Duel) Update(a action.Action) (ui.Model, []ui.Effect) {
	switch a.Verb {
	case action.Another:
		random := a.Random()
		d.deal(drill.Named(d.topic).DealGame(duelLevel, random.IntN(2) == 0, random))
	case action.Deal: // which must be one that the directive could have named
		if p := d.game.Board.Read(spec.Read(""), spec.Field{Value: a.Text}); drill.TopicOf(p) == d.topic && !p.Over() {
			d.deal(p)
		}
	default:
		wasChoosing, hadWon := d.game.Choosing, d.game.Won()
		next, effects := d.game.Update(a)
		// A game counts from the choice of seat, so leaving it does not wipe it out.
		if d.game = next.(play.Play); wasChoosing && !d.game.Choosing {
			d.played++
		}
		if !hadWon && d.game.Won() {
			d.won++
		}
		return d, effects
	}
	return d, nil
}

func (d Duel) SavedActions() []action.Action {
	return append([]action.Action{action.Deal.With(d.game.Board.Start.String())}, d.game.SavedActions()...)
}

func (d Duel) Earned() progress.Work {
	return progress.Work{Counts: map[string]int{progress.Won: d.won, progress.Played: d.played}}
}

func (d Duel) WithEarned(work progress.Work) ui.Model {
	d.won, d.played = work.Counts[progress.Won], work.Counts[progress.Played]
	return d
}

func (d Duel) Goal() (has, holds bool) { return true, d.won > 0 }

func (d Duel) View() []view.Node {
	score := msg.New("Not played yet.")
	if played := max(d.played, d.won); played > 0 { // two tabs can each win one game
		score = msg.New("{won, plural, =0 {Won 0} other {✓ Won #}} of {played, plural, one {# game} other {# games}}.", d.won, played)
	}
	// Each game is a new one, so the score tells the opponent how the reader is faring.
	if d.game.Setbacks = d.played - d.won; !d.game.Choosing && !d.game.Won() {
		d.game.Setbacks = max(d.game.Setbacks-1, 0)
	}
	again := ui.Tool(action.Another, msg.Either(d.game.Choosing || d.game.Finished(), msg.New("Deal again"), msg.New("Give up")), true).Class("idle", d.game.Finished() && !d.game.OffersSlip())
	return append(d.game.View(), view.El("div", "standing", view.Words("p", "", score).Class("won", d.won > 0), again).Key("standing"))
}
