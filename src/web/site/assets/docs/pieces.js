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
export function linkTo(reference) {
  const name = referencedName(reference);
  return element("a", { href: `#${name}` }, name);
}

/**
 * @param {import("./spec.js").Schema} schema
 * @returns {Piece[]}
 */
export function allowedValues(schema) {
  if (schema.$ref) {
    return [linkTo(schema.$ref)];
  }
  if (schema.oneOf) {
    return joined(schema.oneOf.map(allowedValues), " or ");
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
    return [`${type}, ${minimum} to ${maximum.toLocaleString("en")}`];
  }
  return [type];
}

/**
 * A term with its explanation, its example links, and the picture that the first of them gives.
 * @param {{id: string, term: Piece[], facts?: Piece[], more?: Piece[]}} parts
 * @param {import("./spec.js").Described} described
 */
export function entry({ id, term, facts = [], more = [] }, described) {
  const links = described["x-links"] ?? [];
  const body = element(
    "div",
    {},
    element("h3", {}, ...term),
    element("p", { class: "facts" }, ...facts),
    ...prose(described.description),
    ...more,
    ...links.map((href) => element("a", { class: "example", href }, href)),
  );
  const pictures = links.filter((href) => /^maze\.(svg|png)/.test(href)).slice(0, 1);
  const thumbnails = pictures.map((src) =>
    element("img", { loading: "lazy", src, alt: `The maze from ${src}` }),
  );
  return element("article", { id, class: "entry" }, body, ...thumbnails);
}

/** @param {[Piece[], Piece[]][]} rows each a term and its meaning */
export function definitions(rows) {
  const items = rows.map(([term, meaning]) =>
    element("div", {}, element("dt", {}, ...term), element("dd", {}, ...meaning)),
  );
  return element("dl", {}, ...items);
}
