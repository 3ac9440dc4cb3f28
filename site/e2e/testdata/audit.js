// Runs axe-core, which must be loaded first.

/* global axe */

/**
 * Contrast is the slowest rule, and most text looks like some other text. So this marks
 * one element for each way of being drawn: the same colours and type, on the same
 * backgrounds. Whatever is placed over something else counts as a way of its own.
 */
function markOneOfEachLook() {
  const looks = new Map();
  const marked = new Set();
  (function visit(element, behind) {
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const isPlaced = ["absolute", "fixed"].includes(style.position);
    const drawn = [behind, element.localName, element.className, element.ariaDisabled, style.visibility, style.color, style.backgroundColor,
      style.backgroundImage, style.opacity, style.fontSize, style.fontWeight, isPlaced && looks.size].join();
    if (!looks.has(drawn)) looks.set(drawn, looks.size);
    // Axe passes over signs and cannot judge a lone character, so neither may stand for words.
    const words = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data).join("");
    const look = `${looks.get(drawn)} ${Math.min(words.match(/[a-z0-9]/gi)?.length ?? 0, 2)}`;
    element.toggleAttribute("data-contrast", !marked.has(look) || element.localName === "input");
    marked.add(look);
    for (const child of (element.shadowRoot ?? element).children) visit(child, looks.get(drawn));
  })(document.body, "");
}

axe.configure({ rules: [{ id: "color-contrast", selector: "[data-contrast]" }] });

window.axeFindings = async (rules) => {
  // Whatever happened to be passing under the header would count as covered.
  scrollTo({ top: 0, behavior: "instant" });
  // The header follows a scroll two frames later, and a notice must not go in the middle of the audit.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  // A widget that was in use lets go of its reply when it hears that it has left the window.
  const isHeldOutside = (form) => form.getBoundingClientRect().top > innerHeight;
  for (let frame = 0; frame < 300 && [...document.querySelectorAll("[data-in-use]")].some(isHeldOutside); frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.pause();
  markOneOfEachLook();
  const { violations } = await axe.run({ runOnly: rules, resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary.replaceAll("\n", "")}`));
};
