import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { HEADINGS, assignHeadings, exitToward } from "../../src/web/site/assets/play/compass.js";
import { Walk } from "../../src/web/site/assets/play/walk.js";
import { PHONE, startBrowserAndService } from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { service, open, close } = await startBrowserAndService();

const MAZES = ["shape=square", "shape=hex", "shape=triangle", "shape=circle", "mask=heart"].map(
  (form) => `${form}&size=8&seed=7&ends=corners`,
);

/** Opens a game, and gives the centres of the cells on its solution. */
async function startGame(test, query, options) {
  const page = await open(test, `?${query}`, options);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("dialog").waitFor();
  const { graph, solution } = await getJson(`${service.url}maze?${query}&solve&include=graph`);
  const names = graph.cells.map(String);
  return { page, route: solution.map((cell) => graph.centers[names.indexOf(String(cell))]) };
}

/** The key, of the eight around S, that points most nearly from one centre to the next. */
function keyToward([x, y], [toX, toY]) {
  const eighths = Math.round((Math.atan2(toY - y, toX - x) * 4) / Math.PI);
  return ["ArrowRight", "c", "ArrowDown", "z", "ArrowLeft", "q", "ArrowUp", "e"].at(eighths);
}

function onScreen(page, route) {
  return page.locator("#board").evaluate((board, centers) => {
    const points = centers.map(([x, y]) =>
      new DOMPoint(x, y).matrixTransform(board.getScreenCTM()),
    );
    return points.map(({ x, y }) => [x, y]);
  }, route);
}

async function assertWon(page, route) {
  const expected = `You made it in ${route.length - 1} steps! No way is shorter.`;
  assert.equal(await page.textContent("#game-status"), expected);
}

describe("play mode", () => {
  after(close);

  for (const query of MAZES) {
    it(`is won by keys with ${query}`, async (test) => {
      const { page, route } = await startGame(test, query);
      for (let i = 1; i < route.length; i++) {
        await page.keyboard.press(keyToward(route[i - 1], route[i]));
      }
      await assertWon(page, route);
    });

    it(`is won by a dragged finger with ${query}`, async (test) => {
      const { page, route } = await startGame(test, query, PHONE);
      const session = await page.context().newCDPSession(page);
      for (const [index, [x, y]] of (await onScreen(page, route)).entries()) {
        const type = index === 0 ? "touchStart" : "touchMove";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.locator(".finished").waitFor();
      await assertWon(page, route);
    });
  }

  it("stops at walls, names the ways on, restarts and closes", async (test) => {
    const { page } = await startGame(test, "w=3&h=1&seed=7&solve=true");
    assert.doesNotMatch(await page.getAttribute("#board-picture", "href"), /solve/);
    for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "q", "c"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await page.textContent("#steps"), "0 steps");
    await page.getByRole("button", { name: "Go right" }).click();
    assert.equal(await page.textContent("#game-status"), "You can go left or right.");
    await page.keyboard.type("add");
    assert.equal(await page.textContent("#game-status"), "You made it in 4 steps! The best is 2.");
    await page.getByRole("button", { name: "Restart" }).click();
    assert.equal(await page.textContent("#game-status"), "You can go right.");
    await page.keyboard.press("Escape");
    assert.equal(await page.evaluate(() => document.activeElement.id), "play");
  });

  it("has a key for every exit of every cell", async () => {
    for (const shape of ["square", "hex", "triangle", "circle"]) {
      const url = `${service.url}maze?shape=${shape}&size=60&seed=7&braid=100&solve&include=graph`;
      const walk = new Walk(await getJson(url));
      for (const cell of walk.centers.keys()) {
        walk.trail = [cell];
        const exits = walk.exits();
        const reached = HEADINGS.map((heading) => exitToward(heading, exits, undefined));
        assert.deepEqual(new Set(reached.filter(Boolean)), new Set(exits));
        for (const [heading, exit] of assignHeadings(exits)) {
          assert.ok(Math.cos(((heading.angle - exit.angle) * Math.PI) / 180) > 0.7);
        }
      }
    }
  });
});
