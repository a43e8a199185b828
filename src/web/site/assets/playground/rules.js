// What the service says of a query: how it is read, its defaults, and what goes with it.
import { askJson } from "../service.js";
import { amend, encode, randomSeed, withoutDownloadOptions } from "./query.js";
import { resize } from "./size.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Description} Description
 * @typedef {import("../service.js").Parameters} Parameters
 */

/** A choice may push other settings out, but only one of these may push out another of them. */
const FORM = ["shape", "mask"];

/**
 * Unknown names and wrong values are kept, for the service to explain or the page to use.
 * @param {string} search
 * @param {AbortSignal} [signal]
 */
export async function readAddress(search, signal) {
  /** @type {Description} */
  const { query, unread } = await askJson(`parameters${search || "?ends=corners"}`, signal);
  const typed = unread.flatMap(({ pair, parameter }) =>
    [...new URLSearchParams(pair)].map(([name, value]) => [parameter ?? name, value]),
  );
  return amend(query, Object.fromEntries(typed));
}

/**
 * Of the query as the preview has it.
 * @param {Query} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Description>}
 */
export function describe(query, signal) {
  const search = encode({ ...withoutDownloadOptions(query), format: "svg" });
  return askJson(`parameters?${search}`, signal);
}

/**
 * Pins the size and the seed, so that the preview, the snippets and the downloads agree.
 * @param {Query} query
 * @param {Description} description
 */
export function complete(query, { parameters }) {
  return amend(query, {
    size: undefined,
    w: query.w ?? query.size ?? parameters.w?.default,
    h: query.h ?? query.size ?? parameters.h?.default,
    seed: query.seed ?? randomSeed(),
  });
}

/**
 * @param {Query} query
 * @param {Description} description
 */
export function withoutConflicts(query, { set_aside }) {
  const kept = amend(query, Object.fromEntries(set_aside.map(({ parameter }) => [parameter, ""])));
  return amend(kept, resize(query, kept));
}

/**
 * @param {Parameters} parameters
 * @param {string} name
 * @param {string | undefined} value
 */
export function listedValue(parameters, name, value) {
  return parameters[name]?.values?.find((listed) => listed.value === value);
}

/**
 * Whether a parameter, or one of its listed values, may be chosen now.
 * @param {Parameters} parameters
 * @param {string} name
 * @param {string} [value]
 */
export function isOffered(parameters, name, value) {
  const choice = value === undefined ? parameters[name] : listedValue(parameters, name, value);
  const pushedOut = choice?.conflict?.parameter ?? "";
  return pushedOut !== name && (FORM.includes(name) || !FORM.includes(pushedOut));
}
