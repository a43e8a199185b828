import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, describe, it } from "node:test";
import { afterChange, settled, startBrowserAndService, type, unfold } from "./support/browser.js";

const { service, open, close } = await startBrowserAndService();

const MAZE = "w=8&h=8&seed=7&ends=sides";

function button(page, label) {
  return page.getByRole("button", { name: `Download ${label}`, exact: true });
}

async function assertDownloads(page, expected) {
  for (const [label, url] of Object.entries(expected)) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, label).click(),
    ]);
    const response = await fetch(service.url + url);
    assert.equal(response.status, 200);
    assert.ok(
      Buffer.from(await response.arrayBuffer()).equals(await readFile(await download.path())),
      label,
    );
    assert.ok(download.suggestedFilename().endsWith(url.match(/\.\w+/)[0]));
  }
}

describe("the playground's downloads", () => {
  after(close);

  it("save the service's bytes in each format", async (test) => {
    await assertDownloads(await open(test, `?${MAZE}`), {
      SVG: `maze.svg?${MAZE}`,
      PNG: `maze.png?${MAZE}`,
      PDF: `maze.pdf?${MAZE}`,
      "Puzzle book": `maze.pdf?${MAZE}&count=12&solve`,
      JSON: `maze.json?${MAZE}`,
      NDJSON: `maze.ndjson?${MAZE}&count=12`,
      Text: `maze.txt?${MAZE}`,
      "Tiled map": `maze.tmj?${MAZE}`,
      Tiles: "tiles.png",
    });
  });

  it("follow their own options", async (test) => {
    const page = await open(test, `?${MAZE}`);
    await settled(page);
    await unfold(page);
    await afterChange(page, () => type(page.getByLabel("Mazes", { exact: true }), "5"));
    await afterChange(page, () => page.getByLabel("Per page").selectOption("4"));
    await afterChange(page, () => page.getByLabel("Paper").selectOption("6x9"));
    await afterChange(page, () => page.getByLabel("Answer key").uncheck());
    await afterChange(page, () => page.getByLabel("Text style").selectOption("blocks"));
    await afterChange(page, () => type(page.getByLabel("Tiles per passage"), "3"));
    await assertDownloads(page, {
      PDF: `maze.pdf?${MAZE}&paper=6x9`,
      "Puzzle book": `maze.pdf?${MAZE}&count=5&per_page=4&paper=6x9`,
      NDJSON: `maze.ndjson?${MAZE}&count=5`,
      Text: `maze.txt?${MAZE}&style=blocks&span=3`,
      "Tiled map": `maze.tmj?${MAZE}&span=3`,
    });
  });

  it("leave out the formats that need squares", async (test) => {
    const page = await open(test, `?${MAZE}&shape=hex`);
    await settled(page);
    const disabled = await page.locator("#download-buttons :disabled").allTextContents();
    assert.deepEqual(disabled, ["Text", "Tiled map", "Tiles"]);
  });

  it("show the service's message when it refuses one", async (test) => {
    const page = await open(test, `?${MAZE}&count=501`, { refusals: true });
    const { detail } = await (await fetch(`${service.url}maze.pdf?count=501`)).json();
    await button(page, "Puzzle book").click();
    assert.equal(await page.locator("#toast:not(:empty)").textContent(), detail);
  });
});
