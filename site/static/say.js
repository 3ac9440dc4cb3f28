/**
 * Fills in a whole sentence. The builder puts it into the site's language, so it must be one literal in double quotes.
 * @param {string} pattern whose arguments are plain, as in "The server answered {status}."
 * @param {Record<string, unknown>} [values]
 */
export const say = (pattern, values) => pattern.replace(/{(\w+)}/g, (_, name) => `${values?.[name]}`);
