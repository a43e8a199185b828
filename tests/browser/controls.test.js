import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  PHONE,
  afterChange,
  assertNoSidewaysScroll,
  goTo,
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
  ["animate", "carve"],
  ["duration", "9", "animate=carve"],
  ["look", "corridor"],
  ["wrap", "both"],
  ["weave", "70"],
  ["text", "Hi", "text=L"],
  ["invert", "true", "mask=heart"],
  ["length", "9"],
  ["split", "test", "split=train"],
  ["every", "week"],
  ["count", "3"],
  ["first", "5", "count=3"],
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
const DOWNLOAD_CONTROLS = [
  ...["per_page", "paper", "binding", "caption", "labels"],
  ...["unique", "include", "style", "span", "wall_char", "floor_char"],
];

/** The page reads these from the address: one as a width and a height, the other as a job. */
const READ_ONLY = ["size", "format"];

async function operate(page, name, value) {
  const named = (filter) => page.locator(`#controls [name=${name}]${filter}`);
  if (value === "transparent") {
    await page.getByLabel("Transparent ground").check();
  } else if (await named(":is(select)").count()) {
    await named(":is(select)").selectOption(value);
  } else if (await named("[type=radio]").count()) {
    await named(`[value=${value}]`).check();
  } else if (await named("[role=switch]").count()) {
    await named("").click();
  } else if (await named("[type=color]").count()) {
    await named("").fill(`#${value}`);
  } else {
    await type(named(""), value);
  }
}

async function previewText(page) {
  return (await fetch(await previewUrl(page))).text();
}

/** Whether choosing it would leave everything that is set in force. */
function goesWithAll(page, selector) {
  return page.$eval(selector, (control) => !(control.closest("label") ?? control).title);
}

describe("the playground's controls", () => {
  after(close);

  it("cover every parameter of the service", async (test) => {
    const { parameters } = await getJson(`${service.url}parameters`);
    const page = await open(test, `?${BASE}`);
    await settled(page);
    const names = await page.$$eval("#controls [name]", (all) => all.map(({ name }) => name));
    assert.deepEqual(new Set([...names, ...READ_ONLY]), new Set(Object.keys(parameters)));
    const tried = [...PICTURE_CONTROLS.map(([name]) => name), ...DOWNLOAD_CONTROLS];
    assert.deepEqual(new Set(names), new Set(tried));

    await goTo(page, "?size=7&format=pdf&seed=1");
    assert.deepEqual(await queryOf(page), { job: "worksheet", w: "7", h: "7", seed: "1" });
  });

  it("each change the maze and the address", async (test) => {
    const page = await open(test, "./");
    await unfold(page);
    for (const [name, value, context = ""] of PICTURE_CONTROLS) {
      await goTo(page, `?${BASE}&${context}`);
      const before = await previewText(page);
      await afterChange(page, () => operate(page, name, value));
      assert.equal((await queryOf(page))[name], value.replace("transparent", "00000000"));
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
    await afterChange(page, () => page.getByLabel("Hex", { exact: true }).check());
    const second = await previewUrl(page);
    await afterChange(page, () => page.goBack());
    assert.equal(await previewUrl(page), first);
    assert.ok(await page.getByLabel("Square").isChecked());
    await afterChange(page, () => page.goForward());
    await page.reload();
    assert.equal(await previewUrl(page), second);
    assert.ok(await page.getByLabel("Hex", { exact: true }).isChecked());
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

  it("make one history entry of a slider's arrow keys, or of typing", async (test) => {
    const page = await open(test, `?${BASE}`);
    await settled(page);
    for (let presses = 0; presses < 3; presses++) {
      await afterChange(page, () => page.getByLabel("Width slider").press("ArrowRight"));
    }
    await page.locator("#seed").press("End");
    await page.keyboard.type("abc");
    await page.reload();
    assert.match(await previewUrl(page), /w=15&h=12&seed=7abc$/);
    await afterChange(page, () => page.goBack());
    assert.match(await previewUrl(page), /w=15&h=12&seed=7$/);
    await afterChange(page, () => page.goBack());
    assert.match(await previewUrl(page), /w=12&h=12&seed=7$/);
  });

  it("read aliases and bare switches from the address", async (test) => {
    const page = await open(test, "?Width=7&algorithm=prim&solve&colour=teal&seed=1");
    await previewUrl(page);
    assert.equal(await page.getAttribute("#h", "placeholder"), "7");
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
    await unfold(page);
    await afterChange(page, () => page.getByLabel("Dark").check());
    assert.equal(await previewUrl(page), `${service.url}maze.svg?${read}&theme=dark`);
  });

  it("have the service's defaults", async (test) => {
    const page = await open(test, "?solve");
    await settled(page);
    assert.equal(await page.getAttribute("#w", "placeholder"), "20");
    assert.equal(await page.inputValue("[name=ends]"), "corners");
    assert.ok(await page.getByLabel("Open the wall").isChecked());
    assert.match(await page.getAttribute("#wall", "placeholder"), /^2 px/);
    await goTo(page, "?cell=40&weave=9");
    assert.match(await page.getAttribute("#wall", "placeholder"), /^5 px/);
    assert.ok(await page.getByLabel("Corridor").isChecked());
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
    for (const style of ["theme=light", "theme=dark", "bg=navy", "color=yellow"]) {
      const page = await open(test, `?${BASE}&solve=true&${style}`);
      await page.waitForFunction(() => document.forms[0].path_color.value !== "#000000");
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
    const page = await open(test, "./");
    const samples = { shape: "hex", mask: "heart", wrap: "x", ends: "longest", difficulty: "easy" };
    const dependents = { from_row: "1", bias: "nw", pick: "oldest", origin: "1,1" };
    await unfold(page);
    for (const { name: algo } of algorithms) {
      const accepts = async (name, value) =>
        (await fetch(`${service.url}maze?algo=${algo}&${name}=${value}`)).ok;
      await goTo(page, `?${BASE}&algo=${algo}`);
      for (const [name, value] of Object.entries(samples)) {
        const offered = await goesWithAll(
          page,
          `:is([name=${name}], [name=${name}] *)[value=${value}]`,
        );
        assert.equal(offered, await accepts(name, value), `${algo} with ${name}`);
      }
      for (const [name, value] of Object.entries(dependents)) {
        const offered = await page.locator(`#${name}`).isVisible();
        assert.equal(offered, await accepts(name, value), `${algo} with ${name}`);
      }
    }
    await goTo(page, `?${BASE}&shape=hex`);
    const onHex = algorithms.filter(({ shapes }) => shapes.includes("hex")).map(({ name }) => name);
    const unopposed = page.locator("[name=algo] option[title='']");
    assert.deepEqual(await unopposed.evaluateAll((all) => all.map(({ value }) => value)), onHex);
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
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Tile sheet");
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
