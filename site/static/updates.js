/**
 * Asks the host outright for the service worker's script, which names the version. A host may
 * call a changed file unchanged by its date, and a browser may keep one without asking.
 * This puts the true script in the browser's cache, and the true page too if this one is old.
 * @param {string} address of the worker
 * @returns {Promise<boolean>} whether this page is out of date
 */
export async function lookForUpdate(address) {
  try {
    const version = document.querySelector("meta[name=version]")?.getAttribute("content") ?? "";
    const response = await fetch(address, { cache: "reload" });
    if (!response.ok || (await response.text()).includes(version)) return false;
    await (await fetch(location.href, { cache: "reload" })).blob();
    return true;
  } catch {
    return false; // offline
  }
}
