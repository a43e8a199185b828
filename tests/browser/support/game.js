// What the tests of the game share: a maze as the JSON has it, and ways to play it.
import assert from "node:assert/strict";
import { Graph } from "../../../src/formats/html/game/graph.js";
import { ARROWS, steer } from "../../../src/formats/html/game/keys.js";
import { Walk } from "../../../src/formats/html/game/walk.js";
import { getJson } from "./servers.js";

/** The game's own graph, and the JSON of the same maze to judge it by. */
export async function loadMaze(service, query) {
  const response = await fetch(`${service.url}maze.html?${query}`);
  assert.equal(response.status, 200, `${query}: ${response.headers.get("X-Maze-Error")}`);
  const [, written] = (await response.text()).match(/type="application\/json">(.*?)<\/script>/);
  const json = await getJson(`${service.url}maze.json?${query}&solve&include=graph`);
  const numbers = new Map(json.graph.cells.map((cell, number) => [String(cell), number]));
  const solution = json.solution.map((cell) => numbers.get(String(cell)));
  return { graph: new Graph(JSON.parse(written)), json, solution };
}

/** For each cell that one arrow or two lead to in a single step, the keys. */
export function arrowKeysFrom(walk) {
  const found = new Map();
  for (const first of ARROWS) {
    const { step, fork } = steer(walk, first);
    if (step) {
      found.set(step.to, [first.keys[0]]);
    }
    for (const second of fork ? ARROWS : []) {
      const to = steer(walk, second, fork).step?.to;
      if (to !== undefined && !found.has(to)) {
        found.set(to, [first.keys[0], second.keys[0]]);
      }
    }
  }
  return found;
}

export function winningKeys({ graph, solution }) {
  const walk = new Walk(graph);
  return solution.slice(1).flatMap((cell) => {
    const keys = arrowKeysFrom(walk).get(cell);
    walk.take(walk.exits.find(({ to }) => to === cell));
    return keys;
  });
}

/** The centres along the solution, in the picture's pixels. */
export function routeOf({ json, solution }) {
  return solution.map((cell) => json.graph.centers[cell]);
}

/** Runs in the game: where points of the picture lie in its window. */
export function inWindow(points) {
  const matrix = document.querySelector("svg[role=img]").getScreenCTM();
  return points.map(([x, y]) => [matrix.a * x + matrix.e, matrix.d * y + matrix.f]);
}

/** A page of somebody else's, which scrolls, has the focus, and collects messages. */
export function hostPage(url, size = "width: 600px; height: 500px") {
  return `<meta name="viewport" content="width=device-width">
    <body style="margin: 0; height: 3000px">
    <iframe src="${url}" sandbox="allow-scripts" style="${size}; border: 0; display: block"></iframe>
    <input id="own">
    <script>
      document.querySelector("#own").focus({ preventScroll: true });
      window.heard = [];
      onmessage = ({ data }) => heard.push(data);
    </script>`;
}
