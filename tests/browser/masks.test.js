import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  afterChange,
  previewUrl,
  queryOf,
  settled,
  startBrowserAndService,
} from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { open, close } = await startBrowserAndService();

async function openPlayground(test) {
  const page = await open(test, "?seed=7");
  await settled(page);
  return page;
}

/** Whether the maze on show has a cell at these fractions of its width and height. */
async function cellTester(page) {
  const { walls } = await getJson((await previewUrl(page)).replace("maze.svg", "maze.json"));
  return (x, y) => walls[Math.floor(y * walls.length)][Math.floor(x * walls[0].length)] !== null;
}

function svgFile(shapes) {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${shapes}</svg>`;
  return { name: "shape.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) };
}

describe("outlines of one's own", () => {
  after(close);

  it("take the form of a word", async (test) => {
    const page = await openPlayground(test);
    await afterChange(page, () => page.getByLabel("Outline from a word").fill("LO"));
    const hasCell = await cellTester(page);
    assert.ok(hasCell(0.05, 0.3) && hasCell(0.25, 0.9), "the stem and the foot of the L");
    assert.ok(!hasCell(0.3, 0.2), "the space above the foot");
    assert.ok(hasCell(0.95, 0.5) && !hasCell(0.72, 0.5), "the side and the hole of the O");
  });

  it("stay in one piece, and in a URL, for any word and cell", async (test) => {
    const page = await openPlayground(test);
    for (const word of ["i", "Hi there!", "j.; Ж é", "W".repeat(16)]) {
      await afterChange(page, () => page.getByLabel("Outline from a word").fill(word));
      for (const shape of ["Hex", "Triangle", "Square"]) {
        await afterChange(page, () => page.getByLabel(shape).check());
        assert.match(await previewUrl(page), /mask=[01]+,/);
      }
    }
    await afterChange(page, () => page.getByLabel("Outline from a word").clear());
    assert.equal((await queryOf(page)).mask, undefined);
  });

  it("join the separate parts of a chosen picture, light on dark", async (test) => {
    const page = await openPlayground(test);
    const file = svgFile(`<rect width="100" height="100" fill="navy"/>
      <path d="M10 10h30v30H10zM60 60h30v30H60z" fill="yellow"/>`);
    await afterChange(page, () => page.getByLabel("Outline from a picture").setInputFiles(file));
    const hasCell = await cellTester(page);
    assert.ok(hasCell(0.15, 0.15) && hasCell(0.85, 0.85));
    assert.ok(!hasCell(0.85, 0.15) && !hasCell(0.15, 0.85));
  });

  it("fill in a line drawing that is dropped on the page", async (test) => {
    const page = await openPlayground(test);
    const dataTransfer = await page.evaluateHandle(async () => {
      const context = new OffscreenCanvas(400, 400).getContext("2d");
      context.lineWidth = 4;
      context.stroke(new Path2D("M200 20L380 380H20z"));
      const transfer = new DataTransfer();
      transfer.items.add(new File([await context.canvas.convertToBlob()], "peak.png"));
      return transfer;
    });
    await afterChange(page, () => page.dispatchEvent("#stage", "drop", { dataTransfer }));
    const hasCell = await cellTester(page);
    assert.ok(hasCell(0.5, 0.6) && !hasCell(0.1, 0.1) && !hasCell(0.9, 0.1));
  });

  it("say so when a file is blank or is no picture", async (test) => {
    const page = await openPlayground(test);
    const chooser = page.getByLabel("Outline from a picture");
    await chooser.setInputFiles(svgFile(""));
    await page.getByText("No shape stands out").waitFor();
    await chooser.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("a") });
    await page.getByText("not a picture").waitFor();
    assert.equal((await queryOf(page)).mask, undefined);
  });
});
