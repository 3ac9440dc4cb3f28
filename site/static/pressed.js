// A browser holds :active back from a finger, in case it scrolls, and then paints it when the tap should be answered.

/**
 * Marks what a finger is on from the first frame, for the style sheet.
 * @param {HTMLElement} root
 */
export function showPresses(root) {
  /** @type {Element | null} */
  let pressed = null;
  const release = () => pressed?.removeAttribute("data-pressed");
  root.addEventListener("pointerdown", ({ target, pointerType }) => {
    release();
    pressed = pointerType === "mouse" ? null : /** @type {Element} */ (target).closest("button, .continue, label, .tile, summary");
    pressed?.setAttribute("data-pressed", "");
  });
  for (const name of ["click", "pointercancel", "stroke"]) root.addEventListener(name, release, true);
  // In case no click follows. Sooner, it would cost a frame of its own.
  root.addEventListener("pointerup", () => {
    const lifted = pressed;
    setTimeout(() => lifted?.removeAttribute("data-pressed"), 150);
  });
}
