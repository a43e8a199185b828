// The spec in Swagger UI, on another origin, used as a newcomer would: Try it out, then Execute.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { startBrowserAndService } from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { service, openElsewhere, close } = await startBrowserAndService();
const spec = await getJson(`${service.url}openapi.json`);
const BUNDLE = new URL("node_modules/swagger-ui-dist/swagger-ui-bundle.js", import.meta.url);

async function openSwagger(test, file) {
  const page = await openElsewhere(test, '<div id="ui"></div>');
  await page.addScriptTag({ path: fileURLToPath(BUNDLE) });
  await page.evaluate((url) => {
    window.SwaggerUIBundle({ url, dom_id: "#ui", validatorUrl: null, syntaxHighlight: false });
  }, service.url + file);
  return page;
}

async function tryOut(page, path) {
  const block = page.locator(".opblock", { has: page.locator(`[data-path="${path}"]`) });
  await block.locator(".opblock-summary-control").click();
  await block.locator(".try-out__btn").click();
  return block;
}

/** Returns the URL that was sent, once Swagger UI shows a 200 for it. */
async function execute(block) {
  await block.locator(".execute").click();
  const answer = block.locator(".live-responses-table tbody");
  const status = await answer.locator(".response-col_status").textContent();
  assert.equal(status, "200", (await answer.textContent()).slice(0, 500));
  return new URL(await block.locator(".request-url pre").textContent());
}

describe("Swagger UI", () => {
  after(close);

  it("names every parameter, and gets a 200 from every route", async (test) => {
    const page = await openSwagger(test, "openapi.yaml");
    const names = [...Object.keys(spec.components.parameters), "If-None-Match"];
    for (const path of Object.keys(spec.paths)) {
      const block = await tryOut(page, path);
      assert.equal((await execute(block)).pathname, path);
      const shown = await block.locator(".parameter__name").allTextContents();
      assert.deepEqual(shown, /^\/(maze|parameters)/.test(path) ? names : [], path);
      await block.locator(".opblock-summary-control").click();
    }
    assert.equal(await page.locator(".errors-wrapper").count(), 0);
  });

  it("sends nothing that clashes with what was filled in", async (test) => {
    const block = await tryOut(await openSwagger(test, "openapi.json"), "/maze.json");
    const field = (name) => block.locator(`[data-param-name="${name}"]`).locator("input, select");
    await field("size").fill("7");
    await field("shape").selectOption("circle");
    await field("solve").selectOption("true");
    await field("include").selectOption(["stats", "graph"]);
    const maze = await getJson(await execute(block));
    assert.deepEqual([maze.shape, maze.width], ["circle", 7]);
    assert.equal(maze.stats.solution_length, maze.solution.length);
    assert.equal(maze.graph.cells.length, maze.stats.cells);
  });

  it("sends a range, auto and a true length as they are typed", async (test) => {
    const block = await tryOut(await openSwagger(test, "openapi.json"), "/maze.ndjson");
    const typed = { count: "2", w: "4-8", h: "auto", cell: "10mm" };
    for (const [name, value] of Object.entries(typed)) {
      await block.locator(`[data-param-name="${name}"] input`).fill(value);
    }
    const { searchParams } = await execute(block);
    for (const [name, value] of Object.entries(typed)) {
      assert.equal(searchParams.get(name), value);
    }
  });
});
