// Which part of the maze the board shows.

/**
 * @typedef {import("./graph.js").Point} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** Around the picture, in cells: room to point through a gap in its edge. */
const BORDER = 0.5;

/** The share of the view, at each side, that the player is kept out of. */
const LOOKAHEAD = 0.3;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Camera {
  width = 1;
  height = 1;
  /** Pixels to a cell. */
  scale = 1;
  middle = { x: 0, y: 0 };

  /**
   * @param {Box} picture in cells
   * @param {number} smallest the scale below which playing is a strain
   */
  constructor(picture, smallest) {
    this.picture = picture;
    this.smallest = smallest;
  }

  /** The scale that shows it all. */
  get whole() {
    const { width, height } = this.picture;
    return Math.min(this.width / (width + 2 * BORDER), this.height / (height + 2 * BORDER));
  }

  get closest() {
    return Math.max(4 * this.smallest, this.whole);
  }

  /** @returns {Box} */
  get view() {
    const [width, height] = [this.width / this.scale, this.height / this.scale];
    return { x: this.middle.x - width / 2, y: this.middle.y - height / 2, width, height };
  }

  /**
   * Shows the whole maze if it can be played so, and otherwise comes comfortably close.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = Math.max(width, 1);
    this.height = Math.max(height, 1);
    this.scale = this.whole < this.smallest ? 1.6 * this.smallest : this.whole;
  }

  /** @param {Point} pixel on the board */
  pointAt({ x, y }) {
    const { view, scale } = this;
    return { x: view.x + x / scale, y: view.y + y / scale };
  }

  /**
   * As near as the picture's edges allow.
   * @param {Point} point
   */
  centerOn({ x, y }) {
    /** @type {(value: number, from: number, length: number, seen: number) => number} */
    const within = (value, from, length, seen) => {
      const slack = Math.max((length - seen) / 2 + BORDER, 0);
      return clamp(value, from + length / 2 - slack, from + length / 2 + slack);
    };
    const { picture, view } = this;
    this.middle = {
      x: within(x, picture.x, picture.width, view.width),
      y: within(y, picture.y, picture.height, view.height),
    };
  }

  /**
   * Zooms, and moves what lay under one pixel to another.
   * @param {Point} from
   * @param {Point} to
   */
  carry(from, to, factor = 1) {
    const held = this.pointAt(from);
    this.scale = clamp(this.scale * factor, this.whole, this.closest);
    const now = this.pointAt(to);
    this.centerOn({ x: this.middle.x + held.x - now.x, y: this.middle.y + held.y - now.y });
  }

  /**
   * Goes some of the way to where the player has a view ahead. Returns the pixels that it moved.
   * @param {Point} player
   * @param {number} share
   */
  follow(player, share) {
    const { x, y } = this.middle;
    const [across, down] = [this.view.width, this.view.height].map(
      (side) => side * (0.5 - LOOKAHEAD),
    );
    this.centerOn({
      x: x + share * (clamp(x, player.x - across, player.x + across) - x),
      y: y + share * (clamp(y, player.y - down, player.y + down) - y),
    });
    return Math.hypot(this.middle.x - x, this.middle.y - y) * this.scale;
  }
}
