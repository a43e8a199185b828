import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, describe, it } from "node:test";
import {
  afterChange,
  goTo,
  press,
  settled,
  startBrowserAndService,
  type,
  unfold,
} from "./support/browser.js";

const { service, open, close } = await startBrowserAndService();

const MAZE = "w=8&h=8&seed=7&ends=sides";

async function assertDownloads(page, expected) {
  for (const [label, url] of Object.entries(expected)) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, `Download ${label}`),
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
      Game: `maze.html?${MAZE}`,
      JSON: `maze.json?${MAZE}`,
      Text: `maze.txt?${MAZE}`,
      "Tiled map": `maze.tmj?${MAZE}`,
      NumPy: `maze.npy?${MAZE}`,
    });
  });

  it("hold what the preview shows, whatever a format would assume", async (test) => {
    const page = await open(test, "?w=8&seed=7");
    await assertDownloads(page, { PDF: "maze.pdf?w=8&seed=7&ends=none" });
    await goTo(page, "?w=8&seed=7&animate=true");
    await assertDownloads(page, {
      PNG: "maze.png?w=8&seed=7&solve",
      Text: "maze.txt?w=8&seed=7&solve",
    });
    await goTo(page, "?job=worksheet&w=8&seed=7&solve=true");
    await assertDownloads(page, {
      SVG: "maze.svg?w=8&seed=7&ends=corners",
      PDF: "maze.pdf?w=8&seed=7&solve",
    });
  });

  it("follow their own options, for the series and for the maze on show", async (test) => {
    const page = await open(test, `?${MAZE}`);
    await unfold(page);
    const label = (name) => page.getByLabel(name, { exact: true });
    for (const action of [
      () => type(label("How many mazes"), "5"),
      () => label("No repeats").check(),
      () => label("Per page").selectOption("4"),
      () => type(label("Paper, other"), "8x10in"),
      () => label("Room for binding").check(),
      () => type(label("Caption"), "No. {n}"),
      () => type(page.locator("#labels"), "In,Out"),
      () => label("Stats").check(),
      () => label("Text style").selectOption("blocks"),
      () => type(label("Tiles per passage"), "3"),
      () => type(label("Wall in blocks"), "X"),
      () => type(label("Floor in blocks"), "_"),
    ]) {
      await afterChange(page, action);
    }
    await press(page, "Next");
    const second = MAZE.replace("seed=7", "seed=7-2");
    const pages = "per_page=4&paper=8x10&binding&caption=No.+{n}&labels=In,Out";
    await assertDownloads(page, {
      "all as PDF": `maze.pdf?${MAZE}&count=5&unique&${pages}`,
      "all as NDJSON": `maze.ndjson?${MAZE}&count=5&unique&include=stats`,
      "all as NumPy": `maze.npy?${MAZE}&count=5&unique&span=3`,
      JSON: `maze.json?${second}&include=stats`,
      Text: `maze.txt?${second}&style=blocks&span=3&wall_char=X&floor_char=_`,
    });
  });

  it("say why one cannot be made, and mend it", async (test) => {
    const page = await open(test, `?${MAZE}&shape=hex`, { refusals: true });
    await settled(page);
    const dimmed = await page.locator("#download-buttons .at-odds").allTextContents();
    assert.deepEqual(dimmed, ["Text", "Tiled map", "NumPy"]);
    await press(page, "Download Text");
    assert.match(await page.getByRole("alert").textContent(), /^Text needs “Cells: Square”/);
    await afterChange(page, () => press(page, "Reset “Cells”"));
    await assertDownloads(page, { Text: `maze.txt?${MAZE}` });
  });

  it("show that a slow one is under way, and ask for it once", async (test) => {
    const page = await open(test, `?${MAZE}`);
    const routes = [];
    const asked = new Promise((resolve) =>
      page.route("**/maze.pdf?*", (route) => resolve(routes.push(route))),
    );
    await page.getByRole("button", { name: "Download PDF" }).click({ clickCount: 3 });
    await asked;
    assert.equal(await page.textContent("#share [aria-busy=true]"), "PDF");
    await Promise.all([page.waitForEvent("download"), routes[0].continue()]);
    await page.getByText("Saved maze-7.pdf").waitFor();
    assert.equal(routes.length, 1);
  });
});
