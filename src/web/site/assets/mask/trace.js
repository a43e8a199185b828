// From a word or a picture to a mask that is all one piece.
import { element } from "../dom.js";
import { Problem } from "../service.js";
import { Bitmap, connect, crop, eraseSpecks, fillHoles, resample } from "./bitmap.js";

/** A mask costs a byte a digit in a URL, which may hold 8 KB. */
const PICTURE_DIGITS = 1800;
const DIGITS_PER_LETTER = 400;
const MOST_DIGITS = 5000;

/**
 * @param {number} width
 * @param {number} height
 */
export function scratchCanvas(width, height) {
  const canvas = element("canvas", { width: Math.ceil(width), height: Math.ceil(height) });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number[]} values */
function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/**
 * Ink is what is opaque, if the picture's border is clear, and otherwise what differs from it.
 * @param {CanvasRenderingContext2D} context
 */
function findInk(context) {
  const { width, height } = context.canvas;
  const { data } = context.getImageData(0, 0, width, height);
  /** @type {(x: number, y: number) => number[]} */
  const pixel = (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

  const border = [
    ...Array.from({ length: width }, (_, x) => [pixel(x, 0), pixel(x, height - 1)]),
    ...Array.from({ length: height }, (_, y) => [pixel(0, y), pixel(width - 1, y)]),
  ].flat();
  const ground = [0, 1, 2, 3].map((channel) => median(border.map((rgba) => rgba[channel])));
  if (ground[3] < 128) {
    return new Bitmap(width, height, (x, y) => pixel(x, y)[3] >= 128);
  }
  return new Bitmap(width, height, (x, y) =>
    pixel(x, y).some((value, channel) => Math.abs(value - ground[channel]) > 60),
  );
}

/** @param {Bitmap} bitmap */
function cropToInk(bitmap) {
  eraseSpecks(bitmap);
  if (!bitmap.ink.includes(true)) {
    throw new Problem("No shape stands out there. Bold shapes on a plain ground work best.");
  }
  return crop(bitmap);
}

/**
 * @param {Bitmap} bitmap
 * @param {number} digits
 */
function toMask(bitmap, digits) {
  const small = cropToInk(resample(bitmap, digits));
  connect(small);
  return small.toString();
}

/** @param {string} word */
export function maskFromWord(word) {
  const size = 72;
  const font = `900 ${size}px "Arial Black", Verdana, sans-serif`;
  const ruler = scratchCanvas(1, 1);
  ruler.font = font;
  const context = scratchCanvas(ruler.measureText(word).width + size, 2 * size);
  context.font = font;
  context.fillText(word, size / 2, 1.3 * size);

  const letters = [...word].length;
  const digits = Math.min(DIGITS_PER_LETTER * (letters + 1), MOST_DIGITS);
  return toMask(cropToInk(findInk(context)), digits);
}

/** @param {Blob} file */
async function decode(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Problem("That file is not a picture that this browser can read.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {Blob} file */
export async function maskFromPicture(file) {
  const image = await decode(file);
  const scale = 320 / Math.max(image.width, image.height);
  const context = scratchCanvas(image.width * scale, image.height * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);

  // A line drawing stands for the area that it encloses. A solid shape keeps its holes.
  const drawn = cropToInk(findInk(context));
  const filled = fillHoles(drawn);
  const isLineDrawing = drawn.inked().length < filled.inked().length / 3;
  return toMask(isLineDrawing ? filled : drawn, PICTURE_DIGITS);
}
