// The playground's starting points.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  PHONE,
  afterChange,
  assertNoSidewaysScroll,
  press,
  previewQuery,
  previewUrl,
  queryOf,
  settled,
  startBrowserAndService,
} from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { service, open, close } = await startBrowserAndService();

async function mazeOnShow(page) {
  return getJson((await previewUrl(page)).replace("maze.svg", "maze.json"));
}

describe("the gallery", () => {
  after(close);

  it("opens on a designed puzzle, unsolved", async (test) => {
    const maze = await mazeOnShow(await open(test, "./"));
    assert.equal(maze.algorithm, "puzzle");
    assert.ok(maze.start && !maze.solution);
  });

  it("has starting points that work, each with a short form that fits 320 pixels", async (test) => {
    const page = await open(test, "./", { ...PHONE, viewport: { width: 320, height: 640 } });
    await settled(page);
    const cards = await page.locator("#gallery a").all();
    assert.equal(cards.length, 9);
    for (const card of cards) {
      await afterChange(page, () => card.click());
      await previewUrl(page);
      const title = await card.textContent();
      assert.equal(await page.textContent("#job-title"), title);
      assert.ok(await page.locator("#waiting").isHidden(), title);
      assert.ok((await page.locator(".field:visible").count()) <= 10, title);
      await assertNoSidewaysScroll(page);
      await press(page, "Copy URL");
      assert.equal((await fetch(await page.inputValue("#snippet"))).status, 200, title);
    }
    await page.reload();
    await settled(page);
    assert.equal(await page.textContent("#job-title"), "Data set");
  });

  it("leafs through the very mazes of a series, and then their answers", async (test) => {
    const series = "count=3&w=5-9&shape=hex,square&difficulty=easy,hard&look=lines,rounded&seed=7";
    const page = await open(test, `?job=book&${series}&solve=true&color=navy`);
    const lines = await (await fetch(`${service.url}maze.ndjson?${series}`)).text();
    const mazes = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const noun of ["Maze", "Answer"]) {
      for (const [index, { walls }] of mazes.entries()) {
        const shown = await mazeOnShow(page);
        const { look = "lines", color } = await previewQuery(page);
        assert.equal(await page.textContent("#leaf"), `${noun} ${index + 1} of 3`);
        assert.deepEqual(shown.walls, walls);
        assert.equal("solution" in shown, noun === "Answer");
        assert.deepEqual([look, color], [index === 1 ? "rounded" : "lines", "000080"]);
        await press(page, "Next");
      }
    }
    await afterChange(page, () => page.getByLabel("Circle").check());
    assert.equal((await queryOf(page)).shape, "square,hex,circle");
  });
});
