//go:build unix

package browsers

// WebDriver's codes for the keys that have no character.
const (
	backspace  = "\ue003"
	enter      = "\ue007"
	escape     = "\ue00c"
	end        = "\ue010"
	arrowLeft  = "\ue012"
	arrowRight = "\ue014"
	arrowDown  = "\ue015"
)

// aim scrolls a control into view, waits until it rests, and gives its middle. It fails if something covers that.
const aim = `(async element => {
	const place = () => JSON.stringify(element.getBoundingClientRect());
	await Promise.allSettled(element.form?.getAnimations({subtree: true}).map(a => a.finished) ?? []);
	for (let before; before !== place(); await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))) {
		element.scrollIntoView({block: "center", behavior: "instant"});
		before = place();
	}
	const box = element.getBoundingClientRect();
	const at = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
	const hit = element.getRootNode().elementFromPoint(...at);
	if (!(element.closest("label") ?? element).contains(hit)) throw new Error(element.outerHTML + " is under " + hit?.outerHTML);
	return at;
})`

func (p *tab) click(selector string) {
	p.t.Helper()
	p.waitFor(selector)
	p.clickAt(eval[[2]int](p, aim+`(document.querySelector(%s))`, selector))
}

func (p *tab) clickAt(at [2]int) {
	p.t.Helper()
	p.act("pointer", []object{
		{"type": "pointerMove", "x": at[0], "y": at[1], "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	})
}

// press presses each key in turn.
func (p *tab) press(keys string) {
	p.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	p.act("key", actions)
}

func (p *tab) act(device string, actions []object) {
	p.t.Helper()
	p.check(p.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}))
}

// write types over all of a field.
func (p *tab) write(selector, text string) {
	p.t.Helper()
	p.click(selector)
	p.press(end)
	for range eval[int](p, `document.querySelector(%s).value.length`, selector) {
		p.press(backspace)
	}
	p.press(text)
}
