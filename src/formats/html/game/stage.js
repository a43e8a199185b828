// Draws a walk over the picture. The player glides through the steps that were taken.
import { clamp } from "./camera.js";
import { bearing, between, distance } from "./graph.js";
import { signsAt } from "./keys.js";

/**
 * @typedef {import("./graph.js").Point} Point
 * @typedef {import("./graph.js").Step} Step
 */

const STEP_MILLIS = 90;
const CAMERA_MILLIS = 110;

/** @param {string} id of an element of page.html */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Point[][]} legs */
function pathOf(legs) {
  return legs.map((leg) => `M${leg.map(({ x, y }) => `${x} ${y}`).join(" ")}`).join("");
}

/**
 * The part of a step that lies behind the player, and where that leaves it.
 * @param {Step} step
 * @param {number} share less than 1
 */
function partOf({ legs }, share) {
  const points = legs.flat();
  const along = share * (points.length - 1);
  const passed = Math.floor(along) + 1;
  const at = between(points[passed - 1], points[passed], along % 1);
  const isHidden = passed === legs[0].length;
  const behind = [...points.slice(0, passed), ...(isHidden ? [] : [at])];
  const seen = [behind.slice(0, legs[0].length), behind.slice(legs[0].length)];
  return { at, isHidden, legs: seen.filter((leg) => leg.length > 0) };
}

export class Stage {
  /** @type {Step[]} */
  pending = [];
  /** Of the first pending step. */
  progress = 0;
  /** @type {Set<Step>} */
  visited = new Set();
  isFollowing = true;
  /** @type {number | undefined} */
  lastFrame = undefined;
  stillness = matchMedia("(prefers-reduced-motion: reduce)");
  picture = /** @type {SVGSVGElement} */ (part("board").firstElementChild);

  /**
   * @param {import("./walk.js").Walk} walk
   * @param {import("./camera.js").Camera} camera
   * @param {number} room the width of a disc that fits any cell
   */
  constructor(walk, camera, room) {
    this.walk = walk;
    this.camera = camera;
    this.room = room;
    this.pixelsPerCell = this.picture.viewBox.baseVal.width / camera.picture.width;
    part("tracks").setAttribute("stroke-width", String(0.24 * room));
    this.place(part("goal"), walk.graph.centers[walk.graph.goal]);
  }

  /**
   * @param {Element} mark
   * @param {Point} point
   */
  place(mark, { x, y }, angle = 0, size = this.room) {
    mark.setAttribute("transform", `translate(${x} ${y}) rotate(${angle}) scale(${size})`);
  }

  /** @param {import("./walk.js").Walk} walk */
  reset(walk) {
    this.walk = walk;
    this.pending = [];
    this.progress = 0;
    this.visited.clear();
    this.drawTracks();
    this.play([]);
  }

  /** @param {Step[]} steps which the walk has taken already */
  play(steps) {
    this.pending = this.pending.concat(steps);
    this.isFollowing = true;
    this.wake();
  }

  /** @param {import("./keys.js").Fork} [fork] */
  showSigns(fork) {
    part("signs").classList.toggle("shown", Boolean(fork));
    for (const [index, { arrow, exit }] of (fork ? signsAt(fork) : []).entries()) {
      this.place(part("signs").children[index], this.walk.graph.centers[exit.to], arrow.angle);
    }
  }

  wake() {
    if (this.lastFrame === undefined) {
      this.lastFrame = performance.now();
      requestAnimationFrame(() => this.drawFrame());
    }
  }

  drawFrame() {
    const since = performance.now() - (this.lastFrame ?? 0);
    const millis = this.stillness.matches ? Infinity : Math.max(since, 8);
    this.lastFrame = undefined;
    this.advance(millis);
    const player = this.drawPlayer();
    const share = 1 - Math.exp(-millis / CAMERA_MILLIS);
    const moved = this.isFollowing ? this.camera.follow(player, share) : 0;
    this.drawView();
    const isBusy = this.pending.length > 0 || moved > 0.05;
    part("board").classList.toggle("moving", isBusy);
    if (isBusy) {
      this.wake();
    }
  }

  /**
   * It hurries when it falls behind.
   * @param {number} millis
   */
  advance(millis) {
    this.progress += (millis / STEP_MILLIS) * Math.max(this.pending.length / 2, 1);
    const done = this.pending.splice(0, Math.floor(this.progress));
    this.progress = this.pending.length > 0 ? this.progress % 1 : 0;
    done.forEach((step) => this.visited.add(step));
    if (done.length > 0) {
      this.drawTracks();
    }
  }

  drawTracks() {
    const ahead = new Set(this.pending);
    const trail = this.walk.trail.filter((step) => !ahead.has(step));
    part("trail").setAttribute("d", pathOf(trail.flatMap(({ legs }) => legs)));
    part("visited").setAttribute("d", pathOf([...this.visited].flatMap(({ legs }) => legs)));
  }

  drawPlayer() {
    const [step] = this.pending;
    const { graph, here, trail } = this.walk;
    const atRest = { at: graph.centers[here], isHidden: false, legs: [] };
    const { at, isHidden, legs } = step ? partOf(step, this.progress) : atRest;
    part("tip").setAttribute("d", trail.includes(step) ? pathOf(legs) : "");
    part("player").classList.toggle("under", isHidden);
    this.place(part("player"), at);
    return at;
  }

  drawView() {
    const { view, picture } = this.camera;
    const box = [view.x, view.y, view.width, view.height];
    if (part("marks").getAttribute("viewBox") === box.join(" ")) {
      return; // which spares a large picture from being painted again
    }
    const inPicture = [view.x - picture.x, view.y - picture.y, view.width, view.height];
    part("marks").setAttribute("viewBox", box.join(" "));
    this.picture.setAttribute(
      "viewBox",
      inPicture.map((cells) => cells * this.pixelsPerCell).join(" "),
    );
    this.drawBeacon();
  }

  /** At the edge of the view, it points to a goal that lies beyond. */
  drawBeacon() {
    const { view, scale } = this.camera;
    const goal = this.walk.graph.centers[this.walk.graph.goal];
    /** @param {number} inset */
    const nearestWithin = (inset) => ({
      x: clamp(goal.x, view.x + inset, view.x + view.width - inset),
      y: clamp(goal.y, view.y + inset, view.y + view.height - inset),
    });
    const size = 26 / scale;
    const at = nearestWithin(0.7 * size);
    part("beacon").classList.toggle("shown", distance(goal, nearestWithin(0)) > 0);
    this.place(part("beacon"), at, bearing(at, goal), size);
  }
}
