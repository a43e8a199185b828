// The playground's Play, which frames the game.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { PHONE, afterChange, queryOf, startBrowserAndService, type } from "./support/browser.js";
import { loadMaze, winningKeys } from "./support/game.js";

const { service, open, close } = await startBrowserAndService();

async function play(page) {
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("dialog").waitFor();
  return page.frames()[1];
}

function closed(page) {
  return page.waitForFunction(() => !document.querySelector("dialog").open && !history.state);
}

describe("play mode", () => {
  after(close);

  it("opens loaded and unsolved, takes the keys at once, and closes with Escape", async (test) => {
    const query = "shape=hex&w=6&h=6&seed=7";
    const page = await open(test, `?${query}&solve=true`);
    await page.route("**/maze.html?*", (route) => setTimeout(() => route.continue(), 300));
    const game = await play(page);
    assert.equal(game.url(), `${service.url}maze.html?${query}`);
    for (const key of winningKeys(await loadMaze(service, query))) {
      await page.keyboard.press(key);
    }
    await game.getByRole("heading", { name: "You made it!" }).waitFor();
    await page.keyboard.press("Escape");
    await closed(page);
    assert.equal(await page.evaluate(() => document.activeElement.id), "play");
  });

  it("loses neither the game nor the last change to Back", async (test) => {
    const page = await open(test, "?w=5&h=1&seed=7");
    await afterChange(page, () => type(page.locator("#w"), "9"));
    await play(page);
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => history.back());
    await closed(page);
    assert.equal((await queryOf(page)).w, "9");

    assert.equal(await (await play(page)).textContent("#steps"), "1 step");
    await page.getByRole("button", { name: "Close" }).click();
    await closed(page);
    await afterChange(page, () => page.evaluate(() => history.back()));
    assert.equal((await queryOf(page)).w, "5");
  });

  it("says why a maze cannot be played, and fits 320 pixels", async (test) => {
    const options = { ...PHONE, viewport: { width: 320, height: 568 }, refusals: true };
    for (const [query, reason] of [
      ["size=201", /limit for a game is 40000\. w=200&h=200 fits/],
      ["algo=sidewinder&from_row=5", /A game needs a whole maze/],
    ]) {
      const page = await open(test, `?${query}`, options);
      assert.match(await (await play(page)).textContent("p"), reason);
      const { x, width } = await page.getByRole("button", { name: "Close" }).boundingBox();
      assert.ok(x + width <= 320);
    }
  });
});
