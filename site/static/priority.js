// On a first visit over a slow line, the text and the first board get it to themselves.

const SLOW_ANSWER_MS = 130;

/** @returns {boolean} */
function isSlowFirstVisit() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const cameFromHere = document.referrer.startsWith(location.origin) || navigation?.type !== "navigate" || navigator.serviceWorker?.controller;
  return !cameFromHere && performance.now() - navigation.requestStart > SLOW_ANSWER_MS;
}

/**
 * Asks for the fonts, unless they would come too late to be used: the page then fetches them for the next one.
 * @param {string[]} fonts
 * @returns {Promise<unknown>} fulfilled once other downloads would not hold up the first paint
 */
export function putTextFirst(fonts) {
  if (isSlowFirstVisit()) {
    return new Promise((resolve) => {
      const note = (/** @type {Event} */ { target }) => target instanceof HTMLLinkElement && target.rel === "stylesheet" && resolve(target);
      document.addEventListener("load", note, true);
      document.addEventListener("error", note, true);
      addEventListener("load", resolve);
    });
  }
  for (const href of fonts) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "font", type: "font/woff2", crossOrigin: "", href }));
  }
  return Promise.resolve();
}
