package say

import "github.com/laststone/laststone/engine/msg"

// Player is somebody whom a sentence is about. Who selects its wording: "you", "me" or "other".
type Player struct {
	Who  string
	Name msg.M
}

// The reader, and the computer where it is the only opponent.
var (
	You = Player{"you", msg.New("You")}
	Me  = Player{"me", msg.New("I")}
)

// Fill fills in a pattern whose first two arguments are who and name.
func (p Player) Fill(pattern msg.Pattern, args ...any) msg.M {
	return msg.New(pattern, append([]any{p.Who, p.Name}, args...)...)
}
