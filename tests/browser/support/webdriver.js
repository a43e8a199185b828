// The system's Firefox and WebKit, which Playwright cannot drive, through WebDriver.
//
//   for (const engine of ENGINES) {
//     it(`works in ${engine}`, async (test) => {
//       const page = await launch(test, engine);
//       await page.show(`<img src="${service.url}maze.svg">`);
//       assert.equal(await page.evaluate(() => document.images[0].naturalWidth), 338);
//     });
//   }
//
// A launch takes seconds, so check several things in each.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startFirefox, startWebKit } from "./drivers.js";
import { startSite } from "./servers.js";

const STARTERS = { Firefox: startFirefox, WebKit: startWebKit };
export const ENGINES = Object.keys(STARTERS);

const KEYS = {
  Tab: "\uE004",
  Enter: "\uE007",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

function pointerActions(pointerType, points, index) {
  const [first, ...rest] = points.map(([x, y]) => ({
    type: "pointerMove",
    x: Math.round(x),
    y: Math.round(y),
    duration: 0,
  }));
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  return {
    type: "pointer",
    id: `${pointerType} ${index}`,
    parameters: { pointerType },
    actions: [first, down, ...rest, up],
  };
}

async function poll(look, awaited) {
  for (let tries = 0; tries < 400; tries++) {
    const result = await look();
    if (result) {
      return result;
    }
    await sleep(50);
  }
  throw new Error(`Never came true: ${awaited}`);
}

class Page {
  #test;
  #send;
  #home;

  constructor(test, send, home) {
    this.#home = home;
    this.#test = test;
    this.#send = send;
  }

  /** Returns once the page has loaded, with its images and frames. */
  goto(url) {
    return this.#send("Navigate", { url });
  }

  /** Opens some HTML on another origin than the service's. */
  async show(html) {
    const site = await startSite(html);
    this.#test.after(site.close);
    await this.goto(site.url);
  }

  /** Runs a function, which may be async, in the page. Arguments and result must suit JSON. */
  evaluate(action, ...args) {
    return this.#send("ExecuteScript", { script: `return (${action})(...arguments)`, args });
  }

  /** Evaluates until the result is truthy, and returns it. */
  waitFor(condition, ...args) {
    return poll(() => this.evaluate(condition, ...args), condition);
  }

  /** Directs all that follows at the page's first frame, until `leaveFrame`. */
  async enterFrame() {
    await this.#send("SwitchToFrame", { id: 0 });
  }

  async leaveFrame() {
    await this.#send("SwitchToFrame", { id: null });
  }

  /** Each key is a character, or a name such as "ArrowUp". */
  press(...keys) {
    const strokes = keys.map((key) => KEYS[key] ?? key);
    const actions = strokes.flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.#send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Presses Ctrl and V. */
  paste() {
    const control = "\uE009";
    const strokes = [
      ["keyDown", control],
      ["keyDown", "v"],
      ["keyUp", "v"],
      ["keyUp", control],
    ];
    const actions = strokes.map(([type, value]) => ({ type, value }));
    return this.#send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Waits for the browser to save a file, and gives its bytes once they number `length`. */
  async saved(name, length) {
    const paths = ["Downloads", ""].map((folder) => join(this.#home, folder, name));
    const isWhole = (path) => statSync(path, { throwIfNoEntry: false })?.size === length;
    return readFileSync(await poll(() => paths.find(isWhole), `${name} is saved`));
  }

  /** Presses the mouse at the first [x, y] and lets go at the last. One point makes a click. */
  drag(points) {
    return this.#send("PerformActions", { actions: [pointerActions("mouse", points, 0)] });
  }

  /** The same with a finger for each list of points. Only Firefox emulates it. */
  touch(...fingers) {
    const actions = fingers.map((points, index) => pointerActions("touch", points, index));
    return this.#send("PerformActions", { actions });
  }

  async click(selector) {
    const middle = await this.evaluate((wanted) => {
      const target = document.querySelector(wanted);
      target.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);
    await this.drag([middle]);
  }

  /** The bytes of a PNG of the viewport. */
  async screenshot() {
    return Buffer.from(await this.#send("TakeScreenshot"), "base64");
  }
}

/** Starts a browser with one window of at least 1000 by 600, until the test ends. */
export async function launch(test, engine) {
  const { send, close, home } = await STARTERS[engine]();
  test.after(close);
  return new Page(test, send, home);
}
