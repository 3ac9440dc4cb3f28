//go:build unix

package browsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// patience is how long a condition may take to come true before the test fails.
const patience = 30 * time.Second

type object = map[string]any

// session is one browser, as its WebDriver server offers it.
type session struct{ url, version string }

var client = http.Client{Timeout: 2 * patience}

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
	deadline := time.Now().Add(patience)
	for {
		if err := attempt(); err == nil || time.Now().After(deadline) || interrupted.Err() != nil {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func newSession(driver string, capabilities object) (*session, error) {
	if err := retry(func() error { return request("GET", driver+"/status", nil, nil) }); err != nil {
		return nil, err
	}
	var opened struct {
		SessionID    string
		Capabilities struct{ BrowserVersion string }
	}
	err := request("POST", driver+"/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &opened)
	return &session{driver + "/session/" + opened.SessionID, opened.Capabilities.BrowserVersion}, err
}

func (s *session) end() { request("DELETE", s.url, nil, nil) }

func (s *session) post(command string, parameters object) error {
	return request("POST", s.url+command, parameters, nil)
}

// evaluate gives the value of an expression, or of the promise that it makes.
func (s *session) evaluate(expression string, result any) error {
	return request("POST", s.url+"/execute/sync", object{"script": "return " + expression, "args": []any{}}, result)
}

func (s *session) screenshot() (png []byte, err error) {
	err = request("GET", s.url+"/screenshot", nil, &png)
	return png, err
}
