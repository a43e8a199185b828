// A maze that carves itself in an <img>, and one that is a wallpaper, on a page of another origin.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startBrowserAndService } from "./support/browser.js";
import { ENGINES, launch } from "./support/webdriver.js";

const { service, openElsewhere, close } = await startBrowserAndService();

const SIDE = 210; // of a maze of 12 by 12
const SECONDS = 5;
const MAZE = `${service.url}maze.svg?size=12&seed=1&solve`;
const CARVING = `animate=carve&duration=${SECONDS}`;

const TILE = 96;
const WALLPAPERS = ["svg?look=lines", "svg?look=corridor", "png?look=rounded"].map(
  (start) => `${service.url}maze.${start}&wrap=both&size=6&seed=1&solve&heat`,
);

function at(left, top) {
  return `position: absolute; left: ${left}px; top: ${top}px`;
}

/** Each moving maze has its still twin to the right. */
const CARVING_PAGE = ["kruskal", "division"]
  .flatMap((algo, index) => [
    `<img src="${MAZE}&algo=${algo}&${CARVING}" style="${at(2 * index * SIDE, 0)}">`,
    `<img src="${MAZE}&algo=${algo}" style="${at((2 * index + 1) * SIDE, 0)}">`,
  ])
  .join("");

/**
 * Each wallpaper has one tile to the right. They get a page of their own: beside an animation,
 * WebKit sometimes paints only the first row of a PNG background.
 */
const WALLPAPER_PAGE = WALLPAPERS.flatMap((url, index) => [
  `<div style="${at(index * 3 * TILE, SIDE)}; width: ${2 * TILE}px; height: ${2 * TILE}px;
     background: url(${url})"></div>`,
  `<img src="${url}" style="${at((index * 3 + 2) * TILE, SIDE)}">`,
]).join("");

/** Runs in a page: the pixels of these [left, top, side] squares of a PNG, as lists of RGBA. */
async function cutOut(base64, squares) {
  const image = new Image();
  image.src = `data:image/png;base64,${base64}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: image.width, height: image.height });
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  const read = ([left, top, side]) => context.getImageData(left, top, side, side).data;
  const countDark = (pixels) => pixels.filter((level, i) => i % 4 === 0 && level < 100).length;
  return squares.map(([one, other]) => {
    const [first, second] = [read(one), read(other)];
    // Browsers smooth an edge differently from place to place, but never by half the range.
    const differing = first.filter((level, i) => Math.abs(level - second[i]) > 128).length;
    return { darkness: countDark(first) / countDark(second), differing };
  });
}

const MAZES = [0, 2].map((place) => [place, place + 1].map((column) => [column * SIDE, 0, SIDE]));

const TILES = WALLPAPERS.flatMap((_, index) =>
  [0, 1].map((step) => [
    [(index * 3 + step) * TILE, SIDE + step * TILE, TILE],
    [(index * 3 + 2) * TILE, SIDE, TILE],
  ]),
);

/** For each pair of squares on the screen, how the first compares with the second. */
async function compare(page, pairs) {
  const base64 = (await page.screenshot()).toString("base64");
  return page.evaluate(`(${cutOut})(${JSON.stringify(base64)}, ${JSON.stringify(pairs)})`);
}

// Darkness is 0 / 0 on a screen that is still blank.
const arePainted = (pairs) => pairs.every(({ darkness }) => Number.isFinite(darkness));
const areAlike = (pairs) => arePainted(pairs) && pairs.every(({ differing }) => differing === 0);

async function compareUntil(page, pairs, isReady) {
  for (let tries = 0; ; tries++) {
    const results = await compare(page, pairs);
    if (isReady(results)) {
      return results;
    }
    assert.ok(tries < 100, JSON.stringify(results));
    await sleep(200);
  }
}

async function assertPlays(page) {
  const [carved, built] = await compareUntil(page, MAZES, arePainted);
  assert.ok(carved.darkness > 1.2, `Kruskal begins solid, not at ${carved.darkness}`);
  assert.ok(built.darkness < 0.95, `Division begins empty, not at ${built.darkness}`);
  await compareUntil(page, MAZES, areAlike);
}

async function assertRepeats(page) {
  const tiles = await compareUntil(page, TILES, arePainted);
  assert.ok(areAlike(tiles), JSON.stringify(tiles));
}

describe("a maze on another page", () => {
  after(close);

  it("carves itself and repeats in Chromium", async (test) => {
    await assertPlays(await openElsewhere(test, CARVING_PAGE));
    await assertRepeats(await openElsewhere(test, WALLPAPER_PAGE));
  });

  it("is finished at once for those who prefer less motion", async (test) => {
    const html = await Promise.all(
      ["kruskal", "division"].flatMap((algo, index) =>
        [`&${CARVING}`, ""].map(async (motion, column) => {
          const svg = await (await fetch(`${MAZE}&algo=${algo}${motion}`)).text();
          return `<div style="${at((2 * index + column) * SIDE, 0)}">${svg}</div>`;
        }),
      ),
    );
    const page = await openElsewhere(test, html.join(""), { reducedMotion: "reduce" });
    assert.ok(areAlike(await compare(page, MAZES)));
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  });

  for (const engine of ENGINES) {
    it(`carves itself and repeats in ${engine}`, async (test) => {
      const page = await launch(test, engine);
      const show = async (html) => {
        await page.show(html);
        await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
      };
      const driven = {
        screenshot: () => page.screenshot(),
        evaluate: (code) => page.evaluate(`() => ${code}`),
      };
      await show(CARVING_PAGE);
      await assertPlays(driven);
      await show(WALLPAPER_PAGE);
      await assertRepeats(driven);
    });
  }
});
