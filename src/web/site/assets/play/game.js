// Play mode: draws a walk over the maze's picture, and takes keys, a pad and a pointer.
import { byId, element, setAttributes } from "../dom.js";
import { counted } from "../playground/preview.js";
import { amend, mazeUrl } from "../playground/query.js";
import { toast } from "../playground/toast.js";
import { Problem, askJson } from "../service.js";
import { HEADINGS, assignHeadings, exitToward } from "./compass.js";
import { Walk } from "./walk.js";

/**
 * @typedef {import("../service.js").Maze} Maze
 * @typedef {{query: import("../playground/query.js").Query, maze: Maze,
 *   picture: HTMLImageElement}} Offer
 */

/** Beyond this, cells are too small to see on any screen. */
const MOST_CELLS = 40_000;

const playButton = byId("play", HTMLButtonElement);
const dialog = byId("game", HTMLDialogElement);
const board = byId("board", SVGSVGElement);
const trail = byId("trail", SVGPolylineElement);
const walker = byId("walker", SVGCircleElement);
const goal = byId("goal", SVGCircleElement);
const pad = HEADINGS.map(({ name }) =>
  element("button", { type: "button", class: `button ${name}`, "aria-label": `Go ${name}` }),
);

/** @type {Offer | undefined} */
let offer;
/** @type {Walk} */
let walk;
let fewestSteps = 0;

function describeProgress() {
  if (!walk.isFinished) {
    const names = [...assignHeadings(walk.exits()).keys()].map(({ name }) => name);
    return `You can go ${new Intl.ListFormat("en", { type: "disjunction" }).format(names)}.`;
  }
  const verdict = walk.steps === fewestSteps ? "No way is shorter." : `The best is ${fewestSteps}.`;
  return `You made it in ${counted(walk.steps, "step")}! ${verdict}`;
}

function draw() {
  const [cx, cy] = walk.centers[walk.here];
  setAttributes(walker, { cx, cy });
  setAttributes(trail, { points: walk.trail.map((cell) => walk.centers[cell]).join(" ") });
  const open = assignHeadings(walk.exits());
  HEADINGS.forEach((heading, index) => {
    pad[index].ariaDisabled = String(!open.has(heading));
  });
  byId("steps", HTMLElement).textContent = counted(walk.steps, "step");
  byId("game-status", HTMLElement).textContent = describeProgress();
  dialog.classList.toggle("finished", walk.isFinished);
}

/** @param {import("./compass.js").Heading} heading */
function go(heading) {
  const exit = exitToward(heading, walk.exits(), walk.trail.at(-2));
  if (exit) {
    walk.stepTo(exit.cell);
    draw();
  }
}

/** @param {PointerEvent} event */
function followPointer({ buttons, clientX, clientY }) {
  const stepsBefore = walk.steps;
  if (buttons === 1) {
    walk.approach(new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse()));
  }
  if (walk.steps > stepsBefore) {
    draw();
  }
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  const heading = HEADINGS.find(({ keys }) => keys.includes(event.code));
  if (heading && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    go(heading);
  }
}

/** Sizes the marks by the distance between two cells, whatever the shape and the style. */
function placeMarks() {
  const [cx, cy] = walk.centers[walk.goal];
  const [nextX, nextY] = walk.centers[walk.neighbors[walk.goal][0]];
  const pitch = Math.hypot(nextX - cx, nextY - cy);
  setAttributes(trail, { "stroke-width": pitch * 0.24 });
  setAttributes(walker, { r: pitch * 0.3, "stroke-width": pitch * 0.08 });
  setAttributes(goal, { cx, cy, r: pitch * 0.24, "stroke-width": pitch * 0.14 });
}

/** @param {Offer} chosen */
async function begin({ query, picture }) {
  const ends = query.ends === "none" ? undefined : query.ends;
  const puzzle = amend(query, { ends: ends ?? "corners", solve: "", animate: "", heat: "" });
  /** @type {Maze} */
  const maze = await askJson(mazeUrl("json", puzzle, { include: "graph,stats" }));
  walk = new Walk(maze);
  fewestSteps = (maze.stats.solution_length ?? 1) - 1;

  const [width, height] = [picture.naturalWidth, picture.naturalHeight];
  const href = mazeUrl("svg", puzzle, { marks: "false" });
  setAttributes(board, { viewBox: `0 0 ${width} ${height}` });
  setAttributes(byId("board-picture", SVGImageElement), { href });
  placeMarks();
  draw();
  dialog.showModal();
}

/** @param {Offer | undefined} next undefined while there is no maze */
export function offerGame(next) {
  offer = next;
  const cells = next?.maze.stats.cells ?? 0;
  playButton.disabled = cells < 2 || cells > MOST_CELLS || Boolean(next?.query.from_row);
  dialog.close();
}

/** @param {() => Promise<void>} settled waits for the maze that was last asked for */
export function connectGame(settled) {
  playButton.addEventListener("click", async () => {
    await settled();
    if (offer && !playButton.disabled) {
      begin(offer).catch((error) => toast(Problem.from(error).message));
    }
  });
  byId("restart", HTMLElement).addEventListener("click", () => {
    walk.restart();
    draw();
    board.focus();
  });
  byId("leave", HTMLElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("keydown", followKey);
  board.addEventListener("pointerdown", followPointer);
  board.addEventListener("pointermove", followPointer);
  HEADINGS.forEach((heading, index) => pad[index].addEventListener("click", () => go(heading)));
  byId("pad", HTMLElement).append(...pad);
}
