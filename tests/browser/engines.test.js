// The main paths once more, in the engines other than Chromium.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { startService } from "./support/servers.js";
import { ENGINES, launch } from "./support/webdriver.js";

const service = await startService();

describe("other browsers", () => {
  after(service.close);

  for (const engine of ENGINES) {
    it(`${engine} shows a maze on another origin, and runs the playground`, async (test) => {
      const page = await launch(test, engine);
      await page.show(`<img src="${service.url}maze?w=30&h=20">`);
      const size = () => [document.images[0].naturalWidth, document.images[0].naturalHeight];
      assert.deepEqual(await page.evaluate(size), [498, 338]);
      assert.equal((await page.screenshot()).toString("latin1", 1, 4), "PNG");

      await page.goto(`${service.url}?size=5&seed=7`);
      await page.waitFor(() => document.querySelector("#facts").textContent.startsWith("25 cells"));
      await page.click("#w");
      await page.press("ArrowUp", "Tab");
      await page.waitFor(() => location.search.includes("w=6"));
    });
  }
});
