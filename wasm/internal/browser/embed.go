//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/wasm/internal/widget"
)

// IsEmbedded reports whether this copy of the program was started by site/static/embed/engine.js.
func IsEmbedded() bool { return js.Global().Get("lastStoneEmbedded").Truthy() }

// Embed hands that script a function that draws a board; see Draw in site/static/globals.d.ts.
func Embed() {
	stub := js.Global().Get("lastStoneEmbedded")
	stub.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return embedBoard(wrap(args[0]), args[1], args[2], stub)
	}))
}

func embedBoard(holder element, settings, tell, stub js.Value) (removerOrFault any) {
	source := "embedded: yes"
	for _, key := range []string{"position", "opponent", "first", "analysis"} {
		if value := strings.Join(strings.Fields(strings.ToLower(settings.Get(key).String())), " "); value != "" {
			source += "\n" + key + ": " + value
		}
	}
	w, err := widget.New("playground", source)
	if err != nil {
		return msg.Of(err).String()
	}
	host := Mount(holder.Value, stub.Get("think"))
	host.links = func(_ element, address string) string {
		root := stub.Get("root").String()
		if strings.HasPrefix(root, "file:") { // where only the single file runs
			return root + "last-stone.html" + withinOneFile(address)
		}
		return root + address
	}
	host.tell = func(event *widget.Event) { tell.Invoke(event.Name, event.Detail) }
	holder.SetInnerHTML(withoutStyles(w.View().HTML()))
	m := host.mountOf(holder.child(0))
	m.finishMarkup()
	m.pursue()

	var remove js.Func
	remove = js.FuncOf(func(js.Value, []js.Value) any {
		host.unmount(holder.Value)
		remove.Release()
		return nil
	})
	return remove
}
