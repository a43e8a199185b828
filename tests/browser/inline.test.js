// SVGs pasted into a page, where their style sheets apply to the whole document.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import { startBrowserAndService } from "./support/browser.js";

const { service, openElsewhere, close } = await startBrowserAndService();

const ICON = `<svg id="icon" width="20" height="20">
  <g><path d="M0 0h20v20z" fill="teal"/></g><g><rect width="5" height="5"/></g></svg>`;

async function inline(id, query) {
  const response = await fetch(`${service.url}maze.svg?seed=1&${query}`);
  assert.equal(response.status, 200);
  return `<div id="${id}">${await response.text()}</div>`;
}

/** How each element within `selector` is painted and animated. */
function paintOf(page, selector) {
  return page.$$eval(`${selector} :is(g, rect, path)`, (all) =>
    all.map((element) => {
      const { fill, stroke, opacity, animationName, animationDuration } = getComputedStyle(element);
      return { tag: element.tagName, fill, stroke, opacity, animationName, animationDuration };
    }),
  );
}

function contrast(...colors) {
  const [one, other] = colors.map((color) => {
    const [red, green, blue] = color.match(/\d+/g).map((level) => (level / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

describe("an inline SVG", () => {
  after(close);

  for (const colorScheme of ["light", "dark"]) {
    const show = (test, html) => openElsewhere(test, html, { colorScheme });

    it(`leaves the page and other mazes alone in the ${colorScheme} scheme`, async (test) => {
      const parts = {
        "#icon": ICON,
        "#hot": await inline("hot", "size=8&theme=auto&heat&animate"),
        "#navy": await inline("navy", "size=40&theme=auto&color=navy&path_color=teal&animate"),
        "#cream": await inline("cream", "size=8&theme=auto&bg=fff3c4&solve"),
        "#plain": await inline("plain", "size=8&solve&heat"),
        "#carved": await inline("carved", "size=6&theme=auto&animate=carve&duration=500&solve"),
        "#built": await inline("built", "size=6&algo=division&animate=carve&duration=600"),
        "#moving": await inline("moving", "size=60&animate"),
      };
      const together = await show(test, Object.values(parts).join(""));
      for (const [selector, html] of Object.entries(parts)) {
        const alone = await paintOf(await show(test, html), selector);
        assert.ok(alone.length > 3);
        assert.deepEqual(await paintOf(together, selector), alone, selector);
      }
    });

    it(`keeps its lines clear of its ground in the ${colorScheme} scheme`, async (test) => {
      const styles = ["", "bg=black", "bg=fff3c4", "color=white", "color=navy", "path_color=111"];
      const mazes = styles.map((style, i) => inline(`m${i}`, `size=6&solve&theme=auto&${style}`));
      const page = await show(test, (await Promise.all(mazes)).join(""));
      for (const [i, style] of styles.entries()) {
        const [ground, ...rest] = await paintOf(page, `#m${i}`);
        const lines = rest.filter(({ tag }) => tag === "g");
        assert.ok(lines.length >= 4);
        for (const { fill, stroke } of lines) {
          const line = fill === "none" ? stroke : fill;
          assert.ok(contrast(line, ground.fill) > 2.9, `${style}: ${line} on ${ground.fill}`);
        }
      }
    });

    it(`has the ${colorScheme} theme's colours with theme=auto`, async (test) => {
      const automatic = await inline("auto", "size=8&solve&heat&theme=auto");
      const fixed = await inline("fixed", `size=8&solve&heat&theme=${colorScheme}`);
      const page = await show(test, automatic + fixed);
      assert.deepEqual(await paintOf(page, "#auto"), await paintOf(page, "#fixed"));
    });
  }

  it("draws its own solution, in its own time", async (test) => {
    const queries = { short: "size=5&animate", long: "size=60&animate", still: "size=5&solve" };
    const mazes = Object.entries(queries).map(([id, query]) => inline(id, query));
    const page = await openElsewhere(test, (await Promise.all(mazes)).join(""));
    const [short, long, still] = await Promise.all(
      Object.keys(queries).map(async (id) =>
        (await paintOf(page, `#${id}`))
          .filter(({ animationName }) => animationName !== "none")
          .map(({ animationDuration }) => parseFloat(animationDuration)),
      ),
    );
    assert.deepEqual([short, long.length, still], [[2], 1, []]);
    assert.ok(long[0] > 2);
  });
});
