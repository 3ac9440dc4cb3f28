// The single file holds every page, and shows the one that holds the :target.

import { download } from "./download.js";
import { Obstacle } from "./obstacles.js";
import { say } from "./say.js";

/** @param {string} packed the address of the pages */
export async function showPages(packed) {
  const markup = await download(packed, (pages) => pages.text()).catch((cause) => {
    throw cause instanceof Obstacle ? cause : new Obstacle(say("A security policy or a damaged copy keeps this file from unpacking. Download it, and open it from disk."));
  });
  document.body.insertAdjacentHTML("afterbegin", markup);
  aim();
  retarget();
  addEventListener("hashchange", () => aim() && retarget());
  if (location.protocol === "about:") document.addEventListener("click", stayInFrame);
}

/**
 * In a srcdoc frame, a link to a fragment would load the page around the frame.
 * @param {Event} event
 */
function stayInFrame(event) {
  const fragment = /** @type {Element} */ (event.target).closest('a[href^="#"]')?.getAttribute("href");
  if (!fragment) return;
  event.preventDefault();
  location.hash = fragment;
}

/**
 * Gives a target to an address that names a page, but no element.
 * @returns {boolean} whether it did
 */
function aim() {
  const fragment = location.hash.slice(1);
  const named = document.getElementById(fragment);
  if (!named && document.getElementById(`${fragment}/`)) {
    history.replaceState(history.state, "", `${location.href}/`);
    return true;
  }
  // Where a widget's state follows the page's address, the page's anchor takes all of it for its id.
  const anchors = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-linked]"));
  const anchor = [...anchors].find(({ dataset }) => fragment.startsWith(dataset.linked ?? ""));
  if (!anchor || (named ?? anchor) !== anchor) return false;
  anchor.id = fragment;
  return true;
}

/** Has the browser look again for the element that the address names, which may only now exist. */
function retarget() {
  const { state } = history;
  if (location.hash) location.replace(location.href);
  history.replaceState(state, "");
}
