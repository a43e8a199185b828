// Which choices go together. What an algorithm can do comes from /algorithms.
import { amend, complete, isOn } from "./query.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {import("../service.js").Algorithm} Algorithm
 */

/** Options of particular algorithms, which /algorithms does not list. */
const OWNERS = new Map([
  ["bias", ["binary-tree"]],
  ["pick", ["growing-tree"]],
  ["origin", ["backtracker", "prim", "growing-tree", "hunt-and-kill"]],
]);

const NOT_IN_A_WINDOW = [
  "ends",
  "start",
  "end",
  "open",
  "marks",
  "solve",
  "difficulty",
  "heat",
  "animate",
  "braid",
];

/** This many triangles are as wide as one row of them is tall. */
const TRIANGLES_PER_SQUARE = 1.75;

/** @param {Query} query */
export function needsEnds(query) {
  const switches = [query.solve, query.heat, query.animate];
  return switches.some(isOn) || Boolean(query.difficulty ?? query.start ?? query.end);
}

/**
 * @param {Query} query
 * @param {Algorithm[]} algorithms the first is the default
 */
export function chosenAlgorithm(query, algorithms) {
  return algorithms.find(({ name }) => name === query.algo) ?? algorithms[0];
}

/**
 * Whether a parameter means anything beside the rest of the query.
 * @param {string} name
 * @param {Query} query
 * @param {Algorithm[]} algorithms
 */
export function applies(name, query, algorithms) {
  const algorithm = chosenAlgorithm(query, algorithms);
  if (name === "mask") {
    return algorithm.masks && query.shape !== "circle";
  }
  if (name === "from_row") {
    return algorithm.endless && !query.bias?.startsWith("s");
  }
  if (NOT_IN_A_WINDOW.includes(name)) {
    return !query.from_row;
  }
  return OWNERS.get(name)?.includes(algorithm.name) ?? true;
}

/**
 * Whether one of a parameter's listed values can be chosen.
 * @param {string} name
 * @param {string} value
 * @param {Query} query
 * @param {Algorithm[]} algorithms
 */
export function allows(name, value, query, algorithms) {
  if (name === "algo") {
    const { shapes, masks } = chosenAlgorithm({ algo: value }, algorithms);
    return shapes.includes(query.shape ?? "square") && (masks || !query.mask);
  }
  if (name === "shape") {
    return chosenAlgorithm(query, algorithms).shapes.includes(value);
  }
  return name !== "ends" || value !== "none" || !needsEnds(query);
}

/** @param {string | undefined} mask */
export function isBitmap(mask) {
  return /^[01,]+$/.test(mask ?? "");
}

/**
 * The grid on which a connected bitmap stays connected. Triangles need two cells for each digit,
 * because only every other one touches the row below.
 * @param {string} mask
 * @param {string | undefined} shape
 */
function sizeForBitmap(mask, shape) {
  const rows = mask.split(",");
  return { w: String(rows[0].length * (shape === "triangle" ? 2 : 1)), h: String(rows.length) };
}

/**
 * The size that keeps the picture's proportions after a change of shape or outline.
 * @param {Query} before
 * @param {Query} after
 * @returns {Query}
 */
function resize(before, after) {
  if (before.shape === after.shape && before.mask === after.mask) {
    return {};
  }
  if (after.mask && isBitmap(after.mask)) {
    return sizeForBitmap(after.mask, after.shape);
  }
  /** @param {Query} query */
  const stretch = (query) => (query.shape === "triangle" ? TRIANGLES_PER_SQUARE : 1);
  const squaresAcross = isBitmap(before.mask) ? Number(after.h) : Number(after.w) / stretch(before);
  return { w: String(Math.round(squaresAcross * stretch(after)) || after.w) };
}

/**
 * Makes a user's change, and drops whatever it leaves without meaning.
 * @param {Query} query
 * @param {Query} changes
 * @param {Algorithm[]} algorithms
 */
export function change(query, changes, algorithms) {
  const asked = complete(amend(query, changes));
  const kept = Object.fromEntries(
    Object.entries(asked).filter(
      ([name, value = ""]) =>
        applies(name, asked, algorithms) &&
        (name !== "ends" || allows(name, value, asked, algorithms)),
    ),
  );
  return amend(kept, resize(query, kept));
}
