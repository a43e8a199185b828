// The size that suits a change of shape or outline.

/** @typedef {import("./query.js").Query} Query */

/** This many triangles are as wide as one row of them is tall. */
const TRIANGLES_PER_SQUARE = 1.75;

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
export function resize(before, after) {
  if (before.shape === after.shape && before.mask === after.mask) {
    return {};
  }
  if (after.mask && isBitmap(after.mask)) {
    return sizeForBitmap(after.mask, after.shape);
  }
  /** @param {Query} query */
  const stretch = (query) => (query.shape === "triangle" ? TRIANGLES_PER_SQUARE : 1);
  const squaresAcross = isBitmap(before.mask) ? Number(after.h) : Number(after.w) / stretch(before);
  return squaresAcross ? { w: String(Math.round(squaresAcross * stretch(after))) } : {};
}
