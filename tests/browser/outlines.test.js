import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  afterChange,
  previewQuery,
  previewUrl,
  queryOf,
  settled,
  startBrowserAndService,
  type,
} from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { open, close } = await startBrowserAndService();

const ground = (color) => `<rect width="100" height="100" fill="${color}"/>`;
const LETTER_E = `<path d="M0 0h100v21H28v18h57v22H28v18h72v21H0z" fill="#c00"/>`;
const HOUSE = `${ground("white")}<path d="M50 0l50 38v62H60V68H40v32H0V38z"/>`;
const STICK_FIGURE = `${ground("white")}<g fill="none" stroke="black" stroke-width="0.2">
  <circle cx="50" cy="15" r="12"/><path d="M50 27v40L20 97M50 67l30 30M20 50h60"/></g>`;

/** Each drawing on a square of 100, and what a person sees: 5 by 5 samples of its box. */
const PICTURES = {
  "a cropped house": [HOUSE, "..#.. .###. ##### ##.## ##.##"],
  "a cropped shield": [
    `${ground("white")}<path d="M0 0h100v45L50 100 0 45z"/>`,
    "##### ##### ##### .###. ..#..",
  ],
  "a cropped letter on transparency": [LETTER_E, "##### #.... ####. #.... #####"],
  "a cropped letter on white": [ground("white") + LETTER_E, "##### #.... ####. #.... #####"],
  "a pale disc": [
    `${ground("white")}<circle cx="50" cy="50" r="40" fill="#fff0f4"/>`,
    ".###. ##### ##### ##### .###.",
  ],
  "a white letter on a blue disc": [
    `<circle cx="50" cy="50" r="50" fill="#1565c0"/><path d="M22 22h56v16H58v40H42V38H22z" fill="white"/>`,
    ".###. #...# ##.## ##.## .###.",
  ],
  "two light parts on a dark ground": [
    `${ground("navy")}<path d="M10 10h30v30H10zM60 60h30v30H60z" fill="yellow"/>`,
    "##... ##... ..?.. ...## ...##",
  ],
  "a stick figure in hairlines": [STICK_FIGURE, ".###. ..#.. ##### ..#.. #...#"],
};

async function openPlayground(test) {
  const page = await open(test, "?w=12&h=9&seed=7");
  await settled(page);
  return page;
}

function svgFile(shapes, side = 100) {
  const text = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"
    viewBox="0 0 100 100">${shapes}</svg>`;
  return { name: "shape.svg", mimeType: "image/svg+xml", buffer: Buffer.from(text) };
}

/** Drops the drawing on the page as a PNG. */
async function drop(page, shapes, side) {
  const dataTransfer = await page.evaluateHandle(
    async (svg) => {
      const image = Object.assign(new Image(), {
        src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
      });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext("2d").drawImage(image, 0, 0);
      const transfer = new DataTransfer();
      transfer.items.add(new File([await canvas.convertToBlob()], "shape.png"));
      return transfer;
    },
    String(svgFile(shapes, side).buffer),
  );
  await afterChange(page, () => page.dispatchEvent("#stage", "drop", { dataTransfer }));
}

/** In `expected`, # is a cell, . is none and ? is either. */
async function assertShape(page, expected, message) {
  const { walls } = await getJson((await previewUrl(page)).replace("maze.svg", "maze.json"));
  const rows = walls.filter((row) => row.some((cell) => cell !== null));
  const columns = [...rows[0].keys()].filter((x) => rows.some((row) => row[x] !== null));
  const fifths = (list) =>
    [0.08, 0.3, 0.5, 0.7, 0.92].map((at) => list[Math.floor(at * list.length)]);
  const seen = fifths(rows).map((row) =>
    fifths(columns)
      .map((x) => (row[x] === null ? "." : "#"))
      .join(""),
  );
  const pattern = new RegExp(expected.replaceAll(".", "\\.").replaceAll("?", "."));
  assert.match(seen.join(" "), pattern, `${message}: ${seen.join(" ")}`);
}

describe("outlines of one's own", () => {
  after(close);

  it("spell words through the service, at their own size, and are remembered", async (test) => {
    const page = await openPlayground(test);
    await afterChange(page, () => page.getByLabel("Words", { exact: true }).check());
    await afterChange(page, () => type(page.getByLabel("Words to spell"), "Łucja ♥"));
    assert.deepEqual(await previewQuery(page), { seed: "7", text: "Łucja ♥" });
    await afterChange(page, () => page.getByLabel("Heart").check());
    assert.deepEqual(await previewQuery(page), { seed: "7", mask: "heart", w: "12", h: "9" });
    await afterChange(page, () => page.getByLabel("Words", { exact: true }).check());
    assert.equal((await previewQuery(page)).text, "Łucja ♥");
  });

  it("have the shape that a person sees in a picture, with no warning", async (test) => {
    const page = await openPlayground(test);
    for (const [name, [shapes, expected]] of Object.entries(PICTURES)) {
      await drop(page, shapes, shapes === STICK_FIGURE ? 2400 : 300);
      await assertShape(page, expected, name);
      assert.equal(await page.locator(".warning").count(), 0, name);
      await afterChange(page, () => page.getByLabel("None").check());
    }
  });

  it("keep it from a tiny file, and in a small or a large maze", async (test) => {
    const page = await openPlayground(test);
    const [shapes, expected] = PICTURES["a cropped letter on white"];
    await drop(page, shapes, 20);
    for (const width of ["12", "120"]) {
      await afterChange(page, () => type(page.locator("#w"), width));
      await assertShape(page, expected, width);
    }
  });

  it("can be inverted, say when they are bridged, and follow the threshold", async (test) => {
    const page = await openPlayground(test);
    await afterChange(page, () => page.setInputFiles("#picture", svgFile(HOUSE)));
    assert.ok(await page.getByRole("img", { name: "Its outline" }).isVisible());
    await afterChange(page, () => page.getByLabel("Invert").check());
    await assertShape(page, "##?## #...# ?...? ?.#.? ??#??", "inverted");
    await page.getByText(/Its pieces are joined by \d bridges/).waitFor();

    const halves = `${ground("white")}<path d="M10 10h80v80H10z" fill="#aaa"/><path d="M10 10h32v48h48v32H10z"/>`;
    await afterChange(page, () => page.setInputFiles("#picture", svgFile(halves)));
    await assertShape(page, "##### ##### ##### ##### #####", "both tones");
    await afterChange(page, () => page.getByLabel("Threshold").fill("60"));
    await assertShape(page, "##... ##... ##... ##### #####", "the darker tone");
  });

  it("warn of a picture that is like a photograph", async (test) => {
    const page = await openPlayground(test);
    const clouds = `<filter id="f"><feTurbulence baseFrequency="0.04" numOctaves="3"/></filter>
      ${ground("gray")}<rect width="100" height="100" filter="url(#f)"/>`;
    await drop(page, clouds, 200);
    await page.getByText("may be hard to recognise").waitFor();
  });

  it("say so, over the preview, when a file is blank or cannot be read", async (test) => {
    const page = await openPlayground(test);
    for (const [file, words] of [
      [svgFile(""), "No shape stands out"],
      [{ name: "a.png", mimeType: "image/png", buffer: Buffer.from("a") }, "PNG, JPEG, WebP"],
      [svgFile(`${HOUSE}<foreignObject width="9" height="9"/>`), "an SVG that holds HTML"],
    ]) {
      await page.setInputFiles("#picture", file);
      await page.getByRole("alert").filter({ hasText: words }).waitFor();
    }
    assert.equal((await queryOf(page)).mask, undefined);
  });
});
