// A decoder that knows only what the reference says of `Walls`, held against `include=graph`.
// The neighbours' formulas are read from the documents themselves.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, describe, it } from "node:test";
import { getJson, startService } from "./support/servers.js";

const service = await startService();
const spec = await getJson(`${service.url}openapi.json`);
const manual = await readFile(new URL("../../docs/formats.md", import.meta.url), "utf8");
const reference = spec.components.schemas.Walls.description;

/** For each shape, the passage of a document that gives its neighbours. */
const SOURCES = {
  "the reference": (shape) => {
    const opening = { hex: "Hexagons", circle: "A circle" }[shape] ?? "A square";
    return reference.split("\n\n").find((paragraph) => paragraph.startsWith(opening));
  },
  "the manual": (shape) =>
    manual.split("\n").find((line) => line.split("|")[1]?.includes(`\`${shape}\``)),
};

const GRIDS = {
  square: ["size=1", "w=7&h=4", "size=15&mask=ring", "size=6&algo=sidewinder&from_row=5"],
  triangle: ["size=1", "w=2&h=7", "w=11&h=6", "w=24&h=13&mask=heart"],
  hex: ["w=1&h=6", "w=6&h=1", "w=7&h=8", "size=15&mask=ring"],
  circle: ["size=1", "size=3", "size=14", "size=51"],
};

/** Reads phrases such as "east `[x+1, y]`" into functions, by the side's name. */
function readSides(text) {
  const phrases = [...text.matchAll(/(\w+)\s+(?:is\s+|\d+\s+)?`(\[.+?\])`/g)];
  return phrases.map(([, side, formula]) => [
    side.toLowerCase(),
    new Function("x", "y", "s", "n", "floor", `return ${formula.replaceAll("mod", "%")}`),
  ]);
}

function ringLength(ring) {
  return [1, 6, 12][ring] ?? 24 * 2 ** Math.floor(Math.log2(ring / 3));
}

function lacks(shape, side, x, y) {
  if (shape === "triangle") {
    return side === ((x + y) % 2 === 0 ? "north" : "south");
  }
  return shape === "circle" && y === 0;
}

/** Every step that can be taken, as "x,y>x,y". */
function decode({ shape, legend, walls }, sides) {
  const steps = [];
  walls.forEach((row, y) =>
    row.forEach((bits, x) => {
      for (const [side, neighbor] of bits === null ? [] : sides) {
        if (lacks(shape, side, x, y)) {
          assert.equal(bits & legend[side], 0);
          continue;
        }
        const [toX, toY] = neighbor(x, y, y % 2, ringLength, Math.floor);
        if (!(bits & legend[side]) && typeof walls[toY]?.[toX] === "number") {
          steps.push(`${x},${y}>${toX},${toY}`);
          if (side === "inward") {
            steps.push(`${toX},${toY}>${x},${y}`);
          }
        }
      }
    }),
  );
  return steps.sort();
}

function stepsOf({ cells, passages }) {
  const bothWays = ([a, b]) => [`${cells[a]}>${cells[b]}`, `${cells[b]}>${cells[a]}`];
  return passages.flatMap(bothWays).sort();
}

describe("a decoder written from the documents", () => {
  after(service.close);

  for (const [source, passageOn] of Object.entries(SOURCES)) {
    it(`finds the graph of every shape by ${source}`, async () => {
      assert.deepEqual(
        Object.keys(GRIDS).sort(),
        spec.components.parameters.shape.schema.anyOf[0].enum.sort(),
      );
      for (const [shape, grids] of Object.entries(GRIDS)) {
        const sides = readSides(passageOn(shape));
        for (const grid of grids) {
          const extras = grid.includes("from_row") ? [""] : ["", "ends=corners&braid=60"];
          for (const extra of extras) {
            const query = `shape=${shape}&${grid}&${extra}&seed=1&include=graph`;
            const maze = await getJson(`${service.url}maze.json?${query}`);
            assert.deepEqual(decode(maze, sides), stepsOf(maze.graph), query);
          }
        }
      }
    });
  }

  it("knows each ring's length, and that only the rim has outward walls", async () => {
    const { walls, legend } = await getJson(`${service.url}maze.json?shape=circle&size=99`);
    assert.equal(walls.length, 50);
    walls.forEach((ring, y) => {
      assert.equal(ring.length, ringLength(y));
      assert.ok(ring.every((bits) => Boolean(bits & legend.outward) === (y === 49)));
    });
  });
});
