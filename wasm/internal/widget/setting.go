package widget

import (
	"strings"

	"github.com/laststone/laststone/engine"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// setting is a position, how it is shown, and the ways in which the reader may
// change either: a [scene] for Nim, and a [stage] for any other game.
type setting interface {
	opening() engine.Position
	// read checks another position of a directive, and from starts on one.
	read(*spec.Spec, spec.Field) engine.Position
	from(engine.Position) setting
	// adjust handles the setting's own controls, and reports whether the position changed.
	adjust(Action) (_ setting, changed bool)
	recipe() []Action
	heading(wholeGame bool) view.Node
	editor() view.Node
	draw(engine.Position, sight) view.Node
	// verdict is a sentence on who wins, with a space before it, if the picture shows that too.
	verdict(engine.Position) string
	// notice, unless it is empty, is what the setting has to say while the reader is changing it.
	notice() string
}

// sight is what is going on in a position that is drawn.
type sight struct {
	was    engine.Position // before the last move, if that is to be seen
	after  engine.Position // a move on show
	theirs bool            // which is the computer's
	hand   *hand           // the reader's, if it is their turn
	// waits keeps the controls of a board that will be the reader's again.
	waits bool
}

// isNim reports whether a directive's position belongs on a Nim board, as does one that cannot be read.
func isNim(field spec.Field) bool {
	p, err := engine.Parse(field.Value)
	_, nim := p.(engine.Nim)
	return nim || err != nil
}

func readSetting(s *spec.Spec, field spec.Field) setting {
	if isNim(field) {
		return readScene(s, field)
	}
	return readStage(s, field)
}

func wordsOf(p engine.Position) family.Words { return family.WordsOf(p) }

// did is "took 2 from row C, leaving `1 3 3`."
func did(p, move engine.Position) string {
	words, deed := family.Tell(p, move)
	return words.Did + " " + deed + ", leaving " + wordsOf(move).Name + "."
}

// toDo is "take 2 from row C".
func toDo(p, move engine.Position) string {
	words, deed := family.Tell(p, move)
	return strings.ToLower(words.Verb) + " " + deed
}
