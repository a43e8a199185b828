import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, describe, it } from "node:test";
import { HtmlRenderer, Parser } from "commonmark";
import { previewUrl, settled, startBrowserAndService } from "./support/browser.js";
import { getJson, startProxy } from "./support/servers.js";

const { service, open, openElsewhere, close } = await startBrowserAndService();

const TITLE = `Bob's "<b>maze</b>" & [more]`;
const QUERY = new URLSearchParams({ w: 10, h: 6, seed: "it's (1) $HOME", title: TITLE });
const SIZE = { width: 2 * 8 + 10 * 16 + 2, height: 2 * 8 + 6 * 16 + 2 };

async function copy(page, name) {
  await page.getByRole("button", { name: `Copy ${name}` }).click();
  await page.getByText(`Copied ${name}`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What the page's only image shows: its size, its corner's brightness and its share of ink. */
function inspectImage(page) {
  return page.locator("img").evaluate(async (shown) => {
    await shown.decode();
    const { naturalWidth: width, naturalHeight: height, currentSrc: src, alt } = shown;
    // Only a copy that is fetched with CORS lets a canvas read its pixels.
    const readable = Object.assign(new Image(), { crossOrigin: "anonymous", src });
    await readable.decode();
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(readable, 0, 0);
    const greens = context.getImageData(0, 0, width, height).data.filter((_, i) => i % 4 === 1);
    const ink = greens.filter((green) => green < 128).length / greens.length;
    return { size: { width, height }, src, alt, corner: greens[0], ink };
  });
}

describe("embedding a maze", () => {
  after(close);

  it("works with the plain URL in an <img>", async (test) => {
    const page = await openElsewhere(test, `<img src="${service.url}maze?algo=kruskal&w=30&h=30">`);
    const { size, ink } = await inspectImage(page);
    assert.deepEqual(size, { width: 498, height: 498 });
    // A closed perfect maze has 31 × 31 posts of 2 × 2 pixels, and 961 walls of 14 × 2.
    assert.equal(Math.round(ink * 498 * 498), 31 * 31 * 4 + 961 * 28);
  });

  it("shows a picture of the message when the URL is wrong", async (test) => {
    for (const route of ["maze", "maze.svg", "maze.png"]) {
      const html = `<img src="${service.url}${route}?algo=kruskall">`;
      const { size, ink } = await inspectImage(await openElsewhere(test, html, { refusals: true }));
      assert.ok(size.width > 200 && ink > 0.01 && ink < 0.5, `${route} has ${ink} ink`);
    }
    const page = await open(test, "maze?algo=kruskall", { refusals: true });
    assert.match((await page.locator("text").allTextContents()).join(" "), /\bkruskal\b/);
  });

  it("works from the copied <img>", async (test) => {
    const playground = await open(test, `?${QUERY}`);
    const src = await previewUrl(playground);
    const image = await inspectImage(await openElsewhere(test, await copy(playground, "<img>")));
    assert.deepEqual([image.src, image.alt, image.size], [src, TITLE, SIZE]);
  });

  it("follows the reader's scheme from the copied <picture>", async (test) => {
    const html = await copy(await open(test, `?${QUERY}&theme=dark`), "<picture>");
    const light = await inspectImage(await openElsewhere(test, html, { colorScheme: "light" }));
    const dark = await inspectImage(await openElsewhere(test, html, { colorScheme: "dark" }));
    assert.ok(light.corner > 200 && dark.corner < 60, `${light.corner}, ${dark.corner}`);
    assert.deepEqual([light.size, dark.size, dark.alt], [SIZE, SIZE, TITLE]);
  });

  it("is legible in both schemes from a <picture> with colours of its own", async (test) => {
    const html = await copy(await open(test, `?${QUERY}&bg=fff3c4&color=navy`), "<picture>");
    const light = await inspectImage(await openElsewhere(test, html, { colorScheme: "light" }));
    const dark = await inspectImage(await openElsewhere(test, html, { colorScheme: "dark" }));
    assert.ok(light.corner === 0xf3 && dark.corner < 60, `${light.corner}, ${dark.corner}`);
    assert.ok(light.ink > 0.05 && Math.abs(light.ink + dark.ink - 1) < 0.01);
  });

  it("plays from the copied <iframe>, once the maze has ends", async (test) => {
    const playground = await open(test, `?${QUERY}`, { refusals: true });
    await playground.getByRole("button", { name: "Copy <iframe>" }).click();
    await playground.getByRole("button", { name: "Add a start and an end" }).click();
    const page = await openElsewhere(test, await copy(playground, "<iframe>"));
    await page.frameLocator("iframe").locator("#player[transform]").waitFor();
    assert.equal(await page.getAttribute("iframe", "title"), TITLE);
    assert.equal(page.frames()[1].url(), (await previewUrl(playground)).replace(".svg", ".html"));
  });

  it("repeats from the copied CSS", async (test) => {
    const playground = await open(test, `?${QUERY}&wrap=both`);
    const css = await copy(playground, "CSS");
    const page = await openElsewhere(test, `<style>body { ${css} }</style>`);
    const used = await page.$eval("body", (body) => {
      const { backgroundImage, backgroundRepeat } = getComputedStyle(body);
      return [backgroundImage, backgroundRepeat];
    });
    assert.deepEqual(used, [`url("${await previewUrl(playground)}")`, "repeat"]);
  });

  it("works from the copied URL and Markdown", async (test) => {
    const playground = await open(test, `?${QUERY}`);
    const url = await copy(playground, "URL");
    const image = await inspectImage(await openElsewhere(test, `<img src="${url}">`));
    assert.deepEqual(image.size, SIZE);
    const html = new HtmlRenderer().render(new Parser().parse(await copy(playground, "Markdown")));
    assert.deepEqual(await inspectImage(await openElsewhere(test, html)), { ...image, alt: TITLE });
  });

  it("works from the copied curl line, in a shell", async (test) => {
    const line = await copy(await open(test, `?${QUERY}`), "curl");
    const printed = execSync(line, { stdio: "pipe", env: { PATH: process.env.PATH } });
    assert.deepEqual(JSON.parse(printed), await getJson(`${service.url}maze.json?${QUERY}`));
  });

  it("copies the maze that was just asked for, when the service is slow", async (test) => {
    const page = await open(test, `?${QUERY}`);
    await settled(page);
    await page.route("**/maze.json?*", (route) => setTimeout(() => route.continue(), 500));
    await page.fill("#w", "11");
    assert.match(await copy(page, "<img>"), /w=11.* width="194"/);
  });

  it("copies where there is no clipboard API, as on plain HTTP", async (test) => {
    const page = await open(test, `?${QUERY}`);
    await page.evaluate(() => (navigator.clipboard.writeText = undefined));
    assert.equal(await copy(page, "URL"), await previewUrl(page));
  });

  it("all works under a path prefix", async (test) => {
    const proxy = await startProxy(service, "tools/mazes/");
    const page = await open(test, `${proxy.url}?${QUERY}`);
    test.after(proxy.close);
    assert.ok((await copy(page, "URL")).startsWith(`${proxy.url}maze.svg?`));

    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download Tiled map" }).click();
    await download;
    await page.getByRole("button", { name: "Play" }).click();
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("link", { name: "API" }).click();
    await page.getByRole("link", { name: "healthz" }).waitFor();
    const links = await page.$$eval("[href], [src]", (all) =>
      all.map((each) => each.href ?? each.src),
    );
    assert.deepEqual(
      links.filter((link) => !link.startsWith(proxy.url)),
      [],
    );

    await page.goto(`${proxy.url}docs/`);
    await page.getByRole("link", { name: "Playground" }).click();
    await settled(page);
    assert.ok(page.url().startsWith(`${proxy.url}?`));
  });
});
