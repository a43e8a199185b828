// The reference's chapters, each drawn from one part of the spec.
import { element } from "../dom.js";
import { allowedValues, code, definitions, entry, joined, linkTo, prose } from "./pieces.js";
import { referencedName } from "./spec.js";

/**
 * @typedef {import("./spec.js").Spec} Spec
 * @typedef {import("./pieces.js").Piece} Piece
 * @typedef {{part: string, title: string, content: Piece[]}} Chapter
 */

/** @param {import("./spec.js").Answer} answer */
function bodies({ content = {} }) {
  const types = Object.entries(content).map(([type, { schema }]) =>
    schema?.$ref || schema?.oneOf ? [type, " (", ...allowedValues(schema), ")"] : [type],
  );
  return joined(types, ", ");
}

/**
 * @param {string} path
 * @param {import("./spec.js").Operation} operation
 */
function route(path, operation) {
  const answers = Object.entries(operation.responses).map(([status, answer]) => [
    element("b", {}, status),
    " ",
    ...(answer.$ref ? [linkTo(answer.$ref)] : bodies(answer)),
  ]);
  const parts = {
    id: operation.operationId,
    term: [element("span", { class: "method" }, "GET"), " ", code(path)],
    facts: [element("strong", {}, operation.summary)],
    more: [element("p", { class: "facts" }, ...joined(answers, " · "))],
  };
  return entry(parts, operation);
}

/** @param {import("./spec.js").Parameter} described */
function parameter(described) {
  const { name, schema, "x-aliases": aliases = [] } = described;
  const facts = [allowedValues(schema)];
  const fallback = schema.default ?? described["x-default"];
  if (fallback !== undefined) {
    facts.push(["default ", code(fallback)]);
  }
  const also = aliases.length > 0 ? [" ", element("small", {}, `or ${aliases.join(", ")}`)] : [];
  const more = Object.entries(described["x-needs"] ?? {}).map(([other, values]) =>
    element(
      "p",
      { class: "facts needs" },
      `Only for ${other} `,
      ...allowedValues({ enum: values }),
    ),
  );
  const term = [code(name), ...also];
  return entry({ id: name, term, facts: joined(facts, " · "), more }, described);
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
  const examples = (schema.examples ?? []).map((example) =>
    element("pre", {}, JSON.stringify(example)),
  );
  const more = keys.length > 0 ? [definitions(keys), ...examples] : examples;
  return entry({ id: name, term: [name], more }, schema);
}

/**
 * @param {string} status
 * @param {string} name
 * @param {Record<string, import("./spec.js").Answer>} answers
 */
function otherStatus(status, name, answers) {
  const term = [status, " ", code(name)];
  return entry({ id: name, term, facts: bodies(answers[name]) }, answers[name]);
}

/** @param {Spec} spec */
function routeChapters({ tags, paths }) {
  return tags.map(({ name, description }) => {
    const tagged = Object.entries(paths).filter(([, { get }]) => get.tags.includes(name));
    const routes = tagged.map(([path, { get }]) => route(path, get));
    return { part: "Routes", title: name, content: [...prose(description), ...routes] };
  });
}

/** @param {Spec} spec */
function parameterChapters({ components }) {
  const all = Object.values(components.parameters);
  return [...new Set(all.map((each) => each["x-group"]))].map((title) => ({
    part: "Parameters",
    title,
    content: all.filter((each) => each["x-group"] === title).map(parameter),
  }));
}

/** @param {Spec} spec */
function answerChapters({ components, paths }) {
  const { parameters = [], responses } = paths["/maze"].get;
  const sent = parameters.filter((each) => each.in === "header");
  const headers = [
    ...Object.entries(components.headers).map(([name, header]) => ({ name, ...header })),
    ...sent,
  ];
  const contents = {
    Bodies: Object.entries(components.schemas).map(([name, schema]) => model(name, schema)),
    Headers: [
      definitions(headers.map((header) => [[code(header.name)], prose(header.description)])),
    ],
    "Other statuses": Object.entries(responses).flatMap(([status, { $ref }]) =>
      $ref ? [otherStatus(status, referencedName($ref), components.responses)] : [],
    ),
  };
  return Object.entries(contents).map(([title, content]) => ({ part: "Answers", title, content }));
}

/**
 * @param {Spec} spec
 * @returns {Chapter[]}
 */
export function chapters(spec) {
  return [...routeChapters(spec), ...parameterChapters(spec), ...answerChapters(spec)];
}
