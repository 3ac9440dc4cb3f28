// A host serves the 404 page at any depth under any path, so the way home is
// found by looking for the site's manifest in each folder above.

import { recallTheme } from "./theme.js";

/** @returns {Promise<void>} */
async function findHome() {
  for (let folder = new URL("./", location.href); ; folder = new URL("../", folder)) {
    const manifest = await fetch(new URL("manifest.json", folder)).then((response) => response.json()).catch(() => null);
    if (manifest?.icons?.[0]?.src === APP_ICON) {
      document.querySelector("main a")?.setAttribute("href", `${folder.href}chapters/`);
      return;
    }
    if (folder.pathname === "/") return;
  }
}

recallTheme();

// Some chat programs escape the # of a link, which turns the rest of it into a path.
if (/%23/.test(location.pathname)) location.replace(location.href.replace("%23", "#"));
else findHome();
