// The maze on show. A series or an answer key has several leaves, of which it is one.
import { ask } from "../service.js";
import { amend, decode, mazeUrl, removing } from "./query.js";
import { lean, resolve, spelledOut, urlOf, valueOf } from "./rules.js";

/**
 * @typedef {import("./rules.js").Order} Order
 * @typedef {object} Subject
 * @property {Order} whole all that the job makes
 * @property {Order} single the leaf on show, as an SVG
 * @property {number} leaf
 * @property {number} leaves
 * @property {string} caption which leaf it is, if there are others
 */

/** A longer series would take too long to fetch, so only its first maze is shown. */
const MOST_TO_LEAF_THROUGH = 1000;

/**
 * The changes that turn a series into one of its mazes, from the URL that the service gives it.
 * @param {Order} whole
 * @param {number} count
 * @param {number} index
 * @param {AbortSignal} signal
 */
async function memberOf(whole, count, index, signal) {
  // That URL names a look only if the look decides something in the JSON.
  const include = whole.query.look?.includes(",") ? "graph" : "";
  const wish = amend(spelledOut(whole), { count: String(count), include, solve: "" });
  const lines = await (await ask(urlOf(await resolve(wish, "ndjson", signal)), signal)).text();
  const { url } = JSON.parse(lines.split("\n")[index]);
  const own = amend(decode(url.slice(url.indexOf("?"))), { include: "" });
  return { ...removing(["count", "first", "unique", "every"]), ...own };
}

/**
 * @param {Order} whole
 * @param {import("./query.js").Query} changes
 * @param {AbortSignal} signal
 */
async function asPicture(whole, changes, signal) {
  if (whole.format === "svg") {
    return whole;
  }
  return resolve(amend(whole.query, { ends: valueOf(whole, "ends"), ...changes }), "svg", signal);
}

/**
 * @param {Order} whole
 * @param {number} wanted a leaf, which may be past the last
 * @param {AbortSignal} signal
 * @returns {Promise<Subject>}
 */
export async function loadSubject(whole, wanted, signal) {
  const isSeries = whole.query.count !== undefined;
  const count = Number(whole.query.count ?? 1);
  const mazes = count > MOST_TO_LEAF_THROUGH ? 1 : count;
  const hasKey = whole.format === "pdf" && whole.query.solve === "true";
  const leaves = hasKey ? 2 * mazes : mazes;
  const leaf = Math.min(wanted, leaves - 1);
  const isAnswer = leaf >= mazes;

  if (!isSeries) {
    // The job's own format may have limits that a picture has not.
    await (await ask(mazeUrl(whole.format, lean(whole)), signal)).blob();
  }
  const member = isSeries ? await memberOf(whole, mazes, leaf % mazes, signal) : {};
  const unsolved = removing(hasKey && !isAnswer ? ["solve", "animate"] : []);
  const single = await asPicture(whole, { ...member, ...unsolved }, signal);

  const noun = isAnswer ? "Answer" : "Maze";
  const place = isSeries ? ` ${(leaf % mazes) + 1} of ${count.toLocaleString("en")}` : "";
  return { whole, single, leaf, leaves, caption: isSeries || hasKey ? noun + place : "" };
}
