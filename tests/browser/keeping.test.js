// Settings that do not apply just now, and mazes that cannot be made.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  afterChange,
  goTo,
  press,
  previewQuery,
  previewUrl,
  queryOf,
  settled,
  startBrowserAndService,
  type,
  unfold,
} from "./support/browser.js";

const { service, open, close } = await startBrowserAndService("--max-cells", "2500");
after(close);

const BASE = "w=12&h=12&seed=7";

function choose(page, name, value) {
  return afterChange(page, () => page.check(`[name=${name}][value=${value}]`));
}

function notes(page) {
  return page.locator(".waiting-note:visible").allTextContents();
}

async function alertOf(page) {
  await settled(page);
  return page.getByRole("alert").textContent();
}

describe("a setting that does not apply", () => {
  it("may be the answers switch in a bookmark of release 1.0.0", async (test) => {
    const page = await open(test, `./?${BASE}&answers=false`);
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${BASE}`);
  });

  it("may be a room's size, which waits for rooms", async (test) => {
    const page = await open(test, `./?${BASE}&room_size=4`);
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${BASE}`);
    assert.match(String(await notes(page)), /needs/);
    await unfold(page);
    await afterChange(page, () => type(page.locator("[name=rooms]"), "2"));
    assert.match(await previewUrl(page), /room_size=4&rooms=2/);
    assert.deepEqual(await notes(page), []);
  });

  it("is kept through a reload, with its reason, and comes back", async (test) => {
    const page = await open(test, "./");
    for (const outline of ["mask=heart", "text=Hi", "mask=4x3.b2"]) {
      await goTo(page, `?${BASE}&${outline}`);
      const before = await previewUrl(page);
      await choose(page, "shape", "circle");
      await page.reload();
      assert.equal(await previewUrl(page), `${service.url}maze.svg?${BASE}&shape=circle`);
      assert.match(
        String(await notes(page)),
        /“Cells: Circle” does not work with (an outline|“Words”)/,
      );
      await choose(page, "shape", "square");
      assert.equal(await previewUrl(page), before);
      assert.deepEqual(await notes(page), []);
    }
  });

  it("is counted on the preview, and returns when Endless is cleared", async (test) => {
    const page = await open(test, `?${BASE}&algo=sidewinder&ends=sides&difficulty=hard`);
    const before = await previewUrl(page);
    await unfold(page);
    await afterChange(page, () => type(page.locator("#from_row"), "5"));
    assert.match(await previewUrl(page), /algo=sidewinder&from_row=5$/);
    await press(page, "2 settings kept for later");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Use it now");
    assert.match(
      String(await notes(page)),
      /“Start and end” needs a whole maze, but “Endless, from row”/,
    );
    await afterChange(page, () => type(page.locator("#from_row"), ""));
    assert.equal(await previewUrl(page), before);
  });

  it("can be insisted on, at the cost of its rivals alone, or forgotten", async (test) => {
    const page = await open(test, `?${BASE}&algo=sidewinder&braid=10`);
    await settled(page);
    await choose(page, "shape", "hex");
    assert.match(String(await notes(page)), /Sidewinder does not work with this shape/);
    await afterChange(page, () => press(page, "Use it now"));
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${BASE}&braid=10&shape=hex`);
    await afterChange(page, () => page.goBack());
    await afterChange(page, () => press(page, "Forget it"));
    assert.equal((await queryOf(page)).shape, undefined);
  });

  it("may be the colour of a transparent ground", async (test) => {
    const page = await open(test, "./");
    await unfold(page);
    for (const bg of ["fff3c4", "000000", undefined]) {
      await goTo(page, `?${BASE}&bg=${bg ?? ""}`);
      await afterChange(page, () => page.getByLabel("Transparent ground").check());
      assert.match((await previewQuery(page)).bg, /^\w{6}00$/);
      await afterChange(page, () => page.getByLabel("Transparent ground").uncheck());
      assert.equal((await previewQuery(page)).bg, bg);
    }
  });
});

describe("a maze that cannot be made", () => {
  it("is explained in the form's words, and mended by the first button", async (test) => {
    const page = await open(test, "./", { refusals: true });
    for (const [search, words, mended] of [
      ["w=5000&h=5000", /25,000,000 cells.*“Width: 50, Height: 50” fits/, { w: "50", h: "50" }],
      ["w=9&cell=10&wall=12", /“Cell size: 10”\. “Wall width: 9” fits/, { cell: "10", wall: "9" }],
      ["w=9&braid=lots", /"lots" is not a valid “Loops”/, { w: "9", braid: undefined }],
      ["w=9&widht=3", /no parameter "widht"/, { w: "9", widht: undefined }],
      ["w=4&mask=heart", /A heart needs at least 5 cells/, { w: "4", mask: undefined }],
      ["w=9&start=20,1", /“Start cell: 20,1” is off the grid/, { start: undefined }],
      ["color=red&bg=red", /could not be told from the background/, { bg: "ff0000" }],
    ]) {
      await goTo(page, `?${search}`);
      assert.match(await alertOf(page), words);
      assert.ok(await page.getByRole("button", { name: "Copy URL" }).isDisabled());
      await afterChange(page, () => page.click("#mends .primary"));
      const shown = await previewQuery(page);
      assert.deepEqual(
        Object.keys(mended).map((name) => shown[name]),
        Object.values(mended),
      );
    }
  });

  it("goes back to the last good side, rather than to the default", async (test) => {
    const page = await open(test, "?w=40&h=25&seed=7");
    await settled(page);
    await afterChange(page, () => type(page.locator("#w"), "0"));
    assert.match(await alertOf(page), /“Width”/);
    await afterChange(page, () => page.click("#mends .primary"));
    assert.deepEqual(await previewQuery(page), { w: "40", h: "25", seed: "7" });
  });

  it("is tried again after a failure of the network, with nothing lost", async (test) => {
    const page = await open(test, `?${BASE}`);
    await settled(page);
    await page.evaluate(() => {
      const working = window.fetch;
      window.fetch = async () => {
        window.fetch = working;
        throw new TypeError("Failed to fetch");
      };
    });
    await choose(page, "shape", "hex");
    assert.equal(await alertOf(page), "The service did not answer.");
    await press(page, "Try again");
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${BASE}&shape=hex`);
  });
});
