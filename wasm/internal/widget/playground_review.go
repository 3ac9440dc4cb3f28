package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/laststone/laststone/wasm/internal/analysis"
	"github.com/laststone/laststone/wasm/internal/board"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/play"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/view"
)

// mostFrames is how much of a long game the strip shows, around the present move.
const mostFrames = 36

// review is the strip of who could force a win after each move, and the move that decided the game.
func (g playground) review() view.Node {
	if !g.reviewIsDue() {
		return view.Node{}
	}
	leaders := slices.Repeat([]int64{analysis.Unknown}, len(g.game.Line))
	// While the review catches up with a move, what it said of those before still holds.
	if job := analysis.ReviewJob(g.game); g.reviewJob != "" && strings.HasPrefix(job+",", g.reviewJob+say.Either(strings.Contains(g.reviewJob, "/moves="), ",", "/")) {
		copy(leaders, g.leaders)
	}
	own, slip := int64(g.game.Seat), 0
	lanes := [2]string{"You", say.Either(g.game.Players() == 2, "Me", "Others")}
	if g.game.Opponent == play.Person {
		own, lanes = 0, [2]string{g.name(0), say.Either(g.game.Players() == 2, g.name(1), "Others")}
	}
	var frames []board.Frame
	first := max(min(g.game.At-mostFrames/2, len(leaders)-mostFrames), 0)
	for move, leader := range leaders {
		frame := board.Frame{Number: move, Upper: leader == own}
		if leader != analysis.Unknown {
			if frame.Leader = g.name(int(leader)); g.game.Players() > 2 {
				frame.Initial = say.Either(g.game.Players() > len(seatNames), say.Number(leader+1), frame.Leader[:1])
			}
			frame.Slip = move > 0 && leaders[move-1] != analysis.Unknown && leaders[move-1] != leader
		}
		if frame.Slip {
			slip = move
		}
		if move >= first && move < first+mostFrames {
			frame.Maker = "by " + g.name(g.seatAt(max(move-1, 0)))
			frames = append(frames, frame)
		}
	}
	return view.El("div", "review", board.Strip(frames, g.game.At, lanes, g.leading()), g.reviewWords(leaders, slip)).Key("review")
}

func (g playground) leading() string {
	return say.Either(g.game.Players() == 2, forcesAWin, "would win with best play")
}

func (g playground) reviewWords(leaders []int64, slip int) view.Node {
	words, action := "No move changed who "+g.leading()+".", view.Node{}
	switch {
	case !g.reviewIsFresh():
		words, action = "Looking back over the game…", view.If(g.job() == analysis.ReviewJob(g.game), tool("stop", "Stop", true))
	case slip > 0:
		told, deed := family.Tell(g.game.Line[slip-1], g.game.Line[slip])
		words = fmt.Sprintf("Move %d gave %s away: %s %s %s.", slip, say.Either(g.game.Players() == 2, "the win", "a place"), g.name(g.seatAt(slip-1)), told.Did, deed)
		action = tool("slip", "Go back to it", true).Set("value", say.Number(slip-1))
	case leaders[0] == analysis.Unknown && g.reviewCut != "":
		words, action = g.reviewCut+" The first moves are not judged yet.", tool("search", "Search again", true)
	case leaders[0] == analysis.Unknown:
		words = "The first moves are too hard for me to judge."
	}
	return view.El("div", "standing", view.El("p", "", view.Text(words)), action)
}
