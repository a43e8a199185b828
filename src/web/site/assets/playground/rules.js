// What the service says of a query: how it is read, its defaults, and what goes with it.
import { askJson } from "../service.js";
import { amend, decode, encode, mazeUrl, removing } from "./query.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Description} Description
 * @typedef {import("../service.js").Parameters} Parameters
 */

/**
 * What a wish comes to in one format.
 * @typedef {object} Order
 * @property {string} format
 * @property {Query} wish all of it, in the service's spelling
 * @property {Query} query the part of it that goes together
 * @property {Description["set_aside"]} waiting the rest, with the reasons
 * @property {Description["unread"]} unread
 * @property {Parameters} parameters
 */

/**
 * Unknown names and wrong values are kept as they were typed.
 * @param {Description} description
 */
function asRead({ query, unread }) {
  const typed = unread.flatMap(({ pair, parameter }) =>
    Object.entries(decode(pair)).map(([name, value]) => [parameter ?? name, value]),
  );
  return amend(query, Object.fromEntries(typed));
}

/**
 * @param {string} search
 * @param {AbortSignal} [signal]
 */
export async function readSearch(search, signal) {
  return asRead(await askJson(`parameters${search}`, signal));
}

/**
 * @param {Query} wish
 * @param {string} format
 * @param {AbortSignal} [signal]
 * @returns {Promise<Order>}
 */
export async function resolve(wish, format, signal) {
  /** @type {Description} */
  const description = await askJson(`parameters?${encode({ ...wish, format })}`, signal);
  const { query, set_aside: waiting, unread, parameters } = description;
  return {
    format,
    wish: amend(asRead(description), { format: "" }),
    query: amend(query, removing(["format", ...waiting.map(({ parameter }) => parameter)])),
    waiting,
    unread,
    parameters,
  };
}

/**
 * The value in force, given or not.
 * @param {Order} order
 * @param {string} name
 */
export function valueOf({ query, parameters }, name) {
  return query[name] ?? parameters[name]?.default;
}

/**
 * The query, with what it shows spelled out: formats differ in the ends that they assume, and a
 * still one does not take an animation as asking for the solution.
 * @param {Order} order
 */
export function spelledOut(order) {
  const solve = order.query.animate === "true" ? "true" : order.query.solve;
  return amend(order.query, { ends: valueOf(order, "ends"), solve });
}

/**
 * The order's query, less what would change nothing.
 * @param {Order} order
 */
export function lean(order) {
  const { query, parameters } = order;
  const idle = Object.keys(query).filter((name) => parameters[name]?.idle);
  const saysNoEnds = query.ends === "none" && parameters.ends?.default === "none";
  return amend(query, removing(saysNoEnds ? [...idle, "ends"] : idle));
}

/** @param {Order} order */
export function urlOf(order) {
  return mazeUrl(order.format, lean(order));
}

/**
 * Why a parameter, or one of its listed values, does not go with the rest.
 * @param {Parameters} parameters
 * @param {string} name
 * @param {string} [value]
 */
export function conflictOf(parameters, name, value) {
  const parameter = parameters[name];
  const listed = parameter?.values?.find((each) => each.value === value);
  return (value === undefined ? parameter : listed)?.conflict;
}

/**
 * The fewest other settings that must go, for one that is waiting to apply.
 * @param {Order} order
 * @param {string} name
 */
export async function findRivals({ wish, query, format }, name) {
  let kept = amend({}, { [name]: wish[name] });
  const rivals = [];
  for (const [other, value] of Object.entries(query)) {
    const trial = amend(kept, { [other]: value });
    if ((await resolve(trial, format)).query[name]) {
      kept = trial;
    } else {
      rivals.push(other);
    }
  }
  return rivals;
}
