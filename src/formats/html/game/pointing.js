// What a tap or a drag means. Neither may solve any of the maze for the player.
import { bearing, between, degreesApart, distance, least } from "./graph.js";

/**
 * @typedef {import("./graph.js").Point} Point
 * @typedef {import("./graph.js").Step} Step
 * @typedef {import("./graph.js").Graph} Graph
 * @typedef {import("./walk.js").Walk} Walk
 */

/** So that a finger may cut a corner. */
const FREE_STEPS = 3;

/**
 * Whether it sets out one way and ends up the other, as at the edge of a maze that wraps.
 * @param {Graph} graph
 * @param {Step} step
 */
export function isLeap({ centers }, { from, to, angle }) {
  return degreesApart(angle, bearing(centers[from], centers[to])) > 90;
}

/**
 * Where to point for it: at its cell, or for a leap just beyond its door.
 * @param {Graph} graph
 * @param {Step} step
 */
function aimOf(graph, step) {
  const [center, door] = step.legs[0];
  return isLeap(graph, step) ? between(center, door, 2) : graph.centers[step.to];
}

/**
 * @param {Graph} graph
 * @param {Point} point
 */
function cellAt({ centers }, point) {
  const nearest = least(centers, (center) => distance(center, point));
  return distance(nearest, point) < 0.72 ? centers.indexOf(nearest) : -1;
}

/**
 * Goes on while that gets nearer, but passes a junction only when heading straight for the point.
 * @param {Walk} walk
 * @param {Point} point
 */
function approach({ graph, here }, point) {
  const steps = [];
  for (let cell = here; cell !== graph.goal;) {
    const [center, exits] = [graph.centers[cell], graph.exits[cell]];
    const step = least(exits, (exit) => distance(aimOf(graph, exit), point));
    const isChoice = cell !== here && exits.length > 2;
    const isStraight = degreesApart(step.angle, bearing(center, point)) < 10;
    if (
      distance(aimOf(graph, step), point) >= distance(center, point) ||
      (isChoice && !isStraight)
    ) {
      break;
    }
    steps.push(step);
    if (isLeap(graph, step)) {
      break;
    }
    cell = step.to;
  }
  return steps;
}

/**
 * @param {Walk} walk
 * @param {Point} point
 */
export function stepsForDrag(walk, point) {
  return (
    walk.graph.route(walk.here, cellAt(walk.graph, point), FREE_STEPS) ?? approach(walk, point)
  );
}

/**
 * @param {Walk} walk
 * @param {Point} point
 */
export function stepsForTap(walk, point) {
  return walk.wayBack(cellAt(walk.graph, point)) ?? stepsForDrag(walk, point);
}
