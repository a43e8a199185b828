// Telling a picture's figure from its ground.
import { Bitmap } from "./bitmap.js";

/**
 * @typedef {number[]} Color
 * @typedef {object} Ink
 * @property {number} width
 * @property {number} height
 * @property {number[]} strength of each pixel: 0 is the ground, and 1 the most unlike it
 * @property {number} threshold that parts them best
 * @property {boolean} isPlain whether the ground is of one colour
 * @property {boolean} isShaded in many tones, as a photograph is
 */

const NOISE = 8; // levels that differ by no more are one colour
const DIFFERENT = 48; // and those that differ by more are clearly two

/**
 * @param {Color} one
 * @param {Color} other
 */
function difference(one, other) {
  return Math.max(
    Math.abs(one[0] - other[0]),
    Math.abs(one[1] - other[1]),
    Math.abs(one[2] - other[2]),
  );
}

/** @param {Color} color */
function lightness([red, green, blue]) {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} test
 */
function shareOf(items, test) {
  return items.filter(test).length / items.length;
}

/**
 * The colour that nearly all of these have, if there is one.
 * @param {Color[]} colors
 */
function commonColor(colors) {
  const middle = colors.toSorted((a, b) => lightness(a) - lightness(b))[colors.length >> 1];
  const isCommon = shareOf(colors, (color) => difference(color, middle) <= 3 * NOISE) >= 0.9;
  return isCommon ? middle : undefined;
}

/**
 * A drawing is mostly in a few flat colours.
 * @param {Color[]} colors
 */
function hasManyTones(colors) {
  const counts = new Uint32Array(16 ** 3);
  for (const [red, green, blue] of colors) {
    counts[((red >> 4) << 8) | ((green >> 4) << 4) | (blue >> 4)]++;
  }
  const commonest = counts.sort().slice(-8);
  return commonest.reduce((sum, count) => sum + count) < 0.6 * colors.length;
}

/**
 * The level midway between the means of the two sides that it parts.
 * @param {number[]} levels
 * @param {number} most
 */
function partingLevel(levels, most) {
  const counts = new Uint32Array(256);
  levels.forEach((level) => counts[level]++);

  /** @param {(level: number) => boolean} isOnSide */
  function meanOf(isOnSide) {
    const side = [...counts.keys()].filter(isOnSide);
    const total = side.reduce((sum, level) => sum + level * counts[level], 0);
    return total / side.reduce((sum, level) => sum + counts[level], 0);
  }
  let parting = most / 2;
  for (let round = 0; round < 6; round++) {
    const means = meanOf((level) => level <= parting) + meanOf((level) => level > parting);
    parting = means / 2 || parting;
  }
  return parting;
}

/**
 * On transparency the figure is what is opaque, less any emblem on a figure of one colour.
 * @param {Color[]} colors
 * @param {Bitmap} opaque
 */
function levelsOnTransparency(colors, opaque) {
  const rim = opaque.rim().map((index) => colors[index]);
  const own = commonColor(rim);
  const isEmblem = (/** @type {Color} */ color) => !!own && difference(color, own) > 2 * DIFFERENT;
  const figure = colors.filter((_, index) => opaque.ink[index]);
  const hasEmblem = shareOf(figure, isEmblem) < 0.5;
  return colors.map((color) => (hasEmblem && isEmblem(color) ? 0 : color[3]));
}

/**
 * The ground is the border's colour, or the lightest if the figure reaches the border.
 * @param {Color[]} colors
 * @param {Bitmap} whole
 */
function levelsOnGround(colors, whole) {
  const border = commonColor(whole.rim().map((index) => colors[index]));
  const ground = border ?? colors.reduce((a, b) => (lightness(a) >= lightness(b) ? a : b));
  return { levels: colors.map((color) => difference(color, ground)), isPlain: !!border };
}

/**
 * @param {ImageData} pixels
 * @returns {Ink | undefined} undefined if it is all one shade
 */
export function findInk({ width, height, data }) {
  const colors = Array.from({ length: width * height }, (_, index) => {
    const at = 4 * index;
    return [data[at], data[at + 1], data[at + 2], data[at + 3]];
  });
  const solid = colors.reduce((most, color) => Math.max(most, color[3]), 0);
  const opaque = new Bitmap(width, height, (x, y) => colors[y * width + x][3] > solid / 2);
  const isOnTransparency = solid > 0 && opaque.area() < 0.98 * colors.length;
  const { levels, isPlain } = isOnTransparency
    ? { levels: levelsOnTransparency(colors, opaque), isPlain: false }
    : levelsOnGround(colors, new Bitmap(width, height, () => true));

  const most = levels.reduce((a, b) => Math.max(a, b));
  if (most <= NOISE) {
    return undefined;
  }
  const parting = partingLevel(levels, most);
  const threshold = (isPlain ? Math.min(parting, DIFFERENT) : parting) / most;
  const strength = levels.map((level) => level / most);
  const figure = colors.filter((_, index) => strength[index] > threshold);
  const isShaded = !isOnTransparency && hasManyTones(figure);
  return { width, height, strength, threshold, isPlain, isShaded };
}
