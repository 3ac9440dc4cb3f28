//go:build !js

package e2e

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/chromedp/cdproto"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/laststone/laststone/site/internal/driver"
)

// devTools is the driver's protocol, by Chrome's DevTools.
type devTools struct{ ctx context.Context }

func (d devTools) Navigate(url string) error { return chromedp.Do(d.ctx, chromedp.Navigate(url)) }

func awaitPromise(params *runtime.EvaluateParams) { params.AwaitPromise = new(true) }

func (d devTools) Evaluate(expression string, result any) error {
	ctx, cancel := context.WithTimeout(d.ctx, driver.Patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[[]byte](expression, awaitPromise))
	if err != nil {
		return err
	}
	return json.Unmarshal(value, result)
}

// Await looks by a timer, since asking for frames keeps the whole browser busy.
func (d devTools) Await(expression string) error {
	ctx, cancel := context.WithTimeout(d.ctx, driver.Patience)
	defer cancel()
	look := chromedp.Evaluate[bool]("(async () => { while (!("+expression+")) await new Promise(again => setTimeout(again, 25)); return true })()", awaitPromise)
	for {
		_, err := chromedp.Run(ctx, look)
		// The browser itself refuses when the page goes away in the middle of a look.
		if _, pageWentAway := errors.AsType[*cdproto.Error](err); !pageWentAway || ctx.Err() != nil {
			return err
		}
	}
}

func (d devTools) ClickAt(x, y float64) error { return chromedp.Do(d.ctx, chromedp.MouseClickXY(x, y)) }

func (d devTools) point(finger bool, phase int, at driver.Place) (err error) {
	if !finger {
		kinds := []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseReleased"}
		_, err = chromedp.Call(d.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kinds[phase], X: at[0], Y: at[1], Button: "left", ClickCount: 1})
		return err
	}
	kinds, points := []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"}, []*input.TouchPoint{{X: at[0], Y: at[1]}}
	_, err = chromedp.Call(d.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kinds[phase], TouchPoints: points[phase/2:]})
	return err
}

func (d devTools) Trace(finger bool, points []driver.Place) (err error) {
	for i, at := range points {
		err = errors.Join(err, d.point(finger, min(i, 1), at))
	}
	return err
}

func (d devTools) Lift(finger bool, at driver.Place) error { return d.point(finger, 2, at) }

func (d devTools) Strike(keys string, shift bool) error {
	if shift {
		return chromedp.Do(d.ctx, chromedp.KeyEvent(keys, chromedp.KeyModifiers(kb.ModifierShift)))
	}
	return chromedp.Do(d.ctx, chromedp.KeyEvent(keys))
}
