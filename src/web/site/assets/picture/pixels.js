// From a file to its pixels, at the size at which they are traced.
import { element, scratchCanvas } from "../dom.js";
import { Problem } from "../service.js";

const TRACED_SIDE = 400;

/** Phones allow a canvas 4,096 pixels a side. */
const MOST_HALVINGS = 3;

/** @param {Blob} file */
async function decode(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Problem("That file is not a picture. PNG, JPEG, WebP, GIF and SVG work.");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * It is halved in steps, because in one step some browsers would skip thin lines.
 * @param {HTMLImageElement} image
 */
function shrink(image) {
  // An SVG may have no size of its own.
  const [width, height] = [image.width || TRACED_SIDE, image.height || TRACED_SIDE];
  const scale = TRACED_SIDE / Math.max(width, height);
  const [columns, rows] = [width, height].map((side) => Math.max(Math.round(side * scale), 1));

  /** @param {CanvasImageSource} source @param {number} times */
  function draw(source, times) {
    const context = scratchCanvas(columns * times, rows * times);
    context.drawImage(source, 0, 0, columns * times, rows * times);
    return context;
  }
  let times = 2 ** Math.min(Math.max(Math.floor(-Math.log2(scale)), 0), MOST_HALVINGS);
  let context = draw(image, times);
  while (times > 1) {
    times /= 2;
    context = draw(context.canvas, times);
  }
  return context;
}

/**
 * @param {Blob} file
 * @throws {Problem}
 */
export async function readPixels(file) {
  const context = shrink(await decode(file));
  try {
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  } catch {
    throw new Problem("This browser will not read an SVG that holds HTML. Save it as a PNG.");
  }
}
