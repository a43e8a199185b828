import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  PHONE,
  afterChange,
  assertNoSidewaysScroll,
  previewUrl,
  queryOf,
  settled,
  startBrowserAndService,
  type,
  unfold,
} from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { service, open, close } = await startBrowserAndService();

const BASE = "w=12&h=12&seed=7";

/** A control's name, a value for it, and what else the query needs for that value to show. */
const PICTURE_CONTROLS = [
  ...["hex", "triangle", "circle"].map((shape) => ["shape", shape]),
  ...["heart", "star", "disc", "ring", "diamond"].map((mask) => ["mask", mask]),
  ...["corners", "sides", "center", "longest", "random"].map((ends) => ["ends", ends]),
  ["w", "9"],
  ["h", "9"],
  ["algo", "wilson"],
  ["seed", "Łucja & co"],
  ["difficulty", "hard", "difficulty=easy"],
  ["solve", "true", "ends=corners"],
  ["theme", "dark"],
  ["theme", "auto"],
  ["color", "123456"],
  ["bg", "abcdef"],
  ["bg", "transparent"],
  ["path_color", "00aa00", "solve=true"],
  ["heat", "true", "ends=corners"],
  ["animate", "true", "solve=true"],
  ["cell", "30"],
  ["wall", "5"],
  ["margin", "0"],
  ["title", "Mine"],
  ["rooms", "3"],
  ["room_size", "2-3", "rooms=3"],
  ["hub", "4"],
  ["prune", "60"],
  ["braid", "60"],
  ["bias", "sw", "algo=binary-tree"],
  ["pick", "oldest", "algo=growing-tree"],
  ["origin", "3,4", "algo=prim"],
  ["from_row", "1000", "algo=sidewinder"],
  ["from_col", "-1000", "algo=world"],
  ["start", "4,0", "ends=corners"],
  ["end", "4,11", "ends=corners"],
  ["open", "false", "ends=corners"],
  ["marks", "false", "ends=corners"],
];

/** downloads.test.js tries these. */
const DOWNLOAD_CONTROLS = ["count", "per_page", "paper", "answers", "style", "span"];

async function operate(page, name, value) {
  const named = (filter) => page.locator(`#controls [name=${name}]${filter}`);
  if (await named(":is(select)").count()) {
    await named("").selectOption(value);
  } else if (await named("[type=radio]").count()) {
    await named(`[value=${value}]`).check();
  } else if (["true", "false", "transparent"].includes(value)) {
    await named("[type=checkbox]").click();
  } else if (await named("[type=color]").count()) {
    await named("[type=color]").fill(`#${value}`);
  } else {
    await type(named(":not([type=range])"), value);
  }
}

async function previewText(page) {
  return (await fetch(await previewUrl(page))).text();
}

function enabledValues(page, selector) {
  return page.$$eval(`${selector}:enabled`, (all) => all.map(({ value }) => value));
}

describe("the playground's controls", () => {
  after(close);

  it("each change the maze and the address", async (test) => {
    const page = await open(test, "./");
    const names = await page.$$eval("#controls [name]", (all) => all.map(({ name }) => name));
    const tried = [...PICTURE_CONTROLS.map(([name]) => name), ...DOWNLOAD_CONTROLS];
    assert.deepEqual(new Set(names), new Set(tried));

    await unfold(page);
    for (const [name, value, context = ""] of PICTURE_CONTROLS) {
      await settled(page);
      await page.evaluate((search) => {
        history.pushState(null, "", search);
        dispatchEvent(new PopStateEvent("popstate"));
      }, `?${BASE}&${context}`);
      const before = await previewText(page);
      await afterChange(page, () => operate(page, name, value));
      assert.equal((await queryOf(page))[name], value);
      assert.notEqual(await previewText(page), before, `${name}=${value}`);
    }
  });

  it("start with a fresh seed, which the dice replace", async (test) => {
    const page = await open(test, "./");
    const before = await previewText(page);
    assert.equal(await page.inputValue("#seed"), (await queryOf(page)).seed);
    await afterChange(page, () => page.getByRole("button", { name: "Roll a new seed" }).click());
    assert.notEqual(await previewText(page), before);
  });

  it("follow Back, Forward and a reload", async (test) => {
    const page = await open(test, `?${BASE}`);
    const first = await previewUrl(page);
    await afterChange(page, () => page.getByLabel("Hex").check());
    const second = await previewUrl(page);
    await afterChange(page, () => page.goBack());
    assert.equal(await previewUrl(page), first);
    assert.ok(await page.getByLabel("Square").isChecked());
    await afterChange(page, () => page.goForward());
    await page.reload();
    assert.equal(await previewUrl(page), second);
    assert.ok(await page.getByLabel("Hex").isChecked());
  });

  it("make one history entry of a slider's drag", async (test) => {
    const page = await open(test, `?${BASE}`);
    await settled(page);
    const { x, y, width, height } = await page.getByLabel("Width slider").boundingBox();
    await page.mouse.move(x + width / 4, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
    assert.match(await previewUrl(page), /w=5\d&/);
    await afterChange(page, () => page.mouse.up());
    await afterChange(page, () => page.goBack());
    assert.equal((await queryOf(page)).w, "12");
  });

  it("read aliases and bare switches from the address", async (test) => {
    const page = await open(test, "?Width=7&algorithm=prim&solve&colour=teal&seed=1");
    await previewUrl(page);
    assert.equal(await page.inputValue("#h"), "7");
    assert.equal(await page.inputValue("[name=algo]"), "prim");
    assert.equal(await page.inputValue("[name=color]"), "#008080");
    assert.ok(await page.getByLabel("Show solution").isChecked());
  });

  it("read the address as the service does", async (test) => {
    const typed = "solve=&amp;algo=dfs&origin=3,3&shape=Hex&cell=20px&bg=transparent&utm_source=x";
    const page = await open(test, `?${BASE}&${typed}`);
    const read = `${BASE}&algo=backtracker&origin=3,3&shape=hex&cell=20&bg=00000000`;
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${read}`);
    assert.ok(!(await page.getByLabel("Show solution").isChecked()));
    assert.ok(await page.getByLabel("Transparent ground").isChecked());
    await afterChange(page, () => page.getByLabel("Dark").check());
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${read}&theme=dark`);
  });

  it("have the service's defaults and ranges", async (test) => {
    const page = await open(test, "?solve");
    assert.match(await previewUrl(page), /w=20&h=20/);
    assert.equal(await page.inputValue("[name=ends]"), "corners");
    assert.equal(await page.inputValue("#braid"), "0");
    assert.ok(await page.getByLabel("Open the wall").isChecked());
    const cell = await page.$eval("[name=cell]", (box) => [box.min, box.max, box.placeholder]);
    assert.deepEqual(cell, ["2", "512", "16"]);
  });

  it("keep what is being typed when a slow answer comes", async (test) => {
    const page = await open(test, `?${BASE}`);
    await settled(page);
    const asked = new Promise((resolve) => page.route("**/parameters?*", resolve, { times: 1 }));
    await page.fill("#w", "9");
    await page.fill("#h", "31");
    await (await asked).continue();
    assert.match(await previewUrl(page), /w=9&h=12/);
    assert.equal(await page.inputValue("#h"), "31");
  });

  it("show the colours that the service draws with", async (test) => {
    for (const theme of ["light", "dark"]) {
      const page = await open(test, `?${BASE}&solve=true&theme=${theme}`);
      const plain = (await previewUrl(page)).replace("maze.svg", "maze.png");
      const picked = await page.$$eval("[type=color]", (all) =>
        all.map(({ name, value }) => `&${name}=${value.slice(1)}`).join(""),
      );
      const bytes = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
      assert.deepEqual(await bytes(plain + picked), await bytes(plain));
    }
  });

  it("offer exactly what the service accepts for each algorithm", async (test) => {
    const { algorithms } = await getJson(`${service.url}algorithms`);
    const page = await open(test, `?${BASE}&algo=none`, { refusals: true });
    const samples = { mask: "heart", from_row: "1", bias: "nw", pick: "oldest", origin: "1,1" };
    for (const { name, shapes } of algorithms) {
      await afterChange(page, () => page.selectOption("[name=algo]", name));
      assert.deepEqual(await enabledValues(page, "[name=shape]"), shapes);
      for (const [parameter, value] of Object.entries(samples)) {
        const { ok } = await fetch(`${service.url}maze?algo=${name}&${parameter}=${value}`);
        const offered = await page.locator(`[name=${parameter}]`).last().isEnabled();
        assert.equal(offered, ok, `${name} with ${parameter}`);
      }
    }
    await afterChange(page, () => page.selectOption("[name=algo]", "kruskal"));
    await afterChange(page, () => page.getByLabel("Hex").check());
    const onHex = algorithms.filter(({ shapes }) => shapes.includes("hex")).map(({ name }) => name);
    assert.deepEqual(await enabledValues(page, "[name=algo] option"), onHex);
  });

  it("drop what a change makes impossible", async (test) => {
    const page = await open(test, `?${BASE}&algo=prim&origin=5,5&mask=star&solve=true`);
    await settled(page);
    await unfold(page);
    await afterChange(page, () => page.getByLabel("Circle").check());
    await afterChange(page, () => page.getByLabel("Square").check());
    await afterChange(page, () => page.selectOption("[name=algo]", "sidewinder"));
    await afterChange(page, () => type(page.getByLabel("Endless"), "5"));
    assert.equal(
      await previewUrl(page),
      `${service.url}maze.svg?${BASE}&algo=sidewinder&from_row=5`,
    );
  });

  it("show the service's message, and a way out", async (test) => {
    const page = await open(test, `?${BASE}&widht=3`, { refusals: true });
    await settled(page);
    const { detail } = await (await fetch(`${service.url}maze.json?widht=3`)).json();
    assert.equal(await page.getByRole("alert").textContent(), detail);
    assert.ok(await page.getByRole("button", { name: "Copy URL" }).isDisabled());
    await afterChange(page, () => page.getByRole("button", { name: "widht" }).click());
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${BASE}`);
  });

  it("keep markup in the address as text, even without the CSP", async (test) => {
    const markup = `"'><img id=planted src=x><script>throw 1</script>`;
    const text = encodeURIComponent(markup);
    const options = { refusals: true, bypassCSP: true };
    const page = await open(test, `?seed=${text}&title=${text}`, options);
    await previewUrl(page);
    assert.equal(await page.inputValue("#seed"), markup);
    assert.equal(await page.getAttribute("#preview", "alt"), markup);
    assert.equal(await page.locator("#planted").count(), 0);
    for (const search of [`algo=${text}`, `mask=${text}`, `color=${text}`, `${text}=1`]) {
      await page.goto(`${service.url}?${search}`);
      await page.getByRole("alert").waitFor();
      assert.equal(await page.locator("#planted").count(), 0);
    }
  });

  it("all have names, and are reached by Tab", async (test) => {
    const page = await open(test, `?${BASE}`);
    await settled(page);
    await unfold(page);
    const outline = await page.locator("body").ariaSnapshot();
    assert.match(outline, /- switch "Show solution"/);
    assert.doesNotMatch(
      outline,
      /- (button|radio|switch|slider|textbox|spinbutton|combobox|link)(?! ")/,
    );

    const stops =
      "a[href], summary, :enabled:not(fieldset, option, [type=radio]), :checked:is(input)";
    const expected = await page.$$eval(
      stops,
      (all) => all.filter((each) => each.checkVisibility()).length,
    );
    for (let i = 0; i < expected; i++) {
      await page.keyboard.press("Tab");
    }
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Download Tiles");
    await afterChange(page, () => page.getByLabel("Square").press("ArrowRight"));
    assert.equal((await queryOf(page)).shape, "hex");
  });

  it("fit a phone, with the preview in sight beside the last of them", async (test) => {
    const page = await open(test, `?${BASE}`, PHONE);
    await settled(page);
    await unfold(page);
    await page.getByLabel("Text style").scrollIntoViewIfNeeded();
    await assertNoSidewaysScroll(page);
    assert.equal((await page.locator("#stage").boundingBox()).y, 0);
  });
});
