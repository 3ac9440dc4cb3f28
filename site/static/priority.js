// On a first visit over a slow line, the text and the first board get it to themselves.

const SLOW_ANSWER_MS = 130;

/** @returns {boolean} */
function isSlowFirstVisit() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const cameFromHere = document.referrer.startsWith(location.origin) || navigation?.type !== "navigate" || navigator.serviceWorker?.controller;
  return !cameFromHere && performance.now() - navigation.requestStart > SLOW_ANSWER_MS;
}

/**
 * Asks for the fonts, unless they would come too late to be used. They are stored with the course, for the next page.
 * @param {string[]} fonts
 * @param {Promise<unknown>} parsed fulfilled once the page itself has come
 * @returns {Promise<unknown>} fulfilled once other downloads would not hold up the first paint
 */
export function putTextFirst(fonts, parsed) {
  if (isSlowFirstVisit()) {
    document.documentElement.classList.add("without-fonts");
    return parsed; // by the time that a request made then is answered, the style sheet has come too
  }
  for (const href of fonts) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "font", type: "font/woff2", crossOrigin: "", href }));
  }
  return Promise.resolve();
}
