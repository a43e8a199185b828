// A service, its spec, and ways to try what the spec says of a parameter.
import assert from "node:assert/strict";
import { getJson, startService } from "./servers.js";

export const service = await startService();
export const spec = await getJson(`${service.url}openapi.json`);
export const parameters = spec.components.parameters;

/** A parameter's first example, with some values changed. `undefined` takes one out. */
export function example(name, changes = {}) {
  const url = new URL(parameters[name]["x-links"][0], service.url);
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) {
      url.searchParams.delete(key);
    } else {
      url.searchParams.set(key, value);
    }
  }
  return url;
}

export async function answer(link) {
  const response = await fetch(new URL(link, service.url));
  const body = Buffer.from(await response.arrayBuffer());
  const { status, headers } = response;
  return { status, why: headers.get("X-Maze-Error"), type: headers.get("Content-Type"), body };
}

/** Returns the body. */
export async function assertTaken(link) {
  const { status, why, body } = await answer(link);
  assert.equal(status, 200, `${link}: ${why}`);
  return body;
}

export async function assertRefused(link, reason) {
  const { status, why } = await answer(link);
  assert.equal(status, 400, String(link));
  assert.match(why, reason, String(link));
}

export async function assertSame(one, other) {
  const bodies = await Promise.all([one, other].map(assertTaken));
  assert.ok(bodies[0].equals(bodies[1]), `${one} differs from ${other}`);
}
