import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { PHONE, assertNoSidewaysScroll, startBrowserAndService } from "./support/browser.js";
import { getJson } from "./support/servers.js";

const { service, open, close } = await startBrowserAndService();
const spec = await getJson(`${service.url}openapi.json`);

async function openReference(test, fragment = "", options = {}) {
  const page = await open(test, `docs${fragment}`, options);
  await page.locator("#Problem").waitFor();
  return page;
}

describe("the reference page", () => {
  after(close);

  it("shows every route, parameter, header and schema", async (test) => {
    const page = await openReference(test);
    const terms = await page.locator("h3 > code, h3:not(:has(*)), dt").allTextContents();
    const { parameters, headers, schemas, responses } = spec.components;
    const names = [spec.paths, parameters, headers, schemas, responses].flatMap(Object.keys);
    assert.deepEqual(
      names.filter((name) => !terms.includes(name)),
      [],
    );
    assert.doesNotMatch(await page.textContent("main"), /undefined|\[object|`/);
  });

  it("shows defaults, also those that hold only sometimes, and statuses by number", async (test) => {
    const page = await openReference(test);
    const defaults = { algo: "kruskal", w: 20, bias: "ne", pick: 50, ends: "none", solve: false };
    for (const [name, value] of Object.entries(defaults)) {
      assert.match(await page.textContent(`#${name} .facts`), new RegExp(`default ${value}$`));
    }
    assert.equal(await page.textContent("#HeadersTooLarge h3"), "431 HeadersTooLarge");
  });

  it("shows the algorithms and shapes that a parameter needs", async (test) => {
    const page = await openReference(test);
    assert.deepEqual(await page.locator("#bias .needs").allTextContents(), [
      "Only for algo binary-tree",
      "Only for shape square",
    ]);
    assert.equal(await page.locator("#seed .needs").count(), 0);
  });

  it("has only links and pictures that work", async (test) => {
    const page = await openReference(test);
    const links = await page.$$eval("a", (all) => all.map((a) => a.getAttribute("href")));
    assert.ok(links.length > 100);
    for (const link of new Set(links)) {
      if (link.startsWith("#")) {
        assert.equal(await page.locator(`[id="${link.slice(1)}"]`).count(), 1, link);
      } else {
        assert.doesNotMatch(link, /^(\/|\w+:)/);
        const response = await fetch(new URL(link, service.url));
        assert.equal(response.status, 200, `${link}: ${await response.text()}`);
      }
    }
    const widths = await page.$$eval(".entry img", (all) =>
      Promise.all(
        all.map(async (image) => {
          image.loading = "eager";
          await image.decode();
          return image.naturalWidth;
        }),
      ),
    );
    assert.ok(widths.length > 20 && widths.every((width) => width > 50));
  });

  it("opens at a linked parameter, and fits a phone", async (test) => {
    const page = await openReference(test, "#braid", PHONE);
    assert.ok(Math.abs((await page.locator("#braid").boundingBox()).y) < 50);
    await assertNoSidewaysScroll(page);
  });

  it("is, like the playground, under a policy that stops inline scripts", async () => {
    for (const route of ["./", "docs"]) {
      const policy = (await fetch(new URL(route, service.url))).headers.get(
        "Content-Security-Policy",
      );
      assert.match(policy, /default-src '(none|self)'/);
      assert.doesNotMatch(policy, /unsafe|\*|https?:/);
    }
  });
});
