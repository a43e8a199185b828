// The playground's whole state is a query, the same one that the service takes.

/**
 * Values by parameter name. An absent parameter has its default.
 * @typedef {Readonly<Record<string, string | undefined>>} Query
 */

const DEFAULT_SIDE = "20";

/** Parameters that only some downloads take, and that would clutter or break other URLs. */
const DOWNLOAD_OPTIONS = [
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

/**
 * Pins the size and the seed, so that the preview, the snippets and the downloads agree.
 * @param {Query} query
 */
export function complete(query) {
  const { size, w, h, seed } = query;
  return amend(query, {
    size: undefined,
    w: w ?? size ?? h ?? DEFAULT_SIDE,
    h: h ?? size ?? w ?? DEFAULT_SIDE,
    seed: seed ?? randomSeed(),
  });
}

/**
 * Unknown names and values are kept, for the service to accept or to explain.
 * @param {string} search
 * @param {Record<string, import("../docs/spec.js").Parameter>} parameters from the spec
 */
export function parse(search, parameters) {
  const entries = [...new URLSearchParams(search || "ends=corners")].map(([typed, value]) => {
    const name = typed.toLowerCase().replaceAll("-", "_");
    const known = Object.values(parameters).find(
      (parameter) => parameter.name === name || parameter["x-aliases"]?.includes(name),
    );
    const isBareSwitch = value === "" && known?.schema.type === "boolean";
    return [known?.name ?? typed, isBareSwitch ? "true" : value];
  });
  return complete(amend({}, Object.fromEntries(entries)));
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
  const shared = Object.entries(query).filter(([name]) => !DOWNLOAD_OPTIONS.includes(name));
  const search = encode(amend(Object.fromEntries(shared), changes));
  return new URL(`maze.${extension}?${search}`, document.baseURI).href;
}

/** @param {string | undefined} value of a switch */
export function isOn(value) {
  return /^(true|1|yes|on)$/i.test(value?.trim() ?? "");
}
