// The light, dark or system switch. The choice is in localStorage, which alone can be read before the first paint.

const KEY = "last-stone-theme";

let theme = "system";

function show() {
  for (const name of ["light", "dark"]) document.documentElement.classList.toggle(name, name === theme);
  for (const meta of /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll("meta[data-theme]"))) {
    const own = meta.dataset.theme;
    meta.media = theme === "system" ? `(prefers-color-scheme: ${own})` : theme === own ? "all" : "not all";
  }
  // The single file has a switch on each of its pages.
  for (const menu of /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll(".theme select"))) menu.value = theme;
  for (const board of document.querySelectorAll("nim-board")) board.setAttribute("theme", theme);
}

export function recallTheme() {
  try {
    const kept = localStorage.getItem(KEY);
    theme = kept === "light" || kept === "dark" ? kept : "system";
  } catch {
    // With storage blocked, a choice lasts as long as the page.
  }
  show();
}

/** @param {Promise<unknown>} parsed fulfilled once the switch is in the page */
export function runThemeSwitch(parsed) {
  recallTheme();
  parsed.then(show, () => {});
  // Another tab may choose, or a later page, before the reader comes back to this one.
  addEventListener("storage", recallTheme);
  addEventListener("pageshow", ({ persisted }) => (persisted ? recallTheme() : show()));
  document.addEventListener("change", (event) => {
    const menu = /** @type {HTMLSelectElement} */ (event.target);
    if (!menu.matches(".theme select")) return;
    theme = menu.value;
    show();
    try {
      localStorage.setItem(KEY, theme);
    } catch {
      // As above.
    }
  });
}
