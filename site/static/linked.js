// The playground and the worksheets keep their state after the # of the address.

/**
 * The single file shows the page that holds the :target. So where the address is
 * a page's and then some state, that page's anchor takes all of it for its id.
 * @returns {boolean} whether there was such a page
 */
export function aimAtLinkedPage() {
  const fragment = location.hash.slice(1);
  const anchors = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".single [data-linked]"));
  const anchor = [...anchors].find(({ dataset }) => fragment.startsWith(dataset.linked ?? ""));
  if (!anchor || (document.getElementById(fragment) ?? anchor) !== anchor) return false;
  anchor.id = fragment;
  return true;
}

/** Has the browser look again for the element that the address names, which may only now exist. */
export function retarget() {
  const { state } = history;
  if (location.hash) location.replace(location.hash);
  history.replaceState(state, "");
}
