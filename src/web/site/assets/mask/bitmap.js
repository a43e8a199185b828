// Black-and-white pictures, and the steps that make one fit to be a mask.

export class Bitmap {
  /**
   * @param {number} width
   * @param {number} height
   * @param {(x: number, y: number) => boolean} isInk
   */
  constructor(width, height, isInk) {
    this.width = width;
    this.height = height;
    this.ink = Array.from({ length: width * height }, (_, i) => isInk(...this.position(i)));
  }

  /**
   * @param {number} index
   * @returns {[number, number]}
   */
  position(index) {
    return [index % this.width, Math.floor(index / this.width)];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  at(x, y) {
    return x >= 0 && x < this.width && (this.ink[y * this.width + x] ?? false);
  }

  /** @param {number} index */
  neighbors(index) {
    const [x] = this.position(index);
    const around = [index - this.width, index + this.width];
    around.push(x > 0 ? index - 1 : -1, x < this.width - 1 ? index + 1 : -1);
    return around.filter((other) => other >= 0 && other < this.ink.length);
  }

  inked() {
    return [...this.ink.keys()].filter((index) => this.ink[index]);
  }

  /** The value of a `mask` parameter. */
  toString() {
    const digits = this.ink.map(Number).join("");
    const row = (/** @type {number} */ y) => digits.slice(y * this.width, (y + 1) * this.width);
    return Array.from({ length: this.height }, (_, y) => row(y)).join(",");
  }
}

/**
 * A breadth-first search, side to side.
 * @param {Bitmap} bitmap
 * @param {number[]} sources
 * @param {(index: number) => boolean} canEnter
 * @returns {Map<number, number>} each pixel reached, nearest first, and the one before it
 */
function spread(bitmap, sources, canEnter) {
  const reached = new Map(sources.map((index) => [index, index]));
  for (const index of reached.keys()) {
    for (const next of bitmap.neighbors(index)) {
      if (!reached.has(next) && canEnter(next)) {
        reached.set(next, index);
      }
    }
  }
  return reached;
}

/**
 * @param {Bitmap} bitmap
 * @param {number} index of an inked pixel
 */
function pieceAt(bitmap, index) {
  return new Set(spread(bitmap, [index], (next) => bitmap.ink[next]).keys());
}

/** @param {Bitmap} bitmap must have some ink */
export function crop(bitmap) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const [x, y] of bitmap.inked().map((index) => bitmap.position(index))) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return new Bitmap(right - left + 1, bottom - top + 1, (x, y) => bitmap.at(left + x, top + y));
}

/**
 * Inks whatever cannot be reached from the edge.
 * @param {Bitmap} bitmap
 */
export function fillHoles(bitmap) {
  const framed = new Bitmap(bitmap.width + 2, bitmap.height + 2, (x, y) => bitmap.at(x - 1, y - 1));
  const outside = spread(framed, [0], (index) => !framed.ink[index]);
  return new Bitmap(
    bitmap.width,
    bitmap.height,
    (x, y) => !outside.has((y + 1) * framed.width + x + 1),
  );
}

/**
 * Scales it to about this many pixels. A pixel is ink if at least half of what it covers was.
 * @param {Bitmap} bitmap
 * @param {number} area
 */
export function resample(bitmap, area) {
  const scale = Math.sqrt(area / bitmap.ink.length);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const offsets = [1, 3, 5, 7].map((eighths) => eighths / 8);
  return new Bitmap(width, height, (x, y) => {
    const columns = offsets.map((offset) => Math.floor(((x + offset) * bitmap.width) / width));
    const rows = offsets.map((offset) => Math.floor(((y + offset) * bitmap.height) / height));
    const samples = rows.flatMap((row) => columns.map((column) => bitmap.at(column, row)));
    return samples.filter(Boolean).length >= samples.length / 2;
  });
}

/**
 * Erases, in place, each piece that is too small to be more than noise.
 * @param {Bitmap} bitmap
 */
export function eraseSpecks(bitmap) {
  const smallestPiece = 4;
  const unvisited = new Set(bitmap.inked());
  for (const first of unvisited) {
    const piece = pieceAt(bitmap, first);
    for (const index of piece) {
      unvisited.delete(index);
      bitmap.ink[index] = piece.size >= smallestPiece;
    }
  }
}

/**
 * Joins all the pieces, in place, by the shortest bridges.
 * @param {Bitmap} bitmap must have some ink
 */
export function connect(bitmap) {
  const first = bitmap.ink.indexOf(true);
  for (;;) {
    const mainland = pieceAt(bitmap, first);
    const routes = spread(bitmap, [...mainland], () => true);
    const island = [...routes.keys()].find((index) => bitmap.ink[index] && !mainland.has(index));
    if (island === undefined) {
      return;
    }
    for (let index = island; !mainland.has(index); index = routes.get(index) ?? first) {
      bitmap.ink[index] = true;
    }
  }
}
