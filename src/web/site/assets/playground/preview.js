// The large picture, the facts under it, and the service's message when there is no picture.
import { announce, byId } from "../dom.js";
import { ask, askJson } from "../service.js";
import { mazeUrl } from "./query.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Maze} Maze
 */

const stage = byId("stage", HTMLElement);
const picture = byId("preview", HTMLImageElement);
const facts = byId("facts", HTMLElement);
const panel = byId("problem", HTMLElement);
const fix = byId("problem-fix", HTMLButtonElement);

let loading = new AbortController();

/**
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {import("../service.js").Stats} stats */
function summarize({ cells, dead_ends, solution_length }) {
  const parts = [counted(cells, "cell"), counted(dead_ends, "dead end")];
  if (solution_length) {
    parts.push(`${counted(solution_length - 1, "step")} to solve`);
  }
  return parts.join(" · ");
}

/**
 * @param {import("../service.js").Problem} problem
 * @param {Query} query
 */
export function showProblem({ message, parameter }, query) {
  const culprit = Object.keys(query).find((name) => name === parameter);
  panel.hidden = false;
  byId("problem-detail", HTMLElement).textContent = message;
  fix.hidden = !culprit;
  fix.value = culprit ?? "";
  fix.textContent = `Reset “${fix.value}”`;
  facts.textContent = "";
  stage.ariaBusy = "false";
}

/** Marks the stage as busy. The signal tells when a later call has overtaken this one. */
export function beginLoading() {
  loading.abort();
  loading = new AbortController();
  stage.ariaBusy = "true";
  return loading.signal;
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<{maze: Maze, picture: HTMLImageElement}>}
 */
export async function showPreview(query, signal) {
  // JSON goes first because its errors are text. An <img> would show one without telling us.
  /** @type {Maze} */
  const maze = await askJson(mazeUrl("json", query, { include: "stats" }), signal);
  const url = mazeUrl("svg", query);
  await (await ask(url, signal)).blob();
  picture.src = url;
  await picture.decode();
  signal.throwIfAborted();

  picture.alt = query.title ?? `A ${maze.width} by ${maze.height} ${maze.shape} maze`;
  announce(facts, summarize(maze.stats));
  panel.hidden = true;
  stage.ariaBusy = "false";
  return { maze, picture };
}

/** @param {(changes: Query) => void} onChange */
export function connectPreview(onChange) {
  fix.addEventListener("click", () => onChange({ [fix.value]: "" }));
}
