/**
 * Caches are shared by the whole host, so each copy's are named for its address. The version follows.
 * @param {string} root
 */
export const cachePrefix = (root) => `last-stone ${root} `;
