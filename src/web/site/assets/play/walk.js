// A walk along a maze's graph. It knows nothing of shapes, or of the page.

/** @typedef {import("../service.js").Pair} Pair */

export class Walk {
  /** @param {import("../service.js").Maze} maze with ends and its graph */
  constructor({ graph, start, end }) {
    /** @param {Pair} position */
    const indexOf = ([x, y]) => graph.cells.findIndex((cell) => cell[0] === x && cell[1] === y);
    this.centers = graph.centers;
    /** @type {number[][]} */
    this.neighbors = graph.cells.map(() => []);
    for (const [a, b] of graph.passages) {
      this.neighbors[a].push(b);
      this.neighbors[b].push(a);
    }
    this.goal = indexOf(end);
    /** From the start to here, without the detours that were walked back. */
    this.trail = [indexOf(start)];
    this.steps = 0;
  }

  get here() {
    return this.trail[this.trail.length - 1];
  }

  get isFinished() {
    return this.here === this.goal;
  }

  /** @returns {import("./compass.js").Exit[]} none once the walk is over */
  exits() {
    const [x, y] = this.centers[this.here];
    return (this.isFinished ? [] : this.neighbors[this.here]).map((cell) => {
      const [toX, toY] = this.centers[cell];
      return { cell, angle: (Math.atan2(toY - y, toX - x) * 180) / Math.PI };
    });
  }

  /** @param {number} cell one of the exits */
  stepTo(cell) {
    if (cell === this.trail.at(-2)) {
      this.trail.pop();
    } else {
      this.trail.push(cell);
    }
    this.steps++;
  }

  /**
   * Keeps stepping for as long as a step gets nearer to a point.
   * @param {{x: number, y: number}} point in the picture's pixels
   */
  approach({ x, y }) {
    /** @param {number} cell */
    const distance = (cell) => Math.hypot(this.centers[cell][0] - x, this.centers[cell][1] - y);
    for (;;) {
      const [best] = this.exits().sort((a, b) => distance(a.cell) - distance(b.cell));
      if (!best || distance(best.cell) >= distance(this.here)) {
        return;
      }
      this.stepTo(best.cell);
    }
  }

  restart() {
    this.trail.length = 1;
    this.steps = 0;
  }
}
