package widget

import (
	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/family"
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// exhibit is the picture of a game other than Nim, with nobody playing.
type exhibit struct {
	setting setting
	caption string
}

func newExhibit(s *spec.Spec, field spec.Field) model {
	return exhibit{readStage(s, field), s.Optional("caption").Value}
}

func (e exhibit) update(a Action) (model, []Effect) {
	e.setting, _ = e.setting.adjust(a)
	return e, nil
}

func (e exhibit) recipe() []Action { return e.setting.recipe() }

func (e exhibit) goal() (has, holds bool) { return false, false }

func (e exhibit) view() []view.Node {
	p := e.setting.opening()
	words := view.Rich("p", "caption", msg.Plain(e.caption))
	if reason := family.Of(p).Reason(p); e.caption == "" {
		words = status(neutral, say.Sentence(say.Either(reason == "", wordsOf(p).Name, reason))+" "+e.setting.notice())
	}
	return []view.Node{e.setting.heading(false), e.setting.draw(p, sight{}), words, e.setting.editor()}
}
