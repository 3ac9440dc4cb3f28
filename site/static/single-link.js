import { say } from "./say.js";

/**
 * Says so if the single file cannot be had, since a browser may fail a download without a word.
 * The download goes ahead meanwhile: only trying tells whether a host can be reached.
 * @param {Event} event a click
 */
export async function watchDownload({ target }) {
  const link = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (target).closest("a[download]"));
  const notice = document.querySelector(".notice");
  if (!notice || !link?.href.startsWith("http")) return;
  try {
    await fetch(link.href, { method: "HEAD", mode: "no-cors", cache: "no-store" });
  } catch {
    notice.textContent = "";
    notice.getAnimations(); // which ends the last notice's time on show, so that this one gets its own
    notice.textContent = say("The site cannot be reached, so last-stone.html was not downloaded. Try again when you are online.");
  }
}
