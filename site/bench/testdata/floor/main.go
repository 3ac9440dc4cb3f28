//go:build js && wasm

// Command floor is the least that a program on dom/v2 and hackpadfs/indexeddb can be.
package main

import (
	"context"
	"syscall/js"

	"github.com/hack-pad/hackpadfs"
	"github.com/hack-pad/hackpadfs/indexeddb"
	"honnef.co/go/js/dom/v2"
)

func main() {
	fs, err := indexeddb.NewFS(context.Background(), "floor", indexeddb.Options{})
	if err != nil {
		panic(err)
	}
	saved, _ := hackpadfs.ReadFile(fs, "progress.txt")
	page := dom.BasicElement{BasicNode: &dom.BasicNode{Value: js.Global().Get("document").Get("documentElement")}}
	page.SetAttribute("data-engine", "ready")
	if err := hackpadfs.WriteFullFile(fs, "progress.txt", append(saved, '.'), 0o644); err != nil {
		panic(err)
	}
	taps := 0
	js.Global().Call("addEventListener", "click", js.FuncOf(func(js.Value, []js.Value) any {
		taps++
		js.Global().Get("document").Call("querySelector", "p").Set("textContent", taps)
		return nil
	}))
	select {}
}
