import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, describe, it } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { load } from "js-yaml";
import { getJson, startService } from "./support/servers.js";

const service = await startService();
const spec = await getJson(`${service.url}openapi.json`);
const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true });

const MAZE_ROUTES = Object.keys(spec.paths).filter((path) => path.startsWith("/maze"));

function resolve(object) {
  const keys = object.$ref?.split("/").slice(1);
  return keys?.reduce((parent, key) => parent[key], spec) ?? object;
}

function assertValid(schema, value, where) {
  const validate = ajv.compile({ ...schema, components: spec.components });
  assert.ok(validate(value), `${where}: ${ajv.errorsText(validate.errors)}`);
}

/** Fetches a URL, and holds its status, headers, type and body against the spec. */
async function assertConforms(link, status = 200, headers = {}) {
  const url = new URL(link, service.url);
  const response = await fetch(url, { headers, redirect: "error" });
  const body = await response.text();
  assert.equal(response.status, status, `${link}: ${response.headers.get("X-Maze-Error")}`);
  const promised = resolve(spec.paths[url.pathname].get.responses[status]);
  assert.equal(response.statusText, promised["x-reason"] ?? "OK");

  for (const [name, header] of Object.entries(promised.headers ?? {})) {
    const { required, schema } = resolve(header);
    if (required || response.headers.has(name)) {
      assertValid(schema, response.headers.get(name), `${name} of ${link}`);
    }
  }
  if (promised.content) {
    const [type] = response.headers.get("Content-Type").split(";");
    assert.ok(type in promised.content, `${link} is ${type}`);
    if (/[/+]json$/.test(type)) {
      assertValid(promised.content[type].schema, JSON.parse(body), link);
    }
    for (const line of type.endsWith("ndjson") ? body.trimEnd().split("\n") : []) {
      assertValid({ $ref: "#/components/schemas/Maze" }, JSON.parse(line), link);
    }
  }
  return response;
}

describe("openapi.yaml", () => {
  after(service.close);

  it("is served as it is, and as the JSON that another parser makes of it", async () => {
    const source = await readFile(new URL("../../openapi.yaml", import.meta.url), "utf8");
    assert.equal(await (await fetch(`${service.url}openapi.yaml`)).text(), source);
    assert.deepEqual(spec, load(source));
    assert.equal(spec.info.version, (await getJson(`${service.url}healthz`)).version);
  });

  it("describes the answer to every route, and to each of its examples", async () => {
    const operations = Object.values(spec.paths).map(({ get }) => get);
    const described = [spec.info, ...operations, ...Object.values(spec.components.parameters)];
    const links = described.flatMap((each) => each["x-links"]);
    for (const link of [...Object.keys(spec.paths), ...links]) {
      await assertConforms(link);
    }
  });

  it("describes every shape, mask, window and extra", async () => {
    const extras = "size=9&solve&include=stats,graph,distances";
    for (const form of ["shape=hex&mask=ring", "shape=triangle", "shape=circle", "mask=11,01"]) {
      await assertConforms(`maze.json?${form}&${extras}`);
    }
    await assertConforms("maze.json?text=Bob&invert&h=auto");
    await assertConforms("maze.json?mask=star&include=tiles,stats&span=2");
    await assertConforms("maze.json?algo=sidewinder&from_row=1000000000000000&include=graph");
    await assertConforms("maze.json?algo=world&from_row=-1000000000000000&from_col=-1");
    await assertConforms(`maze.json?rooms=2&room_size=2&hub=1&prune=50&${extras}`);
    await assertConforms("maze?seed=1", 200, { Accept: "image/png" });
    for (const format of spec.components.parameters.format.schema.enum) {
      await assertConforms(`maze?format=${format}`);
    }
  });

  it("describes refusals and revalidation on each maze route", async () => {
    for (const route of MAZE_ROUTES) {
      await assertConforms(`${route}?w=0`, 400);
      const { headers } = await assertConforms(`${route}?seed=1`);
      await assertConforms(`${route}?seed=1`, 304, { "If-None-Match": headers.get("ETag") });
    }
  });

  it("tells the truth about long URLs, large headers and a final empty colour", async () => {
    const padded = (length) => "/maze.json?_=".padEnd(length, "x");
    await assertConforms(padded(8192));
    await assertConforms(padded(8193), 414);
    const headers = { "X-Padding": "x".repeat(20 * 1024) };
    assert.equal((await fetch(`${service.url}maze.json`, { headers })).status, 431);
    await assertConforms("maze.svg?w=9&color=", 400);
    await assertConforms("maze.svg?w=9&color=&");
  });

  it("lists every parameter on the maze routes", () => {
    for (const route of MAZE_ROUTES) {
      const listed = spec.paths[route].get.parameters
        .map(resolve)
        .filter((each) => each.in === "query");
      assert.deepEqual(listed, Object.values(spec.components.parameters), route);
    }
  });

  it("has only defaults that a tool can add to any example without changing it", async () => {
    const parameters = Object.values(spec.components.parameters);
    const defaults = parameters.filter(({ schema }) => schema.default !== undefined);
    const answer = async (url) => {
      const response = await fetch(url);
      assert.equal(response.status, 200, `${url}: ${response.headers.get("X-Maze-Error")}`);
      return Buffer.from(await response.arrayBuffer());
    };
    for (const link of parameters.flatMap((each) => each["x-links"])) {
      const url = new URL(link, service.url);
      const plain = await answer(url);
      for (const { name, schema } of defaults.filter((each) => !url.searchParams.has(each.name))) {
        url.searchParams.set(name, schema.default);
      }
      assert.ok(plain.equals(await answer(url)), `${url} differs from ${link}`);
    }
  });

  it("admits each value in its own examples, as a client would type it", () => {
    const { parameters } = spec.components;
    for (const link of Object.values(parameters).flatMap((each) => each["x-links"])) {
      for (const [name, text] of new URL(link, service.url).searchParams) {
        const literal = /^(-?[0-9]+|true|false)$/.test(text) ? [JSON.parse(text)] : [];
        const validate = ajv.compile({ ...parameters[name].schema, components: spec.components });
        const typings = [text, text.split(","), ...literal];
        assert.ok(
          typings.some((value) => validate(value)),
          `${name} in ${link}`,
        );
      }
    }
  });

  it("gives examples that are real answers", async () => {
    const { Maze, Walls, Health, Problem } = spec.components.schemas;
    const linked = (schema) => getJson(service.url + schema["x-links"].at(-1));
    assert.deepEqual(Maze.examples, [await linked(Maze)]);
    assert.deepEqual(Walls.examples, [(await linked(Walls)).walls]);
    assert.deepEqual(Health.examples, [await getJson(`${service.url}healthz`)]);
    const refusal = await fetch(`${service.url}maze.json?mask=heart&size=4`);
    assert.deepEqual(Problem.examples, [await refusal.json()]);
  });
});
