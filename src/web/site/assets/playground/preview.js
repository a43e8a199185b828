// The large picture, the facts under it, and the buttons that leaf through a series.
import { announce, byId } from "../dom.js";
import { Problem, ask, askJson } from "../service.js";
import { mazeUrl } from "./query.js";
import { lean, urlOf } from "./rules.js";
import { backgroundOf } from "./snippets.js";
import { counted } from "./wording.js";

/**
 * @typedef {import("./subject.js").Subject} Subject
 * @typedef {import("../service.js").Maze} Maze
 * @typedef {Subject & {picture: HTMLImageElement, maze?: Maze}} Shown
 */

const stage = byId("stage", HTMLElement);
const canvas = byId("canvas", HTMLElement);
const picture = byId("preview", HTMLImageElement);
const facts = byId("facts", HTMLElement);
const pager = byId("pager", HTMLElement);
const pages = byId("pages", HTMLAnchorElement);
const turners = [byId("previous", HTMLButtonElement), byId("next", HTMLButtonElement)];

let loading = new AbortController();

/** Marks the stage as busy. The signal tells when a later call has overtaken this one. */
export function beginLoading() {
  loading.abort();
  loading = new AbortController();
  stage.ariaBusy = "true";
  return loading.signal;
}

export function endLoading() {
  stage.ariaBusy = "false";
}

/** @param {Maze} maze */
function summarize({ stats: { cells, dead_ends, solution_length }, bridges }) {
  const parts = [counted(cells, "cell")];
  if (solution_length) {
    parts.push(`${counted(solution_length - 1, "step")} to solve`);
  }
  parts.push(counted(dead_ends, "dead end"));
  if (bridges) {
    parts.push(`pieces joined by ${counted(bridges, "bridge")}`);
  }
  return parts.join(" · ");
}

/**
 * Measuring costs more than drawing, so a maze near the limits may have to go without.
 * @param {import("./rules.js").Order} single
 * @param {AbortSignal} signal
 * @returns {Promise<Maze | undefined>}
 */
async function measure(single, signal) {
  try {
    return await askJson(mazeUrl("json", lean(single), { include: "stats" }), signal);
  } catch (error) {
    if (error instanceof Problem && error.advice) {
      return undefined;
    }
    throw error;
  }
}

/** @param {Subject | undefined} subject */
function showPager(subject) {
  const { leaf = 0, leaves = 1, caption = "", whole } = subject ?? {};
  pager.hidden = !caption;
  announce(byId("leaf", HTMLElement), caption);
  turners[0].value = String((leaf + leaves - 1) % leaves);
  turners[1].value = String((leaf + 1) % leaves);
  turners.forEach((turner) => (turner.hidden = leaves === 1));
  pages.hidden = whole?.format !== "pdf";
  pages.href = whole ? urlOf(whole) : "";
}

/**
 * @param {Subject} subject
 * @param {AbortSignal} signal
 * @returns {Promise<Shown>}
 */
export async function showPreview(subject, signal) {
  const { single } = subject;
  // It is fetched first, because an <img> would show an error without telling us.
  await (await ask(urlOf(single), signal)).blob();
  const maze = await measure(single, signal);
  picture.src = urlOf(single);
  await picture.decode();
  signal.throwIfAborted();

  const described = maze ? `A ${maze.width} by ${maze.height} ${maze.shape} maze` : "A maze";
  picture.alt = single.query.title ?? described;
  const isTiled = single.query.wrap === "both" && subject.whole.format === "svg";
  canvas.classList.toggle("tiled", isTiled);
  canvas.style.background = isTiled ? backgroundOf(single) : "";
  announce(facts, maze ? summarize(maze) : "");
  showPager(subject);
  return { ...subject, picture, maze };
}

export function hidePreview() {
  announce(facts, "");
  showPager(undefined);
}

/** @param {(leaf: number) => void} onTurn */
export function connectPager(onTurn) {
  for (const turner of turners) {
    turner.addEventListener("click", () => onTurn(Number(turner.value)));
  }
}
