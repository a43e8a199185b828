// Black-and-white pictures.

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export class Bitmap {
  /**
   * @param {number} width
   * @param {number} height
   * @param {(x: number, y: number) => boolean} isInk
   */
  constructor(width, height, isInk) {
    this.width = width;
    this.height = height;
    this.ink = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        this.ink[y * width + x] = isInk(x, y) ? 1 : 0;
      }
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  at(x, y) {
    return x >= 0 && x < this.width && this.ink[y * this.width + x] === 1;
  }

  /** @param {(x: number, y: number) => boolean} isInk */
  redrawn(isInk) {
    return new Bitmap(this.width, this.height, isInk);
  }

  area() {
    return this.ink.reduce((sum, pixel) => sum + pixel, 0);
  }

  /** The inked pixels that have a side on no ink. */
  rim() {
    const rim = [];
    for (let index = this.ink.indexOf(1); index >= 0; index = this.ink.indexOf(1, index + 1)) {
      const x = index % this.width;
      const y = (index - x) / this.width;
      if (!this.at(x - 1, y) || !this.at(x + 1, y) || !this.at(x, y - 1) || !this.at(x, y + 1)) {
        rim.push(index);
      }
    }
    return rim;
  }

  /**
   * Each run of touching pixels that are all ink, or all not.
   * @param {0 | 1} value
   * @returns {{pixels: number[], isAtEdge: boolean}[]}
   */
  pieces(value) {
    const { width, ink } = this;
    const isLeft = ink.map((pixel) => Number(pixel === value));
    const pieces = [];
    for (let first = isLeft.indexOf(1); first >= 0; first = isLeft.indexOf(1, first)) {
      const piece = { pixels: [first], isAtEdge: false };
      isLeft[first] = 0;
      for (const index of piece.pixels) {
        const x = index % width;
        const [left, right] = [x > 0 ? index - 1 : -1, x < width - 1 ? index + 1 : -1];
        for (const next of [index - width, index + width, left, right]) {
          piece.isAtEdge ||= next < 0 || next >= ink.length;
          if (isLeft[next]) {
            isLeft[next] = 0;
            piece.pixels.push(next);
          }
        }
      }
      pieces.push(piece);
    }
    return pieces;
  }

  /**
   * A copy in which these pieces have changed sides.
   * @param {{pixels: number[]}[]} pieces
   */
  flipped(pieces) {
    const copy = this.redrawn((x, y) => this.at(x, y));
    pieces.forEach(({ pixels }) => pixels.forEach((index) => (copy.ink[index] ^= 1)));
    return copy;
  }

  /** @param {number} radius */
  thickened(radius) {
    const reach = Math.round(radius);
    const copy = this.flipped([]);
    for (const index of this.rim()) {
      const [x, y] = [index % this.width, Math.floor(index / this.width)];
      for (let down = -Math.min(reach, y); down <= reach; down++) {
        const across = Math.round(Math.sqrt(reach ** 2 - down ** 2));
        const row = (y + down) * this.width;
        copy.ink.fill(1, row + Math.max(x - across, 0), row + Math.min(x + across + 1, this.width));
      }
    }
    return copy;
  }

  /** The smallest box round the ink, of which there must be some. */
  bounds() {
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (const index of this.rim()) {
      const [x, y] = [index % this.width, Math.floor(index / this.width)];
      [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    }
    return { left, top, width: right - left, height: bottom - top };
  }

  /** The value of a `mask` parameter, in the packed spelling. */
  toString() {
    const digits = this.ink
      .join("")
      .replace(/.{1,6}/g, (six) => DIGITS[parseInt(six.padEnd(6, "0"), 2)])
      .replace(/(.)\1{3,63}/g, (run, digit) => `${digit}.${DIGITS[run.length - 1]}`);
    return `${this.width}x${this.height}.${digits}`;
  }
}
