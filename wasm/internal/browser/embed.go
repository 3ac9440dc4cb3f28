//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/ui"
	"github.com/laststone/laststone/wasm/internal/widgets"
)

// embed hands site/static/embed/engine.js a function that draws a board; see Draw in site/static/globals.d.ts.
func embed(stub element) {
	stub.call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return embedBoard(wrap(args[0]), wrap(args[1]), wrap(args[2]), stub)
	}))
}

func embedBoard(holder, settings, tell, stub element) (removerOrFault any) {
	source := "embedded: yes"
	for _, key := range []string{"position", "opponent", "first", "analysis"} {
		if value := strings.Join(strings.Fields(strings.ToLower(settings.text(key))), " "); value != "" {
			source += "\n" + key + ": " + value
		}
	}
	w, err := widgets.New("playground", source)
	if err != nil {
		return msg.Of(err).String()
	}
	host := mountAll(holder, stub.get("think"))
	host.links = func(_ element, address string) string {
		root := stub.text("root")
		if strings.HasPrefix(root, "file:") { // where only the single file runs
			return root + "last-stone.html" + withinOneFile(address)
		}
		return root + address
	}
	host.tell = func(event *ui.Event) { tell.Invoke(event.Name, event.Detail) }
	holder.SetInnerHTML(withoutStyles(w.View().HTML()))
	m := host.mountOf(holder.get("firstElementChild"))
	m.finishMarkup()
	m.pursue()

	var remove js.Func
	remove = callback(func(element) {
		host.unmount(holder)
		remove.Release()
	})
	return remove
}
