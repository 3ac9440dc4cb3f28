package turns

import (
	"slices"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/action"
	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/link"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/think"
	"github.com/laststone/laststone/wasm/internal/view"
)

// mostFrames is how much of a long game the playground's strip shows, around the present move.
const mostFrames = 36

// ReviewIsDue holds once the review gives nothing away.
func (l *Loop) ReviewIsDue() bool {
	return len(l.Line) > 1 && (l.Analysis || l.Line[len(l.Line)-1].Over())
}

func (l *Loop) ReviewIsFresh() bool { return l.reviewJob == analysis.ReviewJob(l.Game) }

// ReviewAtOnce does without the worker if a lesson's game is small enough, or the worker has been given up on.
func (l *Loop) ReviewAtOnce() {
	if l.ReviewIsDue() && !l.ReviewIsFresh() {
		job := analysis.ReviewJob(l.Game)
		if leaders := analysis.ReadNumbers(analysis.Quickly(job)); leaders[0] != analysis.Unknown || l.Resigned {
			l.reviewJob, l.leaders, l.ReviewCut = job, leaders, msg.M{}
		}
	}
}

// ResumeReview forgets a review that was cut short, so that it is done again.
func (l *Loop) ResumeReview() {
	if !l.ReviewCut.Empty() {
		l.reviewJob, l.ReviewCut = "", msg.M{}
	}
}

// Review is the seat that could force a win at the start, and then after each move, or else [analysis.Unknown].
type Review []int64

// Review is as much of it as is known. While it catches up with a move, what it said of those before still holds.
func (l *Loop) Review() Review {
	leaders := slices.Repeat([]int64{analysis.Unknown}, len(l.Line))
	if l.reviewJob != "" && link.GoesOnFrom(analysis.ReviewJob(l.Game), l.reviewJob) {
		copy(leaders, l.leaders)
	}
	return leaders
}

// Known reports whether both sides of a move, counted from 1, have been worked out. Move 0 is the start.
func (r Review) Known(move int) bool {
	return r[move] != analysis.Unknown && r[max(move-1, 0)] != analysis.Unknown
}

func (r Review) Slipped(move int) bool { return move > 0 && r.Known(move) && r[move] != r[move-1] }

// Decisive is the last move that gave a win away, or 0 if none did.
func (r Review) Decisive() int {
	move := len(r) - 1
	for move > 0 && !r.Slipped(move) {
		move--
	}
	return move
}

// Strip draws the review in two lanes, with a stone in the lane of whoever could force a win. Each frame sends [action.Study].
func (l *Loop) Strip(chosen int) view.Node {
	leaders, two, own := l.Review(), l.Players() == 2, l.Seat
	upper, lower := msg.New("You"), msg.New("Me")
	if l.Opponent == think.Person {
		own, upper, lower = 0, l.Player(0).Name, l.Player(1).Name
	}
	first, count := 0, len(leaders)
	if l.Board.Roomy {
		first, count = max(min(l.At-mostFrames/2, count-mostFrames), 0), min(count, mostFrames)
	}
	var frames []view.Node
	for move := first; move < first+count; move++ {
		frames = append(frames, l.frame(leaders, move, move == chosen).Class("yours", leaders[move] == int64(own)))
	}
	lanes := view.El("span", "lanes", view.Words("span", "", upper), view.Words("span", "", msg.Either(two, lower, msg.New("Others")))).Unspoken()
	title := msg.New("{players, plural, =2 {Who could force a win} other {Who would win with best play}}, move by move", l.Players())
	return view.El("div", "strip", view.Words("p", "", title), view.El("div", "", lanes, view.El("div", "frames", frames...))).Role("group", msg.New("Review of the game"))
}

func (l *Loop) frame(leaders Review, move int, chosen bool) view.Node {
	leader, slip, number := int(leaders[move]), leaders.Slipped(move), say.Number(move)
	name, verdict, sign := msg.New("The start"), msg.New("not worked out"), say.Either(slip, "✗", "")
	if maker := l.Player(l.SeatAt(move - 1)); move > 0 {
		name = msg.New("Move {number}, {who, select, you {yours} me {mine} other {by {name}}}{slip, select, true {, a slip} other {}}", move, maker.Who, maker.Name, slip)
	}
	if leader == analysis.Unknown {
		sign = "?"
	} else if verdict = l.Player(leader).Fill(msg.Pattern("{who, select, you {you} me {I} other {{name}}} could force a win")); l.Players() > 2 {
		verdict = l.Player(leader).Fill(msg.Pattern("{who, select, you {you} other {{name}}} would win with best play"))
		// The lane would not tell who it is.
		sign, number = say.Either(l.Players() > len(SeatNames), say.Number(leader+1), string([]rune(l.Player(leader).Name.String())[:1])), number+sign
	}
	radio := view.Input("radio", action.Study.Name(), say.Number(move)).SetIf(chosen, "checked", "").Label(msg.New("{move}: {verdict}", name, verdict))
	return view.El("label", "frame", radio, view.Sign("b", "", sign).Unspoken(), view.Sign("small", "", number).Unspoken()).
		Class("slip", slip).Class("unsure", leader == analysis.Unknown).Key(say.Number(move))
}
