// Keeps the focus in sight for those who use keys, and a field in sight above a phone's keyboard.
// Neither can wait for the engine.

const page = document.documentElement;

/** A phone's keyboard takes more height than this, in pixels, and its address bar less. */
const LEAST_KEYBOARD = 120;
/** In a view lower than this, the header gives way to what is being typed. */
const CRAMPED = 420;
const NUDGE = 24;
const MOST_NUDGES = 150;

/** @param {Element | null | undefined} element */
const show = (element) => element?.scrollIntoView({ block: "nearest", behavior: "instant" });

/** Gives the focus somewhere to go when a key has worked a link or a button that then went. Widgets see to their own. */
export function keepFocusInSight() {
  addEventListener("keydown", ({ key }) => key === "Tab" && page.classList.add("keyed"));
  addEventListener("click", ({ target, detail, isTrusted }) => {
    if (detail || !isTrusted) return;
    // Space works a control only after its key is up, and the reply may then grow over it.
    if (document.activeElement?.matches("[data-widget] :is(button, input):focus-visible")) uncover(document.activeElement);
    setTimeout(() => {
      const focus = document.activeElement;
      if (focus !== document.body && focus?.getClientRects().length) return;
      const menu = /** @type {Element} */ (target).closest(".place")?.querySelector("summary");
      const home = /** @type {HTMLElement | null} */ (menu ?? document.querySelector("main:target, main :target:not(.all)") ?? [...document.querySelectorAll("main")].find((main) => main.offsetHeight));
      if (home && home.tabIndex < 0) home.tabIndex = -1;
      home?.focus({ preventScroll: true });
    });
  });
  // What lies over the page goes when the focus leaves it, since it might hide the focus.
  addEventListener("focusin", (event) => {
    const target = /** @type {Element} */ (event.target);
    const left = /** @type {HTMLElement | undefined} */ (/** @type {Element | null} */ (event.relatedTarget)?.closest(".place, .gloss"));
    if (!left || left.contains(target) || !target.matches(":focus-visible")) return;
    if (left.matches(".gloss") && left.matches(":popover-open")) left.hidePopover();
    left.removeAttribute("open");
  });
  addEventListener("keyup", ({ key }) => {
    // Elsewhere, these keys scroll the page.
    const control = /^(Tab|Enter| |Arrow\w+)$/.test(key) && document.activeElement?.closest("main *");
    if (control && control.matches(key === " " ? "button, input, summary" : key.startsWith("Arrow") ? "[data-cell], [type=radio]" : "a, button, input, summary")) uncover(control);
  });
}

/**
 * Scrolls a control out from under what is sticky, or into the window if it is itself part of something sticky.
 * A browser does neither.
 * @param {Element} focus
 */
function uncover(focus) {
  // Among digits, the row's label wears the ring.
  const control = focus.closest(".digits .stones")?.parentElement?.querySelector(".label") ?? focus;
  /** @type {(element: Element | null) => boolean} */
  const floats = (element) => element !== null && !element.contains(control) && (/sticky|fixed/.test(getComputedStyle(element).position) || floats(element.parentElement));
  const start = scrollY;
  for (let tries = 0; tries < MOST_NUDGES; tries++) {
    const { x, width, top, bottom } = control.getClientRects()[0] ?? control.getBoundingClientRect();
    const [upper, middle, lower] = [top + 1, (top + bottom) / 2, bottom - 3].map((y) => document.elementFromPoint(x + width / 2, y));
    for (const over of [upper, middle, lower]) over?.closest(".notice")?.replaceChildren();
    if (bottom <= innerHeight + 1 && [upper, middle, lower].every((over) => over && !floats(over))) return;
    if (tries === 0) show(control);
    else scrollBy({ top: top < 0 || upper?.closest(".top") ? -NUDGE : NUDGE, behavior: "instant" });
  }
  scrollTo({ top: start, behavior: "instant" });
}

/** Shows a field with its reply and its question, as far as they fit above the keyboard. */
export function keepTypingInSight() {
  const view = window.visualViewport;
  if (!view || !matchMedia("(any-pointer: coarse)").matches) return;
  let { width, height } = view;
  let tallest = height;

  const arrange = () => requestAnimationFrame(() => {
    const field = document.activeElement?.closest("[data-widget] [type=text]");
    // A reader who has zoomed in is looking at what they chose to.
    const typing = Boolean(field) && view.scale < 1.1;
    page.classList.toggle("typing", typing && view.height < CRAMPED);
    if (!typing) return;
    // Each gives way to the next.
    show(field?.closest("fieldset, label, .panel"));
    show(field?.closest(".panel, .widget")?.querySelector(".status:not(:empty), [aria-live]"));
    show(field);
  });

  for (const name of ["focusin", "focusout", "input", "keyup"]) {
    addEventListener(name, ({ target }) => target instanceof HTMLInputElement && target.type === "text" && arrange());
  }
  view.addEventListener("resize", () => {
    const turned = Math.abs(view.width - width) > 1;
    tallest = turned ? view.height : Math.max(tallest, view.height);
    if (turned || (view.height < height && view.height < tallest - LEAST_KEYBOARD)) arrange();
    else if (view.height >= CRAMPED) page.classList.remove("typing");
    ({ width, height } = view);
  });
}
