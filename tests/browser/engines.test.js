// The main paths once more, in the engines other than Chromium.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { hostPage, inWindow, loadMaze, routeOf, winningKeys } from "./support/game.js";
import { getJson, startService } from "./support/servers.js";
import { ENGINES, launch } from "./support/webdriver.js";

const service = await startService();

const GAME = "shape=hex&size=6&seed=7";

/** Shows a game in a sandboxed frame, and enters that. */
async function embed(page, query) {
  await page.show(hostPage(`${service.url}maze.html?${query}`));
  assert.equal(await page.evaluate(() => document.activeElement.id), "own");
  await page.enterFrame();
  await page.waitFor(() => document.querySelector("#player[transform]") !== null);
}

/** Runs in the playground. */
async function dropRing() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 900 });
  const context = Object.assign(canvas.getContext("2d"), { lineWidth: 200 });
  context.arc(450, 450, 340, 0, 7);
  context.stroke();
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([await new Promise((done) => canvas.toBlob(done))], "ring.png"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

describe("other browsers", () => {
  after(service.close);

  for (const engine of ENGINES) {
    it(`${engine} shows a maze on another origin, and runs the playground`, async (test) => {
      const page = await launch(test, engine);
      await page.show(`<img src="${service.url}maze?w=30&h=20&every=day">`);
      const size = () => [document.images[0].naturalWidth, document.images[0].naturalHeight];
      assert.deepEqual(await page.evaluate(size), [498, 338]);
      assert.equal((await page.screenshot()).toString("latin1", 1, 4), "PNG");

      await page.goto(`${service.url}?size=5&seed=7`);
      await page.waitFor(() => document.querySelector("#facts").textContent.startsWith("25 cells"));
      await page.click("[name=shape][value=hex]");
      await page.waitFor(() => document.querySelector("#snippet").value.includes("shape=hex"));
      await page.click("[aria-label='Copy URL']");
      await page.waitFor(() => document.querySelector("#toast").textContent === "Copied URL");
      for (const [label, format] of [
        ["SVG", "svg"],
        ["PDF", "pdf"],
      ]) {
        const url = `${service.url}maze.${format}?size=5&seed=7&shape=hex&ends=none`;
        const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
        await page.click(`[aria-label='Download ${label}']`);
        assert.deepEqual(await page.saved(`maze-7.${format}`, bytes.length), bytes);
      }

      await page.click("#gallery [href*=worksheet]");
      await page.waitFor(() => document.querySelector("#leaf").textContent === "Maze");
      await page.evaluate(() => document.querySelector("#title").select());
      await page.evaluate(() => document.querySelector("#title").focus());
      await page.paste();
      const pasted = await page.waitFor(() =>
        document.querySelector("#title").value.match(/http.*/),
      );
      assert.equal(pasted[0], `${service.url}maze.svg?seed=7&w=5&h=5&shape=hex`);

      await page.evaluate(dropRing);
      await page.waitFor(() => /mask=\d+x\d+\./.test(document.querySelector("#snippet").value));
      const src = await page.evaluate(() => document.querySelector("#preview").src);
      const { walls } = await getJson(src.replace(".svg", ".json"));
      const middle = walls[walls.length >> 1];
      assert.ok(middle[middle.length >> 1] === null && middle[middle.length >> 3] !== null);
    });

    it(`${engine} plays a game by the arrows and by the mouse`, async (test) => {
      const maze = await loadMaze(service, GAME);
      const page = await launch(test, engine);
      await embed(page, GAME);
      const route = await page.evaluate(inWindow, routeOf(maze));
      await page.drag([route[0]]);
      await page.press(...winningKeys(maze));
      await page.waitFor(() => document.body.className === "won");
      await page.click("#restart");
      await page.drag(route);
      await page.leaveFrame();
      const heard = await page.waitFor(() => window.heard.length === 2 && window.heard);
      const best = route.length - 1;
      assert.deepEqual(
        heard.map(({ steps }) => steps),
        [best, best],
      );
      assert.equal(await page.evaluate(() => scrollY), 0);
    });
  }

  it("Firefox takes a finger, and a pinch that moves only the view", async (test) => {
    const maze = await loadMaze(service, GAME);
    const page = await launch(test, "Firefox");
    await embed(page, GAME);
    await page.touch(await page.evaluate(inWindow, routeOf(maze)));
    await page.waitFor(() => document.body.className === "won");

    await embed(page, "size=60&seed=7");
    const scale = () => document.querySelector("#marks").getScreenCTM().a;
    const before = await page.evaluate(scale);
    await page.touch(
      [
        [60, 60],
        [50, 50],
        [40, 40],
      ],
      [
        [100, 100],
        [120, 120],
        [140, 140],
      ],
    );
    await page.waitFor(() => new Promise((resolve) => requestAnimationFrame(() => resolve(true))));
    assert.ok((await page.evaluate(scale)) > 2 * before);
    assert.equal(await page.evaluate(() => document.body.className), "ready");
  });
});
