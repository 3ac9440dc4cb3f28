// Hears what a screen reader would announce from each widget.

const lastWords = new WeakMap();
const wordsOf = (region) => region.textContent.replaceAll("\u00a0", " ").trim();

/** All that was announced, and each control used, in order. */
window.transcript = [];

const note = (form, entry) => window.transcript.push({ Form: [...document.forms].indexOf(form), Kind: form.dataset.widget, ...entry });

function hear(region) {
  const words = wordsOf(region);
  const form = region.closest("[data-widget]");
  const isHeard = region.checkVisibility({ visibilityProperty: true }) && !region.closest("[aria-hidden=true], [aria-live=off]");
  if (form && isHeard && words && words !== lastWords.get(region)) note(form, { Words: words });
  lastWords.set(region, words);
}

// A live region is read out when its words change. One that arrives with its words is not, unless it gets the focus.
for (const region of document.querySelectorAll("[role=status]")) lastWords.set(region, wordsOf(region));
new MutationObserver((changes) => {
  for (const region of new Set(changes.map(({ target }) => target.closest("[role=status]")))) if (region) hear(region);
}).observe(document.body, { childList: true, subtree: true });
addEventListener("focusin", ({ target }) => target.matches("[role=status]") && hear(target));

// The keys that work a control click it too, but for a slider's.
function noteUse({ type, target }) {
  const isUse = target.matches(type === "input" ? "[type=range]" : "button[name], [type=radio], [type=checkbox]");
  if (isUse && target.form?.dataset.widget) note(target.form, { Control: target.name.replace(/[:@-].*/, "") });
}
addEventListener("click", noteUse, true);
addEventListener("input", noteUse, true);
