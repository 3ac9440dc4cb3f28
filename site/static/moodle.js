// Moodle gives an upload a new address each time that its settings are saved.

import { cachePrefix } from "./caches.js";

const REVISION = /(\/mod_resource\/content\/)(\d+)\//;

/** @type {Window["lastStoneWithoutRevision"]} */
export const withoutRevision = (address) => address.replace(REVISION, "$1REVISION/");

/**
 * Drops the workers and caches that this copy left at its earlier addresses.
 * @param {string} root
 */
export async function dropEarlierRevisions(root) {
  const now = root.match(REVISION)?.[2];
  if (!now) return;
  /** @type {(text: string, textFor: (root: string) => string) => boolean} */
  const isEarlier = (text, textFor) => {
    const then = text.match(REVISION)?.[2] ?? now;
    return Number(then) < Number(now) && text.startsWith(textFor(root.replace(REVISION, (_, before) => `${before}${then}/`)));
  };
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    if (isEarlier(registration.active?.scriptURL ?? "", (earlier) => `${earlier}sw.js`)) await registration.unregister();
  }
  for (const name of await caches.keys()) {
    if (isEarlier(name, cachePrefix)) await caches.delete(name);
  }
}
