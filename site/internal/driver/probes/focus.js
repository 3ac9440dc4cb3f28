// Says what would keep a reader from seeing where the focus is, or nothing.

window.focusFault = () => {
  const focus = document.activeElement;
  if (focus === document.body) return "the focus is lost";
  const fault = (what) => `the focus is ${what}: ${focus.cloneNode().outerHTML.slice(0, 200)} in #${focus.closest("section")?.id}`;
  const box = focus.getBoundingClientRect();
  if (!focus.checkVisibility({ visibilityProperty: true, opacityProperty: true }) || Math.min(box.width, box.height) < 8) return fault("invisible");

  const header = document.querySelector(".top");
  const isBelowHeader = header.checkVisibility() && !focus.closest(".top, .skip-link");
  const top = Math.max(box.top, isBelowHeader ? header.getBoundingClientRect().bottom : 0);
  const bottom = Math.min(box.bottom, innerHeight);
  // A control must show whole. A step or a message may be taller than the window.
  const isControl = focus.matches("a, button, input, select, summary");
  if (bottom - top < (isControl ? box.height - 1 : 16)) return fault(top > box.top ? "under the header" : "below the window");

  // In the picture of digits, a row's label wears the ring for its stones.
  const ringed = focus.matches(".digits .socket") ? focus.closest(".row").querySelector(".label") : focus;
  return isControl && getComputedStyle(ringed).outlineStyle === "none" ? fault("not ringed") : "";
};
