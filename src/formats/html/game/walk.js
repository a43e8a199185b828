// One attempt at a maze.

/** @typedef {import("./graph.js").Step} Step */

export class Walk {
  /** @param {import("./graph.js").Graph} graph */
  constructor(graph) {
    this.graph = graph;
    this.here = graph.start;
    /**
     * From the start to here, without detours and loops.
     * @type {Step[]}
     */
    this.trail = [];
    /** @type {number | undefined} */
    this.cameFrom = undefined;
    this.steps = 0;
  }

  get isFinished() {
    return this.here === this.graph.goal;
  }

  get exits() {
    return this.graph.exits[this.here];
  }

  /** @param {Step} step one of the exits */
  take(step) {
    const earlier = this.trail.findIndex(({ from }) => from === step.to);
    if (earlier < 0) {
      this.trail.push(step);
    } else {
      this.trail.length = earlier;
    }
    this.cameFrom = this.here;
    this.here = step.to;
    this.steps++;
  }

  /**
   * Back along the trail, or undefined if the cell is not on it.
   * @param {number} cell
   */
  wayBack(cell) {
    const index = this.trail.findIndex(({ from }) => from === cell);
    const undone = this.trail.slice(index).reverse();
    return index < 0
      ? undefined
      : undone.flatMap(({ from, to }) => this.graph.route(to, from, 1) ?? []);
  }
}
