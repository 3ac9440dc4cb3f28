package notation

import "strings"

// Names are what a line may call the games.
type Names struct {
	games  string      // in alphabetical order, parted by spaces
	others [][2]string // another name, and the usual one
}

// Add names a game. Its other names may have several words.
func (n *Names) Add(name string, others []string) {
	before := 0
	for _, game := range strings.Fields(n.games) {
		if game < name {
			before += len(game) + 1
		}
	}
	n.games += " "
	n.games = strings.TrimSpace(n.games[:before] + name + " " + n.games[before:])
	for _, other := range others {
		n.others = append(n.others, [2]string{other, name})
	}
}

// usual gives every game in a text its usual name.
func (n *Names) usual(text string) string {
	for _, names := range n.others {
		text = strings.ReplaceAll(text, names[0], names[1])
	}
	return text
}
