// A client that openapi-typescript generates from the served spec, type-checked and then run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFile, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import { startService } from "./support/servers.js";

const service = await startService();
const folder = await mkdtemp(join(tmpdir(), "mazed-client-"));
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

async function buildClient() {
  const spec = await (await fetch(`${service.url}openapi.yaml`)).text();
  await writeFile(join(folder, "schema.d.ts"), astToString(await openapiTS(spec)));
  await copyFile(here("support/client.mts"), join(folder, "client.mts"));
  await symlink(here("node_modules"), join(folder, "node_modules"));
  const options = ["--strict", "--module", "nodenext", "--types", "openapi-fetch"];
  execFileSync(here("node_modules/.bin/tsc"), [...options, "client.mts"], {
    cwd: folder,
    stdio: "inherit",
  });
  return import(join(folder, "client.mjs"));
}

const { connect } = await buildClient().finally(() => rm(folder, { recursive: true }));
const sent = [];
const client = connect(service.url, (request) => {
  sent.push(request.url);
  return fetch(request);
});

describe("a generated client", () => {
  after(service.close);

  it("gets every part of a list that it sends as repeats", async () => {
    assert.deepEqual(await client.measure(6), { seed: "a b&c", cells: 36, passages: 35 });
    assert.match(sent.at(-1), /include=stats&include=graph/);
  });

  it("can send ranges, lists, auto and true lengths", async () => {
    const mazes = (await client.series()).map((line) => JSON.parse(line));
    assert.deepEqual(
      mazes.map(({ shape, width }) => `${shape} ${width}`),
      ["square 10", "hex 25", "square 40"],
    );
    assert.match(await client.drawToScale(), /<svg[^>]* width="51mm"/);
  });

  it("reads refusals, pictures and the list of algorithms", async () => {
    assert.deepEqual(await client.measure(0), { blamed: "size" });
    assert.match(await client.draw(), /<svg.*#1d3557/s);
    assert.ok((await client.algorithms()).includes("wilson"));
    assert.equal((await client.misspell()).error.parameter, "algo");
  });
});
