// Tells taps, drags and pinches apart, and leaves the page around the game its scrolling.
import { between, distance } from "./graph.js";

/**
 * All points are pixels on the board.
 * @typedef {import("./graph.js").Point} Point
 * @typedef {object} Listener
 * @property {(pixel: Point) => boolean} isOnPlayer
 * @property {(pixel: Point) => boolean} lead the player is dragged; false lets go of it
 * @property {(pixel: Point) => void} tap
 * @property {(from: Point, to: Point, factor?: number) => void} carry the view is moved or zoomed
 */

/** How far a tap may slip. */
const SLOP = 8;

/**
 * @param {HTMLElement} board
 * @param {Listener} listener
 */
export function watchGestures(board, listener) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"tap" | "lead" | "pan" | "pinch" | "none"} */
  let gesture = "none";
  let holdsPlayer = false;
  const isFramed = window.parent !== window;

  /** @param {MouseEvent} event */
  function pixelOf({ clientX, clientY }) {
    const { x, y } = board.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button === 0) {
      const pixel = pixelOf(event);
      pointers.set(event.pointerId, pixel);
      board.setPointerCapture(event.pointerId);
      gesture = pointers.size > 1 ? "pinch" : "tap";
      holdsPlayer = listener.isOnPlayer(pixel);
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!from || (gesture === "tap" && distance(from, to) < SLOP)) {
      return;
    }
    pointers.set(event.pointerId, to);
    if (gesture === "tap") {
      const scrollsPage = isFramed && event.pointerType !== "mouse";
      gesture = holdsPlayer ? "lead" : scrollsPage ? "none" : "pan";
    }
    const other = [...pointers.values()].find((pixel) => pixel !== to);
    if (gesture === "pinch" && other) {
      const factor = distance(to, other) / Math.max(distance(from, other), 1);
      listener.carry(between(from, other, 0.5), between(to, other, 0.5), factor);
    } else if (gesture === "pan") {
      listener.carry(from, to);
    } else if (gesture === "lead" && !listener.lead(to)) {
      gesture = "none";
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (pointers.delete(event.pointerId) && gesture === "tap" && event.type === "pointerup") {
      listener.tap(pixelOf(event));
    }
  }

  /** @param {TouchEvent} event */
  function claimTouch(event) {
    if (event.cancelable && (holdsPlayer || gesture === "pinch" || !isFramed)) {
      event.preventDefault();
    }
  }

  /**
   * A pinch on a trackpad arrives as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  function turnWheel(event) {
    if (event.ctrlKey || !isFramed) {
      event.preventDefault();
      const notches = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY), 25);
      listener.carry(pixelOf(event), pixelOf(event), Math.exp(-notches / 100));
    }
  }

  board.addEventListener("pointerdown", press);
  board.addEventListener("pointermove", move);
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);
  board.addEventListener("touchmove", claimTouch, { passive: false });
  board.addEventListener("wheel", turnWheel, { passive: false });
}
