// Tries on the service all that the spec's keywords say of each parameter, starting from its example.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import {
  answer,
  assertRefused,
  assertSame,
  assertTaken,
  example,
  parameters,
  service,
} from "./support/claims.js";
import { getJson } from "./support/servers.js";

const { algorithms } = await getJson(`${service.url}algorithms`);

/** What a value needs beside it, where its parameter's example will not do. */
const ROOM_FOR = {
  "room_size=100": { size: 110, rooms: 1 },
  "hub=100": { size: 120 },
  "from_row=-1000000000000000": { algo: "world" },
  "wall=511": { cell: 512, size: 2 },
};

/** Changes with which an example suits all values, algorithms and shapes, and needs nothing else. */
const CONTEXT = {
  marks: { ends: "corners" },
  origin: { origin: "0,0" },
  start: { start: "0,0" },
  end: { end: "0,0" },
  length: { length: 8 },
  split: { size: 12 },
  style: { ends: undefined },
};

/** Each is read as a number, but is past a limit on the whole request. */
const TOO_MUCH = { "size=10000": /limit/, "count=10000000": /limit/, "length=100000000": /length/ };

function alternatives({ schema }) {
  return schema.anyOf ?? [schema.items ?? schema];
}

/** Each parameter that has the keyword, beside the first of its alternatives that does. */
function having(keyword) {
  const found = Object.values(parameters).flatMap((parameter) => {
    const schema = alternatives(parameter).find((each) => keyword in each);
    return schema ? [[parameter.name, schema]] : [];
  });
  assert.ok(found.length > 0, keyword);
  return found;
}

function withValue(name, value) {
  return example(name, { ...ROOM_FOR[`${name}=${value}`], [name]: value });
}

function isNeeded(name, other, value) {
  return parameters[name]["x-needs"]?.[other]?.includes(value) ?? true;
}

describe("each parameter in openapi.yaml", () => {
  after(service.close);

  it("is in its own example", () => {
    for (const name of Object.keys(parameters)) {
      assert.ok(example(name).searchParams.has(name), name);
    }
  });

  it("takes both ends of its range, and nothing past them", async () => {
    for (const [name, { minimum, maximum }] of having("minimum")) {
      for (const value of [minimum, maximum]) {
        const reason = TOO_MUCH[`${name}=${value}`];
        const url = withValue(name, value);
        await (reason ? assertRefused(url, reason) : assertTaken(url));
      }
      const range = new RegExp(`not a valid ${name}\\b`);
      await assertRefused(withValue(name, minimum - 1), range);
      await assertRefused(withValue(name, maximum + 1), range);
    }
  });

  it("takes its longest text, and no more", async () => {
    const longest = {
      labels: (length) => "a,b,".padEnd(length, "c"),
      wall_char: (length) => "👍🏽" + "\u0301".repeat(Math.ceil((length - 8) / 2)),
    };
    longest.floor_char = longest.wall_char;
    for (const [name, { maxLength }] of having("maxLength")) {
      const text = longest[name] ?? ((length) => "i".repeat(length));
      await assertTaken(withValue(name, text(maxLength)));
      await assertRefused(withValue(name, text(maxLength + 1)), new RegExp(`\\b${maxLength}\\b`));
    }
  });

  it("takes each listed value, to an effect of its own", async () => {
    for (const [name, { enum: values }] of having("enum")) {
      const answers = new Set();
      for (const value of values) {
        const url = example(name, { ...CONTEXT[name], [name]: value });
        const { status, why, type, body } = await answer(url);
        assert.equal(status, 200, `${url}: ${why}`);
        answers.add(type + body.toString("latin1"));
      }
      assert.equal(answers.size, values.length, name);
      await assertRefused(withValue(name, "zebra"), /zebra/);
    }
  });

  it("answers alike to each of its other names", async () => {
    for (const { name, "x-aliases": aliases = [] } of Object.values(parameters)) {
      const value = example(name).searchParams.get(name);
      for (const alias of aliases) {
        await assertSame(example(name, { [name]: undefined, [alias]: value }), example(name));
      }
    }
  });

  it("comes to its default when it is left out", async () => {
    for (const parameter of Object.values(parameters)) {
      const { name, schema, "x-default": fallback = schema.default } = parameter;
      const sides = ["w", "h"].includes(name) ? { w: undefined, h: undefined } : {};
      if (fallback !== undefined) {
        const [stated, leftOut] = [fallback, undefined].map((value) => ({
          ...sides,
          [name]: value,
        }));
        await assertSame(example(name, stated), example(name, leftOut));
      }
    }
  });

  it("takes a range or a list if, and only if, its schema does", async () => {
    const isRead = async (name, value) => {
      const query = new URLSearchParams({ [name]: value });
      return (await getJson(`${service.url}parameters?${query}`)).unread.length === 0;
    };
    for (const [name] of having("minimum")) {
      const admitted = alternatives(parameters[name]).some(({ $ref }) => $ref?.endsWith("/Range"));
      assert.equal(await isRead(name, "2-3"), admitted, name);
    }
    for (const [name, { enum: values }] of having("enum")) {
      const admitted = parameters[name].explode === false;
      assert.equal(await isRead(name, [values[0], values.at(-1)].join()), admitted, name);
    }
    for (const [name, { items, maxItems }] of having("maxItems")) {
      const list = (length) => Array.from({ length }, (_, index) => items.enum[index % 2]);
      const series = (length) => `maze.pdf?count=2&size=8&${name}=${list(length)}`;
      await assertTaken(series(maxItems));
      await assertRefused(series(maxItems + 1), /at most/);
    }
  });

  it("works with just the algorithms and shapes that x-needs and /algorithms name", async () => {
    const mismatches = [];
    for (const { name } of Object.values(parameters).filter((each) => each["x-needs"])) {
      for (const { name: algo, shapes } of algorithms) {
        for (const shape of parameters.shape.schema.anyOf[0].enum) {
          const url = example(name, { ...CONTEXT[name], algo, shape });
          const fits = isNeeded(name, "algo", algo) && isNeeded(name, "shape", shape);
          const { status, why } = await answer(url);
          if (status !== (fits && shapes.includes(shape) ? 200 : 400)) {
            mismatches.push(`${url.pathname}${url.search}: ${why ?? status}`);
          }
        }
      }
    }
    assert.deepEqual(mismatches, []);
  });
});
