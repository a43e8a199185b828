// /maze.html in Chromium, in a sandboxed frame on somebody else's page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, describe, it } from "node:test";
import { PHONE, startBrowserAndService } from "./support/browser.js";
import { hostPage, inWindow, loadMaze, routeOf, winningKeys } from "./support/game.js";

const { service, open, openElsewhere, close } = await startBrowserAndService();

const FORMS = ["shape=square", "shape=hex", "shape=triangle", "shape=circle", "weave=100"];
const ON_PHONE = "width: 320px; height: 420px";

async function embed(test, query, options) {
  const html = hostPage(
    `${service.url}maze.html?${query}`,
    (options?.hasTouch && ON_PHONE) || undefined,
  );
  const page = await openElsewhere(test, html, options);
  const game = page.frames()[1];
  if (!options?.refusals) {
    await game.locator("#player[transform]").waitFor();
  }
  return { page, game };
}

/** The frame has a process of its own, and gets no key until its host has heard of the change. */
async function giveFocus(page, game) {
  await game.locator("#board").focus();
  await page.waitForFunction(() => document.activeElement.tagName === "IFRAME");
}

/** Each finger is a list of points, and they move together. */
async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (const index of fingers[0].keys()) {
    const touchPoints = fingers.map((points, id) => ({
      id,
      x: points[index][0],
      y: points[index][1],
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

function line([x, y], [toX, toY]) {
  return Array.from({ length: 9 }, (_, i) => [x + ((toX - x) * i) / 8, y + ((toY - y) * i) / 8]);
}

async function press(page, keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

async function assertWon(page, game, { solution }, seed = "7") {
  const best = solution.length - 1;
  await game.getByRole("heading", { name: "You made it!" }).waitFor();
  assert.match(await game.getByRole("status").textContent(), /^You made it! .* No way is shorter/);
  await page.waitForFunction(() => window.heard.length > 0);
  const [{ seconds, ...message }, ...others] = await page.evaluate(() => window.heard);
  assert.deepEqual([message, others], [{ type: "mazed:finish", seed, steps: best, best }, []]);
  assert.ok(seconds >= 0 && seconds < 300);
  assert.equal(await page.evaluate(() => scrollY), 0);
}

/** Playwright's own click would scroll the host while the card is still moving. */
async function playAgain(page, game) {
  await game.waitForFunction(() => document.querySelector("#win").getAnimations().length === 0);
  const { x, y } = await game.getByRole("button", { name: "Play again" }).boundingBox();
  await page.mouse.click(x + 20, y + 20);
}

async function viewOf(game) {
  await game.evaluate(() => new Promise(requestAnimationFrame));
  await game.locator("#board:not(.moving)").waitFor();
  const [[x, y], [nextX]] = await game.evaluate(inWindow, [
    [0, 0],
    [16, 0],
  ]);
  return { x, y, cell: nextX - x };
}

describe("the game", () => {
  after(close);

  for (const form of FORMS) {
    const query = `${form}&size=8&seed=7`;

    it(`is won by the arrows, and then by the mouse, with ${form}`, async (test) => {
      const maze = await loadMaze(service, query);
      const { page, game } = await embed(test, query);
      await giveFocus(page, game);
      await press(page, winningKeys(maze));
      await assertWon(page, game, maze);

      await page.evaluate(() => window.heard.pop());
      await playAgain(page, game);
      for (const [index, [x, y]] of (await game.evaluate(inWindow, routeOf(maze))).entries()) {
        await page.mouse.move(x, y);
        await (index === 0 && page.mouse.down());
      }
      await assertWon(page, game, maze);
    });

    it(`is won by a finger with ${form}`, async (test) => {
      const maze = await loadMaze(service, query);
      const { page, game } = await embed(test, query, PHONE);
      await touch(page, await game.evaluate(inWindow, routeOf(maze)));
      await assertWon(page, game, maze);
    });
  }

  it("stops at walls, names the ways on, counts and restarts", async (test) => {
    const { page, game } = await embed(test, "w=3&h=1&seed=7");
    await page.clock.install();
    const status = game.getByRole("status");
    await giveFocus(page, game);
    await press(page, ["ArrowUp", "ArrowDown", "ArrowLeft", "q", "c"]);
    assert.equal(await game.textContent("#steps"), "0 steps");
    await game.getByRole("button", { name: "Go right" }).dispatchEvent("click");
    assert.equal(await status.textContent(), "You can go left or right.");
    await page.clock.fastForward(65_000);
    await page.keyboard.type("addd");
    assert.match(
      await status.textContent(),
      /^You made it! 4 steps in 1:\d\d. The shortest way has 2/,
    );
    await game.getByRole("button", { name: "Restart" }).click();
    assert.equal(await status.textContent(), "You can go right.");
    assert.equal(await game.textContent("#score"), "0 steps 0:00");
  });

  it("takes one step when the dot is dragged over the edge of a maze that wraps", async (test) => {
    const query = "size=9&seed=7&wrap=both";
    const route = routeOf(await loadMaze(service, query));
    assert.ok(route[1][0] > route[0][0] + 100, "the way begins across the left edge");
    const { page, game } = await embed(test, query);
    const [[x, y], [farX]] = await game.evaluate(inWindow, route);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(1, y, { steps: 20 });
    await viewOf(game);
    const ball = await game.locator(".ball").boundingBox();
    assert.ok(Math.abs(ball.x + ball.width / 2 - farX) < 1);
    assert.equal(await game.textContent("#steps"), "1 step");
  });

  it("leaves its host the focus, the keys and the wheel", async (test) => {
    const { page, game } = await embed(test, "size=60&seed=7");
    await press(page, ["d", "s"]);
    assert.equal(await page.inputValue("#own"), "ds");
    assert.equal(await game.textContent("#steps"), "0 steps");
    await page.mouse.move(300, 300);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction(() => scrollY > 0);
  });

  it("zooms and pans with two fingers, and lets one scroll its host", async (test) => {
    const { page, game } = await embed(test, "size=60&seed=7", PHONE);
    const first = await viewOf(game);
    assert.ok(first.cell > 24 && (await game.isVisible("#beacon")));
    await touch(
      page,
      line([20, 20], [20, 20]).map(() => [first.x + 30, first.y + 30]),
      line([100, 100], [160, 160]),
    );
    const zoomed = await viewOf(game);
    assert.ok(zoomed.cell > 1.5 * first.cell);
    await touch(page, line([200, 300], [150, 200]), line([280, 300], [230, 200]));
    const panned = await viewOf(game);
    assert.ok(Math.abs(panned.cell - zoomed.cell) < 2 && panned.y < zoomed.y - 80);
    assert.equal(await game.textContent("#steps"), "0 steps");
    assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);

    await touch(page, line([200, 300], [200, 100]));
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await game.textContent("#steps"), "0 steps");
  });

  it("follows the player across a large maze, and shows the win on screen", async (test) => {
    const query = "size=40&seed=7&algo=sidewinder";
    const maze = await loadMaze(service, query);
    const { page, game } = await embed(test, query, PHONE);
    await giveFocus(page, game);
    await press(page, winningKeys(maze));
    await assertWon(page, game, maze);
    await viewOf(game);
    const [[goalX, goalY]] = await game.evaluate(inWindow, routeOf(maze).slice(-1));
    const ball = await game.locator(".ball").boundingBox();
    assert.ok(Math.hypot(ball.x + ball.width / 2 - goalX, ball.y + ball.height / 2 - goalY) < 1);
    for (const { x, y, width, height } of [ball, await game.locator("#win").boundingBox()]) {
      assert.ok(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 420);
    }
  });

  it("has the picture's colours, also on a dark screen", async (test) => {
    const { game } = await embed(test, "size=5&theme=auto", { colorScheme: "dark" });
    const fills = (selector) =>
      game.$$eval(selector, (all) => all.map((each) => getComputedStyle(each).fill));
    assert.deepEqual(await fills("#goal, #player"), ["rgb(255, 107, 107)", "rgb(74, 222, 128)"]);
    assert.deepEqual(await fills("rect"), ["rgb(17, 20, 24)"]);
  });

  it("keeps users' text as text, in a game and in an error", async (test) => {
    const text = `</title></script><!--<script><b id=x>"&amp;{{maze}}`;
    const query = new URLSearchParams({ size: 2, seed: text, title: text });
    const maze = await loadMaze(service, query);
    const { page, game } = await embed(test, query);
    assert.equal(await game.title(), text);
    assert.equal(await game.locator("b").count(), 0);
    await giveFocus(page, game);
    await press(page, winningKeys(maze));
    await assertWon(page, game, maze, text);

    const refused = await embed(test, "algo=%3Cb%3Ehi", { refusals: true });
    assert.equal(await refused.game.textContent("h1"), "No maze: 400 Bad Request");
    assert.match(await refused.game.textContent("p"), /<b>hi/);
  });

  it("makes one request, under a policy that names its script by hash", async (test) => {
    const page = await open(test, "maze.html?size=1");
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const response = await page.goto(`${service.url}maze.html?size=4&seed=7`);
    await press(page, winningKeys(await loadMaze(service, "size=4&seed=7")));
    await page.locator(".won").waitFor();
    assert.deepEqual(requests, [page.url()]);
    const policy = response.headers()["content-security-policy"];
    assert.match(policy, /^default-src 'none'; script-src 'sha256-[\w+/]{43}=';/);
    assert.equal(await page.getAttribute("meta[http-equiv]", "content"), policy);
  });

  it("works as a file from the command", async (test) => {
    const folder = mkdtempSync(`${tmpdir()}/mazed-game-`);
    test.after(() => rmSync(folder, { recursive: true }));
    const options = ["--size=5", "--seed=7", "-o", `${folder}/maze.html`];
    execFileSync(process.env.MAZED, ["generate", ...options]);
    const page = await open(test, `file://${folder}/maze.html`);
    await press(page, winningKeys(await loadMaze(service, "size=5&seed=7")));
    await page.getByRole("heading", { name: "You made it!" }).waitFor();
  });

  it("is at most 25 KB gzipped at 30 by 30", async () => {
    for (const form of [...FORMS, "shape=hex&theme=auto&solve", "shape=circle&look=corridor"]) {
      const response = await fetch(`${service.url}maze.html?${form}&size=30&seed=7`);
      assert.equal(response.headers.get("Content-Encoding"), "gzip");
      assert.ok(response.headers.get("Content-Length") <= 25_000, form);
    }
  });

  it("shows today's maze in an <img>", async (test) => {
    const page = await openElsewhere(test, "<img>");
    const answered = page.waitForResponse(/every/);
    await page.$eval(
      "img",
      (image, src) => Object.assign(image, { src }).decode(),
      `${service.url}maze.svg?every=day`,
    );
    assert.match((await answered).headers()["x-maze-seed"], /^\d{4}-\d\d-\d\d$/);
  });
});
