// Runs the recipes from docs/levels.md, on another origin than the service's.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { startBrowserAndService } from "./support/browser.js";
import { readRecipe, startPhaser } from "./support/recipes.js";
import { getJson } from "./support/servers.js";

const { service, openElsewhere, close } = await startBrowserAndService();
after(close);

describe("the dungeon recipe", () => {
  it("puts a coin on the floor in the middle of each room", async (test) => {
    const query = "rooms=8&prune=70&size=30&span=2&seed=42&ends=corners";
    const coins = await readRecipe("levels.md", "A dungeon in Tiled or Phaser", "js", service);
    const game = (await readRecipe("levels.md", "Phaser", "js", service))
      .replace(/maze\.tmj\?[\w=&]+/, `maze.tmj?${query}`)
      .replace("this.keys =", `${coins} this.keys =`);
    const scene = await startPhaser(await openElsewhere(test, ""), game);
    const found = await scene.evaluate(({ coins: all, walls }) =>
      all.map(({ x, y }) => ({ x, y, collides: walls.getTileAtWorldXY(x, y).collides })),
    );
    const { rooms } = await getJson(`${service.url}maze.json?${query}`);
    const middle = (first, cells) => (first + cells / 2) * 3 * 16 + 8;
    assert.equal(rooms.length, 8);
    assert.deepEqual(
      found,
      rooms.map(({ x, y, w, h }) => ({ x: middle(x, w), y: middle(y, h), collides: false })),
    );
  });
});

/** Runs in the page: whether the canvas shows these north and west walls. */
function showsWalls(walls) {
  const { data, width } = document
    .querySelector("canvas")
    .getContext("2d")
    .getImageData(0, 0, 640, 480);
  const isInk = (x, y) => data[4 * (y * width + x) + 3] > 0;
  return walls.every((row, y) =>
    row.every(
      (cell, x) =>
        isInk(16 * x + 8, 16 * y) === Boolean(cell & 1) &&
        isInk(16 * x, 16 * y + 8) === Boolean(cell & 8),
    ),
  );
}

describe("the world recipe", () => {
  it("shows one maze wherever it scrolls, and fetches only what comes into sight", async (test) => {
    const page = await openElsewhere(
      test,
      await readRecipe("levels.md", "Scrolling through it", "html", service),
    );
    const stops = [
      { key: "ArrowRight", presses: 0, col: 0, row: 0, fetches: 0 },
      { key: "ArrowLeft", presses: 45, col: -45, row: 0, fetches: 2 },
      { key: "ArrowUp", presses: 10, col: -45, row: -10, fetches: 2 },
      { key: "ArrowRight", presses: 3, col: -42, row: -10, fetches: 0 },
      { key: "ArrowDown", presses: 50, col: -42, row: 40, fetches: 4 },
    ];
    for (const { key, presses, col, row, fetches } of stops) {
      const requests = [];
      page.on("request", (request) => presses > 0 && requests.push(request.url()));
      for (let press = 0; press < presses; press++) {
        await page.keyboard.press(key);
      }
      const { walls } = await getJson(
        `${service.url}maze.json?algo=world&seed=42&w=40&h=30&from_col=${col}&from_row=${row}`,
      );
      await page.waitForFunction(showsWalls, walls);
      assert.equal(requests.length, fetches, key);
    }
  });
});
