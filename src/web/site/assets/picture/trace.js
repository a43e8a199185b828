// From a picture's ink to an outline that a maze can fill.
import { Bitmap } from "./bitmap.js";

/**
 * @typedef {object} Tracing
 * @property {Bitmap} shape over the whole picture
 * @property {string} mask
 * @property {number} columns of cells that suit it
 * @property {boolean} isDoubtful unlikely to be recognised
 */

/** About as many as there are in the box round a new outline. */
const CELLS = 2000;
const MOST_COLUMNS = 140;

/** Finer than the cells, so that a larger maze stays smooth, but short enough for a URL. */
const MASK_SIDE = 140;

const STROKE_CELLS = 4;
const MARGIN_CELLS = 2;

/** Counting holes. A shaded picture that breaks up at all has broken along its shadows. */
const MOST_PIECES = 30;
const MOST_SHADED_PIECES = 8;

/**
 * In pixels.
 * @param {Bitmap} shape
 */
function cellSide(shape) {
  const { width, height } = shape.bounds();
  return Math.max(Math.sqrt((width * height) / CELLS), Math.max(width, height) / MOST_COLUMNS);
}

/**
 * A line drawing stands for the area that it encloses, less the marks inside, such as eyes.
 * @param {Bitmap} lines
 */
function enclosed(lines) {
  const filled = lines.flipped(lines.pieces(0).filter(({ isAtEdge }) => !isAtEdge));
  const rim = new Set(filled.rim());
  return filled.flipped(lines.pieces(1).filter(({ pixels }) => !pixels.some((at) => rim.has(at))));
}

/**
 * Strokes too thin to hold a maze are drawn again with a broader pen.
 * @param {Bitmap} shape
 * @param {number} cell
 */
function embolden(shape, cell) {
  const stroke = (2 * shape.area()) / shape.rim().length;
  if (stroke >= (STROKE_CELLS / 2) * cell) {
    return shape;
  }
  const bold = shape.thickened((STROKE_CELLS * cell - stroke) / 2);
  return stroke < cell ? enclosed(bold) : bold;
}

/**
 * Removes specks and pinholes.
 * @param {Bitmap} shape
 * @param {number} smallest area to keep
 */
function tidy(shape, smallest) {
  const isSpeck = (/** @type {{pixels: number[]}} */ { pixels }) => pixels.length < smallest;
  const swept = shape.flipped(shape.pieces(1).filter(isSpeck));
  return swept.flipped(swept.pieces(0).filter((hole) => !hole.isAtEdge && isSpeck(hole)));
}

/**
 * It keeps a little of the picture's own margin, which an inverted maze needs to go round by.
 * @param {Bitmap} shape
 * @param {number} margin
 */
function frame(shape, margin) {
  const box = shape.bounds();
  const [left, top] = [box.left, box.top].map((edge) => Math.max(edge - margin, 0));
  const width = Math.min(box.left + box.width + margin, shape.width) - left;
  const height = Math.min(box.top + box.height + margin, shape.height) - top;
  const step = Math.max(Math.max(width, height) / MASK_SIDE, 1);
  const [columns, rows] = [width, height].map((side) => Math.max(Math.round(side / step), 1));
  const bitmap = new Bitmap(columns, rows, (x, y) =>
    shape.at(
      Math.floor(left + ((x + 0.5) * width) / columns),
      Math.floor(top + ((y + 0.5) * height) / rows),
    ),
  );
  return { bitmap, width };
}

/**
 * @param {import("./ink.js").Ink} ink
 * @param {number} threshold
 * @returns {Tracing | undefined} undefined if nothing is left
 */
export function trace({ width, height, strength, isPlain, isShaded }, threshold) {
  const dust = 3;
  const drawn = new Bitmap(width, height, (x, y) => strength[y * width + x] > threshold);
  // A slanting hairline touches itself only at corners, and must not be swept away as dust.
  const joined = tidy(drawn.thickened(1), (dust + 2) ** 2);
  const inked = drawn.redrawn((x, y) => drawn.at(x, y) && joined.at(x, y));
  if (inked.area() === 0) {
    return undefined;
  }
  const cell = cellSide(inked);
  const shape = tidy(embolden(inked, cell), 2 * cell ** 2);
  if (shape.area() === 0) {
    return undefined;
  }
  const pieces = shape.pieces(1).length + shape.pieces(0).length;
  const framed = frame(shape, MARGIN_CELLS * cell);
  return {
    shape,
    mask: String(framed.bitmap),
    columns: Math.max(Math.round(framed.width / cell), 1),
    isDoubtful: pieces > MOST_PIECES || (isShaded && (!isPlain || pieces > MOST_SHADED_PIECES)),
  };
}
