package nim

import (
	"github.com/laststone/laststone/wasm/internal/games/game"
	"github.com/laststone/laststone/wasm/internal/games/nim/exercises"
)

func (g Game) Topics() []game.Topic { return exercises.Topics(g) }
