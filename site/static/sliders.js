// Chromium moves a slider as soon as a finger lands on it, even one that goes on to scroll the page.
// This is not Go's work, since what a slider does before the engine comes is played later.

/** How far a finger goes, in pixels, before its direction counts. */
const SLOP = 8;

/**
 * Holds each touched slider still until the touch proves to be a tap or a slide.
 * @param {EventTarget} root
 */
export function guardSliders(root) {
  /** @type {{ slider: HTMLInputElement, start: Touch, before: string, wanted: string, scrolls?: boolean } | undefined} */
  let held;

  function release() {
    const { slider, before, wanted, scrolls } = held ?? {};
    held = undefined;
    if (!slider || !wanted || scrolls || wanted === before) return;
    slider.value = wanted;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @type {(name: string, listener: (event: TouchEvent) => void) => void} */
  const on = (name, listener) => root.addEventListener(name, /** @type {EventListener} */ (listener), { capture: true, passive: true });

  on("touchstart", ({ target, changedTouches }) => {
    const slider = /** @type {HTMLInputElement} */ (target);
    if (slider.type === "range") held = { slider, start: changedTouches[0], before: slider.value, wanted: slider.value };
  });
  on("input", (event) => {
    if (event.target !== held?.slider) return;
    event.stopImmediatePropagation();
    held.wanted = held.slider.value;
    held.slider.value = held.before;
  });
  on("touchmove", ({ target, changedTouches: [now] }) => {
    if (target !== held?.slider || held.scrolls) return;
    const across = Math.abs(now.screenX - held.start.screenX);
    const down = Math.abs(now.screenY - held.start.screenY);
    if (down > Math.max(across, SLOP)) held.scrolls = true;
    else if (across > SLOP) release();
  });
  // The browser has taken the touch for a scroll, a pinch or a gesture of its own.
  on("pointercancel", () => held && (held.scrolls = true));
  on("touchcancel", () => (held = undefined));
  on("touchend", ({ target }) => target === held?.slider && release());
}
