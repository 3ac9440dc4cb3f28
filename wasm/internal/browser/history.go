//go:build js && wasm

package browser

import "time"

// writeHistory runs write, and again later for as long as the browser refuses it.
// Safari throws once the address has changed 100 times in a few seconds.
func writeHistory(write func()) {
	defer func() {
		if recover() != nil {
			time.AfterFunc(2*time.Second, func() { writeHistory(write) })
		}
	}()
	write()
}
