// Finds the controls that a tap at their centre would miss.

const CONTROLS = "a[href], button, input, select, summary";
// These lie over the page on purpose, and the reader can close them or scroll what is under them away.
const LAYERS = ".top .menu, .top, .gloss, .engine-failed, .notice, .remote, .whole";

const name = (e) => (e ? `${[e.localName, ...e.classList].join(".")} "${(e.ariaLabel ?? e.textContent).trim().slice(0, 24)}"` : "nothing");

function isOffered(control) {
  const { clipPath, pointerEvents } = getComputedStyle(control);
  // The single file makes plain words of its links to itself.
  const isPlain = pointerEvents === "none" && control.matches(".single [download]");
  // A chosen stone's place may go to one that slides in, and a stone within a binary digit has no size.
  const isElsewhere = control.matches(".stones:has(> .moved) > :is(.moved, .taken) > .socket") || control.getBoundingClientRect().width < 1;
  // A stone keeps its input while it is not the reader's turn, and takes no tap then.
  // Nor does a tile under the cover that starts a game.
  const isWaiting = control.matches(".socket[aria-disabled], .stage:has(> .cover) .tile > [aria-disabled]");
  // The cover is what is left of a stage, around its switches.
  if (control.matches(".cover")) return false;
  return control.checkVisibility({ visibilityProperty: true }) && clipPath !== "inset(50%)" && !isPlain && !isElsewhere && !isWaiting;
}

/** A link that wraps is tapped on its first line. */
function hitAtCentre(control) {
  const [{ x, y, width, height }] = control.getClientRects();
  return control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
}

window.coveredControls = () => {
  const roots = [document, ...[...document.querySelectorAll("nim-board")].map((board) => board.shadowRoot ?? board)];
  const start = scrollY;
  const faults = [];
  for (const control of roots.flatMap((root) => [...root.querySelectorAll(CONTROLS)]).filter(isOffered)) {
    const isHit = () => (control.closest("label") ?? control).contains(hitAtCentre(control));
    if (isHit()) continue;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const hit = hitAtCentre(control);
    const layer = hit?.closest(LAYERS);
    if (isHit() || (layer && layer !== control.closest(LAYERS))) continue;
    faults.push(`#${control.closest("section[id]")?.id ?? ""} ${name(control)} is under ${name(hit)}`);
  }
  scrollTo({ top: start, behavior: "instant" });
  return faults;
};
