//go:build unix

package browsers

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

type object = map[string]any

// session is one browser, as its WebDriver server offers it, and the driver's protocol.
type session struct {
	url, version string
	heard        []string // errors, from the listeners in the pages
}

var client = http.Client{Timeout: 2 * driver.Patience}

// request sends a command, and reads the value of its answer into result, unless that is nil.
func request(method, url string, parameters, result any) error {
	var body io.Reader
	if parameters != nil {
		encoded, err := json.Marshal(parameters)
		if err != nil {
			return err
		}
		body = bytes.NewReader(encoded)
	}
	command, err := http.NewRequestWithContext(interrupted, method, url, body)
	if err != nil {
		return err
	}
	command.Header.Set("Content-Type", "application/json")
	response, err := client.Do(command)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %.600s", response.Status, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

// retry calls attempt until it succeeds, or returns its last error when patience runs out.
func retry(attempt func() error) error {
	deadline := time.Now().Add(driver.Patience)
	for {
		if err := attempt(); err == nil || time.Now().After(deadline) || interrupted.Err() != nil {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func newSession(server string, capabilities object) (*session, error) {
	if err := retry(func() error { return request("GET", server+"/status", nil, nil) }); err != nil {
		return nil, err
	}
	var opened struct {
		SessionID    string
		Capabilities struct{ BrowserVersion string }
	}
	err := request("POST", server+"/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &opened)
	return &session{url: server + "/session/" + opened.SessionID, version: opened.Capabilities.BrowserVersion}, err
}

func (s *session) end() { request("DELETE", s.url, nil, nil) }

func (s *session) post(command string, parameters object) error {
	return request("POST", s.url+command, parameters, nil)
}

func (s *session) Navigate(url string) error { return s.fetchPage("/url", object{"url": url}) }

// fetchPage sends a command that brings a new page.
func (s *session) fetchPage(command string, parameters object) error {
	return errors.Join(s.collectErrors(), s.post(command, parameters), s.Evaluate(listenForErrors, nil))
}

func (s *session) Evaluate(expression string, result any) error {
	return request("POST", s.url+"/execute/sync", object{"script": "return " + expression, "args": []any{}}, result)
}

func (s *session) Await(expression string) error {
	return retry(func() error {
		var holds bool
		if err := s.Evaluate("Boolean("+expression+")", &holds); err != nil || holds {
			return err
		}
		return errors.New("it stayed false")
	})
}

// ClickAt first lets a frame pass, so that the browser has drawn any scroll.
func (s *session) ClickAt(x, y float64) error {
	return errors.Join(s.Evaluate(`new Promise(requestAnimationFrame)`, nil), s.act("pointer", []object{
		{"type": "pointerMove", "x": int(math.Round(x)), "y": int(math.Round(y)), "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}))
}

func (s *session) point(finger bool, actions ...object) error {
	kind := map[bool]string{true: "touch", false: "mouse"}[finger]
	id := map[bool]string{true: "finger", false: "pointer"}[finger]
	return s.post("/actions", object{"actions": []object{{"type": "pointer", "id": id, "parameters": object{"pointerType": kind}, "actions": actions}}})
}

func (s *session) Trace(finger bool, points []driver.Place) error {
	var actions []object
	for i, at := range points {
		if actions = append(actions, object{"type": "pointerMove", "x": int(math.Round(at[0])), "y": int(math.Round(at[1])), "duration": 0}); i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	return s.point(finger, actions...)
}

func (s *session) Lift(finger bool, _ driver.Place) error {
	return s.point(finger, object{"type": "pointerUp", "button": 0})
}

// keyCodes gives WebDriver's codes to the keys that have no character.
var keyCodes = strings.NewReplacer(kb.Backspace, "\ue003", kb.Tab, "\ue004", kb.Enter, "\ue007", kb.Shift, "\ue008", kb.Escape, "\ue00c", kb.End, "\ue010", kb.Home, "\ue011",
	kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (s *session) Strike(keys string, shift bool) error {
	event := func(kind, key string) object { return object{"type": kind, "value": keyCodes.Replace(key)} }
	var actions []object
	for _, key := range keys {
		actions = append(actions, event("keyDown", string(key)), event("keyUp", string(key)))
	}
	if shift {
		actions = slices.Concat([]object{event("keyDown", kb.Shift)}, actions, []object{event("keyUp", kb.Shift)})
	}
	return s.act("key", actions)
}

func (s *session) act(device string, actions []object) error {
	return s.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (s *session) screenshot() (png []byte, err error) {
	err = request("GET", s.url+"/screenshot", nil, &png)
	return png, err
}
