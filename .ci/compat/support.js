// Which of the README's browsers lack a feature, by MDN's compatibility data.

import { readFileSync } from "node:fs";

const [, chrome, firefox, safari] = readFileSync("README.md", "utf8").match(/built for Chrome ([\d.]+), Firefox ([\d.]+), Safari ([\d.]+)/);
export const oldest = { chrome, firefox, safari, chrome_android: chrome, firefox_android: firefox, safari_ios: safari };

const isBy = (version, limit) => /\d/.test(version) && version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;

/** Lists the browsers that lack an entry of the data, or have it only behind a flag or under another name. */
export function lacking(entry) {
  const has = (browser) =>
    [entry.__compat.support[browser]].flat().some(
      (s) => isBy(s.version_added, oldest[browser]) && !isBy(s.version_removed, oldest[browser]) && !s.flags && !s.prefix && !s.alternative_name,
    );
  return entry?.__compat ? Object.keys(oldest).filter((browser) => !has(browser)) : [];
}

/** Indexes the entries under a part of the data by their names, to any depth. */
export function byName(part, index = new Map()) {
  for (const [key, entry] of Object.entries(part)) {
    if (key === "__compat") continue;
    const name = key.replace(/_static$/, "");
    index.set(name, [...(index.get(name) ?? []), entry]);
    byName(entry, index);
  }
  return index;
}

/** Of several things with one name, the one that is most widely supported, since the code may mean any. */
export const likeliest = (entries = []) => entries.filter((entry) => entry.__compat).sort((a, b) => lacking(a).length - lacking(b).length)[0];
