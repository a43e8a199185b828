// The reference's chapters, each drawn from one part of the spec.
import { element } from "../dom.js";
import { allowedValues, code, definitions, joined, linkTo, prose } from "./pieces.js";
import { jsonSample } from "./samples.js";
import { referencedName } from "./spec.js";

/**
 * @typedef {import("./spec.js").Spec} Spec
 * @typedef {import("./spec.js").Answer} Answer
 * @typedef {import("./pieces.js").Piece} Piece
 * @typedef {import("./entry.js").Entry} Entry
 * @typedef {{id: string, part: string, title: string, entries: Entry[]}} Chapter
 */

/** @param {string} words */
function slug(words) {
  return words.toLowerCase().replaceAll(" ", "-");
}

/**
 * @param {string} part
 * @param {string} title
 * @param {Entry[]} entries
 * @returns {Chapter}
 */
function chapter(part, title, entries) {
  return { id: slug(`${part} ${title}`), part, title, entries };
}

/** @param {Answer} answer */
function bodies({ content = {} }) {
  const types = Object.entries(content).map(([type, { schema }]) =>
    schema?.$ref || schema?.oneOf ? [type, " (", ...allowedValues(schema), ")"] : [type],
  );
  return joined(types, ", ");
}

/** @param {string} section a heading's text, and the lines below it */
function rule(section) {
  const [name, ...lines] = section.split("\n");
  return { id: slug(name), name, described: { description: lines.join("\n").trim() } };
}

/**
 * @param {string} path
 * @param {import("./spec.js").Operation} operation
 */
function route(path, operation) {
  const answers = Object.entries(operation.responses).map(([status, answer]) =>
    answer.$ref ? [linkTo(answer.$ref, status)] : [`${status} `, ...bodies(answer)],
  );
  const { operationId: id, summary: gist } = operation;
  return { id, name: path, gist, facts: joined(answers, " · "), described: operation };
}

/**
 * Names the few that are left out rather than the many that are not.
 * @param {import("./spec.js").Parameter} other
 * @param {unknown[]} values those of the other parameter that will do
 */
function need(other, values) {
  const lacking = other.schema.anyOf?.[0].enum?.filter((value) => !values.includes(value)) ?? [];
  const [words, named] = lacking.length < values.length ? ["Not", lacking] : ["Only", values];
  const line = [`${words} for ${other.name} `, ...allowedValues({ enum: named })];
  return element("p", { class: "facts needs" }, ...line);
}

/**
 * @param {import("./spec.js").Parameter} described
 * @param {Spec["components"]["parameters"]} all
 */
function parameter(described, all) {
  const { name, schema, "x-aliases": aliases, "x-needs": needs = {} } = described;
  const fallback = schema.default ?? described["x-default"];
  const facts = allowedValues(schema).concat(
    fallback === undefined ? [] : [" · default ", code(fallback)],
  );
  const more = Object.entries(needs).map(([other, values]) => need(all[other], values));
  return { id: name, name, aliases, facts, more, described };
}

/**
 * @param {string} name
 * @param {import("./spec.js").Schema} schema
 */
function model(name, schema) {
  const keys = Object.entries(schema.properties ?? {}).map(([key, property]) => {
    const presence = schema.required?.includes(key) ? [] : [" · optional"];
    const facts = element("p", { class: "facts" }, ...allowedValues(property), ...presence);
    return /** @type {[Piece[], Piece[]]} */ ([
      [code(key)],
      [facts, ...prose(property.description)],
    ]);
  });
  const samples = (schema.examples ?? []).map(jsonSample);
  const more = keys.length > 0 ? [...samples, definitions(keys)] : samples;
  return { id: name, name, more, described: schema };
}

/**
 * @param {string} number
 * @param {string} id
 * @param {Answer} answer
 */
function otherStatus(number, id, answer) {
  return { id, name: number, gist: answer["x-reason"], facts: bodies(answer), described: answer };
}

/** @param {Spec} spec */
function routeChapters({ tags, paths }) {
  return tags.map(({ name }) => {
    const tagged = Object.entries(paths).filter(([, { get }]) => get.tags.includes(name));
    const routes = tagged.map(([path, { get }]) => route(path, get));
    return chapter("Routes", name, routes);
  });
}

/** @param {Spec} spec */
function parameterChapters({ components: { parameters } }) {
  const all = Object.values(parameters);
  return [...new Set(all.map((each) => each["x-group"]))].map((title) => {
    const members = all.filter((each) => each["x-group"] === title);
    const entries = members.map((each) => parameter(each, parameters));
    return chapter("Parameters", title, entries);
  });
}

/** @param {Spec} spec */
function answerChapters({ components, paths }) {
  const { parameters = [], responses } = paths["/maze"].get;
  const headers = [
    ...Object.entries(components.headers).map(([name, header]) => ({ name, ...header })),
    ...parameters.filter((each) => each.in === "header"),
  ];
  const contents = {
    Statuses: Object.entries(responses).flatMap(([number, { $ref }]) => {
      const id = $ref && referencedName($ref);
      return id ? [otherStatus(number, id, components.responses[id])] : [];
    }),
    Headers: headers.map((described) => ({ id: described.name, name: described.name, described })),
    Types: Object.entries(components.schemas).map(([name, schema]) => model(name, schema)),
  };
  return Object.entries(contents).map(([title, entries]) => chapter("Answers", title, entries));
}

/**
 * The spec's description is an introduction, and then rules under headings.
 * @param {Spec} spec
 */
export function outline(spec) {
  const [introduction, ...rules] = (spec.info.description ?? "").split("\n## ");
  const chapters = [
    chapter("Overview", "Rules", rules.map(rule)),
    ...routeChapters(spec),
    ...parameterChapters(spec),
    ...answerChapters(spec),
  ];
  return { introduction, chapters };
}
