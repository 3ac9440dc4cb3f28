package exercises

import "github.com/laststone/laststone/wasm/internal/games/game"

var ReadMove = readMove

func Tempts(e *game.Exercise) bool { return of(e).tempts() }
