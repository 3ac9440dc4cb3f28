// What would otherwise pass between Go and the page dozens of times around a tap.

/** The events that Go hears, and from where. A tap on a label is three events, of which it needs one. */
const HEARD = {
  click: "[data-widget] :is(button, input), .read-on",
  input: "[data-widget] :is([type=range], [type=text])",
  keydown: "[data-widget]",
  pointerdown: "[data-widget] :is(button, input, label)",
  stroke: "[data-widget]",
};

/** @type {Forms["listen"]} */
function listen(root, tell) {
  const life = new AbortController();
  for (const [type, selector] of Object.entries(HEARD)) {
    root.addEventListener(type, (event) => /** @type {Element} */ (event.target).closest?.(selector) && tell(event), { signal: life.signal });
  }
  return () => life.abort();
}

/**
 * @param {string} markup
 * @param {Element} parent whose kind decides how it is read, as within a table or a drawing
 */
function parse(markup, parent) {
  const holder = /** @type {Element} */ (parent.cloneNode());
  // A strict Content-Security-Policy refuses styles in markup, and allows them by script.
  holder.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const added of /** @type {NodeListOf<HTMLElement>} */ (holder.querySelectorAll("[data-style]"))) {
    added.style.cssText = /** @type {string} */ (added.dataset.style);
    delete added.dataset.style;
  }
  const nodes = new DocumentFragment();
  nodes.append(...holder.childNodes);
  return nodes;
}

/** @type {Forms["prepare"]} */
function prepare(text, ...targets) {
  const words = text.split("\0");
  const patches = targets.map((target, i) => {
    const [op, name, value] = words.slice(3 * i, 3 * i + 3);
    if (op === "set") return name === "style" ? () => (target.style.cssText = value) : () => target.setAttribute(name, value);
    if (op === "unset") return () => target.removeAttribute(name);
    if (op === "remove") return () => target.remove();
    const nodes = parse(value, op === "before" ? /** @type {Element} */ (target.parentElement) : target);
    return () => target[/** @type {"replaceChildren" | "before" | "append"} */ (op)](nodes);
  });
  return () => patches.forEach((patch) => patch());
}

/** @type {Forms["finishAnimations"]} */
function finishAnimations(form) {
  for (const animation of form.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** @type {Forms} */
export const forms = { listen, prepare, finishAnimations };
