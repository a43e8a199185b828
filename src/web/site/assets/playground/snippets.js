// The lines that embed or fetch a maze. Their URLs hold no quote, bracket or space.
import { element } from "../dom.js";
import { mazeUrl } from "./query.js";

/**
 * @typedef {import("./query.js").Query} Query
 * @typedef {(query: Query, picture: HTMLImageElement) => string} Snippet
 */

/** @type {Snippet} */
function imageTag(query, { alt, naturalWidth: width, naturalHeight: height }) {
  // In an inert document the element is only written out, and its picture is not fetched.
  const tag = element("template", {}).content.ownerDocument.createElement("img");
  Object.assign(tag, { src: mazeUrl("svg", query), alt, width, height });
  return tag.outerHTML;
}

/** @type {Snippet} */
function pictureTag(query, picture) {
  // A comma may end a URL in srcset.
  const srcset = mazeUrl("svg", query, { theme: "dark" }).replace(/,$/, "%2C");
  const source = element("source", { media: "(prefers-color-scheme: dark)", srcset });
  const image = imageTag({ ...query, theme: undefined }, picture);
  return `<picture>\n  ${source.outerHTML}\n  ${image}\n</picture>`;
}

/** @type {Snippet} */
function markdown(query, { alt }) {
  return `![${alt.replace(/[\\[\]<>&`*_]/g, "\\$&")}](${mazeUrl("svg", query)})`;
}

/** @type {Record<string, Snippet>} */
export const SNIPPETS = {
  URL: (query) => mazeUrl("svg", query),
  "<img>": imageTag,
  "<picture>": pictureTag,
  Markdown: markdown,
  curl: (query) => `curl '${mazeUrl("json", query)}'`,
};
