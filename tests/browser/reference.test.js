import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { PHONE, assertNoSidewaysScroll, startBrowserAndService } from "./support/browser.js";
import { getJson } from "./support/servers.js";
import { ENGINES, launch } from "./support/webdriver.js";

const { service, open, close } = await startBrowserAndService();
const spec = await getJson(`${service.url}openapi.json`);

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

async function openReference(test, fragment = "", options = {}) {
  const page = await open(test, `docs${fragment}`, options);
  await page.locator("#Problem").waitFor();
  return page;
}

/** Where an entry is on the screen, which must be unfolded. */
async function topOf(page, id) {
  await page.locator(`#${id}[open]`).waitFor();
  return Math.round((await page.locator(`#${id}`).boundingBox()).y);
}

async function assertAtTop(page, id) {
  const top = await topOf(page, id);
  assert.ok(top >= 0 && top < 50, `#${id} is at ${top}`);
}

function savedAt(page, top) {
  return page.waitForFunction((wanted) => history.state?.top === wanted, top);
}

describe("the reference page", () => {
  after(close);

  it("shows every route, parameter, header and schema", async (test) => {
    const page = await openReference(test);
    const terms = await page.locator("h3").allTextContents();
    const { parameters, headers, schemas } = spec.components;
    const names = [spec.paths, parameters, headers, schemas].flatMap(Object.keys);
    assert.deepEqual(
      names.filter((name) => !terms.includes(name)),
      [],
    );
    assert.deepEqual(await page.locator("#contents div p a").allTextContents(), terms);
    assert.doesNotMatch(await page.textContent("main"), /undefined|\[object|`|##/);
  });

  it("shows defaults, also those that hold only sometimes, and statuses by number", async (test) => {
    const page = await openReference(test);
    const defaults = { algo: "kruskal", w: 20, bias: "ne", pick: 50, ends: "none", solve: false };
    for (const [name, value] of Object.entries(defaults)) {
      assert.match(await page.textContent(`#${name} .facts`), new RegExp(`default ${value}( ·|$)`));
    }
    assert.equal(await page.textContent("#UrlTooLong summary"), "414 URI Too Long");
    assert.match(await page.textContent("#cell .facts"), /^integer, 2 to 512 or TrueLength/);
  });

  it("lays samples out to be read", async (test) => {
    const page = await openReference(test, "#style");
    const sample = await page.textContent("#Maze pre");
    assert.deepEqual([JSON.parse(sample)], spec.components.schemas.Maze.examples);
    assert.match(sample, /"walls": \[\n +\[8, 5, 3\],\n +\[14, 13, 2\]\n/);
    const [link] = spec.components.parameters.style["x-links"];
    const drawing = await page.textContent("#style pre:not(:empty)");
    assert.equal(drawing, await (await fetch(service.url + link)).text());
  });

  it("shows the algorithms and shapes that a parameter needs", async (test) => {
    const page = await openReference(test);
    assert.deepEqual(await page.locator("#bias .needs").allTextContents(), [
      "Only for algo binary-tree",
      "Only for shape square",
    ]);
    assert.equal(await page.textContent("#braid .needs"), "Not for algo world");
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

  it("is a dozen screens of a small phone at most, and fits it when all is unfolded", async (test) => {
    const page = await openReference(test, "", SMALL_PHONE);
    const screens = await page.evaluate(() => document.body.scrollHeight / innerHeight);
    assert.ok(screens < 12, `${screens} screens`);
    await page.getByRole("button", { name: "Unfold all" }).click();
    await page.getByRole("button", { name: "Fold all", exact: true }).waitFor();
    assert.equal(await page.locator("details:not([open])").count(), 0);
    await assertNoSidewaysScroll(page);
    const cutOff = await page.$$eval(".entry", (all) =>
      all.filter((entry) => entry.scrollWidth > entry.clientWidth).map(({ id }) => id),
    );
    assert.deepEqual(cutOff, []);
  });

  it("goes from anywhere to a parameter in two taps, and back", async (test) => {
    const page = await openReference(test, "#braid", SMALL_PHONE);
    await assertAtTop(page, "braid");
    const choose = async (name) => {
      await page.getByRole("button", { name: "Contents" }).tap();
      await page.locator("#contents").getByRole("link", { name, exact: true }).tap();
      await assertAtTop(page, name);
      assert.ok(await page.locator("#contents").isHidden());
    };
    await choose("paper");
    await page.goBack();
    await assertAtTop(page, "braid");

    await page.locator("#braid summary").tap();
    await page.evaluate(() => scrollTo(0, 100));
    await savedAt(page, 100);
    await choose("braid");
  });

  it("finds an entry by its name, another name or a word in it", async (test) => {
    const page = await openReference(test);
    const field = page.getByRole("searchbox");
    const listed = () => page.locator("#contents div p a:visible").allTextContents();
    const found = {
      Colour: ["color", "path_color"],
      "per-page": ["per_page"],
      gutter: ["binding"],
    };
    for (const [words, names] of Object.entries({ ...found, zebra: [] })) {
      await field.fill(words);
      assert.deepEqual(await listed(), names);
    }
    assert.equal(await page.textContent("#found"), "Nothing matches.");
    await field.fill("end");
    await field.press("Enter");
    await assertAtTop(page, "end");
    assert.equal((await listed()).length, await page.locator(".entry").count());
  });

  it("keeps its place through a reload, and a visit to an example", async (test) => {
    const page = await openReference(test, "#algo", SMALL_PHONE);
    await page.locator("#mask summary").tap();
    await page.locator("#wrap summary").tap();
    await page.locator("#wrap .example").scrollIntoViewIfNeeded();
    const top = await topOf(page, "wrap");
    await savedAt(page, await page.evaluate(() => scrollY));
    await page.reload();
    assert.equal(await topOf(page, "wrap"), top);

    await page.locator("#wrap .example").evaluate((link) => link.click());
    await page.waitForURL(/maze\.svg/);
    await page.goBack();
    assert.equal(await topOf(page, "wrap"), top);
  });

  for (const engine of ENGINES) {
    it(`follows its contents and keeps its place in ${engine}`, async (test) => {
      const page = await launch(test, engine);
      const top = () =>
        Math.round(document.querySelector("#wrap[open]")?.getBoundingClientRect().y);
      await page.goto(`${service.url}docs`);
      await page.waitFor(() => document.querySelector("#Problem") !== null);
      await page.evaluate(() => document.querySelector("#contents").showPopover());
      await page.click('#contents [href="#wrap"]');
      await page.waitFor(() => history.state?.unfolded.includes("wrap"));
      const linked = await page.evaluate(top);
      assert.ok(linked > 0 && linked < 50, `#wrap is at ${linked}`);

      await page.evaluate(() => scrollBy(0, -200));
      await page.waitFor(() => history.state.top === scrollY);
      await page.evaluate(() => {
        window.isOld = true;
        setTimeout(() => location.reload());
      });
      await page.waitFor(() => !window.isOld && document.querySelector("#Problem") !== null);
      assert.equal(await page.evaluate(top), linked + 200);
    });
  }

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
