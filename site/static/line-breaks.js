/**
 * A text field turns a pasted line break into a space, which would join two positions into one.
 * This leaves a ⏎ in its place, for the program to read and the reader to see.
 */
export function showPastedLineBreaks() {
  /**
   * @param {Event} event
   * @param {string | null | undefined} text
   */
  const mark = (event, text) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    const lines = text?.trim().split(/\s*[\r\n]\s*/) ?? [];
    if (lines.length < 2 || !field.matches("[data-widget] [type=text]")) return;
    event.preventDefault();
    field.setRangeText(lines.join("⏎"), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  document.addEventListener("paste", (event) => mark(event, event.clipboardData?.getData("text")));
  // This one is for text that is dropped, or comes from the clipboard of a phone's keyboard.
  document.addEventListener("beforeinput", (event) => mark(event, event.data));
}
