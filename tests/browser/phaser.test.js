// Runs the Phaser recipe from docs/levels.md, on another origin than the service's.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { startBrowserAndService } from "./support/browser.js";
import { readRecipe, startPhaser } from "./support/recipes.js";
import { getJson } from "./support/servers.js";

const { service, openElsewhere, close } = await startBrowserAndService();
const recipe = await readRecipe("levels.md", "Phaser", "js", service);
const query = new URLSearchParams(recipe.match(/maze\.tmj(\?[\w=&]+)/)[1]);
const { walls, legend, start } = await getJson(`${service.url}maze.json?${query}`);

const TILE_PIXELS = 16;
const TILES_PER_CELL = Number(query.get("span") ?? 1) + 1;

async function startRecipe(test) {
  const page = await openElsewhere(test, "");
  return { page, scene: await startPhaser(page, recipe) };
}

/** Tiles on the lines between cells are solid at every crossing, and wherever a wall stands. */
function isSolid(tileX, tileY) {
  const [x, y] = [tileX, tileY].map((tile) => Math.floor(tile / TILES_PER_CELL));
  const [onColumn, onRow] = [tileX, tileY].map((tile) => tile % TILES_PER_CELL === 0);
  if (onColumn === onRow) {
    return onColumn;
  }
  if (onColumn) {
    return Boolean(x === 0 ? walls[y][0] & legend.west : walls[y][x - 1] & legend.east);
  }
  return Boolean(y === 0 ? walls[0][x] & legend.north : walls[y - 1][x] & legend.south);
}

describe("the Phaser recipe", () => {
  after(close);

  it("collides on exactly the walls of the JSON", async (test) => {
    const { scene } = await startRecipe(test);
    const colliding = await scene.evaluate(({ walls: { layer } }) =>
      layer.data.map((row) => row.map((tile) => tile.collides)),
    );
    const [width, height] = [walls[0].length, walls.length].map(
      (cells) => cells * TILES_PER_CELL + 1,
    );
    const expected = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (__, x) => isSolid(x, y)),
    );
    assert.deepEqual(colliding, expected);
  });

  it("lets the player through passages, and stops it at walls", async (test) => {
    const { page, scene } = await startRecipe(test);
    const moves = [
      { key: "ArrowRight", side: "right", edge: "right", wall: legend.east, axis: 0, step: 1 },
      { key: "ArrowDown", side: "down", edge: "bottom", wall: legend.south, axis: 1, step: 1 },
      { key: "ArrowLeft", side: "left", edge: "left", wall: legend.west, axis: 0, step: -1 },
      { key: "ArrowUp", side: "up", edge: "top", wall: legend.north, axis: 1, step: -1 },
    ];
    const cell = [...start];
    let cellsCrossed = 0;
    for (const { key, side, edge, wall, axis, step } of moves) {
      for (; !(walls[cell[1]][cell[0]] & wall); cell[axis] += step) {
        cellsCrossed++;
      }
      await page.keyboard.down(key);
      await page.waitForFunction(([{ player }, way]) => player.body.blocked[way], [scene, side]);
      await page.keyboard.up(key);
      const face = cell[axis] * TILES_PER_CELL + (step > 0 ? TILES_PER_CELL : 1);
      const stoppedAt = await scene.evaluate(({ player }, name) => player.body[name], edge);
      assert.equal(Math.round(stoppedAt), face * TILE_PIXELS, key);
    }
    assert.ok(cellsCrossed > 0);
  });
});
