// The small things that the reference is built from.
import { element } from "../dom.js";
import { referencedName } from "./spec.js";

/** @typedef {Node | string} Piece */

/** @param {unknown} text */
export function code(text) {
  return element("code", {}, String(text));
}

/**
 * @param {Piece[][]} groups
 * @param {string} separator
 */
export function joined(groups, separator) {
  return groups.flatMap((group, index) => (index > 0 ? [separator, ...group] : group));
}

/** The spec's descriptions keep to two things from Markdown: paragraphs and `code`. */
export function prose(text = "") {
  const paragraphs = text.split("\n\n").filter(Boolean);
  return paragraphs.map((paragraph) => {
    const parts = paragraph.split("`").map((part, index) => (index % 2 === 1 ? code(part) : part));
    return element("p", {}, ...parts);
  });
}

/** @param {string} reference to a component */
export function linkTo(reference, text = referencedName(reference)) {
  return element("a", { href: `#${referencedName(reference)}` }, text);
}

/**
 * A list or a boolean after the first only offers a client the same values in another type.
 * @param {import("./spec.js").Schema} schema
 * @param {number} index
 */
function alternative(schema, index) {
  if (index > 0 && schema.type === "boolean") {
    return [];
  }
  return [index > 0 && schema.items ? ["a list of these"] : allowedValues(schema)];
}

/**
 * @param {import("./spec.js").Schema} schema
 * @returns {Piece[]}
 */
export function allowedValues(schema) {
  if (schema.$ref) {
    return [linkTo(schema.$ref)];
  }
  const alternatives = schema.oneOf ?? schema.anyOf;
  if (alternatives) {
    return joined(alternatives.flatMap(alternative), " or ");
  }
  if (schema.enum) {
    return joined(
      schema.enum.map((value) => [code(value)]),
      " ",
    );
  }
  if (schema.items) {
    return ["list of ", ...allowedValues(schema.items)];
  }
  const { minimum, maximum } = schema;
  const type = [schema.type].flat().join(" or ");
  if (minimum !== undefined && maximum !== undefined) {
    return [`${type}, ${minimum.toLocaleString("en")} to ${maximum.toLocaleString("en")}`];
  }
  return [type];
}

/** @param {[Piece[], Piece[]][]} rows each a term and its meaning */
export function definitions(rows) {
  const items = rows.map(([term, meaning]) =>
    element("div", {}, element("dt", {}, ...term), element("dd", {}, ...meaning)),
  );
  return element("dl", {}, ...items);
}
