package widget

import (
	"github.com/laststone/laststone/wasm/internal/say"
	"github.com/laststone/laststone/wasm/internal/spec"
	"github.com/laststone/laststone/wasm/internal/view"
)

// Emblem draws a position with nothing around it.
func Emblem(position, mode string) (view.Node, error) {
	fields := spec.Read("position: " + position + "\nview: " + mode + say.Either(isNim(spec.Field{Value: position}), "\ntally: none", ""))
	set := readSetting(fields, fields.Required("position"))
	if err := fields.Err(); err != nil {
		return view.Node{}, err
	}
	return set.draw(set.opening(), sight{}), nil
}
