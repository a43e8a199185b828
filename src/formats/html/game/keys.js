// What a key means in a cell. Four arrows must serve up to six exits, so an arrow that two exits
// share only stops at that fork, and the next key chooses between them.
import { degreesApart, least } from "./graph.js";

/**
 * @typedef {import("./graph.js").Step} Step
 * @typedef {{name: string, angle: number, keys: string[]}} Heading
 * @typedef {{heading: Heading, exits: Step[]}} Fork
 */

/**
 * Keys are named by their place, so the block around S works on any layout.
 * @type {Heading[]}
 */
export const HEADINGS = [
  { name: "up", angle: -90, keys: ["ArrowUp", "KeyW", "Numpad8"] },
  { name: "down", angle: 90, keys: ["ArrowDown", "KeyS", "KeyX", "Numpad2"] },
  { name: "left", angle: 180, keys: ["ArrowLeft", "KeyA", "Numpad4"] },
  { name: "right", angle: 0, keys: ["ArrowRight", "KeyD", "Numpad6"] },
  { name: "up-left", angle: -135, keys: ["KeyQ", "Numpad7"] },
  { name: "up-right", angle: -45, keys: ["KeyE", "Numpad9"] },
  { name: "down-left", angle: 135, keys: ["KeyZ", "Numpad1"] },
  { name: "down-right", angle: 45, keys: ["KeyC", "Numpad3"] },
];
export const ARROWS = HEADINGS.slice(0, 4);

/** @param {Step} exit */
export function arrowFor(exit) {
  return least(ARROWS, ({ angle }) => degreesApart(angle, exit.angle));
}

/**
 * An arrow that no exit lies nearest to serves those that lie roughly its way.
 * @param {Heading} heading
 * @param {Step[]} exits
 */
function exitsToward(heading, exits) {
  const own = exits.filter((exit) => arrowFor(exit) === heading);
  const reach = ARROWS.includes(heading) ? 75 : 40;
  return own.length > 0
    ? own
    : exits.filter(({ angle }) => degreesApart(angle, heading.angle) < reach);
}

/**
 * The way back makes no fork, as long as some arrow leads there and nowhere else.
 * @param {Heading} heading
 * @param {import("./walk.js").Walk} walk
 */
function choicesToward(heading, { exits, cameFrom }) {
  const choices = exitsToward(heading, exits);
  const hasArrowBack = ARROWS.some((arrow) => {
    const [first, second] = exitsToward(arrow, exits);
    return first?.to === cameFrom && !second;
  });
  return choices.length > 1 && hasArrowBack ? choices.filter(({ to }) => to !== cameFrom) : choices;
}

/**
 * @param {Fork} fork
 * @param {Heading} heading
 */
function chooseAt({ exits }, heading) {
  return least(exits, ({ angle }) => degreesApart(angle, heading.angle));
}

/**
 * The two arrows across a fork's heading, each with the exit that it takes.
 * @param {Fork} fork
 */
export function signsAt(fork) {
  const across = ARROWS.filter(({ angle }) => degreesApart(angle, fork.heading.angle) === 90);
  return across.map((arrow) => ({ arrow, exit: chooseAt(fork, arrow) }));
}

/**
 * Gives a step, or a fork for the next key to settle, or neither at a wall.
 * @param {import("./walk.js").Walk} walk
 * @param {Heading} heading
 * @param {Fork} [fork] where the key before stopped
 * @returns {{step?: Step, fork?: Fork}}
 */
export function steer(walk, heading, fork) {
  if (fork && degreesApart(heading.angle, fork.heading.angle) <= 90) {
    return { step: chooseAt(fork, heading) };
  }
  const exits = choicesToward(heading, walk);
  const isFork = exits.length > 1 && ARROWS.includes(heading);
  return isFork ? { fork: { heading, exits } } : { step: exits[0] };
}
