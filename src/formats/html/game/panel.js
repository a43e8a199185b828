// The words around the board: steps, time, the ways on, and the win.
import { ARROWS, signsAt, steer } from "./keys.js";
import { part } from "./stage.js";

/** @typedef {import("./walk.js").Walk} Walk */

/** @param {number} steps */
function stepCount(steps) {
  return `${steps.toLocaleString("en")} ${steps === 1 ? "step" : "steps"}`;
}

/** @param {number} seconds */
function clockTime(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {import("./keys.js").Heading[]} headings */
function either(headings) {
  const names = headings.map(({ name }) => name);
  return new Intl.ListFormat("en", { type: "disjunction" }).format(names);
}

/** @param {number} seconds */
export function showTime(seconds) {
  part("time").textContent = clockTime(seconds);
}

/**
 * @param {Walk} walk
 * @param {import("./keys.js").Fork} [fork]
 */
export function showProgress(walk, fork) {
  document.body.className = walk.steps > 0 ? "playing" : "ready";
  part("steps").textContent = stepCount(walk.steps);
  const open = ARROWS.filter((arrow) => Object.values(steer(walk, arrow)).some(Boolean));
  part("status").textContent = fork
    ? `The way forks. Choose ${either(signsAt(fork).map(({ arrow }) => arrow))}.`
    : `You can go ${either(open)}.`;
}

/** @param {{steps: number, best: number, seconds: number}} result */
export function showWin({ steps, best, seconds }) {
  const verdict = steps === best ? "No way is shorter." : `The shortest way has ${best}.`;
  const summary = `${stepCount(steps)} in ${clockTime(seconds)}. ${verdict}`;
  document.body.className = "won";
  part("steps").textContent = stepCount(steps);
  showTime(seconds);
  part("summary").textContent = summary;
  part("status").textContent = `You made it! ${summary}`;
}
