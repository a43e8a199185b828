// The playground's state is a query, the same one that the service takes.

/**
 * Values by parameter name. An absent parameter has its default.
 * @typedef {Readonly<Record<string, string | undefined>>} Query
 */

export function randomSeed() {
  return String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
}

/**
 * @param {Query} query
 * @param {Query} changes an empty or undefined value removes its parameter
 * @returns {Query}
 */
export function amend(query, changes) {
  return Object.fromEntries(Object.entries({ ...query, ...changes }).filter(([, value]) => value));
}

/**
 * The changes that remove these parameters.
 * @param {string[]} names
 * @returns {Query}
 */
export function removing(names) {
  return Object.fromEntries(names.map((name) => [name, ""]));
}

/**
 * Commas stay as they are, which keeps lists and positions readable.
 * @param {Query} query
 */
export function encode(query) {
  const defined = /** @type {Record<string, string>} */ (amend(query, {}));
  return new URLSearchParams(defined).toString().replaceAll("%2C", ",");
}

/**
 * @param {string} search
 * @returns {Query}
 */
export function decode(search) {
  return Object.fromEntries(new URLSearchParams(search));
}

/**
 * @param {string} extension
 * @param {Query} query
 * @param {Query} [changes]
 */
export function mazeUrl(extension, query, changes = {}) {
  return new URL(`maze.${extension}?${encode(amend(query, changes))}`, document.baseURI).href;
}
