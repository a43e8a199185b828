// The playground's whole state is a query, the same one that the service takes.

/**
 * Values by parameter name. An absent parameter has its default.
 * @typedef {Readonly<Record<string, string | undefined>>} Query
 */

/** Parameters that only some downloads take, and that would clutter or break other URLs. */
export const DOWNLOAD_OPTIONS = [
  "count",
  "first",
  "paper",
  "per_page",
  "answers",
  "style",
  "span",
  "wall_char",
  "floor_char",
  "include",
  "format",
];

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

/** @param {Query} query */
export function withoutDownloadOptions(query) {
  const shared = Object.entries(query).filter(([name]) => !DOWNLOAD_OPTIONS.includes(name));
  return Object.fromEntries(shared);
}

/**
 * Commas stay as they are, which keeps a bitmap short and readable.
 * @param {Query} query
 */
export function encode(query) {
  const defined = /** @type {Record<string, string>} */ (amend(query, {}));
  return new URLSearchParams(defined).toString().replaceAll("%2C", ",");
}

/**
 * @param {string} extension
 * @param {Query} query
 * @param {Query} [changes]
 */
export function mazeUrl(extension, query, changes = {}) {
  const search = encode(amend(withoutDownloadOptions(query), changes));
  return new URL(`maze.${extension}?${search}`, document.baseURI).href;
}
