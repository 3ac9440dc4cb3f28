package coach

import "github.com/laststone/laststone/engine"

// MethodOf is equal for theories that see a position alike.
func MethodOf(t Theory, p engine.Nim) any { return t.method(p) }

var ByRecipe any = byRecipe
