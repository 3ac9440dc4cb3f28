package coach

import "github.com/laststone/laststone/engine"

// LensOf is equal for theories that see a position alike.
func LensOf(t Theory, p engine.Nim) any { return t.lens(p) }

var RecipeLens any = recipe{}
