// The game's own rules of movement, searched through without a browser.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { degreesApart, distance } from "../../src/formats/html/game/graph.js";
import { HEADINGS, signsAt, steer } from "../../src/formats/html/game/keys.js";
import { isLeap, stepsForDrag, stepsForTap } from "../../src/formats/html/game/pointing.js";
import { Walk } from "../../src/formats/html/game/walk.js";
import { arrowKeysFrom, loadMaze } from "./support/game.js";
import { getJson, startService } from "./support/servers.js";

const service = await startService();

const { parameters } = await getJson(`${service.url}parameters`);
const SHAPES = parameters.shape.values.map(({ value }) => `shape=${value}`);
const FORMS = [
  ...SHAPES.flatMap((shape) => [shape, `${shape}&braid=100`, `${shape}&algo=prim&ends=center`]),
  ...parameters.mask.values.map(({ value }) => `mask=${value}&shape=hex`),
  "mask=heart&shape=triangle",
  "text=Hi&invert",
  "weave=100",
  "rooms=3&prune=50",
  "hub=5&shape=hex&ends=center",
  "hub=5&shape=circle&ends=center",
  "wrap=x",
  "wrap=both&weave=100",
  "wrap=y&braid=100",
  "weave=60&mask=ring&braid=50",
];

async function* mazesOf(form, count) {
  for (let seed = 0; seed < count; seed++) {
    yield loadMaze(service, `${form}&size=${12 + (seed % 9)}&seed=${seed}`);
  }
}

/** From the JSON. */
function neighborsOf({ graph }) {
  const neighbors = graph.cells.map(() => []);
  for (const [one, other] of graph.passages) {
    neighbors[one].push(other);
    neighbors[other].push(one);
  }
  return neighbors;
}

/** Every state of a walk that a key depends on: each cell, entered by each of its exits or none. */
function* statesOf(graph) {
  for (const [here, exits] of graph.exits.entries()) {
    for (const cameFrom of [undefined, ...exits.map(({ to }) => to)]) {
      yield Object.assign(new Walk(graph), { here, cameFrom });
    }
  }
}

function follow(walk, steps) {
  for (const step of steps) {
    assert.equal(step.from, walk.here);
    walk.take(step);
  }
}

describe("movement", () => {
  after(service.close);

  for (const form of FORMS) {
    it(`lets four arrows take every passage, and no other, with ${form}`, async () => {
      for await (const { graph, json, solution } of mazesOf(form, 20)) {
        assert.deepEqual([graph.start, graph.goal], [solution[0], solution.at(-1)]);
        const neighbors = neighborsOf(json);
        for (const walk of statesOf(graph)) {
          const reached = [...arrowKeysFrom(walk).keys()];
          assert.equal(String(reached.sort()), String(neighbors[walk.here].sort()), json.url);
        }
      }
    });

    it(`lets a finger follow the solution, but no tap find it, with ${form}`, async () => {
      for await (const { graph, json, solution } of mazesOf(form, 10)) {
        const walk = new Walk(graph);
        const tapped = stepsForTap(walk, graph.centers[graph.goal]);
        const choices = tapped.slice(1).filter(({ from }) => graph.exits[from].length > 2);
        const isInSight = (step) => degreesApart(step.angle, choices[0].angle) < 20;
        assert.ok(tapped.length <= 3 || choices.every(isInSight), json.url);

        for (const cell of solution.slice(1)) {
          const step = walk.exits.find(({ to }) => to === cell);
          const [center, door] = step.legs[0];
          const beyond = { x: 2 * door.x - center.x, y: 2 * door.y - center.y };
          follow(walk, stepsForDrag(walk, isLeap(graph, step) ? beyond : graph.centers[cell]));
          assert.equal(walk.here, cell, json.url);
        }
        follow(walk, stepsForTap(walk, graph.centers[solution[1]]));
        assert.deepEqual([walk.here, walk.trail.length], [solution[1], 1], json.url);
      }
    });
  }

  it("never moves against a key, and signs each fork with two different ways", async () => {
    let forks = 0;
    for (const shape of SHAPES) {
      const { graph } = await loadMaze(service, `${shape}&size=30&seed=7&braid=50`);
      for (const walk of statesOf(graph)) {
        for (const heading of HEADINGS) {
          const { step, fork } = steer(walk, heading);
          assert.ok(!step || degreesApart(step.angle, heading.angle) < 75);
          if (fork) {
            const [one, other] = signsAt(fork);
            assert.notEqual(one.exit, other.exit);
            assert.equal(steer(walk, one.arrow, fork).step, one.exit);
            assert.ok(shape !== "shape=square" && walk.exits.length > 1);
            forks++;
          }
        }
      }
    }
    assert.ok(forks > 100);
  });

  it("is not won by one tap on the goal", async () => {
    for (let seed = 0; seed < 100; seed++) {
      const { graph } = await loadMaze(service, `w=12&h=12&seed=${seed}`);
      const steps = stepsForTap(new Walk(graph), graph.centers[graph.goal]);
      assert.notEqual(steps.at(-1)?.to, graph.goal, `seed ${seed}`);
    }
  });

  it("bends with a ring, and goes out of sight under a bridge", async () => {
    const circle = await loadMaze(service, "shape=circle&size=10&seed=7");
    const radius = (point) => distance(point, circle.graph.centers[0]);
    for (const { legs } of circle.graph.exits.flat()) {
      assert.ok(
        legs[0].every((point) => radius(point) === 0 || Math.abs((radius(point) % 1) - 0.5) < 0.02),
      );
    }
    assert.ok(circle.graph.exits.flat().some(({ legs }) => legs[0].length > 2));

    const weave = await loadMaze(service, "weave=100&size=10&seed=7");
    const tunnels = weave.graph.exits.flat().filter(({ legs }) => legs.length === 2);
    assert.equal(tunnels.length, 2 * weave.json.crossings.length);
    assert.ok(tunnels.every(({ legs }) => distance(legs[0][1], legs[1][0]) === 1));
  });
});
