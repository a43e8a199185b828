// A maze as cells and the steps between them. It knows no shape. Lengths are in cells.

/**
 * What graph.c writes, in hundredths of a cell. Numbers that rise are written as differences, which
 * compress better.
 * @typedef {object} Written
 * @property {string} seed percent-encoded
 * @property {number[]} box the picture's left, top, width and height
 * @property {number} room the width of a disc that fits any cell
 * @property {number} start
 * @property {number} goal
 * @property {number[]} centers x and y in turn, each from the centre before
 * @property {[number, number, number[]?, number[]?][]} passages a cell, from that of the passage
 *   before, and the other cell, from the first. Unless the way is straight, the offsets from the
 *   first that it passes through. If it goes out of sight after those, the same from the second.
 */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Step
 * @property {number} from
 * @property {number} to
 * @property {Point[][]} legs one line of points; or two, with a stretch out of sight between them
 * @property {number} angle in which it sets out, in degrees clockwise from the right
 */

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(other.x - one.x, other.y - one.y);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function bearing(from, to) {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/**
 * @param {number} one
 * @param {number} other
 */
export function degreesApart(one, other) {
  return Math.abs(((one - other + 540) % 360) - 180);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share of the way
 */
export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * The first of those that score lowest.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score
 */
export function least(items, score) {
  return items.reduce((best, item) => (score(item) < score(best) ? item : best));
}

/**
 * @param {number[]} numbers
 * @param {Point} origin
 */
function readPoints(numbers, origin) {
  return Array.from({ length: numbers.length / 2 }, (_, index) => ({
    x: origin.x + numbers[2 * index] / 100,
    y: origin.y + numbers[2 * index + 1] / 100,
  }));
}

/** @param {number[]} differences */
function readCenters(differences) {
  const sums = [...differences];
  for (let index = 2; index < sums.length; index++) {
    sums[index] += sums[index - 2];
  }
  return readPoints(sums, { x: 0, y: 0 });
}

/** @param {Point[]} points */
function backwards(points) {
  return [...points].reverse();
}

export class Graph {
  /** @param {Written} written */
  constructor({ start, goal, centers, passages }) {
    this.start = start;
    this.goal = goal;
    this.centers = readCenters(centers);
    /** @type {Step[][]} */
    this.exits = this.centers.map(() => []);
    let one = 0;
    for (const [skipped, span, outward, inward] of passages) {
      one += skipped;
      const other = one + span;
      const [here, there] = [this.centers[one], this.centers[other]];
      const first = [here, ...readPoints(outward ?? [], here)];
      const last = backwards([there, ...readPoints(inward ?? [], there)]);
      const legs = inward ? [first, last] : [[...first, ...last]];
      this.addStep(one, other, legs);
      this.addStep(other, one, legs.map(backwards).reverse());
    }
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {Point[][]} legs
   */
  addStep(from, to, legs) {
    const [leg] = legs;
    this.exits[from].push({ from, to, legs, angle: bearing(leg[0], leg[leg.length - 1]) });
  }

  /**
   * A shortest way, or undefined if there is none of at most `limit` steps.
   * @param {number} from
   * @param {number} to
   * @returns {Step[] | undefined}
   */
  route(from, to, limit = Infinity) {
    /** @type {Map<number, {by?: Step, length: number}>} */
    const reached = new Map([[from, { length: 0 }]]);
    for (const [cell, { length }] of reached) {
      for (const step of length < limit ? this.exits[cell] : []) {
        if (!reached.has(step.to)) {
          reached.set(step.to, { by: step, length: length + 1 });
        }
      }
    }
    const steps = [];
    for (let step = reached.get(to)?.by; step; step = reached.get(step.from)?.by) {
      steps.push(step);
    }
    return reached.has(to) ? steps.reverse() : undefined;
  }
}
