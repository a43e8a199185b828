// The game: joins the keys, the pointer and the buttons to a walk, and shows it.
import { Camera } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { Graph, distance } from "./graph.js";
import { ARROWS, HEADINGS, steer } from "./keys.js";
import { showProgress, showTime, showWin } from "./panel.js";
import { isLeap, stepsForDrag, stepsForTap } from "./pointing.js";
import { Stage, part } from "./stage.js";
import { Walk } from "./walk.js";

/**
 * @typedef {import("./graph.js").Point} Point
 * @typedef {import("./graph.js").Step} Step
 */

const ZOOM_STEP = 1.5;
const FINGER_PIXELS = 32;

/** @type {import("./graph.js").Written} */
const written = JSON.parse(part("maze").textContent ?? "");
const graph = new Graph(written);
const best = graph.route(graph.start, graph.goal)?.length ?? 0;
const room = written.room / 100;
const board = part("board");

function makeCamera() {
  const [x, y, width, height] = written.box.map((hundredths) => hundredths / 100);
  const smallestRoom = matchMedia("(pointer: coarse)").matches ? 18 : 11;
  return new Camera({ x, y, width, height }, smallestRoom / room);
}

const camera = makeCamera();
let walk = new Walk(graph);
const stage = new Stage(walk, camera, room);
/** @type {import("./keys.js").Fork | undefined} */
let fork;
let began = 0;
let ticker = 0;

function secondsSoFar() {
  return walk.steps > 0 ? Math.round((performance.now() - began) / 100) / 10 : 0;
}

function showState() {
  stage.showSigns(fork);
  if (!walk.isFinished) {
    showProgress(walk, fork);
    return;
  }
  clearInterval(ticker);
  const result = { steps: walk.steps, best, seconds: secondsSoFar() };
  const seed = decodeURIComponent(written.seed);
  showWin(result);
  parent.postMessage({ type: "mazed:finish", seed, ...result }, "*");
}

/** @param {Step[]} steps of which those past the goal are dropped */
function takeSteps(steps) {
  if (walk.isFinished || steps.length === 0) {
    return;
  }
  if (walk.steps === 0) {
    began = performance.now();
    ticker = setInterval(() => showTime(secondsSoFar()), 250);
  }
  const taken = steps.slice(0, steps.findIndex(({ to }) => to === graph.goal) + 1 || undefined);
  taken.forEach((step) => walk.take(step));
  fork = undefined;
  stage.play(taken);
  showState();
}

/** @param {import("./keys.js").Heading} heading */
function go(heading) {
  const outcome = steer(walk, heading, fork);
  fork = outcome.fork;
  if (outcome.step) {
    takeSteps([outcome.step]);
  } else {
    stage.play([]);
    showState();
  }
}

function restart() {
  clearInterval(ticker);
  walk = new Walk(graph);
  fork = undefined;
  stage.reset(walk);
  showTime(0);
  showState();
}

function focusBoard() {
  board.focus({ preventScroll: true });
}

/** @type {(from: Point, to: Point, factor?: number) => void} */
function carryView(from, to, factor) {
  camera.carry(from, to, factor);
  stage.isFollowing = false;
  stage.wake();
}

/** @param {number} factor */
function zoom(factor) {
  const middle = { x: camera.width / 2, y: camera.height / 2 };
  camera.carry(middle, middle, factor);
  camera.centerOn(graph.centers[walk.here]);
  stage.wake();
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  const heading = HEADINGS.find(({ keys }) => keys.includes(event.code));
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (heading) {
    event.preventDefault();
    // A key that is held down stops at a fork, rather than choose by itself.
    if (!walk.isFinished && !(event.repeat && fork)) {
      go(heading);
    }
  } else if (["+", "=", "-"].includes(event.key)) {
    zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  } else if (event.key === "Enter" && event.target === board && walk.isFinished) {
    restart();
  }
}

/** @param {Point} pixel */
function lead(pixel) {
  const steps = stepsForDrag(walk, camera.pointAt(pixel));
  takeSteps(steps);
  return !steps.some((step) => isLeap(graph, step));
}

/** @param {Point} pixel */
function isOnPlayer(pixel) {
  const reach = Math.max(room, FINGER_PIXELS / camera.scale);
  return !walk.isFinished && distance(camera.pointAt(pixel), graph.centers[walk.here]) < reach;
}

/** @param {Point} pixel */
function tap(pixel) {
  takeSteps(stepsForTap(walk, camera.pointAt(pixel)));
}

/** @type {(id: string, action: () => void) => void} */
function onClick(id, action) {
  part(id).addEventListener("click", action);
}

watchGestures(board, { isOnPlayer, lead, tap, carry: carryView });
addEventListener("keydown", followKey);
addEventListener("focus", () => document.activeElement === document.body && focusBoard());
for (const id of ["restart", "again"]) {
  onClick(id, restart);
  onClick(id, focusBoard);
}
onClick("closer", () => zoom(ZOOM_STEP));
onClick("farther", () => zoom(1 / ZOOM_STEP));
for (const arrow of ARROWS) {
  onClick(arrow.name, () => walk.isFinished || go(arrow));
}
new ResizeObserver(() => {
  camera.resize(board.clientWidth, board.clientHeight);
  zoom(1);
  stage.drawView();
}).observe(board);
showState();
