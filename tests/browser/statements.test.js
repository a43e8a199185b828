// Tries on the service what the spec says in words. Figures and names are read from those words.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  assertRefused,
  assertSame,
  assertTaken,
  example,
  parameters,
  service,
  spec,
} from "./support/claims.js";
import { getJson } from "./support/servers.js";

/** What the pattern captures in a description, whatever its line breaks. */
function said({ description }, pattern) {
  const match = description.replaceAll(/\s+/g, " ").match(pattern);
  assert.ok(match, `No longer said: ${pattern}`);
  return match.slice(1);
}

function figures(described, pattern) {
  return said(described, pattern).map((text) => Number(text.replaceAll(",", "")));
}

function quoted(text) {
  const words = [...text.matchAll(/`(.+?)`/g)].map(([, word]) => word);
  assert.ok(words.length > 0, text);
  return words;
}

const maze = (query) => getJson(`${service.url}maze.json?${query}`);

describe("what openapi.yaml says in words", () => {
  after(service.close);

  it("holds for methods and a trailing slash", async () => {
    const [other, slash] = figures(
      spec.info,
      /methods get a (\d+), and a trailing slash gets a (\d+)/,
    );
    const status = async (path, method) =>
      (await fetch(new URL(path, service.url), { method, redirect: "manual" })).status;
    for (const path of Object.keys(spec.paths)) {
      assert.equal(await status(path, "HEAD"), 200, path);
      assert.equal(await status(path, "OPTIONS"), 204, path);
      assert.equal(await status(path, "POST"), other, path);
    }
    assert.equal(await status("maze.svg/", "GET"), slash);
  });

  it("holds for spelling", async () => {
    const base = "maze.svg?size=5&seed=1";
    const [algo, sameAlgo, cell, sameCell] = said(
      spec.info,
      /`(\S+)` is `(\S+)`, `(\S+)` is `(\S+)`/,
    );
    await assertSame(
      `${base}&algo=${algo}&cell=${cell}`,
      `${base}&algo=${sameAlgo}&cell=${sameCell}`,
    );
    const [on, off] = said(spec.info, /A switch takes (.+?) or just its name, and (.+?)\./);
    for (const word of quoted(on)) {
      await assertSame(`${base}&solve=${word}`, `${base}&solve`);
    }
    for (const word of [...quoted(off), ""]) {
      await assertSame(`${base}&solve=${word}`, base);
    }
    for (const name of quoted(...said(spec.info, /trackers such as (.+?) are skipped/))) {
      await assertSame(`${base}&${name}=7`, base);
    }
  });

  it("holds for the other names of algorithms", async () => {
    const phrases = said(parameters.algo, /(`dfs`.+? also mean `\S+`), and (.+)\./);
    for (const names of phrases.map(quoted)) {
      for (const algo of names) {
        assert.equal((await maze(`algo=${algo}`)).algorithm, names.at(-1));
      }
    }
  });

  it("holds for the limits on cells, at them and one row past", async () => {
    const limits = [
      ["maze.png?cell=2&", spec.info, /One maze may hold ([\d,]+) cells/],
      ["maze.html?", spec.paths["/maze.html"].get, /up to ([\d,]+) cells/],
      ["maze.svg?animate=carve&", parameters.animate, /up to ([\d,]+) cells/],
      ["maze.json?include=carving&", parameters.include, /`carving` takes up to ([\d,]+)/],
    ];
    for (const [route, described, pattern] of limits) {
      const [cells] = figures(described, pattern);
      const side = Math.sqrt(cells);
      await assertTaken(`${route}algo=sidewinder&size=${side}`);
      await assertRefused(`${route}algo=sidewinder&w=${side}&h=${side + 1}`, RegExp(cells));
    }
  });

  it("holds for the limits on pixels, pages, bodies and work", async () => {
    const [pixels] = figures(spec.info, /A PNG may be ([\d,]+) pixels/);
    const strip = (width) =>
      `maze.png?w=${(pixels - 16) / 16}&h=1&margin=4&wall=${width - pixels + 8}`;
    assert.equal((await assertTaken(strip(pixels))).readUInt32BE(16), pixels);
    await assertRefused(strip(pixels + 1), RegExp(pixels));

    const [count] = figures(parameters.count, /up to (\d+) in `.pdf`/);
    await assertTaken(`maze.pdf?size=2&count=${count}`);
    await assertRefused(`maze.pdf?size=2&count=${count + 1}`, RegExp(count));

    const [megabytes] = figures(spec.info, /A body may reach (\d+) MB/);
    await assertRefused("maze.txt?size=1000&style=blocks&span=16", RegExp(`${megabytes} MB`));
    await assertRefused("maze.json?algo=aldous-broder&size=2000&difficulty=hard", /work.+fits/);
  });

  it("holds for true lengths and paper", async () => {
    for (const name of ["cell", "wall", "margin"]) {
      const [least, most] = figures(parameters[name], /from `([\d.]+)mm` to `([\d.]+)mm`/);
      const at = (mm) => example(name, { cell: "512mm", wall: "0.1mm", [name]: `${mm}mm` });
      await assertTaken(at(least));
      await assertTaken(at(most));
      await assertRefused(at((least - 0.005).toFixed(3)), /not a valid/);
      await assertRefused(at(most + 0.01), /not a valid/);
    }
    const [least, most] = figures(parameters.paper, /from (\d+) to (\d+) inches/);
    await assertTaken(`maze.pdf?size=5&paper=${least}x${most}`);
    await assertRefused(`maze.pdf?size=5&paper=${least - 0.1}x${most}`, /not a valid paper/);
    await assertRefused(`maze.pdf?size=5&paper=${least}x${most + 0.1}`, /not a valid paper/);

    const [dpi] = figures(parameters.cell, /a PNG at (\d+) dpi/);
    const png = await assertTaken("maze.png?size=2&cell=1in&wall=0.1in&margin=0");
    assert.equal(png.readUInt32BE(16), 2.1 * dpi);
  });

  it("holds for the least sizes of masks and wraps", async () => {
    const [names, least] = said(parameters.mask, /Name (.+?), which need at least (\d+) cells/);
    for (const mask of quoted(names)) {
      await assertTaken(`maze.json?mask=${mask}&size=${least}`);
      await assertRefused(`maze.json?mask=${mask}&size=${least - 1}`, /at least/);
    }
    const [plain, woven] = figures(parameters.wrap, /at least (\d+) that way \((\d+) with `weave`/);
    for (const [weave, w] of [
      [0, plain],
      [50, woven],
    ]) {
      await assertTaken(`maze.json?wrap=x&weave=${weave}&w=${w}`);
      await assertRefused(`maze.json?wrap=x&weave=${weave}&w=${w - 1}`, /too small/);
    }
  });

  it("holds for what gives a maze ends, and for what a window lacks", async () => {
    const values = {
      start: "1,1",
      end: "1,1",
      difficulty: "easy",
      braid: 9,
      prune: 9,
      split: "test",
    };
    const pair = (word) => (word in values ? `${word}=${values[word]}` : word);
    const [implying] = said(parameters.ends, /It is `corners` in a PDF or a game, and with (.+)/);
    for (const word of quoted(implying)) {
      const link = `maze.svg?size=9&seed=1&${pair(word)}`;
      await assertSame(link, `${link}&ends=corners`);
    }
    await assertSame("maze.pdf?seed=1", "maze.pdf?seed=1&ends=corners");
    await assertSame("maze.html?seed=1", "maze.html?seed=1&ends=corners");
    await assertSame("maze.svg?seed=1&length=9", "maze.svg?seed=1&length=9&ends=anywhere");

    const [lacking] = said(parameters.from_row, /A window has no ends, (.+?)\./);
    for (const word of ["ends=corners", ...quoted(lacking)]) {
      await assertRefused(`maze.json?algo=sidewinder&from_row=5&${pair(word)}`, /window/);
    }
  });

  it("holds for an SVG's width and a circle's rings", async () => {
    const [formula] = said(spec.paths["/maze.svg"].get, /`(.+?)` pixels wide/);
    const width = new Function("margin", "w", "cell", "wall", `return ${formula}`)(5, 7, 30, 3);
    const svg = await assertTaken("maze.svg?margin=5&w=7&h=2&cell=30&wall=3");
    assert.match(svg.toString(), RegExp(`<svg[^>]* width="${width}"`));
    said(parameters.shape, /half as many rings as the smaller of `w` and `h`, rounded up/);
    assert.equal((await maze("shape=circle&w=30&h=9")).walls.length, 5);
  });

  it("holds for what /algorithms and /parameters list", async () => {
    const { algorithms } = await getJson(`${service.url}algorithms`);
    const those = (flag) => algorithms.filter((each) => each[flag]).map(({ name }) => name);
    assert.deepEqual(those("masks"), parameters.mask["x-needs"].algo);
    assert.deepEqual(those("endless"), parameters.from_row["x-needs"].algo);

    const described = Object.values((await getJson(`${service.url}parameters`)).parameters);
    const { kind } = spec.components.schemas.ParameterDescription.properties;
    assert.deepEqual(
      new Set(described.map((each) => each.kind)),
      new Set(quoted(kind.description)),
    );
  });
});
